//! The felt: the line, and the ends that take the next tile.

use dioxus::prelude::*;
use dominoes_engine::{Action, End, Tile};

use super::{Render, banner, measure, seats};
use crate::layout::{Felt, Layout, Opening, Placed, lay_out};
use crate::story::sounds_of;
use crate::{Sound, TileFace};

/// The short side of a `.dm-laid` before it is scaled.
const DRAWN_TILE: f32 = 50.0;
/// A phone's felt, until the real one has been measured.
const UNMEASURED: (f32, f32) = (358.0, 460.0);

pub(super) fn use_felt(table: &Render) -> Element {
    let size = use_signal(|| UNMEASURED);
    let (scene, mut controls) = (table.scene, table.controls);
    let (width, height) = size();
    let zoom = if table.props.preferences.big_tiles {
        1.35
    } else {
        1.0
    };
    let largest_tile = (width.min(height) / 9.5).clamp(30.0, 50.0) * zoom;
    let layout = lay_out(
        &scene.line,
        Felt {
            width,
            height,
            largest_tile,
        },
    );
    let tiles: Vec<String> = layout
        .tiles
        .iter()
        .map(|placed| placed.tile.to_string())
        .collect();
    let label = match tiles.join(", ") {
        tiles if tiles.is_empty() => table.language.text("say-no-ends"),
        tiles => table
            .language
            .format("line-tiles", &[("tiles", tiles.into())]),
    };
    let slam = scene
        .last()
        .is_some_and(|last| sounds_of(last, scene.result).contains(&Sound::Slam));
    let capicua = scene
        .result
        .is_some_and(|end| end.award.is_some_and(|it| it.capicua.is_some()));
    // In the order of play, so that no tile's element is moved, which would cut its glide short.
    let played = scene.log.iter().filter_map(|entry| entry.action.tile());
    let placed = played.filter_map(|tile| layout.tiles.iter().find(|placed| placed.tile == tile));
    let first = placed.clone().next().map_or((0.0, 0.0), |it| (it.x, it.y));
    let percent = f64::from((layout.tile / DRAWN_TILE * 1000.0) as i32) / 10.0;
    let ends = scene.line.ends.iter().filter(|_| scene.result.is_none());
    let ends =
        ends.filter_map(|end| Some((end, layout.openings.iter().find(|at| at.arm == end.arm)?)));
    rsx! {
        div { class: "dm-stage",
            div {
                class: "dm-felt",
                role: "group",
                aria_label: table.language.text("line"),
                "data-slam": slam,
                onclick: move |_| controls.press(move || controls.put_back()),
                div {
                    class: "dm-cloth",
                    onresize: move |event| {
                        controls.page.write().attach(&event);
                        measure(size, &event);
                    },
                    div {
                        class: "dm-line",
                        role: "img",
                        aria_label: label,
                        // The line shifts and shrinks as one, which is far less to animate.
                        transform: "{translate(first.0, first.1)} scale({percent}%)",
                        {placed.map(|placed| laid(table, placed, first, layout.tile))}
                    }
                    {ends.map(|(end, opening)| open_end(table, end, opening, layout.tile))}
                    for opening in layout.openings.iter().filter(|_| capicua) {
                        {pointer(opening, layout.tile)}
                    }
                    if tiles.is_empty() && !table.legal.is_empty() {
                        {lead(table)}
                    }
                }
            }
            {banner::banner(table, has_more_room_above(&layout))}
        }
    }
}

fn px(length: f32) -> String {
    format!("{}px", length.round() as i32)
}

fn translate(x: f32, y: f32) -> String {
    format!("translate({},{})", px(x), px(y))
}

/// Whether the top of the felt is freer of tiles than its bottom.
fn has_more_room_above(layout: &Layout) -> bool {
    let heights = layout.tiles.iter().map(|placed| placed.y as i32);
    heights
        .clone()
        .min()
        .zip(heights.max())
        .is_some_and(|(top, bottom)| top + bottom > 0)
}

/// A tile at its drawn size, placed from the `first` of the line.
fn laid(table: &Render, placed: &Placed, first: (f32, f32), size: f32) -> Element {
    let last = table
        .scene
        .log
        .iter()
        .rev()
        .find(|entry| entry.action.tile().is_some());
    let last = last.filter(|entry| entry.action.tile() == Some(placed.tile));
    let from = last.map(|entry| {
        let dropped = (table.controls.dropped_at)().is_some_and(|version| version + 1 == entry.seq);
        if dropped {
            "hand"
        } else {
            seats::edge(table, entry.player_id)
        }
    });
    let drawn = |length: f32| (length * DRAWN_TILE / size).round() as i32;
    let (x, y) = (drawn(placed.x - first.0), drawn(placed.y - first.1));
    let (cos, sin) = placed.axis;
    rsx! {
        div {
            key: "{placed.tile}",
            class: "dm-laid",
            "data-tile": "{placed.tile}",
            "data-last": last.is_some(),
            "data-from": from,
            "data-axis": "{cos} {sin}",
            // A nearer tile hides the edge of the one behind it.
            z_index: "{y}",
            // A matrix turns the short way round when it is animated; an angle may not.
            transform: "matrix({cos},{sin},{-sin},{cos},{x},{y})",
            TileFace { tile: placed.tile, starred: placed.spinner }
        }
    }
}

fn open_end(table: &Render, end: &End, opening: &Opening, size: f32) -> Element {
    let (controls, arm) = (table.controls, end.arm);
    let fits = |tile: Tile| table.fits(tile, Some(arm));
    let state = match table.selected() {
        None => "idle",
        Some(tile) if table.hints() && !fits(tile) => "idle",
        Some(_) if (controls.near)() == Some(arm) => "near",
        Some(_) if table.hints() => "fits",
        Some(_) => "open",
    };
    let id = if state == "idle" { "end" } else { "end-play" };
    let args = [("number", end.number.into()), ("arm", arm.letter().into())];
    rsx! {
        button {
            key: "{arm.letter()}",
            class: "dm-end",
            r#type: "button",
            "data-arm": arm.letter(),
            "data-state": state,
            aria_label: table.language.format(id, &args),
            disabled: table.selected().is_none(),
            transform: translate(opening.x, opening.y),
            onclick: move |event| {
                event.stop_propagation();
                controls.press(move || controls.place(Some(arm)));
            },
            span {
                class: "dm-socket",
                width: px(size * 0.8),
                height: px(size * 0.8),
                font_size: px((size * 0.5).max(12.0)),
                if table.hints() {
                    "{end.number}"
                }
            }
        }
    }
}

fn lead(table: &Render) -> Element {
    let controls = table.controls;
    let partner = table
        .view
        .rules
        .partner(table.bottom)
        .map_or("", |seat| table.names.of(seat));
    let label = match (table.selected(), table.legal) {
        (Some(_), _) => table.language.text("lead-here"),
        (None, [Action::Play { tile, .. }]) => table
            .language
            .format("lead-with", &[("tile", tile.to_string().into())]),
        (None, _) => table.language.text("lead-any"),
    };
    rsx! {
        button {
            class: "dm-lead",
            r#type: "button",
            disabled: table.selected().is_none(),
            onclick: move |event| {
                event.stop_propagation();
                controls.press(move || controls.place(None));
            },
            "{label}"
        }
        if table.legal.contains(&Action::HandOver) {
            button {
                class: "dm-button dm-hand-over",
                r#type: "button",
                onclick: move |event| {
                    event.stop_propagation();
                    controls.press(move || _ = controls.send(Action::HandOver));
                },
                {table.language.format("hand-over", &[("partner", partner.into())])}
            }
        }
    }
}

/// An arrow at the tip of an arm.
fn pointer(opening: &Opening, size: f32) -> Element {
    let (across, down) = (opening.tip.0 - opening.x, opening.tip.1 - opening.y);
    let degrees = match (across.abs() > down.abs(), across + down > 0.0) {
        (true, true) => 0,
        (false, true) => 90,
        (true, false) => 180,
        (false, false) => 270,
    };
    rsx! {
        div {
            class: "dm-pointer",
            font_size: px(size),
            transform: "{translate(opening.x, opening.y)} rotate({degrees}deg)",
        }
    }
}
