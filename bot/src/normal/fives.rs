//! What a count sets up for whoever plays next.

use dominoes_engine::{Ends, Tile, TileSet};

#[inline]
pub(super) const fn scored(count: u32) -> u32 {
    if count.is_multiple_of(5) { count } else { 0 }
}

/// For each set of tiles, the points that its tiles would score on these ends, added up.
///
/// It works back from the count to the few tiles that make a five, which is much quicker than
/// laying every tile.
#[inline]
pub(super) fn on_offer(ends: &Ends, just_led: bool, sets: [TileSet; 2]) -> [u32; 2] {
    let count = ends.count();
    let lone_double = just_led && ends.iter().any(|end| end.counts.is_none());
    let mut sums = [0; 2];
    let mut counted = TileSet::EMPTY;
    for end in ends.iter() {
        // A lone double still counts once one of its sides is covered.
        let covered = end.counts.filter(|_| !lone_double).unwrap_or(0);
        let rest = count - u32::from(covered);
        let short = ((5 - rest % 5) % 5) as u8;
        for half in [short, short + 5, end.number] {
            let shown = if half == end.number { 2 * half } else { half };
            let points = scored(rest + u32::from(shown));
            let tile = Tile::new(end.number, half).filter(|_| points > 0);
            let tile = tile.map_or(TileSet::EMPTY, TileSet::from) - counted;
            counted = counted | tile;
            for (sum, set) in sums.iter_mut().zip(sets) {
                *sum += points * u32::from(!(set & tile).is_empty());
            }
        }
    }
    sums
}
