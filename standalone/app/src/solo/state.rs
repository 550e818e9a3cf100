//! A match on this device, with all that is saved of it after every move.

use std::cmp::Ordering;
use std::iter::repeat_with;

use dominoes_bot::Level;
use dominoes_client::Character;
use dominoes_client::family::Witness;
use dominoes_engine::family::{Match, Setup, TableRules};
use dominoes_engine::{LineGames, Seat, SeatSet, Secret};
use serde::{Deserialize, Serialize};

use crate::browser;
use crate::family::AppFamily;
use crate::game::{AnyRules, AnyStyle};
use crate::history::Finished;
use crate::lobby::Lineup;
use crate::preferences::Guest;
use crate::storage::cache;
use crate::text::you;

/// The note that holds the commitment of the one match that has no table talk.
const NO_TALK_NOTE: &str = "first-match";

/// How many lots for characters are drawn from the browser at a time.
const LOTS_AT_ONCE: usize = 3;

/// A match between the player, any guests and bots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", bound = "")]
pub struct Solo<F: AppFamily = LineGames> {
    pub(super) id: String,
    pub game: Match<F>,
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
    pub(super) witness: Option<Witness<F>>,
    /// Whether the coach has been opened, or has looked at a move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) coached: bool,
}

impl<F: AppFamily> Solo<F> {
    /// Deals a match from a fresh secret, with the player in the first seat.
    pub fn deal(rules: F::Rules, lineup: Lineup, people: &[Guest]) -> Self {
        let id = Finished::new_id();
        let secret = Secret::new(browser::random_bytes());
        let names = draw_names(F::cast(rules.style()), rules.seat_count());
        let game = (Setup::new(rules, secret).id(&id).names(names).start())
            .expect("the id and the names are within their limits");
        let lineup = lineup.seated_at(&rules.into());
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
    pub fn practice(game: Match<F>, seat: Seat, level: Level) -> Self {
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

    pub fn rules(&self) -> AnyRules {
        (*self.game.rules()).into()
    }

    pub(super) fn style(&self) -> AnyStyle {
        self.rules().style()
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
        let is_partner = self.rules().partner(self.seat) == Some(seat);
        let level = self
            .partner_level
            .filter(|_| is_partner)
            .unwrap_or(self.level);
        (seat != self.seat && !self.guests.contains(&seat)).then_some(level)
    }

    /// What the people at this phone may know between them.
    pub(super) fn view(&self) -> F::View {
        let seats = self.rules().seats();
        let people = seats.filter(|&seat| self.level_of(seat).is_none());
        self.game.view(SeatSet::from_iter(people))
    }

    fn observe(&mut self) {
        let view = self.view();
        if let Some(witness) = &mut self.witness {
            witness.observe(&view);
        }
    }

    /// The match after `seat`'s action, unless the rules refuse it.
    pub(super) fn after(mut self, seat: Seat, action: F::Action) -> Option<Self> {
        if let Err(refusal) = self.game.apply(seat, action) {
            browser::log_warning(&refusal);
            return None;
        }
        self.observe();
        Some(self)
    }
}

/// The names that a new match is stored with: the player's, and some of `characters` by lot.
fn draw_names(mut characters: Vec<Character>, seats: usize) -> Vec<String> {
    let lots = repeat_with(browser::random_bytes::<LOTS_AT_ONCE>).flatten();
    let draw = |lot: u8| characters.swap_remove(usize::from(lot) % characters.len());
    let bots = lots.take(seats - 1).map(draw);
    let bots = bots.map(|character| character.name().to_owned());
    [you()].into_iter().chain(bots).collect()
}

/// Returns `Greater` if `one` is `other` played further, and `None` if the two diverge.
pub fn compare_play<F: AppFamily>(one: &Match<F>, other: &Match<F>) -> Option<Ordering> {
    let is_same_play = one.commitment() == other.commitment()
        && one.log().zip(other.log()).all(|(one, other)| one == other);
    is_same_play.then(|| one.version().cmp(&other.version()))
}
