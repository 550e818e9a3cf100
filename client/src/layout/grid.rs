//! Whole-number geometry. A tile is 4 by 2 units, so a crosswise double centres exactly.

use std::ops::{Add, Mul};

/// A point, or a step, in units. `y` grows down the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ORIGIN: Self = Self { x: 0, y: 0 };
    pub const EAST: Self = Self { x: 1, y: 0 };
    pub const SOUTH: Self = Self { x: 0, y: 1 };

    /// Turned clockwise about the origin.
    pub fn turned(self, quarters: u8) -> Self {
        (0..quarters).fold(self, |Self { x, y }, _| Self { x: -y, y: x })
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self {
            x: self.x * factor,
            y: self.y * factor,
        }
    }
}

/// Where a tile lies: its centre, and the step from its first half to its second.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub centre: Point,
    pub axis: Point,
}

impl Spot {
    pub fn halves(self) -> [Point; 2] {
        [self.centre + self.axis * -1, self.centre + self.axis]
    }

    pub fn turned(self, quarters: u8) -> Self {
        Self {
            centre: self.centre.turned(quarters),
            axis: self.axis.turned(quarters),
        }
    }
}
