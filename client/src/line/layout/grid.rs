//! Whole-number geometry. A tile is 4 by 2 units, so a crosswise double centres exactly.

use std::ops::{Add, Mul};

/// A tile's short side, in units.
pub(super) const SQUARE: i32 = 2;

/// A point, or a step, in units. `y` grows down the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    /// The rectangle that reaches `x` to each side of `centre`, and `y` above and below it.
    pub fn around(centre: Point, x: i32, y: i32) -> Self {
        Self {
            left: centre.x - x,
            top: centre.y - y,
            right: centre.x + x,
            bottom: centre.y + y,
        }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Turned a quarter about the origin, clockwise.
    pub fn turned(self) -> Self {
        Self {
            left: -self.bottom,
            top: self.left,
            right: -self.top,
            bottom: self.right,
        }
    }

    /// The clear space between two rectangles: 0 if they touch, and less if they overlap.
    pub fn gap(self, other: Self) -> i32 {
        let across = (self.left - other.right).max(other.left - self.right);
        across.max((self.top - other.bottom).max(other.top - self.bottom))
    }
}

/// Where a tile lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pose {
    pub centre: Point,
    /// The way that the arm runs through it.
    pub heading: Point,
    pub is_crosswise: bool,
}

impl Pose {
    pub fn lengthwise(centre: Point, heading: Point) -> Self {
        Self {
            centre,
            heading,
            is_crosswise: false,
        }
    }

    pub fn crosswise(centre: Point, heading: Point) -> Self {
        Self {
            centre,
            heading,
            is_crosswise: true,
        }
    }

    /// The step from one half to the other.
    pub fn axis(self) -> Point {
        if self.is_crosswise {
            self.heading.turned()
        } else {
            self.heading
        }
    }

    /// The centre of the square that the next tile touches.
    pub fn tip(self) -> Point {
        self.centre + self.heading * i32::from(!self.is_crosswise)
    }

    pub fn rect(self) -> Rect {
        let axis = self.axis();
        Rect::around(self.centre, 1 + axis.x.abs(), 1 + axis.y.abs())
    }
}
