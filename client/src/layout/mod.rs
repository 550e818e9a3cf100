//! Where each tile of the line lies on the felt. Pure: nothing here knows about Dioxus.

mod grid;
mod piece;
mod plan;
mod rack;
mod search;

use dominoes_engine::{Action, Arm, Laid, Line, LogEntry, Tile};

use grid::{Point, Spot};
use piece::Shape;
use plan::Plan;
pub(crate) use rack::{RackGrid, rack_grid};

/// A hidden felt has no size, and nothing would ever fit it.
const LEAST_FELT: f32 = 40.0;

/// A rectangle, in pixels from the felt's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

/// The room for the line, in pixels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Felt {
    width: f32,
    height: f32,
    /// The seats and whatever else the line must go round.
    furniture: Vec<Area>,
    /// The short side of a tile while there is room to spare.
    largest_tile: f32,
    /// Whether the whole line is laid anew sooner than have its tiles shrink.
    repacks: bool,
}

impl Felt {
    pub fn new(width: f32, height: f32, furniture: Vec<Area>, big_tiles: bool) -> Self {
        let (width, height) = (width.max(LEAST_FELT), height.max(LEAST_FELT));
        let usual = (width.min(height) / 6.0).clamp(36.0, 72.0);
        Self {
            width,
            height,
            furniture,
            largest_tile: if big_tiles { usual * 1.25 } else { usual },
            repacks: big_tiles,
        }
    }
}

/// A tile on the felt. Positions are pixels from the felt's centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placed {
    pub tile: Tile,
    pub x: f32,
    pub y: f32,
    /// The step, one of the four unit vectors, from the high half to the low.
    pub axis: (i32, i32),
}

/// The square where an arm's next tile would join it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Opening {
    pub arm: Arm,
    pub x: f32,
    pub y: f32,
    /// The tile that it would join, and the centre of that tile's open square.
    pub on: Tile,
    pub tip: (f32, f32),
}

/// The whole line, laid out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    /// The short side of a tile.
    pub tile: f32,
    /// In the order of play.
    pub tiles: Vec<Placed>,
    pub openings: Vec<Opening>,
    /// Where each of the plays that were asked about would land.
    pub ghosts: Vec<Option<Placed>>,
}

/// A tile of the line, and its arm unless it is the lead.
type Play = (Laid, Option<Arm>);

/// Lays lines out. Each tile's layout grows from the one before, so the steps are kept: they
/// save work, and never change the answer.
#[derive(Default)]
pub(crate) struct Setter {
    felt: Option<Felt>,
    steps: Vec<(Play, Shape, Plan)>,
}

impl Setter {
    /// The `line` that `log` has made. With `make_room`, it moves aside for the `ghosts`.
    pub fn lay_out(
        &mut self,
        felt: &Felt,
        (line, log): (&Line, &[LogEntry]),
        ghosts: &[Action],
        make_room: bool,
    ) -> Layout {
        let mut plan = self.follow(felt, line, log);
        let plays: Vec<Option<(Tile, Option<Arm>)>> = ghosts.iter().map(play_of).collect();
        let sharing = |arm| plays.iter().flatten().filter(|it| it.1 == arm).count();
        let shape = |tile, arm| match sharing(arm) {
            1 => shape_of(tile, None),
            _ => Shape::Pair,
        };
        for &(tile, arm) in plays.iter().flatten().filter(|_| make_room) {
            if let Some(own) = arm {
                plan = plan.with_opening(felt, own, shape(tile, arm));
            }
        }
        let ghost = |(index, play): (i32, &Option<(Tile, Option<Arm>)>)| {
            let (tile, arm) = (*play)?;
            let shape = shape(tile, arm);
            let fallback = || plan.landing(arm, Shape::Plain)?.spot;
            let mut spot = plan.landing(arm, shape)?.spot.or_else(fallback)?;
            if shape == Shape::Pair {
                let aside = spot.heading.turned() * (index % 2 * 2 - 1);
                let apart = if arm.is_none() { 2 } else { 1 };
                spot = Spot::lengthwise(spot.centre + aside * apart, spot.heading);
            }
            let end = line.ends.iter().find(|end| Some(end.arm) == arm);
            let outer = end.map_or(tile.low(), |end| tile.other_half(end.number));
            Some(placed(&plan, tile, outer, spot))
        };
        let laid = self.steps.iter().zip(&plan.tiles);
        let tiles = laid.filter_map(|(((laid, arm), ..), piece)| {
            // A lead's `outer` is its left half, and its spot heads right.
            let outer = arm.map_or(laid.tile.other_half(laid.outer), |_| laid.outer);
            Some(placed(&plan, laid.tile, outer, piece.spot?))
        });
        let openings = line.ends.iter().filter_map(|end| {
            let opening = plan.opening(end.arm)?;
            let (spot, parent) = (opening.spot?, opening.joins?.1);
            let on = plan.tiles[parent];
            let back = spot.heading * -i32::from(!spot.is_crosswise());
            let (x, y) = plan.room.pixels(spot.centre + back);
            Some(Opening {
                arm: end.arm,
                x,
                y,
                on: self.steps[parent].0.0.tile,
                tip: plan.room.pixels(on.tip(on.spot?, end.arm).centre),
            })
        });
        Layout {
            tile: plan.room.unit * 2.0,
            tiles: tiles.collect(),
            openings: openings.collect(),
            ghosts: (0..).zip(&plays).map(ghost).collect(),
        }
    }

    /// Brings the steps up to the line, and gives the last plan.
    fn follow(&mut self, felt: &Felt, line: &Line, log: &[LogEntry]) -> Plan {
        if self.felt.replace(felt.clone()).as_ref() != Some(felt) {
            self.steps.clear();
        }
        let mut arms = Arm::ALL.map(|arm| line.arm(arm).iter());
        let on_arms = log.iter().filter_map(|entry| {
            let arm = play_of(&entry.action)?.1?;
            Some((*arms[arm.index()].next()?, Some(arm)))
        });
        let plays = line
            .lead
            .map(|lead| (lead, None))
            .into_iter()
            .chain(on_arms);
        let mut done = 0;
        for play in plays {
            let shape = shape_of(play.0.tile, line.spinner);
            if self.steps.get(done).map(|it| (it.0, it.1)) != Some((play, shape)) {
                self.steps.truncate(done);
                let Some(plan) = self.last(felt).with_tile(felt, play.1, shape) else {
                    break;
                };
                self.steps.push((play, shape, plan));
            }
            done += 1;
        }
        self.steps.truncate(done);
        self.last(felt)
    }

    fn last(&self, felt: &Felt) -> Plan {
        let last = self.steps.last();
        last.map_or_else(|| Plan::empty(felt), |(.., plan)| plan.clone())
    }
}

fn play_of(action: &Action) -> Option<(Tile, Option<Arm>)> {
    let &Action::Play { tile, arm } = action else {
        return None;
    };
    Some((tile, arm))
}

fn shape_of(tile: Tile, spinner: Option<Tile>) -> Shape {
    if spinner == Some(tile) {
        Shape::Spinner
    } else if tile.is_double() {
        Shape::Double
    } else {
        Shape::Plain
    }
}

/// `outer` is the number on the half that the spot heads towards.
fn placed(plan: &Plan, tile: Tile, outer: u8, spot: Spot) -> Placed {
    let (x, y) = plan.room.pixels(spot.centre);
    let Point { x: cos, y: sin } = spot.axis() * if outer == tile.low() { 1 } else { -1 };
    Placed {
        tile,
        x,
        y,
        axis: (cos, sin),
    }
}

#[cfg(test)]
mod tests;
