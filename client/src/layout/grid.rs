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

    /// Turned a quarter, clockwise.
    pub fn turned(self) -> Self {
        Self {
            x: -self.y,
            y: self.x,
        }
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

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    /// The clear space between two rectangles: 0 if they touch, and less if they overlap.
    pub fn gap(self, other: Self) -> i32 {
        let across = (self.left - other.right).max(other.left - self.right);
        across.max((self.top - other.bottom).max(other.top - self.bottom))
    }
}

/// Where a tile lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub centre: Point,
    /// The way that the arm runs through it.
    pub heading: Point,
    /// How far it reaches from its centre along that way, and to each side.
    reach: (i32, i32),
}

impl Spot {
    pub fn lengthwise(centre: Point, heading: Point) -> Self {
        Self {
            centre,
            heading,
            reach: (2, 1),
        }
    }

    pub fn crosswise(centre: Point, heading: Point) -> Self {
        Self {
            centre,
            heading,
            reach: (1, 2),
        }
    }

    /// Room for two tiles side by side.
    pub fn widened(self) -> Self {
        Self {
            reach: (2, 2),
            ..self
        }
    }

    pub fn is_wide(self) -> bool {
        self.reach == (2, 2)
    }

    pub fn is_crosswise(self) -> bool {
        self.reach.0 == 1
    }

    pub fn moved(self, by: Point) -> Self {
        Self {
            centre: self.centre + by,
            ..self
        }
    }

    /// The step from one half to the other.
    pub fn axis(self) -> Point {
        if self.is_crosswise() {
            self.heading.turned()
        } else {
            self.heading
        }
    }

    pub fn rect(self) -> Rect {
        let (along, aside) = self.reach;
        let (x, y) = if self.heading.x == 0 {
            (aside, along)
        } else {
            (along, aside)
        };
        Rect {
            left: self.centre.x - x,
            top: self.centre.y - y,
            right: self.centre.x + x,
            bottom: self.centre.y + y,
        }
    }
}
