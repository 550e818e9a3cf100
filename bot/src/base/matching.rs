//! A first arrangement of the hidden tiles, found as a bipartite matching by augmenting paths.

use dominoes_engine::Tile;

use super::rng::Rng;

/// Gives each location one of `tiles`, where `allowed` has an entry for each location and `contains`
/// tells whether that entry allows a tile. `None` if that cannot be done. There may be at most 128
/// locations.
pub fn match_tiles<Set: Copy + IntoIterator<Item = Tile>>(
    allowed: &[Set],
    contains: impl Fn(Set, Tile) -> bool + Copy,
    tiles: Set,
    rng: &mut Rng,
) -> Option<Vec<Tile>> {
    let mut tiles = Vec::from_iter(tiles);
    rng.shuffle(&mut tiles);
    let allows = |location: usize, tile| contains(allowed[location], tile);
    let mut placed = vec![None; allowed.len()];
    for tile in tiles {
        if !augment(tile, allows, &mut placed, &mut 0) {
            return None;
        }
    }
    placed.into_iter().collect()
}

/// Tries to find `tile` a location, moving other tiles if need be. `tried` has a bit for each location.
fn augment(
    tile: Tile,
    allows: impl Fn(usize, Tile) -> bool + Copy,
    placed: &mut [Option<Tile>],
    tried: &mut u128,
) -> bool {
    for location in 0..placed.len() {
        if *tried >> location & 1 == 1 || !allows(location, tile) {
            continue;
        }
        *tried |= 1 << location;
        if placed[location].is_none_or(|other| augment(other, allows, placed, tried)) {
            placed[location] = Some(tile);
            return true;
        }
    }
    false
}
