//! What a viewer may know. These types are built field by field, never from a blanked state.

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::base::json::{JsonError, from_json};
use crate::base::own_tiles;
use crate::base::seat::Seat;
use crate::base::secret::Commitment;
use crate::base::status::Status;
use crate::line::action::Action;
use crate::line::award::{is_no_stake, no_stake};
use crate::line::line_of_play::Line;
use crate::line::log::LogEntry;
use crate::line::result::HandResult;
use crate::line::rules::Rules;
use crate::line::side::Side;
use crate::line::standing::Standing;
use crate::line::tile_set::TileSet;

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
    /// Each side's score.
    pub scores: Vec<u32>,
    /// The tiles on the table.
    pub line: Line,
    /// How many tiles are in the stock, asleep or to be drawn.
    pub stock_count: usize,
    /// What the seat on turn may do, if it is one of the viewer's.
    pub legal_actions: Vec<Action>,
    /// How the last hand and this one began, in that order.
    pub deals: Vec<DealView>,
    /// The actions of the last hand and this one.
    pub log: Vec<LogEntry>,
    /// Every finished hand.
    pub results: Vec<HandResult>,
    /// The seats of the side that has won the match. Empty until then.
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
    /// The side that it scores for.
    #[cfg_attr(feature = "schema", schemars(with = "usize"))]
    pub side: Side,
    /// Its tiles, if it is one of the viewer's seats.
    pub hand: Option<TileSet>,
    /// How many tiles it holds.
    pub hand_count: usize,
    /// The numbers that it has passed on in this hand, ascending.
    pub passed_on: Vec<u8>,
}

/// How a hand began, as far as the viewer knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DealView {
    /// Which hand of the match, from 0.
    pub hand: u32,
    /// Who leads it: after a hand-over, the partner (R30).
    pub leader_id: Seat,
    /// Whether the first-lead rule chose the leader by a tile, which must then be led (R4).
    pub forced_lead: bool,
    /// Each side's score before the lead.
    pub scores: Vec<u32>,
    /// What multiplies its award (R36). It is left out where it is 1.
    #[serde(default = "no_stake", skip_serializing_if = "is_no_stake")]
    pub stake: u32,
    /// What each of the viewer's seats was dealt and has drawn.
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
    line: Line,
    stock_count: usize,
    legal_actions: Vec<Action>,
    deals: Vec<DealView>,
    log: Vec<LogEntry>,
    results: Vec<HandResult>,
    winner_ids: Vec<Seat>,
}

/// However a view is read, its seats and sides are those of its rules, and so are safe as indexes.
impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let view = Some(UncheckedView::deserialize(deserializer)?).filter(Self::suits_its_rules);
        view.ok_or_else(|| {
            de::Error::custom("the view's seats and sides are not those of its rules")
        })
    }
}

impl View {
    /// Reads a view that a host sent.
    ///
    /// # Errors
    /// The JSON is too large or damaged, or names a seat or side that its rules do not have.
    pub fn from_json(json: &str) -> Result<Self, JsonError> {
        from_json(json)
    }

    /// The actions of the hand on the table.
    pub fn hand_log(&self) -> &[LogEntry] {
        &self.log[self
            .log
            .partition_point(|entry| entry.hand < self.hand_number)..]
    }

    /// Where the match stood when one of its `deals` was made.
    pub fn standing_at(&self, deal: &DealView) -> Standing {
        let earlier = self
            .results
            .iter()
            .rev()
            .skip_while(|result| result.hand >= deal.hand);
        let ties = earlier.take_while(|result| result.winner_id.is_none());
        Standing::new(&self.rules, &deal.scores)
            .at_hand(deal.hand)
            .with_stake(deal.stake, ties.count() as u32)
    }

    fn suits_its_rules(&self) -> bool {
        let rules = &self.rules;
        let sides = rules.side_count();
        let seating = self.players.iter().map(|player| (player.id, player.side));
        let results = self.results.iter().flat_map(|result| {
            [&result.scores, &result.gains]
                .into_iter()
                .chain(&result.before_reset)
        });
        let mut scores = results.chain(self.deals.iter().map(|deal| &deal.scores));
        seating.eq(rules.seats().map(|seat| (seat, rules.side_of(seat))))
            && self.active_player_index == self.active_player_id.map(Seat::index)
            && self
                .deals
                .last()
                .is_some_and(|deal| deal.hand == self.hand_number)
            && self.scores.len() == sides
            && scores.all(|scores| scores.len() == sides)
            && self
                .log
                .iter()
                .flat_map(|entry| &entry.scored)
                .all(|score| score.side.index() < sides)
            && self
                .seats_named()
                .all(|seat| seat.index() < rules.seat_count())
    }

    fn seats_named(&self) -> impl Iterator<Item = Seat> {
        let in_deals = self.deals.iter().flat_map(|deal| {
            deal.own
                .iter()
                .map(|own| own.player_id)
                .chain([deal.leader_id])
        });
        let in_results = self.results.iter().flat_map(|result| {
            let shown = result.showdown.iter().map(|shown| shown.player_id);
            let block = result.block.iter();
            let block =
                block.flat_map(|block| block.lightest_ids.iter().chain([&block.blocker_id]));
            shown
                .chain(block.copied())
                .chain(result.winner_id)
                .chain([result.leader_id])
        });
        let listed = self.viewer_ids.iter().chain(&self.winner_ids).copied();
        let acting = self
            .log
            .iter()
            .map(|entry| entry.player_id)
            .chain(self.active_player_id);
        listed.chain(acting).chain(in_deals).chain(in_results)
    }
}
