//! The values that settings take.

use crate::base::setting::values;
use crate::base::tile::tiles_below;
use crate::line::limits::LINE_NUMBERS;
use crate::line::tile_set::TileSet;

values! {
    /// The tiles in the box.
    Set {
        /// 28 tiles, 0-0 to 6-6.
        DoubleSix,
        /// Double-six without 0-0.
        DoubleSix27,
        /// 55 tiles, 0-0 to 9-9.
        DoubleNine,
    }
    /// Who plays with whom (R1).
    Teams {
        /// Each seat is its own side.
        Alone,
        /// Seats 0 and 2 against seats 1 and 3.
        Pairs,
    }
    /// What becomes of the tiles that are not dealt (R2, R12).
    Stock {
        /// They are never drawn.
        Asleep,
        /// They are the boneyard, which must be drawn to its end before a block.
        Draw,
        /// They are the boneyard, and the hand is blocked as soon as no tile anywhere fits.
        DrawLive,
    }
    /// Which deals are thrown in (R3).
    Redeal {
        /// None for their doubles.
        Off,
        /// Those where a hand holds five doubles or more.
        FiveDoubles,
    }
    /// Who opens the match, and with what (R4).
    FirstLead {
        /// The highest double dealt.
        HighestDouble,
        /// The highest double or, with none, the heaviest tile.
        HighestTile,
        /// The lowest double dealt.
        LowestDouble,
        /// A seat drawn by lot, with any tile.
        Lot,
    }
    /// Who leads later hands (R5).
    NextLead {
        /// The seat that won the last hand.
        Winner,
        /// The seat after the last leader.
        Rotate,
        /// The seat that won the last hand, which may hand the lead over to its partner (R30).
        WinningSide,
    }
    /// Who leads after a hand that nobody won, where winners lead (R5).
    TieLead {
        /// The seat after the last leader.
        Next,
        /// Whoever the first-lead rule picks.
        FirstLead,
        /// The last leader again.
        Same,
    }
    /// Whether the ends score (R8).
    EndsRule {
        /// They do not.
        Off,
        /// A count that is a multiple of five scores at once.
        Fives,
        /// A count scores the fives in it and the threes in it, where they divide it (R31).
        FivesAndThrees,
    }
    /// Who wins a block (R13).
    BlockRule {
        /// The seat with the fewest pips.
        LightestHand,
        /// The lighter hand of the side with the fewest pips.
        LighterSide,
        /// The lighter of the blocker and the seat after.
        BlockerVNext,
    }
    /// Who wins a block that is level between sides (R13).
    BlockTie {
        /// Nobody.
        Nobody,
        /// The leader's side, if it is in the tie.
        Leader,
        /// The blocker's side, if it is in the tie.
        Blocker,
        /// The one side in the tie that is not the blocker's.
        NotBlocker,
    }
    /// Which pips the winner of a hand collects (R14).
    Pips {
        /// The other sides'.
        Opponents,
        /// Every hand's.
        All,
        /// The other sides' less the winning side's.
        Difference,
    }
    /// What the pips are rounded to (R14).
    Rounding {
        /// Nothing.
        Off,
        /// The nearest five.
        Five,
        /// The nearest ten, and a half goes up.
        Ten,
        /// The five above.
        FiveUp,
        /// The five below.
        FiveDown,
    }
    /// What a hand is worth (R34).
    HandValue {
        /// The pips that are left.
        Pips,
        /// One.
        One,
        /// One for a block, and one to four for going out, by the last tile.
        Batida,
        /// One for going out. Nobody wins a block.
        ChipOut,
    }
    /// What hands that nobody wins do to the next (R36).
    TieStake {
        /// Nothing.
        Off,
        /// They double it.
        Double,
        /// It counts once more for each of them.
        Rising,
    }
    /// When scores go back to 0 (R37).
    Reset {
        /// Never.
        Off,
        /// All of them, once every side has points.
        AllScored,
        /// The same, and after one-all the next hand that is won counts twice.
        OneAll,
        /// Those of the sides that lose a hand.
        Losers,
    }
    /// Whose last tile ends the hand (R32).
    Out {
        /// Anybody's.
        First,
        /// That of the second partner to lay theirs.
        Both,
    }
    /// How the opening pass is paid (R33).
    OpeningPassRule {
        /// At the pass.
        Plain,
        /// When the leader's partner follows the pass with a tile.
        PartnerPlays,
        /// At the pass, and twice if the lead is no double.
        DoubleIfMixed,
    }
    /// What a capicúa is worth (R15).
    Capicua {
        /// Nothing.
        Off,
        /// This many points.
        Points(u8),
        /// What the hand is worth, again.
        Double,
    }
    /// Which ends make a capicúa (R15).
    CapicuaEnds {
        /// Any that the tile fits.
        Any,
        /// Only ends that do not all show the same number.
        Different,
        /// Different ends that no other unplayed tile fits (R35).
        Hard,
    }
    /// Whether the first four hands carry a bonus (R17).
    HandBonus {
        /// They do not.
        Off,
        /// For whoever wins them.
        EveryHand,
        /// Only for going out.
        DominoOnly,
    }
    /// When reaching the target wins (R19, R20).
    Finish {
        /// There and then.
        AtOnce,
        /// When the hand has ended.
        HandEnd,
        /// When the hand has ended, and a pass bonus that would reach it is not paid (R38).
        NoBonusWin,
        /// There and then, and points that would pass it are void (R39).
        Exact,
    }
    /// Which way play goes round. It decides only where seats are drawn (R1).
    Direction {
        /// To the left.
        Clockwise,
        /// To the right.
        CounterClockwise,
    }
    /// What is shown when a hand ends (R18).
    Showdown {
        /// The tiles left in each hand.
        Tiles,
        /// Only each hand's pips.
        Totals,
    }
}

impl Set {
    /// Every tile of the set.
    #[inline]
    pub const fn tiles(self) -> TileSet {
        const DOUBLE_SIX: u64 = (1 << tiles_below(7)) - 1;
        const DOUBLE_NINE: u64 = (1 << tiles_below(10)) - 1;
        TileSet::from_bits(match self {
            Self::DoubleSix => DOUBLE_SIX,
            Self::DoubleSix27 => DOUBLE_SIX - 1,
            Self::DoubleNine => DOUBLE_NINE,
        })
    }
}

impl Rounding {
    /// Rounds `pips` (R14).
    pub(crate) const fn of(self, pips: u32) -> u32 {
        match self {
            Self::Off => pips,
            Self::Five => (pips + 2) / 5 * 5,
            Self::Ten => (pips + 5) / 10 * 10,
            Self::FiveUp => pips.next_multiple_of(5),
            Self::FiveDown => pips / 5 * 5,
        }
    }
}

/// How many times `divisor` goes into `count`, if it does so exactly.
const fn exact_quotient(count: u32, divisor: u32) -> u32 {
    if count.is_multiple_of(divisor) {
        count / divisor
    } else {
        0
    }
}

impl EndsRule {
    /// What a count scores (R8, R31).
    #[inline]
    pub(crate) const fn points(self, count: u32) -> u32 {
        match self {
            Self::Off => 0,
            Self::Fives => 5 * exact_quotient(count, 5),
            Self::FivesAndThrees => exact_quotient(count, 5) + exact_quotient(count, 3),
        }
    }

    /// The numbers that make a count that scores, when added to `rest`.
    #[inline]
    pub(crate) fn halves_that_score(self, rest: u32) -> impl Iterator<Item = u8> {
        let counts = match self {
            Self::Off => 0,
            Self::Fives => const { Self::Fives.counts_that_score() },
            Self::FivesAndThrees => const { Self::FivesAndThrees.counts_that_score() },
        };
        let mut halves = (counts >> rest) as u16 & ((1 << LINE_NUMBERS.end) - 1);
        std::iter::from_fn(move || {
            let half = (halves != 0).then_some(halves.trailing_zeros() as u8);
            halves &= halves.wrapping_sub(1);
            half
        })
    }

    /// A bit for each count that scores. Four doubles come to less than the word has bits.
    const fn counts_that_score(self) -> u128 {
        let mut counts = 0;
        let mut count = 0;
        while count < u128::BITS {
            counts |= ((self.points(count) > 0) as u128) << count;
            count += 1;
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn r8_the_counts_that_score_are_the_multiples_of_five_from_five() {
        assert_eq!(
            EndsRule::Fives.counts_that_score() as u16,
            1 << 5 | 1 << 10 | 1 << 15
        );
    }
}
