//! The saved state of each date's daily deal.

use std::cmp::Ordering;

use dominoes_engine::{Action, Match};
use serde::{Deserialize, Serialize};

use super::daily_deal::replay;
use super::dates::days_before;
use crate::solo::compare_play;
use crate::storage::{self, Key, original_name};

/// The player's go at one date's daily deal. The whole match is saved, so that no change to the
/// dealing or the bots alters it. A day's id is its date, or a copy's name for the date.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DailyHand {
    pub game: Match,
    /// The margin that the hard bot made from the player's seat, once it has been shown.
    pub hard: Option<i32>,
}

/// Version 1 of a stored day holds either the whole match or only its moves.
#[derive(Deserialize)]
struct DayVersion1 {
    game: Option<Match>,
    hard: Option<i32>,
    /// The moves have a space between them.
    #[serde(default)]
    moves: String,
}

impl DailyHand {
    pub fn new(game: Match) -> Self {
        Self { game, hard: None }
    }

    /// Deals the date's hand again for a day that holds only its moves. A day whose moves do not
    /// all fit that hand is damaged, and is left as it is.
    pub fn migrate_from_1(id: &str, json: &str) -> Option<String> {
        let DayVersion1 { game, hard, moves } = serde_json::from_str(json).ok()?;
        let game = game.or_else(|| {
            let moves = moves.split_whitespace().map(|text| text.parse().ok());
            replay(original_name(id), &moves.collect::<Option<Vec<Action>>>()?)
        })?;
        serde_json::to_string(&Self { game, hard }).ok()
    }

    pub fn load(id: &str) -> Option<Self> {
        Key::of(id).load()
    }

    pub fn save(&self, id: &str) {
        Key::of(id).save(self);
    }

    pub fn is_done(&self) -> bool {
        self.game.turn().is_none()
    }

    /// Returns `Greater` if this is the later state. A finished hand is later than any other.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        if self.is_done() != other.is_done() {
            return Some(self.is_done().cmp(&other.is_done()));
        }
        let by_margin = self.hard.is_some().cmp(&other.hard.is_some());
        Some(compare_play(&self.game, &other.game)?.then(by_margin))
    }
}

/// The ids of the days that have been begun, oldest first.
pub struct DailyHands(Vec<String>);

impl DailyHands {
    pub fn load() -> Self {
        Self(storage::ids::<DailyHand>())
    }

    /// A date's hands with their ids. A backup may have brought a second hand, and once one is
    /// finished the unfinished ones are left out.
    pub fn on(&self, date: &str) -> Vec<(String, DailyHand)> {
        let ids = self.0.iter().filter(|id| original_name(id) == date);
        let mut days: Vec<_> = ids
            .filter_map(|id| Some((id.clone(), DailyHand::load(id)?)))
            .collect();
        if days.iter().any(|(_, day)| day.is_done()) {
            days.retain(|(_, day)| day.is_done());
        }
        days
    }

    /// Whether a date's hand is finished, if it has been begun.
    pub fn is_done(&self, date: &str) -> Option<bool> {
        Some(self.on(date).first()?.1.is_done())
    }

    /// The latest date that has been begun, other than `date`.
    pub fn latest_besides(&self, date: &str) -> Option<&str> {
        let mut dates = self.0.iter().map(|id| original_name(id));
        dates.rfind(|&begun| begun != date)
    }

    /// The finished days in a row up to `date`. The streak is not broken by `date` being
    /// unfinished, nor by the day before it while that day's hand is in play.
    pub fn streak(&self, date: &str) -> usize {
        let is_done = |days: i32| self.is_done(&days_before(date, days));
        let last = match (is_done(0), is_done(1)) {
            (Some(true), _) => 0,
            (_, Some(false)) => 2,
            _ => 1,
        };
        (last..)
            .take_while(|&days| is_done(days) == Some(true))
            .count()
    }
}
