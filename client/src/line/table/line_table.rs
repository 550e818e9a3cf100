//! A line game's table during one render.

use dioxus::prelude::*;

use super::parts::use_parts;
use super::render::Render;
use crate::base::art::{TileLook, use_tile_look};
use crate::base::board::use_match_state;
use crate::base::table::frame::use_frame;
use crate::line::board::BoardProps;
use crate::line::narration::{remarks, roster};
use crate::line::scene::Scene;

pub(crate) fn use_table(props: &BoardProps) -> Element {
    let state = use_match_state(props);
    use_tile_look(TileLook {
        colour_coded: false,
        numerals: props.preferences.numerals,
    });
    let view = &*state.view;
    let scene = Scene::new(view, state.at);
    let you = state.you();
    let mut roster = roster(view, props.language, &props.seats, &props.team_names, you);
    let moves = Vec::from_iter(scene.log.iter().map(|entry| (entry.player_id, entry.seq)));
    roster.credit_stand_ins(&moves, scene.turn, &props.seats);
    let scores_ends = view.rules.scores_ends();
    let remark = state.latest_remark(scores_ends, |_| remarks(&scene, &roster));
    let table = state.table(&roster, &scene.scores, remark.as_ref(), !scores_ends);
    let render = Render {
        table: &table,
        scene: &scene,
        props,
    };
    let parts = use_parts(&render, &state.seating, state.is_drawing, state.next_hand);
    use_frame(&table, &state.seating, parts)
}
