//! The ways in which one tile may be laid against another.

use dominoes_engine::Arm;

use super::grid::{Point, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Plain,
    Double,
    Spinner,
    /// Two tiles side by side, for a review that compares two moves on one end.
    Pair,
}

/// A tile of the line, or the room that is kept for one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub shape: Shape,
    /// Its arm, and the piece that it joins. The lead has neither.
    pub joins: Option<(Arm, usize)>,
    pub spot: Option<Spot>,
}

/// The open side of a piece.
#[derive(Clone, Copy)]
pub(super) struct Tip {
    /// The centre of the square that the next tile touches.
    pub centre: Point,
    heading: Point,
    on: Shape,
}

impl Piece {
    /// Where `arm` goes on from this piece, if it lies at `spot`.
    pub fn tip(self, spot: Spot, arm: Arm) -> Tip {
        let branches = self.joins.is_none_or(|(own, _)| own != arm);
        let heading = match arm {
            Arm::Left if branches => spot.heading * -1,
            Arm::Up if branches => spot.heading.turned() * -1,
            Arm::Down if branches => spot.heading.turned(),
            Arm::Left | Arm::Right | Arm::Up | Arm::Down => spot.heading,
        };
        let from_flank = spot.is_crosswise() && heading.turned().x.abs() == spot.axis().x.abs();
        Tip {
            centre: spot.centre + heading * i32::from(!from_flank),
            heading,
            on: if spot.is_crosswise() {
                self.shape
            } else {
                Shape::Plain
            },
        }
    }
}

impl Tip {
    /// Every spot for the next piece, the most natural first.
    pub fn spots(self, shape: Shape) -> Vec<Spot> {
        let Self {
            centre, heading, ..
        } = self;
        let sides = [heading.turned(), heading.turned() * -1];
        let straight = Spot::lengthwise(centre + heading * 3, heading);
        let crosswise = Spot::crosswise(centre + heading * 2, heading);
        let beside = |reach| sides.map(|side| Spot::lengthwise(centre + side * reach, side));
        let ahead = sides.map(|side| Spot::lengthwise(centre + heading * 2 + side, side));
        match (shape, self.on) {
            (Shape::Spinner, _) => vec![crosswise],
            (Shape::Double, _) => [&[crosswise], &ahead[..]].concat(),
            (Shape::Pair, _) => vec![straight.widened()],
            // A spinner's two ends are arms of their own.
            (Shape::Plain, Shape::Spinner) => vec![straight],
            (Shape::Plain, Shape::Double) => [&[straight], &beside(4)[..]].concat(),
            (Shape::Plain, Shape::Plain | Shape::Pair) => {
                [&[straight], &beside(3)[..], &ahead[..]].concat()
            }
        }
    }
}
