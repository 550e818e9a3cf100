//! The preferences as they are stored, and the signal that every screen reads them from.

use dioxus::prelude::*;
use dominoes_client::{Animal, Language, Preferences};
use dominoes_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::storage;

/// The longest name that the form takes, in characters.
pub const NAME_LIMIT: usize = 20;
/// How many seats the preferences hold a name for. The number is part of the stored format, so it
/// does not follow the size of the largest table.
const NAMED_SEATS: usize = 4;

/// Everything that the player has chosen. An empty name means the usual one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AppPreferences {
    /// With `None`, the language follows the browser's.
    pub language: Option<Language>,
    /// The preferences that the Board itself takes.
    pub board: Preferences,
    /// The player's own name, and then the bots' in playing order.
    pub names: [String; NAMED_SEATS],
    /// The name of the player's team, and then the other team's.
    pub teams: [String; 2],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub coach: bool,
    /// The player's own face.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub animal: Option<Animal>,
    /// Whoever was last named for each seat under Pass the phone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<Guest>,
}

/// A person other than the player, at a table on this device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub seat: Seat,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub animal: Option<Animal>,
}

impl Guest {
    /// Puts this guest among `guests`, in place of whoever had the seat.
    pub fn put_in(self, guests: &mut Vec<Self>) {
        guests.retain(|other| other.seat != self.seat);
        let place = guests.partition_point(|other| other.seat < self.seat);
        guests.insert(place, self);
    }
}

impl AppPreferences {
    /// The name that was typed for a seat, which is empty if none was.
    pub fn name(&self, seat: Seat) -> String {
        self.names.get(seat.index()).cloned().unwrap_or_default()
    }

    /// The one of `guests` who sits in `seat`. A guest who has not been named has the name that
    /// was typed for that seat's bot, because earlier releases kept both in one place.
    pub fn guest_among(&self, guests: &[Guest], seat: Seat) -> Guest {
        let named = guests.iter().find(|guest| guest.seat == seat).cloned();
        named.unwrap_or_else(|| Guest {
            seat,
            name: self.name(seat),
            animal: None,
        })
    }

    /// Returns these preferences, with `other`'s choice for each that is still at its default.
    pub fn filled_from(mut self, other: Self) -> Self {
        let default = Preferences::default();
        let board = &mut self.board;
        macro_rules! fill {
            ($($choice:ident),+) => {$(
                if board.$choice == default.$choice {
                    board.$choice = other.board.$choice;
                }
            )+};
        }
        fill!(
            hints,
            speed,
            talk,
            every_play,
            sound,
            music,
            tilted,
            coloured_pips,
            coloured_nines,
            big_tiles,
            numerals
        );
        let names = self.names.iter_mut().zip(other.names);
        for (ours, theirs) in names.chain(self.teams.iter_mut().zip(other.teams)) {
            if ours.is_empty() {
                *ours = theirs;
            }
        }
        for guest in other.guests {
            if self.guests.iter().all(|own| own.seat != guest.seat) {
                guest.put_in(&mut self.guests);
            }
        }
        self.animal = self.animal.or(other.animal);
        self.coach |= other.coach;
        self.language = self.language.or(other.language);
        self
    }
}

/// Loads the preferences for everything below the caller, and saves each change to them.
pub fn use_preferences_provider() {
    let preferences = storage::use_stored(AppPreferences::default);
    use_context_provider(|| preferences);
}

/// The preferences, to read or to change.
pub fn preferences() -> Signal<AppPreferences> {
    consume_context()
}

/// A typed name, trimmed and cut to its limit, unless it is blank.
pub fn trimmed_name(name: &str) -> Option<String> {
    let name: String = name.trim().chars().take(NAME_LIMIT).collect();
    (!name.is_empty()).then_some(name)
}
