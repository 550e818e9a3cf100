//! The tiles of the star and of the tree, which lie at any angle.

use dioxus::prelude::*;
use dominoes_engine::Tile;
use dominoes_engine::trains::Laid;

use super::render::Render;
use crate::base::table::markup::{px, translate};
use crate::trains::art::{DRAWN_TILE, outward_face, pose_style};
use crate::trains::layout::{Camera, Point, Pose};

/// The width in pixels below which a tile shows numerals, as in `tiles.css`.
const SMALL_TILE: f32 = 28.0;

/// The layer that holds `tiles` at the camera's scale. `label` is what a screen reader is told.
pub(super) fn layer(camera: Camera, label: String, tiles: Element) -> Element {
    let origin = camera.pixels(Point::default());
    let scale = format!("scale(calc({} / {}))", camera.tile as u8, DRAWN_TILE as u8);
    rsx! {
        div {
            class: "dm-line",
            role: "img",
            aria_label: label,
            "data-small-tiles": camera.tile < SMALL_TILE,
            transform: "{translate(origin.x, origin.y)} {scale}",
            {tiles}
        }
    }
}

/// With `shows_moves`, the tile bears the face of whoever laid it.
pub(super) fn laid_tile(
    render: &Render,
    (tile, outer): (Tile, u8),
    pose: Pose,
    shows_moves: bool,
) -> Element {
    let Render { table, scene, .. } = *render;
    let last = scene.last_laid().filter(|(laid, _)| laid.tile == tile);
    // The player's own tile has come from the rack already.
    let from = last.map(|(_, seat)| match table.viewers.contains(&seat) {
        true => "hand",
        false => "top",
    });
    let mut log = scene.log.iter().filter(|_| shows_moves);
    let entry = log.find(|entry| entry.action.tile() == Some(tile));
    let centre = pose.centre * DRAWN_TILE;
    rsx! {
        div {
            key: "{tile}",
            class: "dm-laid",
            "data-tile": "{tile}",
            "data-last": last.is_some(),
            "data-from": from,
            "data-waits": is_waiting(render, tile),
            z_index: "{centre.y as i32}",
            ..pose_style(pose),
            {outward_face(tile, outer, table.highlighted.contains(&tile))}
        }
        if let Some(entry) = entry {
            div { class: "dm-badge", transform: translate(centre.x, centre.y), {table.avatar(entry.player_id)} }
        }
    }
}

/// Whether a tile is a double that waits for a cover or for toes.
pub(super) fn is_waiting(render: &Render, tile: Tile) -> bool {
    let mut doubles = render.scene.tableau.open_doubles.iter();
    render.scene.result.is_none() && doubles.any(|double| double.tile == tile)
}

/// Something that keeps its size on the screen, with its middle at a point of the table.
pub(super) fn pinned(camera: Camera, at: Point, content: Element) -> Element {
    let at = camera.pixels(at);
    rsx! {
        div { class: "dm-pinned", transform: translate(at.x, at.y), font_size: px(camera.tile), {content} }
    }
}

/// Tiles as a screen reader says them, each with its inner half first.
pub(super) fn in_words(tiles: &[Laid]) -> String {
    let name = |laid: &Laid| format!("{}-{}", laid.tile.other_half(laid.outer), laid.outer);
    Vec::from_iter(tiles.iter().map(name)).join(", ")
}

/// A train's name and its tiles, for a screen reader.
pub(super) fn train_in_words(render: &Render, name: String, tiles: &[Laid]) -> String {
    let args = [
        ("name", name.into()),
        ("count", tiles.len().into()),
        ("tiles", in_words(tiles).into()),
    ];
    render.table.language.format("trains-train-tiles", &args)
}
