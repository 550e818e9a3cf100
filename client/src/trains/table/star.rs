//! Mexican Train as a star of trains round the station.

use dioxus::prelude::*;
use dominoes_engine::trains::Place;

use super::ends::{end_button, needs_sign};
use super::laid_tiles::{laid_tile, layer, pinned, train_in_words};
use super::render::Render;
use super::seats::{owner, raised_marker, train_attributes};
use crate::base::art::TileFace;
use crate::base::table::markup::px;
use crate::trains::layout::{Camera, PlacedTrain, Point, STATION_RADIUS, Spoke, Star};

pub(super) fn star(render: &Render, layout: &Star, shows_moves: bool) -> Element {
    let Render { scene, .. } = *render;
    let trains = render.trains();
    let place = |(&train, spoke): (&Place, &Spoke)| {
        let tiles = scene.tableau.tiles_on(train);
        spoke.place(&Vec::from_iter(tiles.map(|laid| laid.tile.is_double())))
    };
    let placed = Vec::from_iter(trains.iter().zip(&layout.spokes).map(place));
    let signs = layout.signs(&placed, |index| scene.open_double(trains[index]).is_some());
    let trains = trains.iter().enumerate().map(|(index, &place)| {
        let places = (&layout.spokes[index], &placed[index], signs[index]);
        train(render, layout.camera(), place, places, shows_moves)
    });
    let tile = render.scene.tableau.engine;
    let label = render.table.language.text("trains-engine");
    rsx! {
        div { class: "dm-star-of-trains", "data-talk": if layout.has_room_under_seats { "seat" } else { "strip" },
            {trains}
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
    (spoke, placed, sign): (&Spoke, &PlacedTrain, Option<Point>),
    shows_moves: bool,
) -> Element {
    let tiles = Vec::from_iter(render.scene.tableau.tiles_on(train));
    let shown = tiles.iter().skip(tiles.len() - placed.poses.len());
    let shown = shown.zip(&placed.poses);
    let shown =
        shown.map(|(laid, &pose)| laid_tile(render, (laid.tile, laid.outer), pose, shows_moves));
    let label = train_in_words(render, render.narrator().place_name(train), &tiles);
    let points = placed.rails.iter().map(|&point| camera.pixels(point));
    let rails = String::from_iter(points.map(|at| format!("{},{} ", at.x as i32, at.y as i32)));
    rsx! {
        div { key: "{train}", class: "dm-train", ..train_attributes(render, train),
            svg { class: "dm-rails", "aria-hidden": "true",
                polyline { points: "{rails}" }
                polyline { points: "{rails}" }
            }
            {pinned(camera, spoke.seat, owner(render, train))}
            {layer(camera, label, rsx! { {shown} })}
            if let Some((count, at)) = placed.hidden {
                {pinned(camera, at, rsx! { span { class: "dm-hidden-tiles", "aria-hidden": "true", "+{count}" } })}
            }
            {pinned(camera, placed.socket, end_button(render, train))}
            {pinned(camera, placed.marker, raised_marker(render, train))}
            if let Some(at) = sign {
                {pinned(camera, at, needs_sign(render, train))}
            }
        }
    }
}
