//! How the player likes the table, kept from one visit to the next.

mod form;
mod language;

use dioxus::prelude::*;
use dominoes_client::{Animal, Language, Preferences};
use dominoes_engine::Seat;
use serde::{Deserialize, Serialize};

pub use form::{OwnNameAndFace, PreferencesForm, PreferencesScreen};
#[cfg(test)]
pub use language::use_fixed_language;
pub use language::{LanguageChoice, language, use_language};

use crate::storage;

/// Their name in storage.
pub const NAME: &str = "preferences";
/// The longest name that the form takes, in characters.
pub const NAME_LIMIT: usize = 20;

/// Everything that the player has chosen. An empty name means the usual one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chosen {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub board: Preferences,
    /// The player's own name, and then the bots' in playing order.
    pub names: [String; Seat::COUNT],
    /// The player's team, and then the other.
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
    /// Puts this one among `guests`, in place of whoever had the seat.
    pub fn put_in(self, guests: &mut Vec<Self>) {
        guests.retain(|other| other.seat != self.seat);
        let place = guests.partition_point(|other| other.seat < self.seat);
        guests.insert(place, self);
    }
}

impl Chosen {
    /// The one of `guests` in a seat. Earlier releases kept a guest's name with the bots' names, so
    /// that is the name of one who has not been given another.
    pub fn guest_among(&self, guests: &[Guest], seat: Seat) -> Guest {
        let named = guests.iter().find(|guest| guest.seat == seat).cloned();
        named.unwrap_or_else(|| Guest {
            seat,
            name: self.names[seat.index()].clone(),
            animal: None,
        })
    }

    /// These, with `other`'s choice for whatever has been left as it came.
    pub fn filled_from(mut self, other: Self) -> Self {
        let (usual, board) = (Preferences::default(), &mut self.board);
        macro_rules! fill {
            ($($choice:ident),+) => {$(
                if board.$choice == usual.$choice {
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
            big_tiles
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
pub fn use_kept_preferences() {
    let chosen = storage::use_kept(NAME, Chosen::default);
    use_context_provider(|| chosen);
}

/// The preferences, to read or to change.
pub fn chosen() -> Signal<Chosen> {
    consume_context()
}

/// A name as it was typed, unless nothing was.
pub fn given(name: &str) -> Option<String> {
    let name: String = name.trim().chars().take(NAME_LIMIT).collect();
    (!name.is_empty()).then_some(name)
}
