//! What everybody is told when a hand ends.

use serde::{Deserialize, Serialize};

use crate::base::seat::Seat;
use crate::line::award::Award;
use crate::line::ending::Ending;
use crate::line::outcome::Outcome;
use crate::line::round::Round;
use crate::line::setting::Showdown;
use crate::line::tile_set::TileSet;

/// A finished hand, with the arithmetic that explains its score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HandResult {
    /// Which hand of the match, from 0.
    pub hand: u32,
    /// The `seq` of the action that ended it.
    pub seq: u32,
    /// Who led it.
    pub leader_id: Seat,
    /// What ended it.
    pub outcome: Outcome,
    /// Who won it, if anybody.
    pub winner_id: Option<Seat>,
    /// What each seat had left (R18). Empty when the target cut the hand short (R19).
    pub showdown: Vec<Shown>,
    /// How a block was decided.
    pub block: Option<Block>,
    /// What the winner's side collected.
    pub award: Option<Award>,
    /// What each side gained in the hand: its points in play and the award.
    pub gains: Vec<u32>,
    /// Where some score then went back to 0, each side's score before that (R37).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before_reset: Option<Vec<u32>>,
    /// Each side's score after the hand.
    pub scores: Vec<u32>,
}

/// One seat's part of a showdown (R18).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Shown {
    /// The seat.
    pub player_id: Seat,
    /// The pips that it had left.
    pub pips: u32,
    /// The tiles that it had left; null where only totals are told.
    pub tiles: Option<TileSet>,
}

/// How a block was decided (R13).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Block {
    /// The seat that laid the last tile.
    pub blocker_id: Seat,
    /// The seats that came out lightest under the block rule, before any tie was broken. None
    /// where nobody wins a block (R34).
    pub lightest_ids: Vec<Seat>,
    /// Whether those seats are on different sides.
    pub level: bool,
}

impl HandResult {
    pub(crate) fn new(round: &Round, ending: &Ending, seq: u32, scores_before: &[u32]) -> Self {
        let rules = round.rules();
        // The showdown is the one way that an unplayed tile reaches another seat's view (R18, R19).
        let shown = rules
            .seats()
            .filter(|_| ending.outcome != Outcome::Target)
            .map(|seat| Shown {
                player_id: seat,
                pips: round.hand(seat).pips(),
                tiles: (rules.showdown() == Showdown::Tiles).then_some(round.hand(seat)),
            });
        let sides = ending.lightest.iter().map(|seat| rules.side_of(seat));
        let block = (ending.outcome == Outcome::Block).then(|| Block {
            blocker_id: round.last_to_lay(),
            lightest_ids: ending.lightest.iter().collect(),
            level: sides.clone().min() != sides.max(),
        });
        let totals = scores_before.iter().zip(round.gains());
        let totals: Vec<u32> = totals.map(|(before, gain)| before + gain).collect();
        Self {
            hand: round.number(),
            seq,
            leader_id: round.leader(),
            outcome: ending.outcome,
            winner_id: ending.winner,
            showdown: shown.collect(),
            block,
            award: ending.award,
            gains: round.gains().to_vec(),
            before_reset: (totals != round.scores()).then_some(totals),
            scores: round.scores().to_vec(),
        }
    }
}
