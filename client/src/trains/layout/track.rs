//! The way that a train takes from the station, and the laying of tiles along it. A track curves
//! into its first lane, and may then fold back into others by square corners. It is worked out to
//! the right of the station, and mirrored for a train on the left.

use std::iter::successors;

use super::pose::{Point, Pose};

/// The room for each further lane. Lanes lie 3 apart, or 3.5 where a double comes before a corner.
pub(super) const LANE: f32 = 3.4;
/// The distance between the points of the curve.
const STEP: f32 = 0.2;
/// How far along the curve a tile aims, which is past its own tip so that a bend is taken gently.
const LOOK_AHEAD: f32 = 2.35;
/// The distances from a train's last tile to the middles of its socket and of its marker.
const SOCKET: f32 = 0.85;
const MARKER: f32 = 2.35;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Track {
    /// The way from the station to beyond the end of the first lane, as points close together.
    curve: Vec<Point>,
    /// For each lane, the `x` that only a double may pass.
    ends: Vec<f32>,
    /// The direction from each lane to the next.
    sideways: Point,
    is_mirrored: bool,
}

/// Tiles on a track.
pub(super) struct Laying {
    pub poses: Vec<Pose>,
    pub socket: Point,
    pub marker: Point,
    /// The line under these tiles, and under those that would follow if none were a double.
    pub rails: Vec<Point>,
}

/// A tile, and how many corners its train has turned. Two corners lead from a lane to the next.
#[derive(Clone, Copy)]
struct Step {
    pose: Pose,
    corners: usize,
}

impl Track {
    /// Leaves the station outwards at `start`, and bends to run to the right at `lane`. `down` is 1
    /// or -1: the side that further lanes are on.
    pub(super) fn new(start: Point, lane: Point, ends: Vec<f32>, down: f32) -> Self {
        let distance = (lane - start).length();
        let first = start + start.unit() * (distance * 0.45);
        let second = lane - Point::new(distance * 0.35, 0.0);
        let bezier = |t: f32| {
            let u = 1.0 - t;
            let ends = start * (u * u * u) + lane * (t * t * t);
            ends + (first * u + second * t) * (3.0 * u * t)
        };
        let steps = (distance / STEP).ceil();
        let bend = (0..steps as usize).map(|step| bezier(step as f32 / steps));
        let straight = successors(Some(lane), |&at| Some(at + Point::new(STEP, 0.0)));
        let straight = straight.take_while(|at| at.x < ends[0] + 2.0 * LOOK_AHEAD);
        Self {
            curve: bend.chain(straight).collect(),
            ends,
            sideways: Point::new(0.0, down),
            is_mirrored: false,
        }
    }

    pub(super) fn mirror(&mut self) {
        self.is_mirrored = true;
    }

    /// Lays tiles, of which `doubles` tells. A tile's place depends only on those before it.
    /// `None` if the track has no room for them and one more.
    pub(super) fn lay(&self, doubles: impl Iterator<Item = bool>) -> Option<Laying> {
        let mut steps: Vec<Step> = Vec::new();
        for is_double in doubles {
            steps.push(self.step(steps.last(), is_double)?);
        }
        let next = self.step(steps.last(), false)?;
        let to_come = successors(Some(next), |last| self.step(Some(last), false));
        let rails = self.rails(&Vec::from_iter(steps.iter().copied().chain(to_come)));
        let side = if self.is_mirrored { -1.0 } else { 1.0 };
        let seen = |point: Point| Point::new(point.x * side, point.y);
        let ahead = |distance: f32| seen(next.pose.centre + next.pose.heading * (distance - 1.0));
        let pose = |&Step { pose, .. }: &Step| Pose {
            centre: seen(pose.centre),
            heading: seen(pose.heading),
            ..pose
        };
        Some(Laying {
            poses: steps.iter().map(pose).collect(),
            socket: ahead(SOCKET),
            marker: ahead(MARKER),
            rails: rails.into_iter().map(seen).collect(),
        })
    }

    /// The tile after `last`, unless the track ends. A double lies square across `last`.
    fn step(&self, last: Option<&Step>, is_double: bool) -> Option<Step> {
        let Some(&Step {
            pose: last,
            corners,
        }) = last
        else {
            // A tile that leaves the station at an angle touches it with a corner.
            let start = self.curve[0];
            let heading = self.aim(start)?;
            let sine = start.unit().across().dot(heading).abs();
            let pose = Pose::at(start + start.unit() * (sine / 2.0), heading, is_double);
            return Some(Step { pose, corners: 0 });
        };
        let step = |pose, turns: usize| {
            let corners = corners + turns;
            Some(Step { pose, corners })
        };
        if is_double {
            return step(last.next(last.heading, true), 0);
        }
        let lane = corners.div_ceil(2);
        let along = Point::new([1.0, -1.0][lane % 2], 0.0);
        let square_towards = |direction: Point| {
            let across = last.heading.across();
            across * across.dot(direction).signum()
        };
        if corners % 2 == 1 {
            let heading = square_towards(along);
            let joint = match last.is_double {
                true => last.centre + heading,
                false => last.tip() + (last.heading - heading) * 0.5,
            };
            return step(Pose::at(joint, heading, false), 1);
        }
        let heading = match lane {
            0 => self.aim(last.tip())?,
            _ => along,
        };
        let straight = last.next(heading, false);
        if straight.tip().dot(along) <= self.ends[lane] * along.x {
            return step(straight, 0);
        }
        self.ends.get(lane + 1)?;
        let heading = square_towards(self.sideways);
        let joint = last.tip() - last.heading * 0.5 + heading * last.reach(heading);
        step(Pose::at(joint, heading, false), 1)
    }

    /// The direction in which a tile that starts at `from` follows the curve.
    fn aim(&self, from: Point) -> Option<Point> {
        let distance = |point: Point| (point - from).length();
        let mut pairs = self.curve.windows(2);
        let nearest = pairs.position(|pair| distance(pair[1]) > distance(pair[0]))?;
        let mut ahead = self.curve[nearest..].iter().copied();
        Some((ahead.find(|&point| distance(point) >= LOOK_AHEAD)? - from).unit())
    }

    /// The curve as far as the first corner of `steps`, and then the middles of their halves.
    fn rails(&self, steps: &[Step]) -> Vec<Point> {
        let folded = steps.iter().filter(|step| step.corners > 0);
        let halves = |&Step { pose, .. }: &Step| {
            let half = pose.tip() - pose.heading * 0.5 - pose.centre;
            [pose.centre - half, pose.centre + half]
        };
        let folded = Vec::from_iter(folded.flat_map(halves));
        let end = folded.first().map_or(self.ends[0], |corner| corner.x);
        let curve = self.curve.iter().copied().step_by(2);
        curve.take_while(|at| at.x <= end).chain(folded).collect()
    }
}
