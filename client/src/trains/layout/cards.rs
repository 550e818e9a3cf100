//! Chicken Foot where the tree does not fit: a card for each arm, with the tile at each of its
//! open ends. Lengths here are in pixels, and the spacing is that of `chicken-foot.css`.

use dominoes_engine::trains::{Laid, Place, Tableau};

use super::{LEAST_TILE, TOUCH_TARGET};

const GAP: f32 = 4.0;
const PADDING: f32 = 2.0;
/// The height of the card of a double that waits, in tiles' widths.
const FOOT: f32 = 2.7;
/// The width of a card's label.
const LABEL: f32 = 72.0;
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

/// How the cards share the felt, roomiest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CardFit {
    /// Each has the whole width, and a label.
    Labelled,
    /// They lie side by side where there is room.
    Wrapped,
    /// Each runs on from the last, as words do.
    Packed,
}

impl CardFit {
    /// The value of the cards' `data-fit`.
    pub fn id(self) -> &'static str {
        ["labelled", "wrapped", "packed"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cards {
    /// A tile's width.
    pub tile: f32,
    pub fit: CardFit,
}

impl Cards {
    /// The largest cards that fit a felt of `size`. `cells` has the number of ends on each. Room is
    /// kept for a foot's card while there is none, so that the tiles keep their size when it comes.
    pub fn new((width, room): (f32, f32), cells: &[usize]) -> Self {
        let tiles = (LEAST_TILE as u8..=MOST_TILE).rev().map(f32::from);
        let labelled = |tile| -> f32 {
            let card = |&count| height(width - LABEL, &[count], tile) + GAP;
            cells.iter().map(card).sum()
        };
        let wrapped = |tile| height(width, cells, tile);
        let largest = |fit, height: &dyn Fn(f32) -> f32| {
            let tile = tiles
                .clone()
                .find(|&tile| height(tile) + FOOT * tile <= room)?;
            Some(Self { tile, fit })
        };
        let whole = largest(CardFit::Labelled, &labelled).or(largest(CardFit::Wrapped, &wrapped));
        whole.unwrap_or(Self {
            tile: LEAST_TILE,
            fit: CardFit::Packed,
        })
    }
}

/// The height of the cards, which wrap into lines as their cells do within them.
pub(super) fn height(width: f32, cells: &[usize], tile: f32) -> f32 {
    let cell = ((tile + 12.0).max(TOUCH_TARGET), 2.0 * tile + 6.0);
    let per_line = (((width - 2.0 * PADDING) / cell.0) as usize).max(1);
    let (mut height, mut left) = (-GAP, 0.0);
    for &count in cells {
        let card = match count > per_line {
            true => width,
            false => count as f32 * cell.0 + 2.0 * PADDING,
        };
        if card > left {
            height += count.div_ceil(per_line) as f32 * cell.1 + 2.0 * PADDING + GAP;
            left = width;
        }
        left -= card + GAP;
    }
    height
}
