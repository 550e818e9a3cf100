//! Saving the matches on this device, of which each style has one.
//!
//! The match that was last opened is under the key that has no id. Any other is set aside under its
//! style's id. A move is saved wherever its match lies, so two tabs can play two styles.

use std::cmp::Ordering;

use dominoes_engine::trains::TrainGames;

use super::state::{Solo, compare_play};
use crate::game::{AnyStyle, Game, in_any_game, map_game};
use crate::history::HistoryEntry;
use crate::storage::Key;

/// A saved match of any family of games.
pub type SavedMatch = Game<Solo, Solo<TrainGames>>;

impl SavedMatch {
    /// The id that the match will have in the history. Ids sort by age.
    pub fn id(&self) -> &str {
        in_any_game!(self, solo => &solo.id)
    }

    pub fn style(&self) -> AnyStyle {
        in_any_game!(self, solo => solo.style())
    }

    pub fn is_unfinished(&self) -> bool {
        in_any_game!(self, solo => solo.is_unfinished())
    }

    /// Returns `Greater` if this is `other` played further, and `None` if the two diverge.
    pub fn compare_play(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Line(one), Self::Line(other)) => compare_play(&one.game, &other.game),
            (Self::Trains(one), Self::Trains(other)) => compare_play(&one.game, &other.game),
            (Self::Line(_), Self::Trains(_)) | (Self::Trains(_), Self::Line(_)) => None,
        }
    }

    pub(super) fn rematch(&self) -> Self {
        map_game!(self, solo => solo.rematch())
    }

    /// The match as the history keeps it, once it has ended.
    pub(super) fn history_entry(&self) -> Option<HistoryEntry> {
        Some(map_game!(self, solo => solo.finished()?))
    }

    /// The keys that a style's match can have. If both hold one, the first counts.
    pub fn keys(style: AnyStyle) -> [Key<Self>; 2] {
        [Key::single(), set_aside_key(style)]
    }

    /// The key that the match has once it has ended.
    pub fn history_key(&self) -> Key<HistoryEntry> {
        Key::of(self.id())
    }

    /// A style's match, ended or not.
    pub(super) fn of_style(style: AnyStyle) -> Option<Self> {
        find(style).map(|(_, saved)| saved)
    }

    /// A style's match, if there is play left in it.
    pub fn unfinished(style: AnyStyle) -> Option<Self> {
        Self::of_style(style).filter(Self::is_unfinished)
    }

    /// Every match with play left in it: the one that was last opened, and then the newest first.
    pub fn all_unfinished() -> Vec<Self> {
        let last = load(&Key::single());
        let mut others: Vec<Self> = (AnyStyle::all().into_iter())
            .filter(|&style| Some(style) != last.as_ref().map(Self::style))
            .filter_map(|style| load(&set_aside_key(style)))
            .collect();
        others.sort_by(|one, other| other.id().cmp(one.id()));
        let all = last.into_iter().chain(others);
        all.filter(Self::is_unfinished).collect()
    }

    /// Opens a style's match, or with no style the one that was last opened.
    pub(super) fn open(style: Option<AnyStyle>) -> Option<Self> {
        let last_opened = Key::single();
        let Some(style) = style else {
            return load(&last_opened).or_else(|| Self::all_unfinished().into_iter().next());
        };
        let (key, saved) = find(style)?;
        if key.name() != last_opened.name() {
            saved.save_as_last_opened();
        }
        Some(saved)
    }

    /// Saves this in place of its style's match, and sets aside an unfinished one of another style.
    pub(super) fn save_as_last_opened(&self) {
        let [last_opened, set_aside] = Self::keys(self.style());
        // In this order, each match is whole under one of its keys at every moment.
        if let Some(other) = load(&last_opened)
            && other.style() != self.style()
            && other.is_unfinished()
        {
            set_aside_key(other.style()).save(&other);
        }
        self.add_to_history_if_ended();
        last_opened.save(self);
        if set_aside.load().is_some() {
            set_aside.remove();
        }
    }

    /// Saves the match that has come of `before`, unless another tab has moved on from `before`.
    /// Returns whichever match is now saved.
    pub(super) fn save_after(self, before: &Self) -> Self {
        // Loading replays the whole match, so the text is compared first.
        let keys = Self::keys(self.style());
        if let Some(key) = keys.iter().find(|key| key.holds(before)) {
            self.add_to_history_if_ended();
            key.overwrite(&self);
            return self;
        }
        match find(self.style()) {
            Some((_, saved)) if saved != *before => return saved,
            Some((key, _)) => {
                self.add_to_history_if_ended();
                key.save(&self);
            }
            None => self.save_as_last_opened(),
        }
        self
    }

    fn add_to_history_if_ended(&self) {
        if let Some(entry) = self.history_entry() {
            self.history_key().save(&entry);
        }
    }
}

fn set_aside_key(style: AnyStyle) -> Key<SavedMatch> {
    Key::of(style.id())
}

/// The match under `key`, ended or not, unless it is an earlier state of one in the history.
fn load(key: &Key<SavedMatch>) -> Option<SavedMatch> {
    let saved = key.load()?;
    (!saved.is_unfinished() || !saved.history_key().exists()).then_some(saved)
}

/// A style's match, and the key that it is under.
fn find(style: AnyStyle) -> Option<(Key<SavedMatch>, SavedMatch)> {
    SavedMatch::keys(style).into_iter().find_map(|key| {
        let saved = load(&key).filter(|saved| saved.style() == style)?;
        Some((key, saved))
    })
}
