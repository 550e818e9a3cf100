//! How far the line runs before it turns: all that a tile's place takes from the screen.

use dominoes_engine::{Rules, TileSet};

use super::camera::{Felt, MIN_TILE};
use super::grid::{Point, Rect, SQUARE};

/// The distance from the middle of one lane to the next: a double's length, and a tile's width
/// between two.
pub(super) const LANE_PITCH: i32 = 6;
/// How far an arm runs from the spinner: three tiles at the least, and four if they can be seen.
const MIN_REACH: i32 = 13;
const USUAL_REACH: f32 = 17.0;
/// How far a usual hand spreads from its spinner, across the felt.
const SPINNER_SPREAD: f32 = 11.0;
/// The shortest lane that still reads as a straight run.
const MIN_LENGTH: f32 = 20.0;
/// What a tile takes of the felt, in square units, with its share of the corners and of the last
/// lane.
const TILE_AREA: f32 = 22.0;
/// What a lane may run over by while a turn waits for a double.
const OVERRUN: f32 = 5.0;

/// The lanes, in units. They run along `x`, and the whole line is turned if the felt is upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lanes {
    is_upright: bool,
    pub(super) length: i32,
    /// How far an arm runs from the spinner, along the felt.
    pub(super) reach: i32,
    pub(super) has_spinner: bool,
    /// Every double of the set.
    pub(super) doubles: TileSet,
}

impl Lanes {
    /// Lanes in which a usual hand of these rules has the felt's own shape.
    pub fn new(size: (f32, f32), rules: &Rules) -> Self {
        // Big tiles change only the camera, so that choosing them moves no tile.
        let felt = Felt::new(size, false);
        let (long, short) = (felt.width.max(felt.height), felt.width.min(felt.height));
        let units_at = |tile: f32| long / tile * SQUARE as f32 - OVERRUN;
        let length = (usual_tiles(rules) * TILE_AREA * long / short).sqrt();
        let length = length.min(units_at(MIN_TILE));
        let length = length.max(units_at(felt.largest_tile())).max(MIN_LENGTH) as i32;
        let reach = (SPINNER_SPREAD * long / short).max(USUAL_REACH);
        let reach = (reach.min(units_at(MIN_TILE) / 2.0) as i32).max(MIN_REACH);
        Self {
            is_upright: felt.height > felt.width,
            length,
            reach,
            has_spinner: rules.spinner(),
            doubles: rules
                .set()
                .tiles()
                .iter()
                .filter(|tile| tile.is_double())
                .collect(),
        }
    }

    /// A point of the lanes, as it lies on the screen.
    pub(super) fn point(self, point: Point) -> Point {
        if self.is_upright {
            point.turned()
        } else {
            point
        }
    }

    pub(super) fn rect(self, rect: Rect) -> Rect {
        if self.is_upright { rect.turned() } else { rect }
    }
}

/// About how many tiles lie on the table when a hand ends.
fn usual_tiles(rules: &Rules) -> f32 {
    let in_play = if rules.has_boneyard() {
        rules.set().tiles().len()
    } else {
        rules.seat_count() * usize::from(rules.tiles())
    };
    in_play as f32 * 0.85
}
