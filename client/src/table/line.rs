//! The tiles on the felt: those that were laid, and ghosts of those that might be.

use dioxus::prelude::*;
use dominoes_engine::{Action, Arm, LogEntry};

use super::{Render, seats, translate};
use crate::layout::{Layout, Placed};
use crate::story::Playhead;
use crate::{Advice, TileFace};

/// The short side of a `.dm-laid` before it is scaled.
const DRAWN_TILE: f32 = 50.0;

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

/// The line's own coordinates: pixels at the drawn size, from its first tile.
#[derive(Clone, Copy)]
struct Frame {
    first: (f32, f32),
    size: f32,
}

impl Frame {
    fn of(self, (x, y): (f32, f32)) -> (i32, i32) {
        let drawn = |length: f32| (length * DRAWN_TILE / self.size).round() as i32;
        (drawn(x - self.first.0), drawn(y - self.first.1))
    }

    /// A matrix turns the short way round when it is animated; an angle may not.
    fn matrix(self, placed: &Placed) -> String {
        let ((x, y), (cos, sin)) = (self.of((placed.x, placed.y)), placed.axis);
        format!("matrix({cos},{sin},{},{cos},{x},{y})", -sin)
    }

    fn pin(self, placed: &Placed) -> String {
        let (x, y) = self.of((placed.x, placed.y));
        format!("translate({x}px,{y}px)")
    }
}

/// With `reading`, each tile bears the face of whoever laid it.
pub(super) fn line(
    table: &Render,
    layout: &Layout,
    ghosts: &[(Action, Option<&'static str>)],
    reading: bool,
) -> Element {
    let tiles: Vec<String> = layout.tiles.iter().map(|it| it.tile.to_string()).collect();
    let label = match tiles.join(", ") {
        tiles if tiles.is_empty() => table.language.text("say-no-ends"),
        tiles => table
            .language
            .format("line-tiles", &[("tiles", tiles.into())]),
    };
    let frame = Frame {
        first: layout.tiles.first().map_or((0.0, 0.0), |it| (it.x, it.y)),
        size: layout.tile,
    };
    let percent = (layout.tile / DRAWN_TILE * 1000.0) as i32;
    let plays = table.scene.log.iter();
    let plays = plays
        .filter(|it| it.action.tile().is_some())
        .zip(&layout.tiles);
    let ghosts = ghosts.iter().zip(&layout.ghosts);
    let ghosts = ghosts
        .filter_map(|(&(action, label), at)| Some(ghost(table, action, label, &(*at)?, frame)));
    rsx! {
        div {
            class: "dm-line",
            role: "img",
            aria_label: label,
            // The line shifts and shrinks as one, which is far less to animate.
            transform: "{translate(frame.first.0, frame.first.1)} scale({percent / 10}.{percent % 10}%)",
            // In the order of play, so that no tile's element is moved, which would cut its glide short.
            {plays.clone().map(|(entry, placed)| laid(table, entry, placed, frame))}
            {ghosts}
            for (entry , placed) in plays.filter(|_| reading) {
                div { class: "dm-badge", transform: frame.pin(placed), {seats::avatar(table, entry.player_id)} }
            }
            {arrows(table, layout, frame)}
        }
    }
}

fn laid(table: &Render, entry: &LogEntry, placed: &Placed, frame: Frame) -> Element {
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
            "data-axis": "{placed.axis.0} {placed.axis.1}",
            // A nearer tile hides the edge of the one behind it.
            z_index: "{frame.of((placed.x, placed.y)).1}",
            transform: frame.matrix(placed),
            TileFace {
                tile: placed.tile,
                starred: table.scene.line.spinner == Some(placed.tile),
                highlighted: table.is_highlighted(placed.tile),
            }
        }
    }
}

fn ghost(
    table: &Render,
    action: Action,
    label: Option<&str>,
    placed: &Placed,
    frame: Frame,
) -> Element {
    let controls = table.controls;
    rsx! {
        div {
            class: "dm-ghost",
            "data-mark": label,
            "data-move": "{action}",
            transform: frame.matrix(placed),
            onclick: move |event| {
                event.stop_propagation();
                controls.press(move || _ = controls.send(action));
            },
            TileFace { tile: placed.tile }
        }
        if let Some(label) = label {
            div { class: "dm-badge", "data-mark": label, transform: frame.pin(placed),
                svg { view_box: "0 0 12 12",
                    path { d: if label == "best" { "M3 6l2 3 4-5" } else { "M4 4l4 4m0-4l-4 4" } }
                }
            }
        }
    }
}

/// After a capicúa, an arrow from the last tile to each end that it could have gone on.
fn arrows(table: &Render, layout: &Layout, frame: Frame) -> Option<Element> {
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
        if Some(own) == arm {
            (joined.x, joined.y)
        } else {
            tip
        }
    };
    let (x, y) = frame.of((last.x, last.y));
    let curve = |to| {
        let (across, down) = frame.of(to);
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
