//! A tile's place and direction, and how one tile is laid against another.

use std::ops::{Add, Mul, Sub};

/// How far two tiles may seem to overlap, through rounding, when they only touch.
const TOUCHING: f32 = 0.02;
/// The angle in radians by which a foot's two outer toes are splayed.
const SPLAY: f32 = 0.65;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The point at distance 1 in the direction of `angle`, which is in radians.
    pub fn towards(angle: f32) -> Self {
        Self::new(angle.cos(), angle.sin())
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * self.length().recip()
    }

    /// This point, a quarter turn clockwise about the origin.
    pub fn across(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn turned(self, angle: f32) -> Self {
        let by = Self::towards(angle);
        self * by.x + self.across() * by.y
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Where a tile lies. A double lies across its `heading`, and any other tile along it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub centre: Point,
    /// The direction in which its train or arm runs, with a length of 1.
    pub heading: Point,
    pub is_double: bool,
}

impl Pose {
    /// A tile whose near edge has its middle at `joint`.
    pub fn at(joint: Point, heading: Point, is_double: bool) -> Self {
        Self {
            centre: joint + heading * half_length(is_double),
            heading,
            is_double,
        }
    }

    /// The next tile, which touches this one. At a bend they touch with their inner corners.
    pub fn next(self, heading: Point, is_double: bool) -> Self {
        let sine = self.heading.across().dot(heading).abs();
        let half_tangent = sine / (1.0 + self.heading.dot(heading));
        let (before, after) = match (self.is_double, is_double) {
            (true, _) => (sine, 0.0),
            (false, true) => (0.0, sine),
            (false, false) => (half_tangent, half_tangent),
        };
        let joint = self.tip() + (self.heading * before + heading * after) * 0.5;
        Self::at(joint, heading, is_double)
    }

    /// The three tiles of a foot on this double: the middle one, and one on each of its corners.
    pub fn toes(self) -> [Self; 3] {
        [0.0, -1.0, 1.0].map(|side| {
            let joint = self.tip() + self.heading.across() * side;
            Self::at(joint, self.heading.turned(side * SPLAY), false)
        })
    }

    /// The middle of the edge on which the next tile is laid.
    pub fn tip(self) -> Point {
        self.centre + self.heading * half_length(self.is_double)
    }

    /// The direction of the tile's long side.
    pub fn axis(self) -> Point {
        match self.is_double {
            true => self.heading.across(),
            false => self.heading,
        }
    }

    /// How far the tile reaches from its centre in a `direction`.
    pub fn reach(self, direction: Point) -> f32 {
        let axis = self.axis();
        axis.dot(direction).abs() + axis.across().dot(direction).abs() / 2.0
    }

    pub fn overlaps(self, other: Self) -> bool {
        let apart = other.centre - self.centre;
        let sides = [self, other].map(|pose| [pose.heading, pose.heading.across()]);
        let separates =
            |&side: &Point| apart.dot(side).abs() + TOUCHING > self.reach(side) + other.reach(side);
        !sides.as_flattened().iter().any(separates)
    }

    /// The distance from a point to the nearest part of the tile.
    pub fn distance_to(self, point: Point) -> f32 {
        let (from, axis) = (point - self.centre, self.axis());
        let beyond = |side: Point, half: f32| (from.dot(side).abs() - half).max(0.0);
        Point::new(beyond(axis, 1.0), beyond(axis.across(), 0.5)).length()
    }
}

/// Half of what a tile adds to the length of its train.
fn half_length(is_double: bool) -> f32 {
    if is_double { 0.5 } else { 1.0 }
}

/// Which part of the table is on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    pub centre: Point,
    /// A tile's width in pixels.
    pub tile: f32,
}

impl Camera {
    /// Where a point of the table is drawn, in pixels from the middle of the felt.
    pub fn pixels(self, point: Point) -> Point {
        (point - self.centre) * self.tile
    }
}
