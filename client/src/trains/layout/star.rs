//! Mexican Train on a wide screen: the trains leave the station in a star, and bend towards their
//! owners at the felt's two sides. Each has a band of the felt to itself.

use std::f32::consts::PI;

use super::LEAST_TILE;
use super::pose::{Point, Pose};
use super::track::{LANE, Track};

pub(crate) const STATION_RADIUS: f32 = 2.2;
/// The pixels at each side of the felt in which the seats are drawn, as in `star.css`.
const SEAT_WIDTH: f32 = 96.0;
/// The least height in pixels of a band, which a seat fills.
const SEAT_HEIGHT: f32 = 74.0;
const MOST_TILE: f32 = 29.0;
/// The least distance from the station's middle to a seat.
const LEAST_REACH: f32 = 15.0;
/// How far from the station's middle the trains have spread into their bands.
const SPREAD: f32 = 7.0;
/// The height that a lane needs for a double, and for the swing of a bend.
const LANE_HEIGHT: f32 = 2.6;
/// A train that outgrows its track moves up by this many tiles at once, and so seldom.
const SCROLL: usize = 3;

pub(crate) struct Star {
    /// A tile's width in pixels.
    pub tile: f32,
    /// A spoke for each train, clockwise from the near left.
    pub spokes: Vec<Spoke>,
    /// Whether a bubble of talk fits between one seat and the next.
    pub has_room_under_seats: bool,
}

pub(crate) struct Spoke {
    pub track: Track,
    /// The middle of the place for the train's owner.
    pub seat: Point,
}

/// A train on its spoke.
pub(crate) struct PlacedTrain {
    /// How many of the first tiles have gone into the station, and where that number is written.
    pub hidden: Option<(usize, Point)>,
    /// The other tiles.
    pub poses: Vec<Pose>,
    /// Where the next tile goes.
    pub socket: Point,
}

impl Star {
    /// The star of so many trains, if a felt of this size in pixels has room for it.
    pub fn new((width, height): (f32, f32), trains: usize) -> Option<Self> {
        let left = trains.div_ceil(2);
        let band = height / left as f32;
        let reach = width / 2.0 - SEAT_WIDTH;
        let tile = (band / 3.2).min(reach / LEAST_REACH).min(MOST_TILE).floor();
        if tile < LEAST_TILE || band < SEAT_HEIGHT {
            return None;
        }
        let side = |count: usize| {
            let spoke =
                move |band| Spoke::new(band, count, Point::new(reach, height) * tile.recip());
            (0..count).map(spoke)
        };
        let mut spokes: Vec<Spoke> = side(left).rev().chain(side(trains - left)).collect();
        for (index, spoke) in spokes.iter_mut().enumerate() {
            spoke.seat.x += SEAT_WIDTH / 2.0 / tile;
            if index < left {
                spoke.track.mirror();
                spoke.seat.x = -spoke.seat.x;
            }
        }
        Some(Self {
            tile,
            spokes,
            has_room_under_seats: band >= 2.0 * SEAT_HEIGHT,
        })
    }
}

impl Spoke {
    /// The spoke in one of `count` bands, from the top, that share the `room` right of the station.
    fn new(band: usize, count: usize, room: Point) -> Self {
        let from_middle = band as f32 - (count - 1) as f32 / 2.0;
        let height = room.y / count as f32;
        let middle = from_middle * height;
        let folds = (((height - LANE_HEIGHT) / LANE) as usize).min(2);
        let outwards = if from_middle > 0.0 { 1.0 } else { -1.0 };
        let first_lane = middle - outwards * folds as f32 * LANE / 2.0;
        let start = Point::towards(from_middle * PI / count as f32) * STATION_RADIUS;
        let mut track = Track::leaving(start, Point::new(SPREAD, first_lane));
        let turn_room = LANE / 2.0 + 1.1;
        for fold in 0..folds {
            let (x, ahead) =
                [(room.x - turn_room, 1.0), (SPREAD + turn_room - 1.0, -1.0)][fold % 2];
            track.run_to(x);
            track.fold(ahead, outwards);
        }
        track.run_to([room.x - 0.4, SPREAD][folds % 2]);
        Self {
            track,
            seat: Point::new(room.x, middle),
        }
    }

    /// Lays a train, given which of its tiles are doubles. Its open end is always on the track.
    pub fn place(&self, doubles: &[bool]) -> PlacedTrain {
        let scrolled = |hidden: usize| {
            // The number of hidden tiles takes the room of a double.
            let label = (hidden > 0).then_some(true);
            let shown = doubles[hidden..].iter().copied();
            let (mut poses, socket) = self.track.lay(label.into_iter().chain(shown))?;
            Some(PlacedTrain {
                hidden: label.map(|_| (hidden, poses.remove(0).centre)),
                poses,
                socket,
            })
        };
        let mut counts = (0..=doubles.len()).step_by(SCROLL);
        counts
            .find_map(scrolled)
            .expect("a track has room for more than SCROLL tiles")
    }
}
