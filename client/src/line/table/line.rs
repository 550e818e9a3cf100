//! The tiles on the felt: those that were laid, and ghosts of those that might be.

use dioxus::prelude::*;
use dominoes_engine::{Action, Arm, LogEntry};

use super::{Render, seats};
use crate::line::layout::{Layout, Placed, Point};
use crate::line::narration::Playhead;
use crate::{Advice, TileFace};

/// The short side of a `.dm-laid` before it is scaled.
pub(super) const DRAWN_TILE: i32 = 50;

/// The moves to draw as ghosts, each with its mark if it has one.
pub(super) fn ghosts(table: &Render) -> Vec<(Action, Option<&'static str>)> {
    // A tap on a ghost makes its move, so advice gives way to any other tile that is picked up.
    let is_in_hand = |it: &Advice| {
        table
            .selected()
            .is_none_or(|tile| it.best.tile() == Some(tile))
    };
    // Advice is about the newest view, which live play may have yet to show.
    let is_due = !table.is_live() || table.scene.at == Playhead::now(table.view);
    let advice = table.props.advice.filter(|_| is_due);
    if let Some(Advice { played, best }) = advice.filter(is_in_hand) {
        let played = played
            .filter(|&it| it != best)
            .map(|it| (it, Some("played")));
        return played.into_iter().chain([(best, Some("best"))]).collect();
    }
    let held = table.selected().filter(|_| table.hints());
    let fits =
        |it: &&Action| matches!(**it, Action::Play { tile, arm: Some(_) } if Some(tile) == held);
    table
        .legal
        .iter()
        .filter(fits)
        .map(|&it| (it, None))
        .collect()
}

/// A point of the table, in pixels at the size that the line is drawn.
fn drawn(point: Point) -> (i32, i32) {
    (point.x * DRAWN_TILE / 2, point.y * DRAWN_TILE / 2)
}

fn matrix(placed: &Placed) -> String {
    let ((x, y), Point { x: cos, y: sin }) = (drawn(placed.centre), placed.axis);
    format!("matrix({cos},{sin},{},{cos},{x},{y})", -sin)
}

/// Puts a badge on the middle of a tile.
fn pin(placed: &Placed) -> String {
    let (x, y) = drawn(placed.centre);
    format!("translate({x}px,{y}px)")
}

/// What a screen reader is told of the line.
pub(super) fn label(table: &Render, layout: &Layout) -> String {
    let tiles: Vec<String> = layout.tiles.iter().map(|it| it.tile.to_string()).collect();
    match tiles.join(", ") {
        tiles if tiles.is_empty() => table.language.text("say-no-ends"),
        tiles => table
            .language
            .format("line-tiles", &[("tiles", tiles.into())]),
    }
}

/// With `reading`, each tile bears the face of whoever laid it.
pub(super) fn tiles(
    table: &Render,
    layout: &Layout,
    ghosts: &[(Action, Option<&'static str>)],
    reading: bool,
) -> Element {
    let plays = table.scene.log.iter();
    let plays = plays
        .filter(|it| it.action.tile().is_some())
        .zip(&layout.tiles);
    let ghosts = ghosts.iter().zip(&layout.ghosts);
    let ghosts =
        ghosts.filter_map(|(&(action, label), at)| Some(ghost(table, action, label, &(*at)?)));
    rsx! {
        // In the order of play, so that no tile's element is moved, which would cut its flight short.
        {plays.clone().map(|(entry, placed)| laid(table, entry, placed))}
        {ghosts}
        for (entry , placed) in plays.filter(|_| reading) {
            div { class: "dm-badge", transform: pin(placed), {seats::avatar(table, entry.player_id)} }
        }
        {arrows(table, layout)}
    }
}

fn laid(table: &Render, entry: &LogEntry, placed: &Placed) -> Element {
    let is_last = table
        .scene
        .last_laid()
        .is_some_and(|it| it.seq == entry.seq);
    // The player's own tile has come from the rack already.
    let from = if table.view.viewer_ids.contains(&entry.player_id) {
        "hand"
    } else {
        seats::edge(table, entry.player_id)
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
                starred: table.scene.line.spinner == Some(placed.tile),
                highlighted: table.is_highlighted(placed.tile),
            }
        }
    }
}

fn ghost(table: &Render, action: Action, label: Option<&str>, placed: &Placed) -> Element {
    let controls = table.controls;
    rsx! {
        div {
            class: "dm-ghost",
            "data-mark": label,
            "data-move": "{action}",
            transform: matrix(placed),
            onclick: move |event| {
                event.stop_propagation();
                controls.press(move || _ = controls.send(action));
            },
            TileFace { tile: placed.tile }
        }
        if let Some(label) = label {
            div { class: "dm-badge", "data-mark": label, transform: pin(placed),
                svg { view_box: "0 0 12 12",
                    path { d: if label == "best" { "M3 6l2 3 4-5" } else { "M4 4l4 4m0-4l-4 4" } }
                }
            }
        }
    }
}

/// After a capicúa, an arrow from the last tile to each end that it could have gone on.
fn arrows(table: &Render, layout: &Layout) -> Option<Element> {
    let scene = table.scene;
    scene.result?.award?.capicua?;
    let (Action::Play { arm, .. }, last) = (scene.last()?.action, layout.tiles.last()?) else {
        return None;
    };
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
        .find(|it| Some(it.tile) == joined.map(|laid| laid.tile))?;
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
        for opening in &layout.openings {
            svg { class: "dm-pointer", "aria-hidden": "true",
                path { d: curve(target(opening.arm, opening.tip)), "pathLength": "1" }
            }
        }
    })
}
