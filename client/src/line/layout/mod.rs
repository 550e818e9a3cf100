//! Where each tile lies on the table, and what the camera shows. Pure: nothing here knows about Dioxus.

mod camera;
mod grid;
mod lanes;
mod path;
mod pins;
mod rack;

use dominoes_engine::{Action, Arm, Line, LogEntry, Tile, TileSet};

use camera::Subject;
pub(crate) use camera::{Camera, Felt};
pub(crate) use grid::{Point, Rect};
use grid::{SQUARE, Spot};
pub(crate) use lanes::Lanes;
use path::Path;
pub(crate) use pins::{Pin, pin_ends};
pub(crate) use rack::{RackGrid, rack_grid};

/// A tile on the table, in units from the lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub tile: Tile,
    pub centre: Point,
    /// The step from the high half to the low.
    pub axis: Point,
}

/// An open end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    pub arm: Arm,
    /// The tile that is open, and the centre of its open square.
    pub on: Tile,
    pub tip: Point,
    /// The centre of the empty square beyond that.
    pub beyond: Point,
    /// The open tile and that square.
    target: Rect,
}

/// The whole line, laid out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    /// In the order of play.
    pub tiles: Vec<Placed>,
    pub openings: Vec<Opening>,
    /// Where each of the plays that were asked about would land.
    pub ghosts: Vec<Option<Placed>>,
    /// What there was to show after each tile.
    subjects: Vec<Subject>,
}

impl Layout {
    /// The `line` that `log` has made, with the `ghosts` of some next moves.
    pub fn new(lanes: Lanes, line: &Line, log: &[LogEntry], ghosts: &[Action]) -> Self {
        let mut path = Path::new(lanes);
        let (mut tiles, mut subjects) = (Vec::new(), Vec::new());
        let mut laid = Rect::default();
        // The arms, from the one that was last played on.
        let mut recent = Arm::ALL;
        for (tile, outer, arm) in plays(line, log) {
            let Some(spot) = path.spot(arm, tile, outer) else {
                break;
            };
            path.lay(arm, tile, spot, line.spinner == Some(tile));
            tiles.push(Placed::new(lanes, tile, outer, spot));
            laid = laid.union(spot.rect());
            recent.sort_by_key(|&it| Some(it) != arm);
            let next = Arm::ALL.into_iter().filter_map(|it| path.next_spots(it));
            let whole = next.flatten().map(Spot::rect).fold(laid, Rect::union);
            let ends = recent.iter().filter_map(|&it| opening(lanes, &path, it));
            subjects.push(Subject {
                whole: lanes.rect(whole),
                expected: lanes.rect(path.expected(whole)),
                parts: ends.map(|it| it.target).chain([lanes.rect(laid)]).collect(),
                hub: path.hub().map(|hub| lanes.point(hub)),
            });
        }
        let openings = line.ends.iter();
        let openings = openings.filter_map(|end| opening(lanes, &path, end.arm));
        let landing = |action: &Action| {
            let (tile, arm) = play_of(action)?;
            let end = line.ends.iter().find(|end| Some(end.arm) == arm);
            let outer = end.map_or(tile.low(), |end| tile.other_half(end.number));
            Some(Placed::new(
                lanes,
                tile,
                outer,
                path.spot(arm, tile, outer)?,
            ))
        };
        let mut ghosts: Vec<Option<Placed>> = ghosts.iter().map(landing).collect();
        if let [Some(one), Some(other)] = &mut ghosts[..] {
            one.step_aside(other, &tiles);
        }
        Self {
            openings: openings.collect(),
            tiles,
            ghosts,
            subjects,
        }
    }

    /// Every tile and ghost, and the room for the next tile at each end.
    pub fn whole(&self) -> Rect {
        let whole = self.subjects.last().map(|it| it.whole).unwrap_or_default();
        self.ghost_rects().fold(whole, Rect::union)
    }

    /// The camera that has followed the line from its lead.
    pub fn camera(&self, felt: Felt) -> Camera {
        let subjects = self.subjects.iter();
        subjects.fold(Camera::new(felt), |camera, it| camera.follow(felt, it))
    }

    /// The same, taken on to the ghosts and to `tiles`. A reason speaks of those, so they are all
    /// shown, however small that makes them.
    pub fn camera_on(&self, mut felt: Felt, tiles: TileSet) -> Camera {
        let tiles = self.tiles.iter().filter(|it| tiles.contains(it.tile));
        let spoken_of = tiles.map(|it| it.rect()).chain(self.ghost_rects());
        let Some(spoken_of) = spoken_of.reduce(Rect::union) else {
            return self.camera(felt);
        };
        felt.least_tile = felt.least_tile.min(felt.fit(spoken_of, 0.0));
        let mut subject = self.subjects.last().cloned().unwrap_or_default();
        subject.whole = self.whole();
        subject.expected = subject.expected.union(subject.whole);
        subject.parts.insert(0, spoken_of);
        self.camera(felt).follow(felt, &subject)
    }

    /// What nothing may cover: the open ends and the ghosts.
    pub fn targets(&self) -> impl Iterator<Item = Rect> {
        self.openings
            .iter()
            .map(|it| it.target)
            .chain(self.ghost_rects())
    }

    fn ghost_rects(&self) -> impl Iterator<Item = Rect> {
        self.ghosts.iter().flatten().map(|it| it.rect())
    }
}

impl Placed {
    /// `outer` is the number on the half that the spot heads towards.
    fn new(lanes: Lanes, tile: Tile, outer: u8, spot: Spot) -> Self {
        Self {
            tile,
            centre: lanes.point(spot.centre),
            axis: lanes.point(spot.axis() * if outer == tile.low() { 1 } else { -1 }),
        }
    }

    pub fn rect(self) -> Rect {
        Spot::lengthwise(self.centre, self.axis).rect()
    }

    /// Two moves that are compared may want one place. They part by as little as covers nothing.
    fn step_aside(&mut self, other: &mut Self, tiles: &[Self]) {
        let at = |tile: Self, step: Point| Self {
            centre: tile.centre + step,
            ..tile
        };
        let is_free = |it: Self| tiles.iter().all(|laid| laid.rect().gap(it.rect()) >= 0);
        // The second is the better move, and keeps nearer to its own place.
        let shares = (0..=4 * SQUARE)
            .flat_map(|apart| (0..=apart / 2).rev().map(move |own| (apart - own, own)));
        let ways = [other.axis.turned(), other.axis].map(|way| [way, way * -1]);
        let parted = shares.flat_map(|(share, own)| {
            let (one, other) = (*self, *other);
            let part = move |way: Point| (at(one, way * share), at(other, way * -own));
            ways.into_iter().flatten().map(part)
        });
        let mut parted = parted.filter(|(one, other)| one.rect().gap(other.rect()) >= 0);
        if let Some(both) = parted.find(|&(one, other)| is_free(one) && is_free(other)) {
            (*self, *other) = both;
        }
    }
}

fn opening(lanes: Lanes, path: &Path, arm: Arm) -> Option<Opening> {
    let (on, spot) = path.tip(arm)?;
    let beyond = spot.tip() + spot.heading * SQUARE;
    Some(Opening {
        arm,
        on,
        tip: lanes.point(spot.tip()),
        beyond: lanes.point(beyond),
        target: lanes.rect(spot.rect().union(Rect::around(beyond, 1, 1))),
    })
}

/// The line's tiles in the order of play: each with its outer number, and its arm unless it is the lead.
fn plays(line: &Line, log: &[LogEntry]) -> impl Iterator<Item = (Tile, u8, Option<Arm>)> {
    let mut arms = Arm::ALL.map(|arm| line.arm(arm).iter());
    let on_arms = log.iter().filter_map(move |entry| {
        let arm = play_of(&entry.action)?.1?;
        let laid = arms[arm.index()].next()?;
        Some((laid.tile, laid.outer, Some(arm)))
    });
    // A lead's `outer` is its left half, and its spot heads right.
    let lead = line
        .lead
        .map(|it| (it.tile, it.tile.other_half(it.outer), None));
    lead.into_iter().chain(on_arms)
}

fn play_of(action: &Action) -> Option<(Tile, Option<Arm>)> {
    let &Action::Play { tile, arm } = action else {
        return None;
    };
    Some((tile, arm))
}

#[cfg(test)]
mod tests;
