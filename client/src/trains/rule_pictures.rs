//! The small pictures that go with the rules in words. Each takes the number of the match's first
//! engine and the number of arms.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::art::{DRAWN_TILE, marker, outward_face, pose_style};
use super::layout::{Branch, Point, Pose, Tree};
use crate::base::table::markup::{px, translate};

/// A tile's width in a picture, in pixels.
const TILE: f32 = 22.0;
const RIGHT: Point = Point::new(1.0, 0.0);

/// A tile's inner and outer numbers, and its place.
type Piece = (u8, u8, Pose);

/// The engines of the first hands, and that of the last.
pub(super) fn engines(highest: u8, _: u8) -> Element {
    let first = (1..=highest).rev().take(3);
    let place = |(index, number): (usize, u8)| {
        let gap = if number == 0 && highest > 3 { 1.2 } else { 0.0 };
        let joint = RIGHT * (index as f32 * 1.4 + gap);
        (number, number, Pose::at(joint, RIGHT, true))
    };
    picture(first.chain([0]).enumerate().map(place).collect(), None)
}

pub(super) fn trains(_: u8, _: u8) -> Element {
    let engine = (9, 9, Pose::at(RIGHT * -0.5, RIGHT, true));
    let spoke = |angle: f32, numbers: &[u8]| {
        let heading = Point::towards(angle);
        train(heading * engine.2.reach(heading), heading, numbers)
    };
    let spokes = [
        spoke(-0.5, &[9, 4, 7]),
        spoke(0.5, &[9, 2]),
        spoke(3.0, &[9, 5, 1]),
    ];
    picture([vec![engine], spokes.concat()].concat(), None)
}

pub(super) fn marked_train(_: u8, _: u8) -> Element {
    let pieces = train(Point::default(), RIGHT, &[9, 4, 7, 3]);
    picture(pieces, Some(RIGHT * 7.0))
}

pub(super) fn covered_double(_: u8, _: u8) -> Element {
    picture(train(Point::default(), RIGHT, &[9, 4, 6, 6, 2]), None)
}

pub(super) fn arms(_: u8, arms: u8) -> Element {
    let arm = Branch {
        on: 0,
        is_double: false,
    };
    let tree = Tree::new(arms.into(), &vec![arm; arms.into()], (40.0, 39.0));
    let poses = tree.map_or(Vec::new(), |tree| tree.poses);
    let pieces = [9, 4, 7, 2, 5, 1, 3].into_iter().zip(poses);
    picture(pieces.map(|(outer, pose)| (9, outer, pose)).collect(), None)
}

pub(super) fn foot(_: u8, _: u8) -> Element {
    let mut pieces = train(Point::default(), RIGHT, &[9, 4, 6, 6]);
    let toes = [2, 5, 1].into_iter().zip(pieces[2].2.toes());
    pieces.extend(toes.map(|(outer, pose)| (6, outer, pose)));
    picture(pieces, None)
}

/// A straight train from `start`, with a tile for each two `numbers` that are neighbours.
fn train(start: Point, heading: Point, numbers: &[u8]) -> Vec<Piece> {
    let mut joint = start;
    let lay = |pair: &[u8]| {
        let pose = Pose::at(joint, heading, pair[0] == pair[1]);
        joint = pose.tip();
        (pair[0], pair[1], pose)
    };
    numbers.windows(2).map(lay).collect()
}

/// The words say all that a picture does, so screen readers are not told of it.
fn picture(pieces: Vec<Piece>, marker_at: Option<Point>) -> Element {
    let extent = |x: f32, y: f32| {
        let side = Point::new(x, y);
        let tiles = pieces.iter();
        let tiles = tiles.map(|(.., pose)| pose.centre.dot(side) + pose.reach(side));
        let marker = marker_at.map(|at| at.dot(side) + 0.7);
        tiles.chain(marker).fold(f32::MIN, f32::max)
    };
    let (right, left) = (extent(1.0, 0.0), extent(-1.0, 0.0));
    let (down, up) = (extent(0.0, 1.0), extent(0.0, -1.0));
    let shift = Point::new(left - right, up - down) * (TILE / 2.0);
    let camera = format!(
        "{} scale(calc({} / {}))",
        translate(shift.x, shift.y),
        TILE as u8,
        DRAWN_TILE as u8
    );
    let tiles = pieces.iter().filter_map(|&(inner, outer, pose)| {
        let face = outward_face(Tile::new(inner, outer)?, outer, false);
        Some(rsx! {
            div { class: "dm-laid", ..pose_style(pose), {face} }
        })
    });
    rsx! {
        div {
            class: "dm-picture",
            "aria-hidden": "true",
            width: px((left + right + 1.0) * TILE),
            height: px((up + down + 0.8) * TILE),
            div { class: "dm-line", transform: camera,
                {tiles}
                if let Some(at) = marker_at {
                    div { class: "dm-badge", transform: translate(at.x * DRAWN_TILE, at.y * DRAWN_TILE),
                        span { {marker()} }
                    }
                }
            }
        }
    }
}
