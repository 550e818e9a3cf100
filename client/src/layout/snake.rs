//! Lays one arm, as if it left the middle heading east and snaked south.
//!
//! An arm cannot meet itself: it only ever moves along a row or south, and rows are at least six
//! units apart while a double reaches out two. It cannot meet another arm: it is refused if it
//! leaves its [`Territory`], and the territories of a table share no point.

use super::grid::{Point, Spot};

/// How far a crosswise double reaches to each side of its row.
const LANE: i32 = 2;
/// Room kept at the end of a row, so that a double never has to turn the corner.
const DOUBLE_ROOM: i32 = 2;

/// The part of the felt that is one arm's alone: its first row, and what lies south of that row
/// and east of `west`.
#[derive(Clone, Copy)]
pub(super) struct Territory {
    west: i32,
    east: i32,
}

impl Territory {
    /// For a plain line, whose two arms take half of the felt each.
    pub fn half(reach: i32) -> Self {
        Self {
            west: -reach - 1,
            east: reach,
        }
    }

    /// For a spinner's arm, which keeps clear of the first row of the arm clockwise from it.
    pub fn quarter(reach: i32) -> Self {
        Self {
            west: LANE + 1,
            east: reach,
        }
    }

    fn holds(self, half: Point) -> bool {
        half.y < LANE || half.x > self.west
    }

    /// Whether a row may run on to `spot`, and still end in a double.
    fn has_room(self, spot: Spot) -> bool {
        let edge = spot.centre.x + spot.axis.x * (2 + DOUBLE_ROOM);
        if spot.axis.x > 0 {
            edge <= self.east
        } else {
            edge >= self.west
        }
    }
}

/// The growing end of an arm.
#[derive(Clone, Copy)]
pub(super) struct Snake {
    territory: Territory,
    /// The centre of the open half, or of the whole tile if it is a double.
    pub tip: Point,
    heading: Point,
    /// The way the current row runs, or the next one while heading south.
    row: Point,
    on_double: bool,
    started: bool,
}

impl Snake {
    /// An arm that leaves the middle tile `edge` units east of its centre.
    pub fn new(edge: i32, territory: Territory) -> Self {
        Self {
            territory,
            tip: Point::EAST * (edge - 1),
            heading: Point::EAST,
            row: Point::EAST,
            on_double: false,
            started: false,
        }
    }

    /// Lays the next tile, unless it would leave the territory.
    pub fn lay(&mut self, double: bool) -> Option<Spot> {
        let spot = if double {
            self.crosswise()
        } else {
            self.lengthwise()
        };
        if double {
            self.tip = spot.centre;
        } else {
            if spot.axis == Point::SOUTH && self.heading != Point::SOUTH {
                self.row = self.row * -1;
            }
            self.tip = spot.halves()[1];
            self.heading = spot.axis;
        }
        self.on_double = double;
        self.started = true;
        let inside = spot
            .halves()
            .into_iter()
            .all(|half| self.territory.holds(half));
        inside.then_some(spot)
    }

    /// Where the joining half of the next tile would go, unless that is outside the territory.
    pub fn opening(&self) -> Option<Point> {
        Some(self.lengthwise().halves()[0]).filter(|&half| self.territory.holds(half))
    }

    fn crosswise(&self) -> Spot {
        Spot {
            centre: self.tip + self.heading * 2,
            axis: self.heading.turned(1),
        }
    }

    fn lengthwise(&self) -> Spot {
        let along_row = if self.heading == Point::SOUTH && !self.on_double {
            // Under the corner tile rather than beside it, which keeps the rows apart.
            Spot {
                centre: self.tip + Point::SOUTH * 2 + self.row,
                axis: self.row,
            }
        } else {
            self.leaving(self.row)
        };
        if !self.started || self.territory.has_room(along_row) {
            along_row
        } else {
            self.leaving(Point::SOUTH)
        }
    }

    fn leaving(&self, way: Point) -> Spot {
        let from_double_end = self.on_double && way != self.heading;
        let edge = if from_double_end { 2 } else { 1 };
        Spot {
            centre: self.tip + way * (edge + 2),
            axis: way,
        }
    }
}
