//! Merging the matches in progress, of which each style has at most one.

use std::cmp::Ordering;

use super::Merged;
use crate::backup::report::{Kind, Outcome};
use crate::solo::{self, Solo};
use crate::storage::{Values, compare_play, decode};

/// Each saved match's name and text, and the match if it can be read.
fn saved_in(values: &Values) -> impl Iterator<Item = (&String, &String, Option<Solo>)> {
    let saved = values.iter().filter(|it| solo::is_match_name(it.0));
    saved.map(|(name, text)| (name, text, decode(text)))
}

impl Merged {
    /// The history must have been merged, since it tells which matches are over.
    pub(super) fn unfinished_matches(&mut self, backup: &Values) {
        let ended_in = |values| {
            let readable = saved_in(values).filter_map(|it| it.2);
            Vec::from_iter(readable.filter(|it| !it.is_unfinished()))
        };
        let ended = [ended_in(&self.here), ended_in(backup)].concat();
        self.remove_those_just_ended(&ended);
        for (name, text, theirs) in saved_in(backup) {
            let outcome = match theirs {
                Some(theirs) => self.unfinished_match(&theirs, text, &ended),
                None => self.unreadable_match(name, text),
            };
            if let Some(outcome) = outcome {
                self.note(Kind::UnfinishedMatch, outcome);
            }
        }
        self.removals.retain(|name| !self.writes.contains_key(name));
    }

    fn is_over(&self, solo: &Solo, ended: &[Solo]) -> bool {
        self.here.contains_key(&solo.history_name())
            || ended.iter().any(|it| it.is_same_match(solo))
    }

    fn remove_those_just_ended(&mut self, ended: &[Solo]) {
        let was_over = |solo: &Solo| {
            let name = solo.history_name();
            !solo.is_unfinished()
                || (self.here.contains_key(&name) && !self.writes.contains_key(&name))
        };
        let has_just_ended = |solo: &Solo| self.is_over(solo, ended) && !was_over(solo);
        let saved = saved_in(&self.here).filter(|it| it.2.as_ref().is_some_and(has_just_ended));
        self.removals = saved.map(|it| it.0.clone()).collect();
        self.report.ended_match_here = !self.removals.is_empty();
    }

    fn unfinished_match(&mut self, theirs: &Solo, text: &str, ended: &[Solo]) -> Option<Outcome> {
        // The history has it, unless the player has deleted it there.
        if !theirs.is_unfinished() {
            return None;
        }
        let names = [solo::NAME.into(), solo::name_when_set_aside(theirs.style())];
        let ours = |name: &str| decode::<Solo>(self.here.get(name)?);
        let same_style = names.iter().find_map(|name| {
            let ours = ours(name).filter(|it| it.style() == theirs.style())?;
            Some((name, ours))
        });
        let is_free = |name: &&String| {
            !self.here.contains_key(*name) || ours(name).is_some_and(|it| self.is_over(&it, ended))
        };
        let place = match same_style {
            Some((_, ours)) if ours == *theirs => return None,
            _ if self.is_over(theirs, ended) => return Some(Outcome::Behind),
            Some((name, ours)) if self.is_over(&ours, ended) => Some(name),
            Some((name, ours)) => match compare_play(&theirs.game, &ours.game) {
                Some(Ordering::Greater) => Some(name),
                Some(Ordering::Equal) => return None,
                Some(Ordering::Less) => return Some(Outcome::Behind),
                None => None,
            },
            None => names.iter().find(is_free),
        };
        let Some(place) = place else {
            return Some(Outcome::Left);
        };
        self.write(place, text.to_owned());
        Some(Outcome::Taken)
    }

    /// One that cannot be read may be a later release's.
    fn unreadable_match(&mut self, name: &str, text: &str) -> Option<Outcome> {
        match self.here.get(name) {
            Some(ours) => (ours != text).then_some(Outcome::Left),
            None => {
                self.write(name, text.to_owned());
                Some(Outcome::Taken)
            }
        }
    }
}
