//! Where each tile lies on the table, and what the camera shows. Nothing here knows about Dioxus.

mod camera;
mod grid;
mod lanes;
mod path;
mod pins;

use dominoes_engine::{Action, Arm, Line, LogEntry, Tile, TileSet};

use camera::Framing;
pub(crate) use camera::{Camera, Felt};
pub(crate) use grid::{Point, Rect};
use grid::{Pose, SQUARE};
pub(crate) use lanes::Lanes;
use path::Path;
pub(crate) use pins::{Pin, pin_ends};

/// A tile on the table, in units from the lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlacedTile {
    pub tile: Tile,
    pub centre: Point,
    /// The step from the high half to the low.
    pub axis: Point,
}

/// An open end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlacedEnd {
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
    /// The tiles in the order of play.
    pub tiles: Vec<PlacedTile>,
    pub ends: Vec<PlacedEnd>,
    /// Where each of the plays that were asked about would land.
    pub ghosts: Vec<Option<PlacedTile>>,
    /// What there was to show after each tile.
    framings: Vec<Framing>,
}

impl Layout {
    /// The `line` that `log` has made, with the `ghosts` of some next moves.
    pub fn new(lanes: Lanes, line: &Line, log: &[LogEntry], ghosts: &[Action]) -> Self {
        let mut path = Path::new(lanes);
        let mut tiles = Vec::new();
        let mut framings = Vec::new();
        let mut laid = Rect::default();
        // This lists the arms, from the one that was last played on.
        let mut recent = Arm::ALL;
        for (tile, outer, arm) in plays(line, log) {
            let Some(pose) = path.pose(arm, tile, outer) else {
                break;
            };
            path.lay(arm, tile, pose, line.spinner == Some(tile));
            tiles.push(PlacedTile::new(lanes, tile, outer, pose));
            laid = laid.union(pose.rect());
            recent.sort_by_key(|&other| Some(other) != arm);
            let next = Arm::ALL.into_iter().filter_map(|arm| path.next_poses(arm));
            let whole = next.flatten().map(Pose::rect).fold(laid, Rect::union);
            let ends = recent
                .iter()
                .filter_map(|&arm| placed_end(lanes, &path, arm));
            framings.push(Framing {
                whole: lanes.rect(whole),
                expected: lanes.rect(path.expected(whole)),
                parts: ends
                    .map(|end| end.target)
                    .chain([lanes.rect(laid)])
                    .collect(),
                spinner: path.spinner().map(|spinner| lanes.point(spinner)),
            });
        }
        let ends = line.ends.iter();
        let ends = ends.filter_map(|end| placed_end(lanes, &path, end.arm));
        let landing = |action: &Action| {
            let (tile, arm) = play_of(action)?;
            let end = line.ends.iter().find(|end| Some(end.arm) == arm);
            let outer = end.map_or(tile.low(), |end| tile.other_half(end.number));
            Some(PlacedTile::new(
                lanes,
                tile,
                outer,
                path.pose(arm, tile, outer)?,
            ))
        };
        let mut ghosts: Vec<Option<PlacedTile>> = ghosts.iter().map(landing).collect();
        if let [Some(one), Some(other)] = &mut ghosts[..] {
            one.separate_from(other, &tiles);
        }
        Self {
            ends: ends.collect(),
            tiles,
            ghosts,
            framings,
        }
    }

    /// Every tile and ghost, and the room for the next tile at each end.
    pub fn whole(&self) -> Rect {
        let whole = self
            .framings
            .last()
            .map(|framing| framing.whole)
            .unwrap_or_default();
        self.ghost_rects().fold(whole, Rect::union)
    }

    /// The camera that has followed the line from its lead.
    pub fn camera(&self, felt: Felt) -> Camera {
        let framings = self.framings.iter();
        framings.fold(Camera::new(felt), |camera, framing| {
            camera.follow(felt, framing)
        })
    }

    /// That camera, moved on to show the ghosts and `tiles`. Advice is about those, so they are all
    /// shown, however small that makes them.
    pub fn camera_on(&self, mut felt: Felt, tiles: TileSet) -> Camera {
        let tiles = self
            .tiles
            .iter()
            .filter(|placed| tiles.contains(placed.tile));
        let highlighted = tiles.map(|placed| placed.rect()).chain(self.ghost_rects());
        let Some(highlighted) = highlighted.reduce(Rect::union) else {
            return self.camera(felt);
        };
        felt.min_tile = felt.min_tile.min(felt.fit(highlighted, 0.0));
        let mut framing = self.framings.last().cloned().unwrap_or_default();
        framing.whole = self.whole();
        framing.expected = framing.expected.union(framing.whole);
        framing.parts.insert(0, highlighted);
        self.camera(felt).follow(felt, &framing)
    }

    /// What nothing may cover: the open ends and the ghosts.
    pub fn targets(&self) -> impl Iterator<Item = Rect> {
        self.ends
            .iter()
            .map(|end| end.target)
            .chain(self.ghost_rects())
    }

    fn ghost_rects(&self) -> impl Iterator<Item = Rect> {
        self.ghosts.iter().flatten().map(|ghost| ghost.rect())
    }
}

impl PlacedTile {
    /// `outer` is the number on the half that the pose heads towards.
    fn new(lanes: Lanes, tile: Tile, outer: u8, pose: Pose) -> Self {
        Self {
            tile,
            centre: lanes.point(pose.centre),
            axis: lanes.point(pose.axis() * if outer == tile.low() { 1 } else { -1 }),
        }
    }

    pub fn rect(self) -> Rect {
        Pose::lengthwise(self.centre, self.axis).rect()
    }

    /// Moves two ghosts that overlap apart, by the least distance at which they cover nothing.
    fn separate_from(&mut self, other: &mut Self, tiles: &[Self]) {
        let at = |tile: Self, step: Point| Self {
            centre: tile.centre + step,
            ..tile
        };
        let is_free = |placed: Self| tiles.iter().all(|laid| laid.rect().gap(placed.rect()) >= 0);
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

fn placed_end(lanes: Lanes, path: &Path, arm: Arm) -> Option<PlacedEnd> {
    let (on, pose) = path.tip(arm)?;
    let beyond = pose.tip() + pose.heading * SQUARE;
    Some(PlacedEnd {
        arm,
        on,
        tip: lanes.point(pose.tip()),
        beyond: lanes.point(beyond),
        target: lanes.rect(pose.rect().union(Rect::around(beyond, 1, 1))),
    })
}

/// The line's tiles in the order of play: each with its outer number, and its arm unless it is the
/// lead.
fn plays(line: &Line, log: &[LogEntry]) -> impl Iterator<Item = (Tile, u8, Option<Arm>)> {
    let mut arms = Arm::ALL.map(|arm| line.arm(arm).iter());
    let on_arms = log.iter().filter_map(move |entry| {
        let arm = play_of(&entry.action)?.1?;
        let laid = arms[arm.index()].next()?;
        Some((laid.tile, laid.outer, Some(arm)))
    });
    // A lead's `outer` is its left half, and its pose heads right.
    let lead = line
        .lead
        .map(|lead| (lead.tile, lead.tile.other_half(lead.outer), None));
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
