//! Mexican Train on a wide screen: the trains leave the station in a star, and bend towards their
//! owners at the felt's two sides. Each has a band of the felt to itself.

use std::f32::consts::PI;

use super::LEAST_TILE;
use super::pose::{Camera, Point, Pose};
use super::sign::{Obstacle, place_sign};
use super::track::{LANE, Track};

pub(crate) const STATION_RADIUS: f32 = 2.4;
/// The pixels at each side of the felt in which the seats are drawn, as in `star.css`.
const SEAT_WIDTH: f32 = 96.0;
/// The least height in pixels of a band, which a seat fills.
const SEAT_HEIGHT: f32 = 74.0;
/// The least height in pixels of a band that has room for talk under its seat.
const TALK_HEIGHT: f32 = 230.0;
const MOST_TILE: f32 = 29.0;
/// The least distance from the station's middle to a seat.
const LEAST_REACH: f32 = 17.0;
/// How far from the station's middle the trains have spread into their bands.
const SPREAD: f32 = 7.0;
/// The height that a lane needs for a double, and for the swing of a bend.
const LANE_HEIGHT: f32 = 2.6;
/// The room past the end of a lane, for a double or a marker.
const LANE_MARGIN: f32 = 1.3;
/// A train that outgrows its track moves up by this many tiles at once, and so seldom.
const SCROLL: usize = 3;

pub(crate) struct Star {
    /// A tile's width in pixels.
    pub tile: f32,
    /// A spoke for each train, clockwise from the near left.
    pub spokes: Vec<Spoke>,
    /// Whether a bubble of talk fits between one seat and the next.
    pub has_room_under_seats: bool,
    /// The size in pixels of the felt between the seats.
    room: (f32, f32),
}

pub(crate) struct Spoke {
    track: Track,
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
    /// Where its marker stands, on the track beyond the socket.
    pub marker: Point,
    /// The line along which its track is drawn.
    pub rails: Vec<Point>,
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
            has_room_under_seats: band >= TALK_HEIGHT,
            room: (2.0 * reach, height),
        })
    }

    /// The camera, which has the station in the middle.
    pub fn camera(&self) -> Camera {
        Camera {
            centre: Point::default(),
            tile: self.tile,
        }
    }

    /// For each train that `waits`, the place of the sign that says what its double needs.
    pub fn signs(
        &self,
        trains: &[PlacedTrain],
        waits: impl Fn(usize) -> bool,
    ) -> Vec<Option<Point>> {
        let station = Point::new(STATION_RADIUS, STATION_RADIUS);
        let mut obstacles = vec![Obstacle::new(Point::default(), station)];
        for train in trains {
            let label = train.hidden.map(|(_, at)| at);
            let marks = label.into_iter().chain([train.socket, train.marker]);
            obstacles.extend(marks.map(Obstacle::socket));
            obstacles.extend(train.poses.iter().copied().map(Obstacle::tile));
        }
        let sign = |(index, train): (usize, &PlacedTrain)| {
            let double = train.poses.last().filter(|_| waits(index))?;
            let at = place_sign(double.centre, &obstacles, self.camera(), self.room);
            obstacles.push(Obstacle::sign(at, self.camera()));
            Some(at)
        };
        trains.iter().enumerate().map(sign).collect()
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
        let ends = [room.x - LANE_MARGIN, SPREAD + LANE_MARGIN];
        let ends = ends.into_iter().cycle().take(folds + 1).collect();
        Self {
            track: Track::new(start, Point::new(SPREAD, first_lane), ends, outwards),
            seat: Point::new(room.x, middle),
        }
    }

    /// Lays a train, given which of its tiles are doubles. Its open end is always on the track.
    pub fn place(&self, doubles: &[bool]) -> PlacedTrain {
        let scrolled = |hidden: usize| {
            // The number of hidden tiles takes the room of a double.
            let label = (hidden > 0).then_some(true);
            let shown = doubles[hidden..].iter().copied();
            let mut laying = self.track.lay(label.into_iter().chain(shown))?;
            Some(PlacedTrain {
                hidden: label.map(|_| (hidden, laying.poses.remove(0).centre)),
                poses: laying.poses,
                socket: laying.socket,
                marker: laying.marker,
                rails: laying.rails,
            })
        };
        // A double would lie too near the number, so the tile before it stays too.
        let counts = (0..=doubles.len()).step_by(SCROLL);
        let is_double = |index: usize| index > 0 && doubles.get(index) == Some(&true);
        let mut counts = counts.map(|count| count - usize::from(is_double(count)));
        counts
            .find_map(scrolled)
            .expect("a track has room for more than SCROLL tiles")
    }
}
