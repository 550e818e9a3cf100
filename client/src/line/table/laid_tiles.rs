//! The tiles on the felt: those that were laid, and ghosts, which show where a move would land.

use dioxus::prelude::*;
use dominoes_engine::{Action, Arm, LogEntry};

use super::choices::{action_of, choice_of};
use super::render::Render;
use super::seats::edge;
use crate::base::art::TileFace;
use crate::base::table::Table;
use crate::line::layout::{Layout, PlacedTile, Point};
use crate::line::scene::Scene;

/// The short side of a `.dm-laid` before it is scaled.
pub(super) const DRAWN_TILE: i32 = 50;

/// The moves to draw as ghosts, each with its mark if it has one.
pub(super) fn ghosts(render: &Render) -> Vec<(Action, Option<&'static str>)> {
    let Render {
        table,
        scene,
        props,
    } = *render;
    let marks = props
        .advice
        .map(|advice| advice.marks(table, scene.view, Action::tile));
    if let Some(marks) = marks.filter(|marks| !marks.is_empty()) {
        return marks
            .into_iter()
            .map(|(action, mark)| (action, Some(mark)))
            .collect();
    }
    let hinted = table.selected().filter(|_| table.hints);
    let fits = |action: &Action| matches!(*action, Action::Play { tile, arm: Some(_) } if Some(tile) == hinted);
    let legal = table.choices.iter().copied().map(action_of);
    legal.filter(fits).map(|action| (action, None)).collect()
}

/// A point of the table, in pixels at the size that the line is drawn.
fn drawn(point: Point) -> (i32, i32) {
    (point.x * DRAWN_TILE / 2, point.y * DRAWN_TILE / 2)
}

fn matrix(placed: &PlacedTile) -> String {
    let (x, y) = drawn(placed.centre);
    let Point { x: cos, y: sin } = placed.axis;
    format!("matrix({cos},{sin},{},{cos},{x},{y})", -sin)
}

/// Puts a badge on the middle of a tile.
fn badge_transform(placed: &PlacedTile) -> String {
    let (x, y) = drawn(placed.centre);
    format!("translate({x}px,{y}px)")
}

/// What a screen reader is told of the line.
pub(super) fn label(table: &Table, layout: &Layout) -> String {
    let tiles: Vec<String> = layout
        .tiles
        .iter()
        .map(|placed| placed.tile.to_string())
        .collect();
    match tiles.join(", ") {
        tiles if tiles.is_empty() => table.language.text("say-no-ends"),
        tiles => table
            .language
            .format("line-tiles", &[("tiles", tiles.into())]),
    }
}

/// With `shows_moves`, each tile bears the face of whoever laid it.
pub(super) fn tiles(
    render: &Render,
    layout: &Layout,
    ghosts: &[(Action, Option<&'static str>)],
    shows_moves: bool,
) -> Element {
    let Render { table, scene, .. } = *render;
    let plays = scene.log.iter();
    let plays = plays
        .filter(|entry| entry.action.tile().is_some())
        .zip(&layout.tiles);
    let ghosts = ghosts.iter().zip(&layout.ghosts);
    let ghosts =
        ghosts.filter_map(|(&(action, label), at)| Some(ghost(table, action, label, &(*at)?)));
    rsx! {
        // The tiles are in the order of play, since moving an element would cut its animation
        // short.
        {plays.clone().map(|(entry, placed)| laid(render, entry, placed))}
        {ghosts}
        for (entry , placed) in plays.filter(|_| shows_moves) {
            div { class: "dm-badge", transform: badge_transform(placed), {table.avatar(entry.player_id)} }
        }
        {capicua_arrows(scene, layout)}
    }
}

fn laid(render: &Render, entry: &LogEntry, placed: &PlacedTile) -> Element {
    let Render { table, scene, .. } = *render;
    let is_last = scene.last_laid().is_some_and(|last| last.seq == entry.seq);
    // The player's own tile has come from the rack already.
    let from = if table.viewers.contains(&entry.player_id) {
        "hand"
    } else {
        edge(render, entry.player_id)
    };
    rsx! {
        div {
            key: "{placed.tile}",
            class: "dm-laid",
            "data-tile": "{placed.tile}",
            "data-last": is_last,
            "data-from": is_last.then_some(from),
            "data-axis": "{placed.axis.x} {placed.axis.y}",
            // A nearer tile hides the edge of the one behind it.
            z_index: "{placed.centre.y}",
            transform: matrix(placed),
            TileFace {
                tile: placed.tile,
                starred: scene.line.spinner == Some(placed.tile),
                highlighted: table.highlighted.contains(&placed.tile),
            }
        }
    }
}

fn ghost(table: &Table, action: Action, label: Option<&str>, placed: &PlacedTile) -> Element {
    let controls = table.controls;
    rsx! {
        div {
            class: "dm-ghost",
            "data-axis": table.preferences.numerals.then(|| format!("{} {}", placed.axis.x, placed.axis.y)),
            "data-mark": label,
            "data-move": "{action}",
            transform: matrix(placed),
            onclick: move |event| {
                event.stop_propagation();
                controls.press(move || _ = controls.send(choice_of(action)));
            },
            TileFace { tile: placed.tile }
        }
        if let Some(label) = label {
            div { class: "dm-badge", "data-mark": label, transform: badge_transform(placed),
                svg { view_box: "0 0 12 12",
                    path { d: if label == "best" { "M3 6l2 3 4-5" } else { "M4 4l4 4m0-4l-4 4" } }
                }
            }
        }
    }
}

/// After a capicúa, an arrow from the last tile to each end that it could have gone on.
fn capicua_arrows(scene: &Scene, layout: &Layout) -> Option<Element> {
    let is_capicua = scene.result?.award?.capicua.is_some();
    let Action::Play { arm, .. } = scene.last().filter(|_| is_capicua)?.action else {
        return None;
    };
    let last = layout.tiles.last()?;
    let joined = scene
        .line
        .arm(arm?)
        .iter()
        .rev()
        .nth(1)
        .or(scene.line.lead.as_ref());
    let joined = layout
        .tiles
        .iter()
        .find(|placed| Some(placed.tile) == joined.map(|laid| laid.tile))?;
    let target = |own: Arm, tip| {
        if Some(own) == arm { joined.centre } else { tip }
    };
    let (x, y) = drawn(last.centre);
    let curve = |to| {
        let (across, down) = drawn(to);
        let (across, down) = (across - x, down - y);
        // Both arrows bow to one side, by a third of their length.
        let bow = (across / 2 + down / 3, down / 2 - across / 3);
        let (back_x, back_y) = ((bow.0 - across) as f32, (bow.1 - down) as f32);
        let barb = 16.0 / (back_x * back_x + back_y * back_y).sqrt().max(1.0);
        let (u, v) = ((back_x * barb) as i32, (back_y * barb) as i32);
        let barbs = format!(
            "m{} {}l{} {}l{} {}",
            u + v / 2,
            v - u / 2,
            -u - v / 2,
            u / 2 - v,
            u - v / 2,
            v + u / 2
        );
        format!("M{x} {y}q{} {} {across} {down}{barbs}", bow.0, bow.1)
    };
    Some(rsx! {
        for end in &layout.ends {
            svg { class: "dm-pointer", "aria-hidden": "true",
                path { d: curve(target(end.arm, end.tip)), "pathLength": "1" }
            }
        }
    })
}
