//! The end of a hand: who wins it, and for how much.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use crate::by_seat::BySeat;
use crate::ends::Ends;
use crate::round::Round;
use crate::seat::{Seat, SeatSet};
use crate::setting::{BlockRule, BlockTie, Capicua, CapicuaEnds, HandBonus, Pips};
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// The prizes for the first hands (R17).
const HAND_BONUSES: [u32; 4] = [100, 75, 50, 25];

/// What ended a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Outcome {
    /// A seat laid its last tile (R11).
    Domino,
    /// Nobody could play (R12).
    Block,
    /// A side reached the target during play (R19).
    Target,
}

/// What the winner of a hand collects, step by step (R14).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Award {
    /// The pips left with the other sides.
    pub opponent_pips: u32,
    /// The pips left with the winning side.
    pub own_pips: u32,
    /// The pips that count, by the `pips` setting.
    pub pips: u32,
    /// Those pips after rounding.
    pub rounded: u32,
    /// What a capicúa added (R15); null if there was none, or the table does not play it.
    pub capicua: Option<u32>,
    /// What a chuchazo added (R16).
    pub chuchazo: u32,
    /// The hand bonus (R17).
    pub hand_bonus: u32,
    /// The rounded pips and the three bonuses.
    pub total: u32,
}

/// How a [`Round`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// What ended it.
    pub outcome: Outcome,
    /// The seat that won it. Nobody wins some level blocks, or a hand cut short by the target.
    pub winner: Option<Seat>,
    /// What the winner's side collects.
    pub award: Option<Award>,
    /// In a block, the lightest seats, before any tie was broken.
    pub(crate) lightest: SeatSet,
}

impl Ending {
    pub(crate) const TARGET: Self = Self {
        outcome: Outcome::Target,
        winner: None,
        award: None,
        lightest: SeatSet::NONE,
    };

    /// R11: the last seat to lay went out with `tile`, on these `ends`.
    pub(crate) fn domino(round: &Round, tile: Tile, ends: &Ends) -> Self {
        let winner = round.last_to_lay();
        let capicua = round.rules().capicua() != Capicua::Off
            && is_capicua(tile, ends, round.rules().capicua_ends());
        Self {
            outcome: Outcome::Domino,
            winner: Some(winner),
            award: Some(award(round, winner, Some((tile, capicua)))),
            lightest: SeatSet::NONE,
        }
    }

    /// Nobody can play, so the block rule picks the winner (R13).
    pub(crate) fn block(round: &Round) -> Self {
        let lightest = lightest(round);
        let winner = break_tie(round, lightest);
        Self {
            outcome: Outcome::Block,
            winner,
            award: winner.map(|winner| award(round, winner, None)),
            lightest,
        }
    }
}

fn side_tiles(round: &Round, seat: Seat) -> TileSet {
    let partner = round.rules().partner(seat);
    round.hand(seat) | partner.map_or(TileSet::EMPTY, |partner| round.hand(partner))
}

/// The seats that are level at the lowest weight, as the block rule weighs them.
fn lightest(round: &Round) -> SeatSet {
    let (rules, blocker) = (round.rules(), round.last_to_lay());
    let weigh = |seat: Seat| match rules.block() {
        BlockRule::LighterSide => side_tiles(round, seat).pips(),
        BlockRule::BlockerVNext if seat != blocker && seat != rules.next_seat(blocker) => u32::MAX,
        BlockRule::BlockerVNext | BlockRule::LightestHand => round.hand(seat).pips(),
    };
    let weights = BySeat::from_fn(weigh);
    let least = rules.seats().map(|seat| weights[seat]).min();
    rules
        .seats()
        .filter(|&seat| Some(weights[seat]) == least)
        .collect()
}

/// R13, R26: first between sides, then between partners.
fn break_tie(round: &Round, lightest: SeatSet) -> Option<Seat> {
    let rules = round.rules();
    let from_leader = successors(Some(round.leader()), |&seat| Some(rules.next_seat(seat)));
    let contenders = from_leader
        .take(rules.seat_count())
        .filter(|&seat| lightest.contains(seat));
    let sides = contenders.clone().map(|seat| rules.side_of(seat));
    let side = match rules.block_tie() {
        _ if sides.clone().min() == sides.clone().max() => sides.min(),
        BlockTie::Nobody => None,
        BlockTie::Leader => Some(rules.side_of(round.leader())),
        BlockTie::Blocker => Some(rules.side_of(round.last_to_lay())),
    }?;
    let on_that_side = contenders.filter(|&seat| rules.side_of(seat) == side);
    on_that_side.min_by_key(|&seat| round.hand(seat).pips())
}

/// What the winner collects (R14). `went_out` is the winner's last tile and whether it made a capicúa.
fn award(round: &Round, winner: Seat, went_out: Option<(Tile, bool)>) -> Award {
    let rules = round.rules();
    let all_pips = round.held().pips();
    let own_pips = side_tiles(round, winner).pips();
    let opponent_pips = all_pips - own_pips;
    let pips = match rules.pips() {
        Pips::Opponents => opponent_pips,
        Pips::All => all_pips,
        Pips::Difference => opponent_pips.saturating_sub(own_pips),
    };
    let step = u32::from(rules.round());
    let rounded = (pips + step / 2) / step * step;

    let capicua = match rules.capicua() {
        Capicua::Off => None,
        Capicua::Points(points) => Some(points.into()),
        Capicua::Double => Some(rounded),
    };
    let capicua = capicua.filter(|_| matches!(went_out, Some((_, true))));
    // R16: going out with the double blank.
    let chuchazo = match went_out {
        Some((Tile::DOUBLE_BLANK, _)) => rules.chuchazo().into(),
        _ => 0,
    };
    // R17: only the first hands carry a prize.
    let hand_bonus = match (rules.hand_bonus(), went_out) {
        (HandBonus::Off, _) | (HandBonus::DominoOnly, None) => 0,
        (HandBonus::EveryHand, _) | (HandBonus::DominoOnly, Some(_)) => HAND_BONUSES
            .get(round.number() as usize)
            .copied()
            .unwrap_or(0),
    };
    let total = rounded + capicua.unwrap_or(0) + chuchazo + hand_bonus;
    Award {
        opponent_pips,
        own_pips,
        pips,
        rounded,
        capicua,
        chuchazo,
        hand_bonus,
        total,
    }
}

/// Whether going out with `tile` on these ends is a capicúa (R15).
fn is_capicua(tile: Tile, ends: &Ends, rule: CapicuaEnds) -> bool {
    let numbers = ends.iter().map(|end| end.number);
    let differ = numbers.clone().min() != numbers.clone().max();
    !tile.is_double()
        && numbers.clone().all(|number| tile.has(number))
        && (differ || rule == CapicuaEnds::Any)
}
