//! A match of a line game on this device, with all that is saved of it after every move.

use std::cmp::Ordering;

use dominoes_bot::Level;
use dominoes_client::{Character, Witness};
use dominoes_engine::{Action, MAX_LINE_SEATS, Match, Rules, Seat, Style, View};
use dominoes_module::{Dominoes, FairGame, GameModule, NewGame};
use serde::{Deserialize, Serialize};

use crate::browser;
use crate::history::Finished;
use crate::lobby::Lineup;
use crate::preferences::Guest;
use crate::storage::cache;
use crate::text::you;

/// The note that holds the commitment of the one match that has no table talk.
const NO_TALK_NOTE: &str = "first-match";

/// A match between the player, any guests and bots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Solo {
    pub(super) id: String,
    pub game: Match,
    /// The player's seat.
    pub(super) seat: Seat,
    pub(super) level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    partner_level: Option<Level>,
    /// The seats of the people other than the player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) guests: Vec<Seat>,
    /// The guests' names and faces.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) people: Vec<Guest>,
    /// The bots' seed is unrelated to the secret. It is saved so that a reload or a second tab gets
    /// the same moves.
    pub(super) bot_seed: u32,
    pub(super) witness: Option<Witness>,
    /// Whether the coach has been opened, or has looked at a move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) coached: bool,
}

impl Solo {
    /// Deals a match from a fresh secret, with the player in the first seat.
    pub fn deal(rules: Rules, lineup: Lineup, people: &[Guest]) -> Self {
        let id = Finished::new_id();
        let secret = browser::random_bytes::<32>();
        let game = Dominoes
            .create_game_with(&rules, &NewGame::new(&id, draw_names(&rules), secret))
            .expect("the id and the names are within their limits");
        let lineup = lineup.seated_at(&rules);
        let mut people = people.to_vec();
        people.retain(|guest| lineup.guests.contains(&guest.seat));
        let mut solo = Self {
            id,
            witness: Some(Witness::local(game.commitment(), rules)),
            partner_level: lineup.partner_level,
            people,
            guests: lineup.guests,
            ..Self::practice(game, Seat::ALL[0], lineup.level)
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

    /// Deals another match with the same rules and the same people.
    pub(super) fn rematch(&self) -> Self {
        let lineup = Lineup {
            level: self.level,
            partner_level: self.partner_level,
            guests: self.guests.clone(),
        };
        Self::deal(*self.game.rules(), lineup, &self.people)
    }

    pub(super) fn style(&self) -> Style {
        self.game.rules().style()
    }

    pub(super) fn is_unfinished(&self) -> bool {
        self.game.turn().is_some()
    }

    /// Turns table talk off for this match, whatever the player prefers. Only one match at a time
    /// can have it off.
    pub fn turn_off_talk(&self) {
        cache::set(NO_TALK_NOTE, &self.game.commitment().to_string());
    }

    pub(super) fn allows_talk(&self) -> bool {
        cache::get(NO_TALK_NOTE) != Some(self.game.commitment().to_string())
    }

    /// Whether people pass the phone.
    pub(super) fn has_guests(&self) -> bool {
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
    pub(super) fn view(&self) -> View {
        let seats = self.game.rules().seats();
        let people = seats.filter(|&seat| self.level_of(seat).is_none());
        Dominoes.view_for(&self.game, &Vec::from_iter(people.map(Seat::id)))
    }

    fn observe(&mut self) {
        let view = self.view();
        if let Some(witness) = &mut self.witness {
            witness.observe(&view);
        }
    }

    /// The match after `seat`'s action, unless the rules refuse it.
    pub(super) fn after(mut self, seat: Seat, action: Action) -> Option<Self> {
        if let Err(refusal) = Dominoes.apply_action(&mut self.game, seat.id(), action) {
            browser::log_warning(&refusal);
            return None;
        }
        self.observe();
        Some(self)
    }
}

/// The names that a new match is stored with: the player's, and the style's characters by lot.
fn draw_names(rules: &Rules) -> Vec<String> {
    let mut characters = Character::cast(rules.style());
    let lots: [u8; MAX_LINE_SEATS - 1] = browser::random_bytes();
    let bots = lots.map(|lot| characters.swap_remove(usize::from(lot) % characters.len()));
    let bots = bots.iter().map(|character| character.name().to_owned());
    let names = [you()].into_iter().chain(bots);
    names.take(rules.seat_count()).collect()
}

/// Returns `Greater` if `one` is `other` played further, and `None` if the two diverge.
pub fn compare_play(one: &Match, other: &Match) -> Option<Ordering> {
    let is_same_play = one.commitment() == other.commitment()
        && one.log().zip(other.log()).all(|(one, other)| one == other);
    is_same_play.then(|| one.version().cmp(&other.version()))
}
