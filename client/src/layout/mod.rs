//! Where each tile of the line lies on the felt. Pure: nothing here knows about Dioxus.

mod chain;
mod grid;
mod rack;
mod snake;

use dominoes_engine::{Arm, Line, Tile};

use chain::Chain;
use grid::{Point, Spot};
pub(crate) use rack::{RackGrid, rack_grid};
use snake::{Snake, Territory};

/// Tiles shrink in steps, so that most plays leave the others where they are.
const SHRINK: f32 = 0.95;
/// How far a spinner may leave the middle, as a share of the felt, before tiles shrink instead.
const SPINNER_DRIFT: f32 = 1.0 / 8.0;
/// The arms in clockwise order, with each one's quarter turns from east.
const TURNS: [(Arm, u8); 4] = [
    (Arm::Right, 0),
    (Arm::Down, 1),
    (Arm::Left, 2),
    (Arm::Up, 3),
];

/// The room for the line, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Felt {
    pub width: f32,
    pub height: f32,
    /// The short side of a tile while there is room to spare.
    pub largest_tile: f32,
}

/// A tile on the felt. Positions are pixels from the felt's centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placed {
    pub tile: Tile,
    pub x: f32,
    pub y: f32,
    /// The step, one of the four unit vectors, from the high half to the low.
    pub axis: (i32, i32),
    pub spinner: bool,
}

/// The square where an arm's next tile would join it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Opening {
    pub arm: Arm,
    pub x: f32,
    pub y: f32,
    /// The centre of the half, or the double, that it would join.
    pub tip: (f32, f32),
}

/// The whole line, laid out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    /// The short side of a tile.
    pub tile: f32,
    pub tiles: Vec<Placed>,
    pub openings: Vec<Opening>,
}

/// Lays the line with the largest tiles at which it fits.
pub(crate) fn lay_out(line: &Line, felt: Felt) -> Layout {
    let Some(chain) = &Chain::new(line) else {
        return Layout {
            tile: felt.largest_tile,
            tiles: Vec::new(),
            openings: Vec::new(),
        };
    };
    // A hidden or unmeasured felt has no size, and nothing would ever fit it.
    let felt = Felt {
        width: felt.width.max(40.0),
        height: felt.height.max(40.0),
        ..felt
    };
    let mut tile = felt.largest_tile.max(1.0);
    loop {
        let unit = tile / 2.0;
        if let Some(layout) = Plan::draw(chain, felt, unit).and_then(|plan| plan.fit(felt, unit)) {
            return layout;
        }
        tile *= SHRINK;
    }
}

/// The line in units, with its middle tile at the origin.
struct Plan {
    /// Each spot's axis runs from the tile's high half to its low.
    tiles: Vec<(Tile, Spot)>,
    /// Each open arm's next square, and its tip.
    openings: Vec<(Arm, Point, Point)>,
    spinner: bool,
}

impl Plan {
    fn draw(chain: &Chain, felt: Felt, unit: f32) -> Option<Self> {
        // The line runs down an upright felt: longer rows, fewer corners.
        let upright = u8::from(felt.height > felt.width * 1.15);
        let middle = chain.middle;
        let axis = if middle.is_double() {
            Point::SOUTH
        } else {
            Point::EAST
        };
        let spot = Spot {
            centre: Point::ORIGIN,
            axis,
        }
        .turned(upright);
        let mut plan = Self {
            tiles: vec![middle.lying(spot)],
            openings: Vec::new(),
            spinner: chain.spinner,
        };
        for (arm, turns) in TURNS {
            let on_side = middle.is_double() && turns % 2 == 0;
            let turns = turns + upright;
            let room = if turns % 2 == 0 {
                felt.width
            } else {
                felt.height
            };
            let reach = (room / 2.0 / unit) as i32;
            let territory = if chain.spinner {
                Territory::quarter(reach)
            } else {
                Territory::half(reach)
            };
            let mut snake = Snake::new(if on_side { 1 } else { 2 }, territory);
            for link in chain.arm(arm) {
                plan.tiles
                    .push(link.lying(snake.lay(link.is_double())?.turned(turns)));
            }
            if chain.open.contains(&arm) {
                plan.openings
                    .push((arm, snake.opening()?.turned(turns), snake.tip.turned(turns)));
            }
        }
        Some(plan)
    }

    /// Moves the plan off centre no more than it takes to get all of it on the felt.
    fn fit(self, felt: Felt, unit: f32) -> Option<Layout> {
        let halves = self.tiles.iter().flat_map(|(_, spot)| spot.halves());
        let squares: Vec<Point> = halves
            .chain(self.openings.iter().map(|&(_, at, _)| at))
            .collect();
        let shift = |along: fn(&Point) -> i32, room: f32| {
            let low = (squares.iter().map(along).min()? - 1) as f32 * unit;
            let high = (squares.iter().map(along).max()? + 1) as f32 * unit;
            let shift = (-room / 2.0 - low).max(0.0) + (room / 2.0 - high).min(0.0);
            let strayed = self.spinner && shift.abs() > room * SPINNER_DRIFT;
            (high - low <= room && !strayed).then_some(shift)
        };
        let (right, down) = (
            shift(|at| at.x, felt.width)?,
            shift(|at| at.y, felt.height)?,
        );
        let pixels = |at: Point| (at.x as f32 * unit + right, at.y as f32 * unit + down);
        let tiles = self.tiles.iter().map(|&(tile, Spot { centre, axis })| {
            let (x, y) = pixels(centre);
            let spinner = self.spinner && centre == Point::ORIGIN;
            Placed {
                tile,
                x,
                y,
                axis: (axis.x, axis.y),
                spinner,
            }
        });
        let openings = self.openings.iter().map(|&(arm, at, tip)| {
            let (x, y) = pixels(at);
            Opening {
                arm,
                x,
                y,
                tip: pixels(tip),
            }
        });
        Some(Layout {
            tile: unit * 2.0,
            tiles: tiles.collect(),
            openings: openings.collect(),
        })
    }
}

#[cfg(test)]
mod tests;
