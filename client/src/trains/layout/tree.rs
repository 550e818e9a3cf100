//! Chicken Foot as it lies on a real table. A tile's place depends only on the tiles before it:
//! it bends, if it must, towards the open felt.

use std::f32::consts::{PI, TAU};

use dominoes_engine::trains::{Laid, Place, TOES, Tableau};

use super::pose::{Camera, Point, Pose};
use super::sign::{Obstacle, place_sign};

/// The distance from a tile's tip to the middle of its socket.
const SOCKET: f32 = 0.75;
/// The room round a socket's middle that other tiles leave free.
const SOCKET_ROOM: f32 = 0.5;
/// The least distance between the sockets of two tiles, so that both can be tapped.
pub(super) const SOCKETS_APART: f32 = 1.5;
/// The angle in radians between each of four arms and the felt's long side.
const ARM: f32 = 0.7;
/// The bends that a tile may take, in radians.
const BENDS: [f32; 9] = [0.0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9, 1.25, -1.25];
/// The height of felt in which the engine, its sockets and its sign have room.
const ENGINE_HEIGHT: f32 = 7.0;
/// The widths in pixels that the camera gives a tile. They are few, so that it zooms seldom.
const ZOOMS: [f32; 6] = [44.0, 37.0, 31.0, 27.0, 24.0, 22.0];

/// A tile after the engine, in the order of play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Branch {
    /// The tile that it touches. The engine is 0, and the first branch is 1.
    pub on: usize,
    pub is_double: bool,
}

impl Branch {
    pub fn all_of(tableau: &Tableau) -> Vec<Self> {
        let branch = |laid: &Laid| {
            let mut tiles = tableau.tiles.iter();
            let touched = tiles.position(|other| Place::Tile(other.tile) == laid.on);
            Self {
                on: touched.map_or(0, |index| index + 1),
                is_double: laid.tile.is_double(),
            }
        };
        tableau.tiles.iter().map(branch).collect()
    }
}

/// A place where a tile can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Opening {
    /// The tile that it would touch.
    pub on: usize,
    /// Where a tile there would lie if it went straight on.
    pub straight: Pose,
}

impl Opening {
    /// The middle of the mark that is drawn for it.
    pub fn socket(self) -> Point {
        self.straight.centre + self.straight.heading * (SOCKET - 1.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tree {
    /// The engine, and then each branch.
    pub poses: Vec<Pose>,
    /// The first opening on a tile is the one that is filled next.
    pub openings: Vec<Opening>,
    /// Half the width and height of the felt, which the arms try to stay on.
    room: Point,
}

impl Tree {
    /// Lays `branches` on an engine with so many `arms`, on a felt of `size` tiles' widths. `None`
    /// if some tile has no room.
    pub fn new(arms: usize, branches: &[Branch], size: (f32, f32)) -> Option<Self> {
        let is_wide = size.0 > size.1;
        let along = Point::towards(if is_wide { 0.0 } else { PI / 2.0 });
        let engine = Pose {
            centre: Point::default(),
            heading: along,
            is_double: true,
        };
        // Four arms touch the engine's corners. Six stand round it, as they do round a hub.
        let arm = |index: usize| {
            let (angle, radius) = match arms {
                4 => ([ARM, PI + ARM, PI - ARM, -ARM][index], 1.06),
                _ => (index as f32 * TAU / arms as f32, 1.15),
            };
            let heading = along.turned(angle);
            Opening {
                on: 0,
                straight: Pose::at(heading * radius, heading, false),
            }
        };
        let mut tree = Self {
            poses: vec![engine],
            openings: (0..arms).map(arm).collect(),
            room: Point::new(size.0, size.1) * 0.5,
        };
        for &branch in branches {
            tree.add(branch)?;
        }
        Some(tree)
    }

    /// The camera that shows every tile and socket on a felt of `size` pixels, if a tile is then
    /// at least `least_tile` pixels wide.
    pub fn camera(&self, size: (f32, f32), least_tile: f32) -> Option<Camera> {
        let extent = |direction: Point| {
            let tiles = self.poses.iter();
            let tiles = tiles.map(|pose| pose.centre.dot(direction) + pose.reach(direction));
            let sockets = self.openings.iter();
            let sockets = sockets.map(|opening| opening.socket().dot(direction) + 1.0);
            tiles.chain(sockets).fold(0.0, f32::max)
        };
        let [right, left, down, up] = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)]
            .map(|(x, y)| extent(Point::new(x, y)));
        let fits = |&tile: &f32| {
            let leaves_room_for_sign = ENGINE_HEIGHT * tile <= size.1 || tile <= least_tile;
            (right + left) * tile <= size.0 && (down + up) * tile <= size.1 && leaves_room_for_sign
        };
        let tile = ZOOMS
            .into_iter()
            .find(fits)
            .filter(|&tile| tile >= least_tile)?;
        // The engine stays in the middle for as long as it can.
        let shift = |more: f32, less: f32, size: f32| {
            let half = size / tile / 2.0;
            (more - half).max(0.0) - (less - half).max(0.0)
        };
        let centre = Point::new(shift(right, left, size.0), shift(down, up, size.1));
        Some(Camera { centre, tile })
    }

    /// Where to put the sign that says what the double numbered `on` needs, on a felt of `size`
    /// pixels.
    pub fn sign_for(&self, on: usize, camera: Camera, size: (f32, f32)) -> Point {
        let tiles = self.poses.iter().copied().map(Obstacle::tile);
        let sockets = self.openings.iter().map(|opening| opening.socket());
        let obstacles = Vec::from_iter(tiles.chain(sockets.map(Obstacle::socket)));
        place_sign(self.poses[on].centre, &obstacles, camera, size)
    }

    fn add(&mut self, Branch { on, is_double }: Branch) -> Option<()> {
        let index = self.openings.iter().position(|opening| opening.on == on)?;
        let straight = self.openings.remove(index).straight;
        let parent = self.poses[on];
        let bent = |bend: f32| {
            let heading = straight.heading.turned(bend);
            if on == 0 {
                (bend == 0.0).then_some(straight)
            } else if straight.heading == parent.heading {
                Some(parent.next(heading, is_double))
            } else {
                // An outer toe swings about the double's corner.
                Some(Pose::at(
                    straight.centre - straight.heading,
                    heading,
                    is_double,
                ))
            }
        };
        // A double lies square across its neighbour wherever it can, and a foot keeps its shape.
        let stiffness = match (is_double, parent.is_double) {
            (true, _) => 8.0,
            (false, true) => 4.0,
            (false, false) => 0.9,
        };
        let scored = BENDS.into_iter().filter_map(|bend| {
            let pose = bent(bend).filter(|&pose| self.has_room_for(pose))?;
            Some((pose, self.awkwardness(pose) + stiffness * bend.abs()))
        });
        let (pose, _) = scored.min_by(|one, other| one.1.total_cmp(&other.1))?;
        self.openings.extend(openings_of(pose, self.poses.len()));
        self.poses.push(pose);
        Some(())
    }

    /// Whether a tile at `pose`, and its sockets, would be clear of the other tiles and sockets.
    fn has_room_for(&self, pose: Pose) -> bool {
        let sockets = || self.openings.iter().map(|opening| opening.socket());
        let is_free = |socket: Point| {
            let mut tiles = self.poses.iter();
            tiles.all(|other| other.distance_to(socket) >= SOCKET_ROOM)
                && sockets().all(|other| (other - socket).length() >= SOCKETS_APART)
        };
        !self.poses.iter().any(|other| other.overlaps(pose))
            && sockets().all(|socket| pose.distance_to(socket) >= SOCKET_ROOM)
            && openings_of(pose, 0).all(|opening| is_free(opening.socket()))
    }

    /// How badly a tile at `pose` would leave room for later ones. The weights were tuned so that
    /// most whole hands fit a laptop.
    fn awkwardness(&self, pose: Pose) -> f32 {
        let (ahead, room) = (pose.tip() + pose.heading * 1.2, self.room);
        let next_tiles = || self.openings.iter().map(|opening| opening.straight);
        let tiles = self.poses.iter().map(|other| other.distance_to(ahead));
        let tips = next_tiles().map(|next| (next.tip() - ahead).length());
        let near = |distance: f32| (4.2 - distance).max(0.0).powi(2);
        let crowding: f32 = tiles.chain(tips).map(near).sum();
        let outside = |at: f32, room: f32| (at.abs() + 1.0 - room).max(0.0);
        let off_felt = outside(ahead.x, room.x) + outside(ahead.y, room.y);
        let is_blocked = |own: &Opening| self.poses.iter().any(|one| one.overlaps(own.straight));
        let blocked = openings_of(pose, 0).filter(is_blocked).count()
            + next_tiles().filter(|next| next.overlaps(pose)).count();
        // An arm that nears a long side of the felt turns to run along it.
        let outwards = match room.x > room.y {
            true => pose.heading.y * pose.tip().y * room.x / (room.y * room.y),
            false => pose.heading.x * pose.tip().x * room.y / (room.x * room.x),
        };
        0.7 * crowding + 4.0 * off_felt + 7.0 * blocked as f32 + 1.8 * outwards.max(0.0)
    }
}

/// Where tiles can go on the tile at `pose`, whose number is `on`: three toes on a double.
fn openings_of(pose: Pose, on: usize) -> impl Iterator<Item = Opening> {
    let toes = pose.toes().into_iter();
    let toes = toes.take(if pose.is_double { usize::from(TOES) } else { 1 });
    toes.map(move |straight| Opening { on, straight })
}
