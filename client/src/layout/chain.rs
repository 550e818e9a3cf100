//! The line as seen from its middle tile: the spinner if there is one, or else the lead.

use dominoes_engine::{Arm, Laid, Line, Tile};

use super::grid::Spot;

/// A tile, and the number that faces away from the middle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    tile: Tile,
    outer: u8,
}

impl Link {
    fn of(laid: &Laid) -> Self {
        Self {
            tile: laid.tile,
            outer: laid.outer,
        }
    }

    fn reversed(self) -> Self {
        Self {
            outer: self.tile.other_half(self.outer),
            ..self
        }
    }

    pub fn is_double(self) -> bool {
        self.tile.is_double()
    }

    /// Turns a spot whose axis points outward into one whose axis points at the low half.
    pub fn lying(self, spot: Spot) -> (Tile, Spot) {
        let sign = if self.outer == self.tile.low() { 1 } else { -1 };
        (
            self.tile,
            Spot {
                axis: spot.axis * sign,
                ..spot
            },
        )
    }
}

pub(super) struct Chain {
    /// Its outer number faces right.
    pub middle: Link,
    pub spinner: bool,
    pub open: Vec<Arm>,
    arms: [Vec<Link>; 4],
}

impl Chain {
    /// `None` for an empty table.
    pub fn new(line: &Line) -> Option<Self> {
        let links = |arm| line.arm(arm).iter().map(Link::of);
        let leftward = links(Arm::Left).rev().chain([Link::of(&line.lead?)]);
        let row: Vec<Link> = leftward
            .map(Link::reversed)
            .chain(links(Arm::Right))
            .collect();
        let spinner = row.iter().position(|link| Some(link.tile) == line.spinner);
        let middle = spinner.unwrap_or(line.left.len());
        Some(Self {
            middle: row[middle],
            spinner: spinner.is_some(),
            open: line.ends.iter().map(|end| end.arm).collect(),
            arms: [
                row[..middle]
                    .iter()
                    .rev()
                    .map(|link| link.reversed())
                    .collect(),
                row[middle + 1..].to_vec(),
                links(Arm::Up).collect(),
                links(Arm::Down).collect(),
            ],
        })
    }

    pub fn arm(&self, arm: Arm) -> &[Link] {
        &self.arms[arm.index()]
    }
}
