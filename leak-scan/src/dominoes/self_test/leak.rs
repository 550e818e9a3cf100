//! What the planted leaks of both families are made with.

use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::{Seat, Tile, family::Match};
use game_leak_scan::{Message, Viewer};
use serde_json::{Value, json};

use crate::dominoes::{board::render, family::AuditedFamily, world::Position};

pub(super) type AddLeak<F> = fn(&Position<F>, Viewer, &mut Message);
/// A leak's name, the channel that carries it, and the function that adds it.
pub(super) type Leak<F> = (&'static str, &'static str, AddLeak<F>);

pub(super) fn edit(sent: &mut Message, change: impl FnOnce(&mut Value)) {
    let mut body = serde_json::from_str(&sent.body).expect("this channel carries JSON");
    change(&mut body);
    sent.body = body.to_string();
}

pub(super) fn set(sent: &mut Message, key: &str, value: Value) {
    edit(sent, |body| body[key] = value);
}

/// Renders a tile, so that only a style keeps it from being seen.
pub(super) fn hidden_face(sent: &mut Message, tile: Option<Tile>) {
    let face = |tile| rsx! { span { hidden: true, TileFace { tile } } };
    sent.body.extend(tile.map(|tile| render(face, tile)));
}

/// At the first step, a copy of the match that has been played on to its second deal.
pub(super) fn second_hand<F: AuditedFamily>(position: &Position<F>) -> Option<Match<F>> {
    let mut ahead = (position.game().version() == 0).then(|| position.game().clone())?;
    while ahead.hand_number() == 0 {
        let seat = ahead.turn()?;
        ahead.apply(seat, ahead.legal_actions(seat)[0]).ok()?;
    }
    Some(ahead)
}

/// Tells the pips that p1 will be dealt in the second hand.
pub(super) fn next_deal<F: AuditedFamily>(position: &Position<F>, _: Viewer, sent: &mut Message) {
    let pips = second_hand(position).map(|ahead| F::hand(ahead.round(), Seat::ALL[0]).pips());
    set(sent, "coming", json!(pips));
}
