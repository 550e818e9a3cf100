//! The curve that a train follows from the station, and the laying of tiles along it.

use std::f32::consts::PI;

use super::pose::{Point, Pose, half_length};

/// The distance between the lanes of a track that folds back.
pub(super) const LANE: f32 = 3.4;
/// The distance between a track's points.
const STEP: f32 = 0.2;
/// How far past its own tip a tile aims along the track, so that a bend is taken gently.
const LOOK_AHEAD: f32 = 0.35;
/// The distance from a train's last tile to the middle of its socket.
pub(super) const SOCKET: f32 = 0.85;

/// A curve, as points that are close together.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Track(pub Vec<Point>);

impl Track {
    /// Leaves the station outwards at `start`, and bends to run to the right at `lane`.
    pub(super) fn leaving(start: Point, lane: Point) -> Self {
        let distance = (lane - start).length();
        let first = start + start.unit() * (distance * 0.45);
        let second = lane - Point::new(distance * 0.35, 0.0);
        let bezier = |t: f32| {
            let u = 1.0 - t;
            let ends = start * (u * u * u) + lane * (t * t * t);
            ends + (first * u + second * t) * (3.0 * u * t)
        };
        let mut track = Self(vec![start]);
        track.extend(distance, bezier);
        track
    }

    pub(super) fn run_to(&mut self, x: f32) {
        let from = self.end();
        let by = Point::new(x - from.x, 0.0);
        self.extend(by.length(), |t| from + by * t);
    }

    /// Turns back into the next lane. `ahead` and `down` are 1 or -1: the way that the track has
    /// been running, and the side that the next lane is on.
    pub(super) fn fold(&mut self, ahead: f32, down: f32) {
        let from = self.end();
        let half_circle = |t: f32| {
            let round = Point::towards(t * PI);
            from + Point::new(ahead * round.y, down * (1.0 - round.x)) * (LANE / 2.0)
        };
        self.extend(PI * LANE / 2.0, half_circle);
    }

    pub(super) fn mirror(&mut self) {
        for point in &mut self.0 {
            point.x = -point.x;
        }
    }

    /// Lays tiles, of which `doubles` tells, and then finds the place of the socket after them.
    /// A tile's place depends only on those before it. `None` if the track is too short.
    pub(super) fn lay(&self, doubles: impl Iterator<Item = bool>) -> Option<(Vec<Pose>, Point)> {
        let mut poses: Vec<Pose> = Vec::new();
        let mut ahead = &self.0[..];
        let mut aim = |last: Option<&Pose>, length: f32| {
            let from = last.map_or(self.0[0], |last| last.tip());
            let nearest = ahead
                .windows(2)
                .position(|pair| (pair[1] - from).length() > (pair[0] - from).length());
            ahead = &ahead[nearest?..];
            let is_far = |point: &&Point| (**point - from).length() >= length + LOOK_AHEAD;
            Some((from, (*ahead.iter().find(is_far)? - from).unit()))
        };
        for is_double in doubles {
            let (from, heading) = aim(poses.last(), 2.0 * half_length(is_double))?;
            poses.push(match poses.last() {
                Some(last) => last.next(heading, is_double),
                None => Pose::at(from, heading, is_double),
            });
        }
        let (from, heading) = aim(poses.last(), SOCKET)?;
        Some((poses, from + heading * SOCKET))
    }

    fn end(&self) -> Point {
        self.0[self.0.len() - 1]
    }

    /// Adds a curve of about this `length`, which `point` traces from 0 to 1.
    fn extend(&mut self, length: f32, point: impl Fn(f32) -> Point) {
        let steps = (length / STEP).ceil() as usize;
        self.0
            .extend((1..=steps).map(|step| point(step as f32 / steps as f32)));
    }
}
