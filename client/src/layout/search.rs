//! Finds spots for some pieces, with the rest pinned where they lie.

use std::cmp::Reverse;

use super::Felt;
use super::grid::{Point, Rect, Spot};
use super::piece::Piece;

/// How many squares ahead a turning arm looks, to choose the roomier side.
const SIGHT: i32 = 4;

/// The felt at one size of tile.
#[derive(Clone, Debug)]
pub(super) struct Room {
    /// A unit's length in pixels.
    pub unit: f32,
    pub size: Point,
    furniture: Vec<Rect>,
}

impl Room {
    /// The felt, with `across` units on its shorter side.
    pub fn new(felt: &Felt, across: i32) -> Self {
        let unit = felt.width.min(felt.height) / across as f32;
        let units = |length: f32| (length / unit + 0.0001) as i32;
        let size = Point {
            x: units(felt.width),
            y: units(felt.height),
        };
        let x = |pixels: f32| (pixels - felt.width / 2.0) / unit + size.x as f32 / 2.0;
        let y = |pixels: f32| (pixels - felt.height / 2.0) / unit + size.y as f32 / 2.0;
        let furniture = felt.furniture.iter().map(|area| Rect {
            left: x(area.left).floor() as i32,
            top: y(area.top).floor() as i32,
            right: x(area.left + area.width).ceil() as i32,
            bottom: y(area.top + area.height).ceil() as i32,
        });
        Self {
            unit,
            size,
            furniture: furniture.collect(),
        }
    }

    pub fn centre(&self) -> Point {
        Point {
            x: self.size.x / 2,
            y: self.size.y / 2,
        }
    }

    /// Pixels from the centre of the felt.
    pub fn pixels(&self, at: Point) -> (f32, f32) {
        let from_centre = |at: i32, size: i32| (at as f32 - size as f32 / 2.0) * self.unit;
        (
            from_centre(at.x, self.size.x),
            from_centre(at.y, self.size.y),
        )
    }

    pub fn holds(&self, rect: Rect) -> bool {
        rect.left.min(rect.top) >= 0
            && rect.right <= self.size.x
            && rect.bottom <= self.size.y
            && self.furniture.iter().all(|&it| it.gap(rect) >= 0)
    }

    /// Every slide that leaves all of `spots` on free felt, shortest first.
    pub fn slides(&self, spots: &[Spot]) -> impl Iterator<Item = Point> {
        let rects = spots.iter().map(|spot| spot.rect());
        let least = |edge: &dyn Fn(Rect) -> i32| rects.clone().map(edge).min().unwrap_or(0);
        let across = -least(&|it| it.left)..=least(&|it| self.size.x - it.right);
        let down = -least(&|it| it.top)..=least(&|it| self.size.y - it.bottom);
        let mut slides: Vec<Point> = down
            .flat_map(|y| across.clone().map(move |x| Point { x, y }))
            .collect();
        slides.sort_unstable_by_key(|by| (by.x * by.x + by.y * by.y, by.y, by.x));
        slides
            .into_iter()
            .filter(|&by| spots.iter().all(|spot| self.holds(spot.moved(by).rect())))
    }
}

/// A depth-first search that gives up after so many spots.
pub(super) struct Search<'a> {
    pub room: &'a Room,
    pub pieces: &'a [Piece],
    /// By piece.
    pub spots: Vec<Option<Spot>>,
    /// How far the line has slid from where `pieces` has it.
    pub slide: Point,
    pub patience: u32,
}

impl Search<'_> {
    /// Finds a spot for each of the `loose` pieces in turn, or leaves them all without one.
    pub fn place(&mut self, loose: &[usize]) -> bool {
        let Some((&index, rest)) = loose.split_first() else {
            return true;
        };
        for spot in self.choices(self.pieces[index]) {
            if self.patience == 0 {
                break;
            }
            self.patience -= 1;
            self.spots[index] = Some(spot);
            if self.place(rest) {
                return true;
            }
        }
        self.spots[index] = None;
        false
    }

    /// The free spots for a piece: where it was, then straight on, then the roomier turns.
    pub fn choices(&self, piece: Piece) -> Vec<Spot> {
        let Some((arm, parent, at)) = piece
            .joins
            .and_then(|(arm, parent)| Some((arm, parent, self.spots[parent]?)))
        else {
            return Vec::new();
        };
        let mut spots = self.pieces[parent].tip(at, arm).spots(piece.shape);
        let (straight, was) = (spots[0], piece.spot.map(|it| it.moved(self.slide)));
        spots.retain(|&spot| self.is_free(spot, parent));
        if spots.len() > 1 && spots[0] != straight {
            let roomiest = (0..spots.len()).min_by_key(|&index| {
                let spot = spots[index];
                let steps = (1..=SIGHT).map(|step| spot.moved(spot.heading * (step * 2)));
                Reverse(steps.take_while(|&it| self.is_free(it, parent)).count())
            });
            spots.swap(0, roomiest.unwrap_or(0));
        }
        if let Some(place) = spots.iter().position(|&spot| Some(spot) == was) {
            spots[..=place].rotate_right(1);
        }
        spots
    }

    /// A tile touches only the one that it joins, so that the line can be followed by eye.
    fn is_free(&self, spot: Spot, parent: usize) -> bool {
        let rect = spot.rect();
        let is_clear = |other: Spot| {
            // Beside a spinner, a pair cannot keep off the corners of the next arms.
            let least = i32::from(!spot.is_wide() && !other.is_wide());
            other.rect().gap(rect) >= least
        };
        let clear =
            |(index, other): (usize, &Option<Spot>)| index == parent || other.is_none_or(is_clear);
        self.room.holds(rect) && self.spots.iter().enumerate().all(clear)
    }
}
