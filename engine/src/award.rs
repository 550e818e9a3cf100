//! What a hand is worth to its winner.

use serde::{Deserialize, Serialize};

use crate::ending::{Leftovers, Outcome};
use crate::ends::Ends;
use crate::round::Round;
use crate::seat::Seat;
use crate::setting::{Capicua, CapicuaEnds, HandBonus, HandValue, Pips};
use crate::standing::{is_no_stake, no_stake};
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// The prizes for the first hands (R17).
const HAND_BONUSES: [u32; 4] = [100, 75, 50, 25];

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
    /// The pips that count, by the `pips` setting; or what the hand is worth in their place (R34).
    pub pips: u32,
    /// Those pips after rounding.
    pub rounded: u32,
    /// What a capicúa added (R15); null if there was none, or the table does not play it.
    pub capicua: Option<u32>,
    /// What a chuchazo added (R16).
    pub chuchazo: u32,
    /// The hand bonus (R17).
    pub hand_bonus: u32,
    /// How the winner went out, where that sets what the hand is worth (R34).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub batida: Option<Batida>,
    /// What multiplies it all (R36). It is left out where it is 1.
    #[serde(default = "no_stake", skip_serializing_if = "is_no_stake")]
    pub stake: u32,
    /// Whether it would have passed an exact target, and so comes to nothing (R39).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub void: bool,
    /// The rounded pips and the three bonuses, times the stake; or 0 if it is void.
    pub total: u32,
}

/// A way of going out, under `hand-value: batida` (R34).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Batida {
    /// Any other: 1.
    #[default]
    Plain = 1,
    /// With a double: 2.
    Carroca = 2,
    /// With another tile that fits every end, of ends that differ: 3.
    LaELo = 3,
    /// With a double that fits every end: 4.
    Cruzada = 4,
}

/// What the table sees in the tile that went out. Whatever the rules do not pay for is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LastTile {
    /// Whether it made a capicúa, as this table counts one (R15, R35).
    pub capicua: bool,
    /// Whether it was the double blank (R16).
    pub double_blank: bool,
    /// Its way of going out (R34).
    pub batida: Batida,
}

impl Award {
    /// What `winner` collects for going out with `last`, or without one for a block (R14).
    pub(crate) fn new(left: &Leftovers, winner: Seat, last: Option<LastTile>) -> Self {
        let rules = left.rules;
        let own_pips = left.side_pips(winner);
        let opponent_pips = left.pips.as_slice().iter().sum::<u32>() - own_pips;
        let outcome = last.map_or(Outcome::Block, |_| Outcome::Domino);
        let counted = match rules.pips_after(outcome) {
            Pips::Opponents => opponent_pips,
            Pips::All => opponent_pips + own_pips,
            Pips::Difference => opponent_pips.saturating_sub(own_pips),
        };
        let batida = last
            .filter(|_| rules.hand_value() == HandValue::Batida)
            .map(|last| last.batida);
        let (pips, rounded) = if rules.counts_pips() {
            (counted, rules.round().of(counted))
        } else {
            let value = batida.map_or(1, |batida| batida as u32);
            (value, value)
        };

        let capicua = match rules.capicua() {
            Capicua::Off => None,
            Capicua::Points(points) => Some(points.into()),
            Capicua::Double => Some(rounded),
        };
        let capicua = capicua.filter(|_| last.is_some_and(|last| last.capicua));
        // R16: going out with the double blank.
        let chuchazo = match last {
            Some(last) if last.double_blank => rules.chuchazo().into(),
            _ => 0,
        };
        // R17: only the first hands carry a prize.
        let hand_bonus = match (rules.hand_bonus(), last) {
            (HandBonus::Off, _) | (HandBonus::DominoOnly, None) => 0,
            (HandBonus::EveryHand, _) | (HandBonus::DominoOnly, Some(_)) => HAND_BONUSES
                .get(left.standing.hand() as usize)
                .copied()
                .unwrap_or(0),
        };
        let stake = left.standing.stake();
        let sum = rounded + capicua.unwrap_or(0) + chuchazo + hand_bonus;
        Self {
            opponent_pips,
            own_pips,
            pips,
            rounded,
            capicua,
            chuchazo,
            hand_bonus,
            batida,
            stake,
            void: false,
            total: sum.saturating_mul(stake),
        }
    }

    /// R39.
    pub(crate) const fn voided(self) -> Self {
        Self {
            void: true,
            total: 0,
            ..self
        }
    }
}

impl LastTile {
    /// `tile`, which `round` has just had laid on `ends`.
    pub(crate) fn new(round: &Round, tile: Tile, ends: &Ends) -> Self {
        let fits_every_end = ends.iter().all(|end| tile.has(end.number));
        let is_key = || (round.unplayed() & ends.fits()) == TileSet::EMPTY;
        Self {
            // R15, R35.
            capicua: !tile.is_double()
                && fits_every_end
                && match round.rules().capicua_ends() {
                    CapicuaEnds::Any => true,
                    CapicuaEnds::Different => ends.differ(),
                    CapicuaEnds::Hard => ends.differ() && is_key(),
                },
            double_blank: tile == Tile::DOUBLE_BLANK,
            // R34.
            batida: match (tile.is_double(), fits_every_end) {
                (true, true) => Batida::Cruzada,
                (true, false) => Batida::Carroca,
                (false, true) if ends.differ() => Batida::LaELo,
                (false, _) => Batida::Plain,
            },
        }
    }
}
