//! Dealing a hand of a line game from the match's secret (R3, R27).

use crate::base::shuffle::Shuffler;
use crate::base::tile::Tile;
use crate::line::by_seat::BySeat;
use crate::line::deal::Deal;
use crate::line::limits::LINE_TILE_COUNT;
use crate::line::rules::Rules;
use crate::line::setting::FirstLead;
use crate::line::tile_set::TileSet;

/// The first deal of a hand that is not thrown in (R3). `by_first_lead` tells whether the
/// first-lead rule opens this hand.
pub(crate) fn deal(shuffler: &Shuffler, rules: &Rules, hand: u32, by_first_lead: bool) -> Deal {
    let needs_forced_lead = by_first_lead && rules.first_lead() != FirstLead::Lot;
    let mut attempt = 0;
    loop {
        let deal = attempt_deal(shuffler, rules, hand, attempt);
        let has_too_many_doubles = deal.hands().iter().any(|&hand| rules.throws_in(hand));
        let has_no_leader = needs_forced_lead && deal.first_lead(rules).is_none();
        if !has_too_many_doubles && !has_no_leader {
            return deal;
        }
        attempt += 1;
    }
}

fn attempt_deal(shuffler: &Shuffler, rules: &Rules, hand: u32, attempt: u32) -> Deal {
    let set = rules.set().tiles();
    let mut tiles = [Tile::DOUBLE_BLANK; LINE_TILE_COUNT];
    let tiles = &mut tiles[..set.len()];
    for (slot, tile) in tiles.iter_mut().zip(set) {
        *slot = tile;
    }
    shuffler.shuffle_set(tiles, hand, attempt);
    let size = usize::from(rules.tiles());
    let (dealt, stock) = tiles.split_at(size * rules.seat_count());
    let hands = dealt
        .chunks(size)
        .map(|tiles| tiles.iter().copied().collect());
    let hands: BySeat<TileSet> = hands.collect();
    let deal = Deal::new(&hands.as_slice()[..rules.seat_count()], stock);
    deal.expect("a shuffled set has each tile once")
}
