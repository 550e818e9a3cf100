//! Working out what to take from a backup. The later state wins, and nothing finished is replaced.

#[cfg(test)]
mod tests;
mod unfinished;

use std::cmp::Ordering;

use super::report::{Kind, Outcome, Report};
use super::room;
use crate::history::Finished;
use crate::learn::{self, Day};
use crate::lobby::{MY_TABLE, MY_TABLES, TableDraft};
use crate::preferences::{self, Chosen};
use crate::score::{self, Sheet};
use crate::solo;
use crate::storage::{HISTORY, Values, copy_name, decode, encode, original};

const ROOM: &str = "room.";

/// What a restore is to store, and to say.
#[derive(Default)]
pub struct Merged {
    pub writes: Values,
    /// The matches in progress here that the backup shows to have ended.
    pub removals: Vec<String>,
    pub report: Report,
    /// What this browser holds, with `writes`.
    here: Values,
    /// The backup's finished matches that have another id here: theirs, and then ours.
    renamed: Vec<(String, String)>,
}

pub fn merge(here: Values, backup: &Values) -> Merged {
    let mut merged = Merged {
        here,
        ..Merged::default()
    };
    // The history comes first, since it tells which matches are over.
    for (name, text) in backup.iter().filter(|it| it.0.starts_with(HISTORY)) {
        merged.finished_match(name, text);
    }
    merged.unfinished_matches(backup);
    merged.house_rules(backup);
    for (name, text) in backup {
        if name.starts_with(score::PREFIX) {
            merged.version(Kind::ScorePaper, name, text, &compare_papers);
        } else if let Some(id) = name.strip_prefix(learn::DAILY) {
            let compare = |theirs: &str, ours: &str| {
                Day::decode(id, theirs)?.compare(&Day::decode(id, ours)?)
            };
            merged.version(Kind::DailyDeal, name, text, &compare);
        } else if name.starts_with(ROOM) {
            merged.seat(name, text);
        } else if name == preferences::NAME {
            merged.preferences(text);
        } else if !name.starts_with(HISTORY) && !solo::is_match_name(name) && name != MY_TABLES {
            merged.plain(name, text);
        }
    }
    merged
}

/// A paper that has been won is not replaced even by its own correction.
fn compare_papers(theirs: &str, ours: &str) -> Option<Ordering> {
    let (theirs, ours) = (decode::<Sheet>(theirs)?, decode::<Sheet>(ours)?);
    theirs
        .compare(&ours)
        .filter(|order| order.is_le() || !ours.is_won())
}

fn compare_finished(theirs: &str, ours: &str) -> Option<Ordering> {
    let hands = |text| Some(decode::<Finished>(text)?.record.hands);
    (hands(theirs)? == hands(ours)?).then_some(Ordering::Equal)
}

impl Merged {
    fn write(&mut self, name: &str, text: String) {
        self.here.insert(name.to_owned(), text.clone());
        self.writes.insert(name.to_owned(), text);
    }

    fn note(&mut self, kind: Kind, outcome: Outcome) {
        self.report.values.push((kind, outcome));
    }

    /// Merges a value of which copies can be kept, and gives the name that it has here.
    fn version(
        &mut self,
        kind: Kind,
        name: &str,
        theirs: &str,
        compare: &dyn Fn(&str, &str) -> Option<Ordering>,
    ) -> String {
        let first = original(name);
        let from_first = self.here.range(first.to_owned()..);
        let named_alike = from_first.take_while(|it| it.0.starts_with(first));
        let versions: Vec<(Option<Ordering>, String)> = named_alike
            .filter(|it| original(it.0) == first)
            .map(|(name, ours)| {
                let is_same = ours == theirs;
                (
                    is_same
                        .then_some(Ordering::Equal)
                        .or_else(|| compare(theirs, ours)),
                    name.clone(),
                )
            })
            .collect();
        let find = |order| Some(versions.iter().find(|it| it.0 == Some(order))?.1.clone());
        if let Some(same) = find(Ordering::Equal) {
            return same;
        }
        if let Some(later) = find(Ordering::Less) {
            self.note(kind, Outcome::Behind);
            return later;
        }
        let (place, outcome) = match find(Ordering::Greater) {
            Some(earlier) => (earlier, Outcome::Taken),
            None if !self.here.contains_key(name) => (name.to_owned(), Outcome::Taken),
            None => {
                let mut copies = (2..).map(|number| copy_name(name, number));
                let free = copies.find(|copy| !self.here.contains_key(copy));
                (free.expect("the numbers never end"), Outcome::Copied)
            }
        };
        self.write(&place, theirs.to_owned());
        self.note(kind, outcome);
        place
    }

    fn finished_match(&mut self, name: &str, text: &str) {
        let place = self.version(Kind::FinishedMatch, name, text, &compare_finished);
        if place != name {
            let id = |name: &str| name[HISTORY.len()..].to_owned();
            self.renamed.push((id(name), id(&place)));
        }
    }

    fn seat(&mut self, name: &str, theirs: &str) {
        let (text, outcome) = match self.here.get(name) {
            None => (Some(theirs.to_owned()), Some(Outcome::Taken)),
            Some(ours) if ours == theirs => return,
            Some(ours) => room::merge(ours, theirs, |name| self.here.contains_key(name)),
        };
        if let Some(text) = text {
            self.write(name, text);
        }
        if let Some(outcome) = outcome {
            self.note(Kind::Seat, outcome);
        }
    }

    fn preferences(&mut self, text: &str) {
        let stored = self.here.get(preferences::NAME);
        let ours = stored.map_or(Some(Chosen::default()), |it| decode(it));
        let Some((ours, theirs)) = ours.zip(decode::<Chosen>(text)) else {
            return self.note(Kind::Preferences, Outcome::Left);
        };
        let filled = ours.clone().filled_from(theirs.clone());
        if let Some(text) = encode(&filled).filter(|_| filled != ours) {
            self.write(preferences::NAME, text);
            self.note(Kind::Preferences, Outcome::Taken);
        }
        if theirs.filled_from(ours) != filled {
            self.note(Kind::Preferences, Outcome::Left);
        }
    }

    /// Takes each style's house rules, unless this browser has its own for that style.
    fn house_rules(&mut self, backup: &Values) {
        let tables = |values: &Values| {
            let on_show = values.get(MY_TABLE).and_then(|it| decode::<TableDraft>(it));
            let others = values
                .get(MY_TABLES)
                .map_or(Some(Vec::new()), |it| decode::<Vec<TableDraft>>(it))?;
            let all = on_show.into_iter().chain(others);
            Some(TableDraft::first_of_each_style(
                all.filter(|it| *it != it.style.into()),
            ))
        };
        let Some((mut ours, theirs)) = tables(&self.here).zip(tables(backup)) else {
            return self.note(Kind::Table, Outcome::Left);
        };
        let before = ours.len();
        for draft in theirs {
            match ours.iter().find(|it| it.style == draft.style) {
                Some(own) if *own == draft => {}
                Some(_) => self.note(Kind::Table, Outcome::Left),
                None => {
                    ours.push(draft);
                    self.note(Kind::Table, Outcome::Taken);
                }
            }
        }
        if let Some(text) = encode(&ours).filter(|_| ours.len() > before) {
            self.write(MY_TABLES, text);
        }
    }

    /// A value that has no later state: it is taken if this browser has none by its name.
    fn plain(&mut self, name: &str, theirs: &str) {
        let moved = self
            .renamed
            .iter()
            .find_map(|(from, to)| learn::name_for_copy(name, from, to));
        let name = moved.as_deref().unwrap_or(name);
        let kind = match name.split('.').next() {
            // These repeat what the report says of the history, and of the house rules.
            Some("progress" | MY_TABLE) => None,
            Some("solved") => Some(Kind::Solved),
            Some("last-table" | "my-company") => Some(Kind::Preferences),
            _ => Some(Kind::Other),
        };
        let outcome = match self.here.get(name) {
            Some(ours) if ours == theirs => return,
            Some(_) => Outcome::Left,
            None => {
                self.write(name, theirs.to_owned());
                Outcome::Taken
            }
        };
        if let Some(kind) = kind {
            self.note(kind, outcome);
        }
    }
}
