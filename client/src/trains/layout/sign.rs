//! The place of the sign that says what a double needs.

use super::pose::{Camera, Point, Pose};

/// Half the size in pixels of a sign.
const SIGN: Point = Point::new(70.0, 13.0);
/// Half the size of a socket or a marker.
const SOCKET: Point = Point::new(0.7, 0.7);

/// An upright box that a sign should not cover.
#[derive(Clone, Copy)]
pub(super) struct Obstacle {
    centre: Point,
    /// Half its width and height.
    reach: Point,
    /// How much further from its double a sign would rather go than cover it.
    cost: f32,
}

impl Obstacle {
    pub fn tile(pose: Pose) -> Self {
        let (across, down) = (Point::new(1.0, 0.0), Point::new(0.0, 1.0));
        Self {
            centre: pose.centre,
            reach: Point::new(pose.reach(across), pose.reach(down)),
            cost: 40.0,
        }
    }

    pub fn socket(centre: Point) -> Self {
        Self::new(centre, SOCKET)
    }

    pub fn sign(centre: Point, camera: Camera) -> Self {
        Self::new(centre, SIGN * camera.tile.recip())
    }

    pub fn new(centre: Point, reach: Point) -> Self {
        Self {
            centre,
            reach,
            cost: 120.0,
        }
    }
}

/// Where to put the sign for the double at `double`, on a felt of `size` pixels: as near to it as
/// it can be while it covers the least.
pub(super) fn place_sign(
    double: Point,
    obstacles: &[Obstacle],
    camera: Camera,
    size: (f32, f32),
) -> Point {
    let half = SIGN * camera.tile.recip();
    let room = Point::new(size.0, size.1) * (0.5 / camera.tile) - half;
    let on_felt = |at: Point| {
        let Point { x, y } = at - camera.centre;
        camera.centre + Point::new(x.min(room.x).max(-room.x), y.min(room.y).max(-room.y))
    };
    let cost = |at: Point| {
        let covers = |Obstacle { centre, reach, .. }: &&Obstacle| {
            let apart = *centre - at;
            apart.x.abs() < half.x + reach.x && apart.y.abs() < half.y + reach.y
        };
        let covered = obstacles.iter().filter(covers);
        covered.map(|obstacle| obstacle.cost).sum::<f32>() + (at - double).length()
    };
    // The places are whole tiles' widths from the double, and reach just past the felt's edges.
    let steps = |middle: f32, reach: f32| {
        let steps = (middle - reach).floor() as i16..=(middle + reach).ceil() as i16;
        steps.map(f32::from)
    };
    let middle = camera.centre - double;
    let column = |x| steps(middle.y, room.y).map(move |y| Point::new(x, y));
    let grid = steps(middle.x, room.x).flat_map(column);
    let places = grid.map(|by| on_felt(double + by)).map(|at| (at, cost(at)));
    let best = places.min_by(|one, other| one.1.total_cmp(&other.1));
    best.map_or(double, |(at, _)| at)
}
