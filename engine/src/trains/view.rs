//! What a viewer may know. These types are built field by field, never from a blanked state.

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::base::json::{JsonError, from_json};
use crate::base::own_tiles;
use crate::base::seat::Seat;
use crate::base::secret::Commitment;
use crate::base::status::Status;
use crate::trains::action::Action;
use crate::trains::deal::HandStart;
use crate::trains::log::LogEntry;
use crate::trains::public_hand::PublicHand;
use crate::trains::result::HandResult;
use crate::trains::rules::Rules;
use crate::trains::tableau::Tableau;
use crate::trains::tile_set::TileSet;

/// A match as some set of seats may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct View {
    /// The match's id, as its host gave it.
    pub id: String,
    /// How many actions have been played.
    pub version: u32,
    /// Whether the match goes on.
    pub status: Status,
    /// The table's rules.
    pub rules: Rules,
    /// The hash that binds the match to its secret (R27).
    pub commitment: Commitment,
    /// The seats whose view this is. Empty for a spectator.
    pub viewer_ids: Vec<Seat>,
    /// Every seat, in playing order.
    pub players: Vec<PlayerView>,
    /// The place in `players` of the seat on turn; null once the match has ended.
    pub active_player_index: Option<usize>,
    /// The seat on turn; null once the match has ended.
    pub active_player_id: Option<Seat>,
    /// Which hand of the match is on the table, from 0.
    pub hand_number: u32,
    /// Each seat's total. The lowest wins.
    pub scores: Vec<u32>,
    /// The tiles on the table.
    pub tableau: Tableau,
    /// How many tiles are in the boneyard.
    pub stock_count: usize,
    /// What the seat on turn may do, if it is one of the viewer's.
    pub legal_actions: Vec<Action>,
    /// How the last hand and this one began, in that order.
    pub deals: Vec<DealView>,
    /// The actions of the last hand and this one.
    pub log: Vec<LogEntry>,
    /// Every finished hand.
    pub results: Vec<HandResult>,
    /// The seats that have won the match. Empty until then.
    pub winner_ids: Vec<Seat>,
}

/// One seat in a view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlayerView {
    /// The seat.
    pub id: Seat,
    /// The player's name.
    pub name: String,
    /// Its tiles, if it is one of the viewer's seats.
    pub hand: Option<TileSet>,
    /// How many tiles it holds.
    pub hand_count: usize,
}

/// How a hand began, as far as the viewer knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DealView {
    /// What everybody saw.
    #[serde(flatten)]
    pub start: HandStart,
    /// Each seat's total before the hand.
    pub scores: Vec<u32>,
    /// What each of the viewer's seats held at the first move, and has drawn since. `dealt` has any
    /// tiles that were drawn for the engine, and never the engine.
    pub own: Vec<OwnTiles>,
}

/// The tiles that came to one of the viewer's own seats in a hand: see
/// [`family::OwnTiles`](own_tiles::OwnTiles).
pub type OwnTiles = own_tiles::OwnTiles<TileSet>;

/// A view's fields, as serde reads them before they are checked.
#[derive(Deserialize)]
#[serde(remote = "View", rename_all = "camelCase", expecting = "a view")]
struct UncheckedView {
    id: String,
    version: u32,
    status: Status,
    rules: Rules,
    commitment: Commitment,
    viewer_ids: Vec<Seat>,
    players: Vec<PlayerView>,
    active_player_index: Option<usize>,
    active_player_id: Option<Seat>,
    hand_number: u32,
    scores: Vec<u32>,
    tableau: Tableau,
    stock_count: usize,
    legal_actions: Vec<Action>,
    deals: Vec<DealView>,
    log: Vec<LogEntry>,
    results: Vec<HandResult>,
    winner_ids: Vec<Seat>,
}

/// However a view is read, its seats are those of its rules, and so are safe as indexes, and its
/// log can be played and gives its table.
impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let view = UncheckedView::deserialize(deserializer)?;
        if !view.has_the_seats_of_its_rules() {
            Err(de::Error::custom(
                "the view's seats are not those of its rules",
            ))
        } else if !view.follows_from_its_log() {
            Err(de::Error::custom("the view's log does not give its table"))
        } else {
            Ok(view)
        }
    }
}

impl View {
    /// Reads a view that a host sent.
    ///
    /// # Errors
    /// The JSON is too large or damaged, names a seat that its rules do not have, or has a log that
    /// does not give its table.
    pub fn from_json(json: &str) -> Result<Self, JsonError> {
        from_json(json)
    }

    /// The actions of the hand on the table.
    pub fn hand_log(&self) -> &[LogEntry] {
        self.log_of(self.hand_number)
    }

    /// The actions of one of the hands in `deals`.
    pub fn log_of(&self, hand: u32) -> &[LogEntry] {
        let from_it = &self.log[self.log.partition_point(|entry| entry.hand < hand)..];
        &from_it[..from_it.partition_point(|entry| entry.hand == hand)]
    }

    /// What everybody knows of the hand on the table. It is `None` only for a view whose fields
    /// were changed after it was made or read.
    pub fn public_hand(&self) -> Option<PublicHand> {
        PublicHand::after(&self.rules, &self.deals.last()?.start, self.hand_log())
    }

    fn follows_from_its_log(&self) -> bool {
        let replayed = self.deals.iter().map(|DealView { start, .. }| {
            Tableau::from_log(&self.rules, start, self.log_of(start.hand))
        });
        let is_shown = |(tableau, hand): &(Tableau, PublicHand)| {
            let counts = self.players.iter().map(|player| player.hand_count);
            *tableau == self.tableau
                && hand.turn() == self.active_player_id
                && hand.stock_count() == self.stock_count
                && counts.eq(self.rules.seats().map(|seat| hand.hand_count(seat)))
        };
        let hands = self.deals.iter().map(|deal| deal.start.hand);
        let first_hand = self.hand_number.saturating_sub(1);
        hands.eq(first_hand..=self.hand_number)
            && self.log.is_sorted_by_key(|entry| entry.hand)
            && (self.log.iter()).all(|entry| (first_hand..=self.hand_number).contains(&entry.hand))
            && (replayed.collect::<Option<Vec<_>>>())
                .is_some_and(|all| all.last().is_some_and(is_shown))
    }

    fn has_the_seats_of_its_rules(&self) -> bool {
        let (rules, results) = (&self.rules, self.results.iter());
        let at_deals = self.deals.iter().map(|deal| &deal.scores);
        let after_hands = results.clone().map(|result| &result.scores);
        let mut scores = at_deals.chain(after_hands).chain([&self.scores]);
        let own = self.deals.iter().flat_map(|deal| &deal.own);
        let listed = self.viewer_ids.iter().chain(&self.winner_ids).copied();
        let mut named = listed
            .chain(own.map(|own| own.player_id))
            .chain(results.clone().filter_map(|result| result.winner_id));
        let shows_each_seat = |result: &HandResult| {
            let seats = result.showdown.iter().map(|shown| shown.player_id);
            seats.eq(rules.seats())
        };
        self.players
            .iter()
            .map(|player| player.id)
            .eq(rules.seats())
            && self.active_player_index == self.active_player_id.map(Seat::index)
            && scores.all(|scores| scores.len() == rules.seat_count())
            && named.all(|seat| seat.index() < rules.seat_count())
            && self.results.iter().all(shows_each_seat)
    }
}
