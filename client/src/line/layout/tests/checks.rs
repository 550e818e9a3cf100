//! Checks a layout by its tiles' squares alone, as a player would.

use dominoes_engine::{Arm, Line};

use crate::line::layout::{Camera, Felt, Layout, PlacedTile, Point, Rect};

pub type Checked = Result<(), String>;

fn ensure(holds: bool, fault: impl FnOnce() -> String) -> Checked {
    holds.then_some(()).ok_or_else(fault)
}

/// The square and the number of each half of a tile.
fn halves(placed: PlacedTile) -> [(Rect, u8); 2] {
    [(-1, placed.tile.high()), (1, placed.tile.low())].map(|(way, number)| {
        (
            Rect::around(placed.centre + placed.axis * way, 1, 1),
            number,
        )
    })
}

fn gap(one: PlacedTile, other: PlacedTile) -> i32 {
    let gaps = halves(one).map(|(own, _)| halves(other).map(|(square, _)| own.gap(square)));
    gaps.into_iter().flatten().min().unwrap()
}

/// The length of edge that two squares share.
fn shared_edge(one: Rect, other: Rect) -> i32 {
    let across = one.right.min(other.right) - one.left.max(other.left);
    let down = one.bottom.min(other.bottom) - one.top.max(other.top);
    if across.min(down) == 0 {
        across.max(down)
    } else {
        0
    }
}

/// Two tiles that follow one another share a whole square's edge, between equal numbers.
pub fn join(one: PlacedTile, other: PlacedTile) -> Checked {
    let mut shared = 0;
    for (square, number) in halves(one) {
        for (other_square, other_number) in halves(other) {
            let edge = shared_edge(square, other_square);
            ensure(edge == 0 || number == other_number, || {
                format!("{} touches {} wrongly", one.tile, other.tile)
            })?;
            shared += edge;
        }
    }
    ensure(gap(one, other) == 0 && shared == 2, || {
        format!("{} is not joined to {}", one.tile, other.tile)
    })
}

/// A double's neighbour is centred on a long side and points away from it, or on an end if
/// `endwise`.
fn centred(double: PlacedTile, neighbour: PlacedTile, endwise: bool) -> Checked {
    let (way, reach) = if endwise {
        (double.axis, 4)
    } else {
        (double.axis.turned(), 3)
    };
    let is_centred = [reach, -reach]
        .iter()
        .any(|&distance| double.centre + way * distance == neighbour.centre);
    let points_away = neighbour.axis == way || neighbour.axis == way * -1;
    ensure(is_centred && points_away, || {
        format!("{} is not crosswise to {}", double.tile, neighbour.tile)
    })
}

/// Each tile of the line with the one that it follows, and whether it is on an end of the spinner.
fn joins(line: &Line, layout: &Layout) -> Vec<(PlacedTile, PlacedTile, bool)> {
    let placed = |tile| {
        *layout
            .tiles
            .iter()
            .find(|placed| placed.tile == tile)
            .unwrap()
    };
    let mut joins = Vec::new();
    for arm in Arm::ALL {
        let is_endwise = matches!(arm, Arm::Up | Arm::Down);
        let root = if is_endwise {
            line.spinner
        } else {
            line.lead.map(|lead| lead.tile)
        };
        let tiles = root
            .into_iter()
            .chain(line.arm(arm).iter().map(|laid| laid.tile));
        let tiles: Vec<PlacedTile> = tiles.map(placed).collect();
        let pairs = tiles.windows(2).enumerate();
        joins.extend(pairs.map(|(index, pair)| (pair[0], pair[1], is_endwise && index == 0)));
    }
    joins
}

/// The line is whole, its doubles are crosswise, and tiles that do not follow one another are
/// apart.
pub fn tiles(line: &Line, layout: &Layout) -> Checked {
    let is_whole =
        layout.tiles.len() == line.tiles().count() && layout.ends.len() == line.ends.len();
    ensure(is_whole, || "something is missing".to_owned())?;
    let joins = joins(line, layout);
    for &(one, next, is_endwise) in &joins {
        join(one, next)?;
        if one.tile.is_double() {
            centred(one, next, is_endwise)?;
        } else if next.tile.is_double() {
            centred(next, one, false)?;
        }
    }
    let Some((&last, earlier)) = layout.tiles.split_last() else {
        return Ok(());
    };
    let joined = joins
        .iter()
        .find(|(_, next, _)| *next == last)
        .map(|&(one, ..)| one);
    apart(last, earlier, joined)
}

pub fn apart(tile: PlacedTile, others: &[PlacedTile], joined: Option<PlacedTile>) -> Checked {
    let touched = others
        .iter()
        .find(|&&other| Some(other) != joined && gap(other, tile) <= 0);
    ensure(touched.is_none(), || {
        format!("{} touches {touched:?}", tile.tile)
    })
}

pub fn is_in_view(camera: Camera, felt: Felt, placed: PlacedTile) -> bool {
    let reach = Point {
        x: 1 + placed.axis.x.abs(),
        y: 1 + placed.axis.y.abs(),
    };
    [reach, reach * -1].into_iter().all(|corner| {
        let (x, y) = camera.pixels(placed.centre + corner);
        x.abs() * 2.0 <= felt.width + 0.1 && y.abs() * 2.0 <= felt.height + 0.1
    })
}

/// Everything is in view, or else the tiles are at their smallest and the last of them is in view.
pub fn camera(camera: Camera, felt: Felt, layout: &Layout) -> Checked {
    ensure(camera.tile >= felt.shrunk_tile(), || {
        "the tiles are too small".to_owned()
    })?;
    // Until the tiles are at their smallest, the camera also shows wherever the next could go.
    let next = layout
        .ghosts
        .iter()
        .flatten()
        .filter(|_| camera.tile > felt.min_tile);
    let hidden = layout
        .tiles
        .iter()
        .chain(next)
        .find(|&&placed| !is_in_view(camera, felt, placed));
    let shows_last = layout
        .tiles
        .last()
        .is_none_or(|&last| is_in_view(camera, felt, last));
    let may_hide = camera.tile == felt.min_tile && shows_last;
    ensure(hidden.is_none() || may_hide, || {
        format!("{hidden:?} is out of view")
    })
}
