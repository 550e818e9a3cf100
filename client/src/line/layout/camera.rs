//! What part of the table is on the screen. Only this moves, never a tile.

use super::grid::{Point, Rect, SQUARE};

/// Pixels of a tile's short side, below which the felt is panned rather than shrunk.
pub(super) const MIN_TILE: f32 = 22.0;
/// A felt that is narrower than three lanes of those, as under a lesson's text, has smaller ones.
const THREE_LANES: f32 = 8.0;
const TINY_TILE: f32 = 18.0;
/// The share of the smallest size that tiles shrink to if it keeps them all in view.
const SHRINK_TO_FIT: f32 = 0.9;
/// How much larger big tiles are, at both limits.
const BIG: f32 = 1.25;
/// A hidden felt has no size, and nothing would ever fit it.
const MIN_FELT: f32 = 40.0;
/// Units that the camera leaves round the line when it zooms out.
const MARGIN: f32 = 1.0;
/// Units that it leaves when it pans, if it has them, so that it need not move again soon.
const SLACK: f32 = 2.0;

/// The room for the line, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Felt {
    pub width: f32,
    pub height: f32,
    /// The short side of the smallest tile. At 0 the whole line is always in view.
    pub min_tile: f32,
    scale: f32,
}

impl Felt {
    pub fn new((width, height): (f32, f32), big_tiles: bool) -> Self {
        let scale = if big_tiles { BIG } else { 1.0 };
        Self {
            width: width.max(MIN_FELT),
            height: height.max(MIN_FELT),
            min_tile: (width.min(height) / THREE_LANES).clamp(TINY_TILE, MIN_TILE) * scale,
            scale,
        }
    }

    /// The short side of a tile while there is room to spare.
    pub fn largest_tile(self) -> f32 {
        (self.width.min(self.height) / 8.0).clamp(34.0, 64.0) * self.scale
    }

    /// A little less than the smallest tile, for a line that then needs no panning.
    pub fn shrunk_tile(self) -> f32 {
        self.min_tile * SHRINK_TO_FIT
    }

    /// The largest tile at which `rect` is in view, with `slack` units on every side.
    pub fn fit(self, rect: Rect, slack: f32) -> f32 {
        let units = |length: i32| length as f32 + 2.0 * slack;
        let across = self.width / units(rect.right - rect.left);
        across.min(self.height / units(rect.bottom - rect.top)) * SQUARE as f32
    }
}

/// What the camera should show of the line at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Framing {
    /// Every tile, and the room for the next at each end.
    pub whole: Rect,
    /// The whole, and where the line is about to go.
    pub expected: Rect,
    /// What to show if that is too much, with what matters most first.
    pub parts: Vec<Rect>,
    pub spinner: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    /// The short side of a tile, in pixels.
    pub tile: f32,
    /// The point of the table in the middle of the felt, in units.
    centre: (f32, f32),
}

impl Camera {
    pub(super) fn new(felt: Felt) -> Self {
        Self {
            tile: felt.largest_tile().max(felt.min_tile),
            centre: (0.0, 0.0),
        }
    }

    /// A point of the table, in pixels from the middle of the felt.
    pub fn pixels(self, point: Point) -> (f32, f32) {
        let pixels = |at: i32, centre: f32| (at as f32 - centre) * self.unit();
        (
            pixels(point.x, self.centre.0),
            pixels(point.y, self.centre.1),
        )
    }

    /// The camera stays as it is while it shows what it should.
    pub(super) fn follow(self, felt: Felt, framing: &Framing) -> Self {
        let Framing {
            whole,
            expected,
            spinner,
            ..
        } = *framing;
        if self.shows(felt, whole) {
            return self;
        }
        let needed = framing.parts.iter().copied().reduce(Rect::union);
        let is_shrunk = needed.is_some_and(|needed| {
            (felt.shrunk_tile()..felt.min_tile).contains(&felt.fit(needed, 0.0))
        });
        let tile = match is_shrunk {
            true => felt.shrunk_tile(),
            false => felt.fit(expected, MARGIN).min(self.tile).max(felt.min_tile),
        };
        let fits = |rect: Rect| felt.fit(rect, 0.0) >= tile;
        let with_part = |all: Rect, part: Rect| Some(all.union(part)).filter(|&union| fits(union));
        let parts = framing.parts.iter().copied();
        let parts = parts.reduce(|all, part| with_part(all, part).unwrap_or(all));
        let wanted = parts.filter(|_| !fits(whole)).unwrap_or(whole);
        if tile == self.tile && self.shows(felt, wanted) {
            return self;
        }
        let middle = |low: i32, high: i32| (low + high) as f32 / 2.0;
        let centre = match spinner {
            Some(spinner) => (spinner.x as f32, spinner.y as f32),
            None => (
                middle(whole.left, whole.right),
                middle(whole.top, whole.bottom),
            ),
        };
        let camera = Self { tile, centre }
            .panned_to(felt, expected, SLACK)
            .panned_to(felt, whole, SLACK);
        camera.panned_to(felt, wanted, SLACK)
    }

    /// The camera after a drag or a pinch that took the pixel `from` to `to`, and made things
    /// `zoom` times as large.
    pub fn moved(
        self,
        felt: Felt,
        whole: Rect,
        (from, to): ((f32, f32), (f32, f32)),
        zoom: f32,
    ) -> Self {
        let least = felt.fit(whole, 0.0).min(self.tile);
        let tile = (self.tile * zoom).min(felt.largest_tile()).max(least);
        let zoomed = Self { tile, ..self };
        let centre = (
            self.centre.0 + from.0 / self.unit() - to.0 / zoomed.unit(),
            self.centre.1 + from.1 / self.unit() - to.1 / zoomed.unit(),
        );
        Self { tile, centre }.panned_to(felt, whole, SLACK)
    }

    pub fn shows(self, felt: Felt, rect: Rect) -> bool {
        // Rounding must not put out of view what was fitted exactly.
        let (right, bottom) = (felt.width / 2.0 + 0.01, felt.height / 2.0 + 0.01);
        let corners = [(rect.left, rect.top), (rect.right, rect.bottom)];
        corners.into_iter().all(|(x, y)| {
            let (x, y) = self.pixels(Point { x, y });
            x.abs() <= right && y.abs() <= bottom
        })
    }

    /// The camera panned just enough to show all of `rect`, with what `slack` there is room for.
    /// Along an axis on which `rect` is too long to show, the view stays within it.
    fn panned_to(self, felt: Felt, rect: Rect, slack: f32) -> Self {
        let keep = |centre: f32, low: i32, high: i32, pixels: f32| {
            let half = pixels / self.unit() / 2.0;
            let slack = (half - (high - low) as f32 / 2.0).clamp(0.0, slack);
            let limits = (low as f32 - slack + half, high as f32 + slack - half);
            centre.clamp(limits.0.min(limits.1), limits.0.max(limits.1))
        };
        let centre = (
            keep(self.centre.0, rect.left, rect.right, felt.width),
            keep(self.centre.1, rect.top, rect.bottom, felt.height),
        );
        Self { centre, ..self }
    }

    fn unit(self) -> f32 {
        self.tile / SQUARE as f32
    }
}
