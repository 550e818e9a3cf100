//! The limits that the tiles and the rules put on an entry. No match breaks one.

use super::{Entry, HandEnd, HandTotal, Scorekeeper};
use crate::award::{Batida, LastTile};
use crate::by_seat::BySide;
use crate::ending::Outcome;
use crate::rules::Rules;
use crate::seat::SeatSet;
use crate::setting::{Capicua, FirstLead, HandValue, OpeningPassRule, Pips};
use crate::side::Side;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// Why no hand under these rules gives an [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// One seat has more pips than its tiles could have, which is this many.
    #[error("one seat can be left with at most {0} pips")]
    SeatTooHeavy(u32),
    /// The first number of seats have more pips between them than their tiles could, the second.
    #[error("{0} seats can be left with at most {1} pips between them")]
    SeatsTooHeavy(usize, u32),
    /// Seats that each hold a tile have fewer pips than the lightest tiles.
    #[error("the pips are too few for seats that each hold a tile")]
    TooLight,
    /// The count is more than the ends can show, which is this (R8).
    #[error("the ends add up to at most {0}")]
    CountTooHigh(u32),
    /// The side has scored in play more often than it has tiles to lay in a hand (R8, R10).
    #[error("the side has too few tiles to score so often in one hand")]
    ScoresTooOften,
    /// The hand has had its opening pass (R9).
    #[error("a hand has only one opening pass")]
    SecondOpeningPass,
    /// It has an opening pass, where a seat that cannot answer the lead draws (R6, R9).
    #[error("nobody passes on the lead while there are tiles to draw")]
    OpeningPassWithBoneyard,
    /// The hand's opening pass was scored by this side, and its leader is of another (R9).
    #[error("the side that scored the opening pass must have led")]
    LeaderOfOtherSide(Side),
    /// It is paid for a mixed lead, in a hand that a double must open (R4, R33).
    #[error("this hand must be opened with a double")]
    MixedFirstLead,
    /// It ends the hand, and also earns a bonus that only a hand that goes on can pay (R9, R10).
    #[error("a pass that ends the hand earns no bonus")]
    PassEndsHand,
    /// No tile of the set is all that the last tile is said to be (R15, R16, R34).
    #[error("no tile goes out in all of those ways")]
    LastTile,
    /// Nobody is said to have won a hand that these rules always give to a side (R11, R13).
    #[error("these rules give this hand to a side")]
    MustBeWon,
    /// A side is said to have won a block, which these rules give to nobody (R34).
    #[error("nobody wins a block under these rules")]
    BlockIsNotWon,
}

/// What has been entered of the hand in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct HandSoFar {
    opening_pass: Option<Side>,
    counts: BySide<usize>,
    all_passes: BySide<usize>,
}

impl HandSoFar {
    pub(super) fn after(mut self, entry: &Entry, side: Side) -> Self {
        self.opening_pass = self.opening_pass.or(entry.opening_pass.then_some(side));
        self.counts[side] += usize::from(entry.count > 0);
        self.all_passes[side] += usize::from(entry.all_pass);
        self
    }
}

impl Scorekeeper {
    /// The most that two ends, or a spinner's four, can add up to (R8).
    pub fn highest_count(&self) -> u32 {
        let tips = if self.rules.spinner() { 4 } else { 2 };
        heaviest(self.rules.set().tiles() & TileSet::DOUBLES, tips)
    }

    /// Holds an entry, whole or not, against the tiles, the rules and its hand's earlier entries.
    ///
    /// # Errors
    /// The first limit that it breaks.
    pub fn check_possible(&self, entry: &Entry) -> Result<(), Impossible> {
        let (rules, side) = (&self.rules, self.rules.side_of(entry.seat));
        let hand = self.hand.after(entry, side);
        let (tiles, most) = (
            most_tiles(rules, rules.seats_of(side).count()),
            self.highest_count(),
        );
        require(entry.count <= most, Impossible::CountTooHigh(most))?;
        require(
            hand.counts[side] <= tiles && hand.all_passes[side] < tiles,
            Impossible::ScoresTooOften,
        )?;
        if entry.opening_pass {
            self.check_opening_pass(entry.mixed_lead)?;
        }
        let Some(end) = &entry.end else {
            return Ok(());
        };
        let partner_earns = rules.opening_pass_rule() == OpeningPassRule::PartnerPlays;
        require(
            !entry.all_pass && (partner_earns || !entry.opening_pass),
            Impossible::PassEndsHand,
        )?;
        let leaders = self.leaders_of(end);
        if let Some(side) = hand.opening_pass.filter(|_| leaders != SeatSet::NONE) {
            require(
                rules.seats_of(side).any(|seat| leaders.contains(seat)),
                Impossible::LeaderOfOtherSide(side),
            )?;
        }
        require(
            end.out.is_none_or(|last| is_a_tile(rules, last)),
            Impossible::LastTile,
        )?;
        match entry.total {
            None => self.check_pips(entry, end),
            Some(HandTotal::Won(_)) => self.check_total(entry, end),
            Some(HandTotal::Unwon) => require(
                end.out.is_none() && self.allows_unwon_blocks(),
                Impossible::MustBeWon,
            ),
        }
    }

    fn check_opening_pass(&self, mixed_lead: bool) -> Result<(), Impossible> {
        let rules = &self.rules;
        require(
            self.hand.opening_pass.is_none(),
            Impossible::SecondOpeningPass,
        )?;
        require(drawable(rules) == 0, Impossible::OpeningPassWithBoneyard)?;
        let double_opens = self.standing.next_leader().is_none()
            && matches!(
                rules.first_lead(),
                FirstLead::HighestDouble | FirstLead::LowestDouble
            );
        let pays_more = rules.opening_pass_points(mixed_lead) > rules.opening_pass_points(false);
        require(!(double_opens && pays_more), Impossible::MixedFirstLead)
    }

    fn check_pips(&self, entry: &Entry, end: &HandEnd) -> Result<(), Impossible> {
        let (rules, went_out) = (&self.rules, end.out.is_some());
        let pips = ascending(self.counted(entry, end));
        let sum = |pips: &[u32]| pips.iter().fold(0, |sum: u32, &it| it.saturating_add(sum));
        let all = self.must_count(entry.seat, went_out).count();
        for seats in 1..=pips.len() {
            check_most_pips(rules, went_out, seats, sum(&pips[pips.len() - seats..]))?;
            // After a domino a table may count one pile, and write 0 for the other seats.
            if !went_out || seats == all {
                check_least_pips(rules, seats, sum(&pips[..seats]))?;
            }
        }
        Ok(())
    }

    fn check_total(&self, entry: &Entry, end: &HandEnd) -> Result<(), Impossible> {
        let (rules, went_out) = (&self.rules, end.out.is_some());
        require(
            went_out || rules.blocks_are_won(),
            Impossible::BlockIsNotWon,
        )?;
        let Some(pips) = self.pile(entry) else {
            return Ok(());
        };
        let counted = self.must_count(entry.seat, went_out).count();
        let rivals = rules.seat_count() - rules.seats_of(rules.side_of(entry.seat)).count();
        let outcome = end.out.map_or(Outcome::Block, |_| Outcome::Domino);
        // How many seats can add to the pile, and how many must.
        let (most, least) = match rules.pips_after(outcome) {
            Pips::All => (counted, counted),
            Pips::Difference if counted > rivals => (rivals, 0),
            Pips::Opponents | Pips::Difference => (rivals, rivals),
        };
        check_most_pips(rules, went_out, most, pips)?;
        check_least_pips(rules, least, pips)
    }
}

fn check_most_pips(
    rules: &Rules,
    went_out: bool,
    seats: usize,
    pips: u32,
) -> Result<(), Impossible> {
    let set = rules.set().tiles();
    // In a block nobody holds the suit on the ends, and blanks are the lightest to go without.
    let held = if went_out {
        set
    } else {
        set - TileSet::suit(0)
    };
    let most = heaviest(held, most_tiles(rules, seats));
    let too_heavy = match seats {
        1 => Impossible::SeatTooHeavy(most),
        _ => Impossible::SeatsTooHeavy(seats, most),
    };
    require(pips <= most, too_heavy)
}

fn check_least_pips(rules: &Rules, seats: usize, pips: u32) -> Result<(), Impossible> {
    let least = by_weight(rules.set().tiles())[..seats].iter().sum();
    require(pips >= least, Impossible::TooLight)
}

fn require(holds: bool, otherwise: Impossible) -> Result<(), Impossible> {
    holds.then_some(()).ok_or(otherwise)
}

/// How many tiles can be drawn in a hand.
fn drawable(rules: &Rules) -> usize {
    let dealt = rules.seat_count() * usize::from(rules.tiles());
    rules.drawable(rules.set().tiles().len() - dealt)
}

/// The most tiles that so many seats can be dealt and draw in a hand.
fn most_tiles(rules: &Rules, seats: usize) -> usize {
    seats * usize::from(rules.tiles()) + drawable(rules)
}

fn ascending(pips: impl Iterator<Item = u32>) -> Vec<u32> {
    // The lists are short, and the library's sort would add kilobytes to a WebAssembly host.
    pips.fold(Vec::new(), |mut sorted, pips| {
        sorted.insert(sorted.partition_point(|&it| it < pips), pips);
        sorted
    })
}

/// Each tile's pips, lightest first.
fn by_weight(tiles: TileSet) -> Vec<u32> {
    ascending(tiles.iter().map(Tile::pips))
}

fn heaviest(tiles: TileSet, count: usize) -> u32 {
    by_weight(tiles).iter().rev().take(count).sum()
}

/// Whether some tile is all that `last` is paid for.
fn is_a_tile(rules: &Rules, last: LastTile) -> bool {
    let is_blank = last.double_blank && rules.chuchazo() > 0;
    let is_capicua = last.capicua && rules.capicua() != Capicua::Off;
    let is_double = (rules.hand_value() == HandValue::Batida)
        .then_some(matches!(last.batida, Batida::Carroca | Batida::Cruzada));
    rules.set().tiles().iter().any(|tile| {
        (!is_blank || tile == Tile::DOUBLE_BLANK)
            && !(is_capicua && tile.is_double())
            && is_double.is_none_or(|is_double| is_double == tile.is_double())
    })
}
