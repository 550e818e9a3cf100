//! The limits that the tiles and the rules put on an entry. No match breaks one.

use super::{Entry, HandEnd, HandTotal, Impossible, Scorekeeper};
use crate::base::seat::SeatSet;
use crate::base::tile::Tile;
use crate::line::outcome::Outcome;
use crate::line::rules::Rules;
use crate::line::setting::{FirstLead, OpeningPassRule, Pips};
use crate::line::tile_set::TileSet;

impl Scorekeeper {
    /// The most that two ends, or a spinner's four, can add up to (R8).
    pub fn highest_count(&self) -> u32 {
        let tips = if self.rules.spinner() { 4 } else { 2 };
        heaviest(self.rules.set().tiles() & TileSet::DOUBLES, tips)
    }

    /// Checks an entry, complete or not, against the tiles, the rules and its hand's earlier entries.
    ///
    /// # Errors
    /// The first limit that it breaks.
    pub fn check_possible(&self, entry: &Entry) -> Result<(), Impossible> {
        let rules = &self.rules;
        let side = rules.side_of(entry.seat);
        let hand = self.hand.after(entry, side);
        let tiles = most_tiles(rules, rules.seats_of(side).count());
        let most = self.highest_count();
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
            end.out.is_none_or(|last| last.is_possible(rules)),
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
        let rules = &self.rules;
        let went_out = end.out.is_some();
        let pips = ascending(self.counted_pips(entry, end));
        let sum = |pips: &[u32]| {
            pips.iter()
                .fold(0, |sum: u32, &pips| pips.saturating_add(sum))
        };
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
        let rules = &self.rules;
        let went_out = end.out.is_some();
        require(
            went_out || rules.blocks_are_won(),
            Impossible::BlockIsNotWon,
        )?;
        let Some(pips) = self.total_pips(entry) else {
            return Ok(());
        };
        let counted = self.must_count(entry.seat, went_out).count();
        let rivals = rules.seat_count() - rules.seats_of(rules.side_of(entry.seat)).count();
        let outcome = end.out.map_or(Outcome::Block, |_| Outcome::Domino);
        // `most` seats can add to the total, and `least` seats must.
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
        sorted.insert(sorted.partition_point(|&other| other < pips), pips);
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
