//! `dominoes-client`'s Board for either family of games, over JSON.

use dioxus::prelude::*;
use dominoes_client::family::{Board, BoardFamily, Move};
use dominoes_client::{Character, SeatInfo};
use game_module_contract::player_id;

use super::BoardProps;

pub fn board<F: BoardFamily>(props: &BoardProps) -> Element {
    let view: F::View = serde_json::from_value(props.view.clone())?;
    let seats = Character::ALL.iter().enumerate().map(|(seat, &character)| {
        let mut info = SeatInfo::default();
        info.character = props
            .bots
            .contains_key(&player_id(seat))
            .then_some(character);
        info
    });
    let commitment = props.view["commitment"].as_str().unwrap_or_default();
    let on_action = props.on_action;
    rsx! {
        div { style: "height: min(100svh - 4rem, 48rem)",
            Board::<F> {
                view,
                seats: seats.collect::<Vec<_>>(),
                on_action: move |made: Move<F>| on_action(serde_json::json!(made.action)),
            }
        }
        p { "The deal’s commitment, for " code { "dominoes verify --commitment" } ": " code { "{commitment}" } }
    }
}
