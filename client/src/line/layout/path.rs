//! Lays the line a tile at a time. A tile's place depends only on the tiles before it.
//!
//! Each arm has a part of the table to itself, which has no far edge, so no end is ever walled in.
//! With two arms that is one side of the first lane. With a spinner it is a quarter of the table.

use dominoes_engine::{Arm, Tile, TileSet};

use super::grid::{Point, Pose, Rect};
use super::lanes::{LANE_PITCH, Lanes};

/// A tile's long side.
const LENGTH: i32 = 4;
/// What a double and the tile that must follow it add to a run.
const DOUBLE_AND_TILE: i32 = 6;

/// The open end of an arm.
#[derive(Clone, Copy, Debug)]
struct Tip {
    /// The arm's last tile, and where that lies, headed along this arm.
    tile: Tile,
    pose: Pose,
    /// The `y` of the next lane, at the least.
    next_lane: i32,
    /// The way that the next lane runs: 1 or -1 in `x`.
    next_way: i32,
    has_turned: bool,
}

/// The line so far.
#[derive(Clone, Debug)]
pub(super) struct Path {
    lanes: Lanes,
    tips: [Option<Tip>; 4],
    /// The doubles that are not on the table.
    doubles: TileSet,
    /// The spinner's centre, once it is down.
    spinner: Option<Point>,
    /// The stretch of `x` that the line has taken, up to a lane's length.
    span: (i32, i32),
}

impl Path {
    pub fn new(lanes: Lanes) -> Self {
        Self {
            lanes,
            tips: [None; 4],
            doubles: lanes.doubles,
            spinner: None,
            span: (0, 0),
        }
    }

    pub fn spinner(&self) -> Option<Point> {
        self.spinner
    }

    /// `whole`, and as much more as one more tile could add before its lane ends.
    pub fn expected(&self, whole: Rect) -> Rect {
        let Lanes { length, reach, .. } = self.lanes;
        let limits = match self.spinner {
            Some(spinner) => Rect::around(spinner, reach, LANE_PITCH + 3),
            None => {
                let spare = (length + LENGTH - (whole.right - whole.left)) / 2;
                Rect {
                    left: whole.left - spare,
                    right: whole.right + spare,
                    ..whole
                }
            }
        };
        whole.union(Rect {
            left: (whole.left - LENGTH).max(limits.left),
            top: (whole.top - LENGTH).max(limits.top),
            right: (whole.right + LENGTH).min(limits.right),
            bottom: (whole.bottom + LENGTH).min(limits.bottom),
        })
    }

    /// An arm's last tile, and where it lies.
    pub fn tip(&self, arm: Arm) -> Option<(Tile, Pose)> {
        self.tips[arm.index()].map(|tip| (tip.tile, tip.pose))
    }

    /// Where `tile` would lie on `arm`, or as the lead, with its `outer` number left open.
    pub fn pose(&self, arm: Option<Arm>, tile: Tile, outer: u8) -> Option<Pose> {
        let Some(arm) = arm else {
            let lead = Pose::lengthwise(Point::default(), Point::EAST);
            return Some(Pose {
                is_crosswise: tile.is_double(),
                ..lead
            });
        };
        let tip = self.tips[arm.index()]?;
        let double = Tile::new(outer, outer)?;
        Some(if tile.is_double() {
            tip.crosswise()
        } else {
            self.plain(arm, tip, self.doubles.contains(double))
        })
    }

    /// Every place that an arm's next tile could take.
    pub fn next_poses(&self, arm: Arm) -> Option<[Pose; 3]> {
        let tip = self.tips[arm.index()]?;
        let plain = [true, false].map(|double_may_follow| self.plain(arm, tip, double_may_follow));
        // A double never follows a double.
        let double = Some(tip.crosswise()).filter(|_| !tip.tile.is_double());
        Some([plain[0], plain[1], double.unwrap_or(plain[0])])
    }

    /// Lays `tile` at the place that [`pose`](Self::pose) gave it.
    pub fn lay(&mut self, arm: Option<Arm>, tile: Tile, pose: Pose, is_spinner: bool) {
        self.doubles.remove(tile);
        let Rect { left, right, .. } = pose.rect();
        let length = self.lanes.length;
        self.span.1 = self.span.1.max(right).min(self.span.0 + length);
        self.span.0 = self.span.0.min(left).max(self.span.1 - length);
        match arm {
            Some(arm) => self.extend(arm, tile, pose),
            None => {
                for arm in [Arm::Left, Arm::Right] {
                    self.begin(arm, tile, pose);
                }
            }
        }
        if is_spinner {
            self.spinner = Some(pose.centre);
            for arm in [Arm::Up, Arm::Down] {
                self.begin(arm, tile, pose);
            }
        }
    }

    fn begin(&mut self, arm: Arm, tile: Tile, pose: Pose) {
        let out = outward(arm);
        let is_across = is_across(arm);
        let heading = if is_across { Point::SOUTH } else { Point::EAST };
        self.tips[arm.index()] = Some(Tip {
            tile,
            pose: Pose {
                centre: pose.centre,
                heading: heading * out,
                // The spinner lies along the arms that leave its two ends.
                is_crosswise: pose.is_crosswise && !is_across,
            },
            next_lane: LANE_PITCH * out,
            next_way: -out,
            has_turned: false,
        });
    }

    fn extend(&mut self, arm: Arm, tile: Tile, pose: Pose) {
        if let Some(tip) = &mut self.tips[arm.index()] {
            tip.has_turned |= pose.heading != tip.pose.heading;
            (tip.tile, tip.pose) = (tile, pose);
            if pose.heading.y == 0 {
                tip.next_lane = pose.centre.y + LANE_PITCH * outward(arm);
                tip.next_way = -pose.heading.x;
            }
        }
    }

    /// The place of a tile that is no double.
    fn plain(&self, arm: Arm, tip: Tip, double_may_follow: bool) -> Pose {
        let square = tip.pose.tip();
        let heading = tip.pose.heading;
        let beside = |way: Point| Pose::lengthwise(square + way * 3, way);
        let straight = beside(heading);
        let out = outward(arm);
        // Four arms that all turned the same way would draw a swastika, so the last runs straight.
        let turned = self
            .tips
            .iter()
            .flatten()
            .filter(|tip| tip.has_turned)
            .count();
        if tip.tile.is_double() || !tip.has_turned && turned == Arm::ALL.len() - 1 {
            return straight;
        }
        if heading.y == 0 {
            let may_run =
                self.is_in_lane(straight) && self.is_clear(arm, straight, double_may_follow);
            return if may_run {
                straight
            } else {
                beside(Point::SOUTH * out)
            };
        }
        let way = Point::EAST * tip.next_way;
        let ahead = Pose::lengthwise(square + heading * 2 + way, way);
        let has_reached = |pose: Pose| (pose.centre.y - tip.next_lane) * out >= 0;
        if has_reached(beside(way)) && self.is_clear(arm, beside(way), double_may_follow) {
            beside(way)
        } else if has_reached(ahead) && self.is_clear(arm, ahead, double_may_follow) {
            ahead
        } else {
            straight
        }
    }

    /// Whether a tile that runs along a lane ends before the lane does.
    fn is_in_lane(&self, pose: Pose) -> bool {
        let way = pose.heading.x;
        let end = pose.centre.x + 2 * way;
        match self.spinner {
            Some(spinner) => (end - spinner.x) * way <= self.lanes.reach,
            // The line stays straight until the spinner comes, so that its four quarters are free.
            None if self.lanes.has_spinner => true,
            None if way > 0 => end - self.span.0 <= self.lanes.length,
            None => self.span.1 - end <= self.lanes.length,
        }
    }

    /// Whether an arm could still turn inside its own quarter, whatever follows a tile at `pose`.
    fn is_clear(&self, arm: Arm, pose: Pose, double_may_follow: bool) -> bool {
        let Some(spinner) = self.spinner else {
            return true;
        };
        // An arm across the felt owns the strip that its doubles lie in, on both sides of the
        // spinner.
        let (side, border) = if is_across(arm) {
            (-outward(arm), -2)
        } else {
            (outward(arm), 3)
        };
        // Doubles may come as every other tile until none is left, and no turn is made meanwhile.
        let doubles = self.doubles.len() as i32 * i32::from(double_may_follow);
        // A double that follows the corner reaches 2 from the middle of the last square.
        let needed = doubles * DOUBLE_AND_TILE + 2;
        pose.heading.x == side || (pose.tip().x - spinner.x) * side - needed >= border
    }
}

impl Tip {
    fn crosswise(self) -> Pose {
        let heading = self.pose.heading;
        Pose::crosswise(self.pose.tip() + heading * 2, heading)
    }
}

/// The way in `y` that an arm's lanes follow one another, so that every arm first turns clockwise.
fn outward(arm: Arm) -> i32 {
    match arm {
        Arm::Right | Arm::Down => 1,
        Arm::Left | Arm::Up => -1,
    }
}

fn is_across(arm: Arm) -> bool {
    matches!(arm, Arm::Up | Arm::Down)
}
