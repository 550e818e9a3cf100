//! A first arrangement of the hidden tiles, found as a bipartite matching by augmenting paths.

use dominoes_engine::{Tile, TileSet};

use crate::base::rng::Rng;

/// Gives each location one of `tiles`, where `allowed` lists the tiles that each location may take.
/// `None` if that cannot be done. There may be at most 64 locations.
pub(super) fn match_tiles(allowed: &[TileSet], tiles: TileSet, rng: &mut Rng) -> Option<Vec<Tile>> {
    let mut tiles: Vec<Tile> = tiles.iter().collect();
    rng.shuffle(&mut tiles);
    let mut placed = vec![None; allowed.len()];
    for tile in tiles {
        if !augment(tile, allowed, &mut placed, &mut 0) {
            return None;
        }
    }
    placed.into_iter().collect()
}

/// Tries to find `tile` a location, moving other tiles if need be. `tried` has a bit for each location.
fn augment(tile: Tile, allowed: &[TileSet], placed: &mut [Option<Tile>], tried: &mut u64) -> bool {
    for (location, tiles) in allowed.iter().enumerate() {
        if *tried >> location & 1 == 1 || !tiles.contains(tile) {
            continue;
        }
        *tried |= 1 << location;
        if placed[location].is_none_or(|other| augment(other, allowed, placed, tried)) {
            placed[location] = Some(tile);
            return true;
        }
    }
    false
}
