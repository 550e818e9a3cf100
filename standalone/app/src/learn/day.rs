//! What is kept of each date's daily deal.

use std::cmp::Ordering;

use dominoes_engine::{Action, Match};
use js_sys::{Date, Object, Reflect};
use serde::{Deserialize, Serialize};

use super::daily_deal::replay;
use crate::browser;
use crate::solo::compare_play;
use crate::storage::{self, Key, original};
use crate::text::language;

/// One date's hand, whole, so that it outlives the recipe and the bots. Its id is the date, or a
/// copy's name for the date.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Day {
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

impl Day {
    /// Deals the date's hand again for a day that holds only its moves. A day whose moves do not
    /// all fit that hand is damaged, and is left as it is.
    pub fn migrate_from_1(id: &str, json: &str) -> Option<String> {
        let DayVersion1 { game, hard, moves } = serde_json::from_str(json).ok()?;
        let game = game.or_else(|| {
            let moves = moves.split_whitespace().map(|text| text.parse().ok());
            replay(original(id), &moves.collect::<Option<Vec<Action>>>()?)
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

    /// `Greater` if it is the later state. A finished hand is later than any that is not.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        if self.is_done() != other.is_done() {
            return Some(self.is_done().cmp(&other.is_done()));
        }
        let marks = self.hard.is_some().cmp(&other.hard.is_some());
        Some(compare_play(&self.game, &other.game)?.then(marks))
    }
}

/// The ids of the days that have been begun, oldest first.
pub struct Days(Vec<String>);

impl Days {
    pub fn load() -> Self {
        Self(storage::ids::<Day>())
    }

    /// A date's hands, by id: a backup may have brought a second. Once one is finished, no other goes on.
    pub fn on(&self, date: &str) -> Vec<(String, Day)> {
        let ids = self.0.iter().filter(|id| original(id) == date);
        let mut days: Vec<_> = ids
            .filter_map(|id| Some((id.clone(), Day::load(id)?)))
            .collect();
        if days.iter().any(|it| it.1.is_done()) {
            days.retain(|it| it.1.is_done());
        }
        days
    }

    /// Whether a date's hand is finished, if it has been begun.
    pub fn is_done(&self, date: &str) -> Option<bool> {
        Some(self.on(date).first()?.1.is_done())
    }

    /// The latest date that has been begun, other than `date`.
    pub fn latest_besides(&self, date: &str) -> Option<&str> {
        self.0.iter().map(|id| original(id)).rfind(|&it| it != date)
    }

    /// The days in a row up to `date`. That day has yet to break it, and so has the day before it
    /// while its hand is in play.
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

/// The device's own date, as `2027-01-31`.
pub fn today() -> String {
    written(&Date::new_0())
}

/// Noon is on the same date whichever way the clocks change.
fn noon(date: &str) -> Date {
    Date::new(&format!("{date}T12:00").into())
}

/// A date as people write it in the player's language, in the `dateStyle` `long`, or `full` with
/// its weekday.
pub fn date_in_words(date: &str, style: &str) -> String {
    let options = Object::new();
    let _ = Reflect::set(&options, &"dateStyle".into(), &style.into());
    // The browser's region says whether the day or the month comes first. A malformed tag would throw.
    let code = language().code();
    let is_regional = |tag: &String| {
        let region = tag.strip_prefix(code).and_then(|it| it.strip_prefix('-'));
        region.is_some_and(|it| it.len() == 2 && it.bytes().all(|it| it.is_ascii_alphabetic()))
    };
    let tag = browser::language_tags().into_iter().find(is_regional);
    let tag = tag.as_deref().unwrap_or(code);
    noon(date).to_locale_date_string(tag, &options).into()
}

pub fn days_before(date: &str, days: i32) -> String {
    let noon = noon(date);
    written(&Date::new_with_year_month_day_hr(
        noon.get_full_year(),
        noon.get_month() as i32,
        noon.get_date() as i32 - days,
        12,
    ))
}

fn written(day: &Date) -> String {
    format!(
        "{}-{:02}-{:02}",
        day.get_full_year(),
        day.get_month() + 1,
        day.get_date()
    )
}
