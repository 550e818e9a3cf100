//! The match in progress, as it is saved after every move.

use dominoes_bot::Level;
use dominoes_client::Witness;
use dominoes_engine::{Action, Match, Rules, Seat, SeatSet, Secret, Setup, Style, View};
use serde::{Deserialize, Serialize};

use super::{Company, names};
use crate::history::Finished;
use crate::preferences::Guest;
use crate::{browser, storage};

/// A match between the player, any guests and bots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Solo {
    pub(super) id: String,
    pub game: Match,
    pub(super) seat: Seat,
    level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    partner_level: Option<Level>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) guests: Vec<Seat>,
    /// What the guests are called, and their faces.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) people: Vec<Guest>,
    /// Apart from the secret, and kept, so that a reload or a second tab gets the same moves.
    pub(super) bot_seed: u32,
    pub(super) witness: Option<Witness>,
    /// Whether the coach has been opened, or has looked at a move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) coached: bool,
}

impl Solo {
    /// Deals a match from a fresh secret, with the player in the first seat.
    pub fn deal(rules: Rules, company: Company, people: &[Guest]) -> Self {
        let id = Finished::new_id();
        let game = Setup::new(rules, Secret::new(browser::random_bytes()))
            .id(&id)
            .names(names::drawn(&rules))
            .start()
            .expect("the id and the names are within their limits");
        let guests = company.clone().at(&rules).guests;
        let people = people.iter().filter(|it| guests.contains(&it.seat));
        let mut solo = Self {
            id,
            witness: Some(Witness::local(game.commitment(), rules)),
            partner_level: company.partner_level,
            people: people.cloned().collect(),
            guests,
            ..Self::practice(game, Seat::ALL[0], company.level)
        };
        solo.observe();
        solo
    }

    /// Plays on from `game` in `seat`. Its deals were not witnessed, so it has no fair-play check.
    pub fn practice(game: Match, seat: Seat, level: Level) -> Self {
        Self {
            id: Finished::new_id(),
            game,
            seat,
            level,
            partner_level: None,
            guests: Vec::new(),
            people: Vec::new(),
            bot_seed: u32::from_le_bytes(browser::random_bytes()),
            witness: None,
            coached: false,
        }
    }

    pub fn style(&self) -> Style {
        self.game.rules().style()
    }

    pub fn is_unfinished(&self) -> bool {
        self.game.turn().is_some()
    }

    pub fn is_same_match(&self, other: &Self) -> bool {
        self.id == other.id
    }

    /// The name in storage that it has once it has ended.
    pub fn history_name(&self) -> String {
        format!("{}{}", storage::HISTORY, self.id)
    }

    pub(super) fn company(&self) -> Company {
        Company {
            level: self.level,
            partner_level: self.partner_level,
            guests: self.guests.clone(),
        }
    }

    /// Whether people pass the phone.
    pub(super) fn is_shared(&self) -> bool {
        !self.guests.is_empty()
    }

    /// How well the bot in a seat plays, unless a person sits there.
    pub(super) fn level_of(&self, seat: Seat) -> Option<Level> {
        let is_partner = self.game.rules().partner(self.seat) == Some(seat);
        let level = self
            .partner_level
            .filter(|_| is_partner)
            .unwrap_or(self.level);
        (seat != self.seat && !self.guests.contains(&seat)).then_some(level)
    }

    /// What the people at this phone may know between them.
    pub fn view(&self) -> View {
        let people = self
            .game
            .rules()
            .seats()
            .filter(|&it| self.level_of(it).is_none());
        self.game.view(people.collect::<SeatSet>())
    }

    fn observe(&mut self) {
        let view = self.view();
        if let Some(witness) = &mut self.witness {
            witness.observe(&view);
        }
    }

    /// The match after `seat`'s action, unless the rules refuse it.
    pub(super) fn after(mut self, seat: Seat, action: Action) -> Option<Self> {
        self.game.apply(seat, action).ok()?;
        self.observe();
        Some(self)
    }

    pub(super) fn finished(&self) -> Option<Finished> {
        let mut record = self.game.record()?;
        let cast = names::cast(self);
        record.names = cast.names;
        Some(Finished {
            past: None,
            person: None,
            coached: self.coached,
            id: self.id.clone(),
            record,
            seat: Some(self.seat),
            level: Some(self.level),
            witness: self.witness.clone(),
            faces: cast.faces,
            animals: cast.animals,
            teams: cast.teams,
        })
    }
}
