//! Chicken Foot where the tree does not fit: a card for each arm, with the tile at each of its
//! open ends. Half of the cards lie beyond the engine, and half before it. Lengths here are in
//! pixels, and the spacing is that of `chicken-foot.css`.

use dominoes_engine::trains::{Laid, Place, Tableau};

use super::{LEAST_TILE, TOUCH_TARGET};

const GAP: f32 = 4.0;
/// The height of the band between the cards, in tiles' widths. The engine lies there, or a double
/// that waits.
const BAND: f32 = 2.7;
const MOST_TILE: u8 = 40;

/// The tiles of each arm, in the order of play.
pub(crate) fn arms_of(tableau: &Tableau) -> Vec<Vec<Laid>> {
    let mut arms: Vec<Vec<Laid>> = Vec::new();
    for &laid in &tableau.tiles {
        let touches = |arm: &&mut Vec<Laid>| arm.iter().any(|on| Place::Tile(on.tile) == laid.on);
        match arms.iter_mut().find(touches) {
            Some(arm) => arm.push(laid),
            None => arms.push(vec![laid]),
        }
    }
    arms
}

/// The tiles of an arm that are open ends, but for a double, which has a card of its own.
pub(crate) fn tips_of(tableau: &Tableau, arm: &[Laid]) -> Vec<Laid> {
    let is_end = |laid: &Laid| {
        tableau
            .ends
            .iter()
            .any(|end| end.on == Place::Tile(laid.tile))
    };
    let tips = arm.iter().copied().filter(is_end);
    tips.filter(|laid| !laid.tile.is_double()).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cards {
    /// A tile's width.
    pub tile: f32,
    /// How many ends lie side by side on each card. `None` if the felt has no room for the engine,
    /// and each card runs on from the last, as words do.
    pub columns: Option<Vec<usize>>,
}

impl Cards {
    /// The largest cards that fit a felt of `size`. `sides` has the number of ends on each card
    /// beyond the engine, and on each before it.
    pub fn new((width, room): (f32, f32), sides: [&[usize]; 2]) -> Self {
        let round_engine = |tile: f32| {
            let (mut height, mut columns) = (BAND * tile, Vec::new());
            for cells in sides {
                let lines = lines(width, cells, tile)?;
                height += lines as f32 * (2.0 * tile + 6.0) + GAP;
                columns.extend(cells.iter().map(|count| count.div_ceil(lines)));
            }
            (height <= room).then_some(Self {
                tile,
                columns: Some(columns),
            })
        };
        let mut tiles = (LEAST_TILE as u8..=MOST_TILE).rev().map(f32::from);
        tiles.find_map(round_engine).unwrap_or(Self {
            tile: LEAST_TILE,
            columns: None,
        })
    }
}

/// The fewest lines of ends with which these cards lie side by side.
fn lines(width: f32, cells: &[usize], tile: f32) -> Option<usize> {
    let cell = (tile + 12.0).max(TOUCH_TARGET);
    let for_cells = width + GAP - GAP * cells.len() as f32;
    let fits = |&lines: &usize| {
        let columns: usize = cells.iter().map(|count| count.div_ceil(lines)).sum();
        columns as f32 * cell <= for_cells
    };
    (1..=cells.iter().copied().max().unwrap_or(1)).find(fits)
}
