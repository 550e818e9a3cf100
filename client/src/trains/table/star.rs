//! Mexican Train as a star of trains round the station.

use dioxus::prelude::*;
use dominoes_engine::trains::Place;

use super::ends::{end_button, needs_sign};
use super::laid_tiles::{laid_tile, layer, pinned, train_in_words};
use super::render::Render;
use super::seats::{owner, raised_marker, train_attributes};
use crate::base::art::TileFace;
use crate::base::table::markup::px;
use crate::trains::layout::{Camera, Point, STATION_RADIUS, Spoke, Star};

pub(super) fn star(render: &Render, layout: &Star, shows_moves: bool) -> Element {
    let camera = Camera {
        centre: Point::default(),
        tile: layout.tile,
    };
    let trains = render.trains().into_iter().zip(&layout.spokes);
    let tile = render.scene.tableau.engine;
    let label = render.table.language.text("trains-engine");
    rsx! {
        div { class: "dm-star-of-trains", "data-talk": if layout.has_room_under_seats { "under" } else { "beside" },
            {trains.map(|(train, spoke)| self::train(render, camera, train, spoke, shows_moves))}
            div {
                class: "dm-station",
                role: "img",
                aria_label: "{label} {tile}",
                width: px(2.0 * STATION_RADIUS * layout.tile),
                TileFace { tile }
            }
        }
    }
}

fn train(
    render: &Render,
    camera: Camera,
    train: Place,
    spoke: &Spoke,
    shows_moves: bool,
) -> Element {
    let tiles = Vec::from_iter(render.scene.tableau.tiles_on(train));
    let placed = spoke.place(&Vec::from_iter(
        tiles.iter().map(|laid| laid.tile.is_double()),
    ));
    let shown = tiles.iter().skip(tiles.len() - placed.poses.len());
    let shown = shown.zip(&placed.poses);
    let shown =
        shown.map(|(laid, &pose)| laid_tile(render, (laid.tile, laid.outer), pose, shows_moves));
    let label = train_in_words(render, render.narrator().place_name(train), &tiles);
    let points = spoke
        .track
        .0
        .iter()
        .step_by(2)
        .map(|&point| camera.pixels(point));
    let rails = String::from_iter(points.map(|at| format!("{},{} ", at.x as i32, at.y as i32)));
    let end = rsx! {
        {end_button(render, train)}
        {raised_marker(render, train)}
        {needs_sign(render, train)}
    };
    rsx! {
        div { key: "{train}", class: "dm-train", "data-left": spoke.seat.x < 0.0, "data-low": placed.socket.y > 0.0, ..train_attributes(render, train),
            svg { class: "dm-rails", "aria-hidden": "true",
                polyline { points: "{rails}" }
                polyline { points: "{rails}" }
            }
            {pinned(camera, spoke.seat, owner(render, train))}
            {layer(camera, label, rsx! { {shown} })}
            if let Some((count, at)) = placed.hidden {
                {pinned(camera, at, rsx! { span { class: "dm-hidden-tiles", "aria-hidden": "true", "+{count}" } })}
            }
            {pinned(camera, placed.socket, end)}
        }
    }
}
