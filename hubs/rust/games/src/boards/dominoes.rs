//! `dominoes-client`'s Board, over JSON.

use dioxus::prelude::*;
use dominoes_client::{Board, Character, Move, SeatInfo};
use dominoes_module::{Seat, View};

use super::BoardProps;

pub fn board(props: &BoardProps) -> Element {
    let view: View = serde_json::from_value(props.view.clone())?;
    let seats = Seat::ALL.map(|seat| {
        let mut info = SeatInfo::default();
        if props.bots.contains_key(seat.id()) {
            info.character = Character::ALL.get(seat.index()).copied();
        }
        info
    });
    let commitment = view.commitment;
    let on_action = props.on_action;
    rsx! {
        div { style: "height: min(100svh - 4rem, 48rem)",
            Board {
                view,
                seats: seats.to_vec(),
                on_action: move |made: Move| on_action(serde_json::json!(made.action)),
            }
        }
        p { "The deal’s commitment, for " code { "dominoes verify --commitment" } ": " code { "{commitment}" } }
    }
}
