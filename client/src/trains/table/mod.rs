//! A train game at the table: the felt in each of its four forms, and the data for each shared
//! part.

mod cards;
mod ends;
mod felt;
mod laid_tiles;
mod parts;
mod rack;
mod render;
mod rows;
mod seats;
mod standing;
mod star;
mod tree;

use dioxus::prelude::*;

pub(super) use self::ends::choice_of;
use self::parts::use_parts;
use self::render::Render;
use super::board::BoardProps;
use super::narration::{Narrator, remarks, roster};
use super::scene::Scene;
use crate::base::art::{TileLook, use_tile_look};
use crate::base::board::use_match_state;
use crate::base::table::Table;
use crate::base::table::frame::use_frame;

pub(super) fn use_table(props: &BoardProps) -> Element {
    let state = use_match_state(props);
    use_tile_look(TileLook {
        colour_coded: true,
        numerals: props.preferences.numerals,
    });
    let scene = Scene::new(&state.view, state.at);
    let mut roster = roster(&state.view, props.language, &props.seats, state.you());
    let moves = Vec::from_iter(scene.log.iter().map(|entry| (entry.player_id, entry.seq)));
    roster.credit_stand_ins(&moves, scene.turn(), &props.seats);
    let remark = state.latest_remark(false, |every_play| remarks(&scene, &roster, every_play));
    let demand = Narrator::new(&scene, &roster).demand();
    let table = Table {
        demand: demand.as_deref(),
        ..state.table(&roster, scene.scores, remark.as_ref(), true)
    };
    let render = Render {
        table: &table,
        scene: &scene,
        props,
    };
    let parts = use_parts(&render, &state.seating, state.next_hand);
    use_frame(&table, &state.seating, parts)
}
