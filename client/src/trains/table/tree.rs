//! Chicken Foot as the tree itself.

use dioxus::prelude::*;
use dominoes_engine::Tile;
use dominoes_engine::trains::Place;

use super::ends::{end_button, needs_sign};
use super::laid_tiles::{in_words, laid_tile, layer, pinned};
use super::render::Render;
use crate::trains::layout::{Branch, Camera, LEAST_TILE, Opening, Tree};

/// The preference for big tiles adds this share to the least width of a tile.
const BIG_TILES: f32 = 1.2;

/// The tree on a felt of `size` pixels, if it fits. Its arms are steered by the `steady` size.
pub(super) fn tree(
    render: &Render,
    size: (f32, f32),
    steady: (f32, f32),
    shows_moves: bool,
) -> Option<Element> {
    let Render { table, scene, .. } = *render;
    let tableau = &scene.tableau;
    let room = (steady.0 / LEAST_TILE, steady.1 / LEAST_TILE);
    let tree = Tree::new(
        scene.view.rules.arms().into(),
        &Branch::all_of(tableau),
        room,
    )?;
    let least = LEAST_TILE
        * if table.preferences.big_tiles {
            BIG_TILES
        } else {
            1.0
        };
    let camera = tree.camera(size, least)?;
    let engine = (tableau.engine, tableau.engine.high());
    let laid = tableau.tiles.iter().map(|laid| (laid.tile, laid.outer));
    let laid = Vec::from_iter([engine].into_iter().chain(laid));
    let tiles = laid.iter().zip(&tree.poses);
    let tiles = tiles.map(|(&laid, &pose)| laid_tile(render, laid, pose, shows_moves));
    let words = format!("{}, {}", tableau.engine, in_words(&tableau.tiles));
    let words = [("tiles", words.trim_end_matches(", ").into())];
    let ends = tree.openings.chunk_by(|one, other| one.on == other.on);
    let ends = ends.filter(|_| scene.result.is_none());
    let ends = ends.map(|openings| {
        end(
            render,
            &tree,
            (camera, size),
            laid[openings[0].on].0,
            openings,
        )
    });
    Some(rsx! {
        {layer(camera, table.language.format("line-tiles", &words), rsx! { {tiles} })}
        {ends}
    })
}

/// The `openings` on one tile. A double has several, and a tile dropped on any goes on the first.
fn end(
    render: &Render,
    tree: &Tree,
    (camera, size): (Camera, (f32, f32)),
    tile: Tile,
    openings: &[Opening],
) -> Element {
    let place = Place::Tile(tile);
    let toe = |opening: &Opening| {
        let socket = rsx! { span { class: "dm-toe", "aria-hidden": "true", "{tile.high()}" } };
        pinned(camera, opening.socket(), socket)
    };
    let sign = render.scene.open_double(place).map(|_| {
        let at = tree.sign_for(openings[0].on, camera, size);
        pinned(camera, at, needs_sign(render, place))
    });
    rsx! {
        div { key: "{tile}", class: "dm-branch-end", "data-waits": render.scene.open_double(place).is_some(),
            {openings[1..].iter().map(toe)}
            {pinned(camera, openings[0].socket(), end_button(render, place))}
            {sign}
        }
    }
}
