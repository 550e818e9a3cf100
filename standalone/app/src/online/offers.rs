//! Stopping a match before it is won: making an offer, and answering one.

use dioxus::prelude::*;
use dominoes_protocol::{Offer, Person, Presence};

use super::connection::Connection;
use super::messages::{ClientMessage, RoomInfo, SeatInfo, Update};
use super::names::with_names;
use crate::text::t;
use crate::ui::ConfirmButton;

/// With three sides or more, a concession leaves the rest to play on, so they are asked to stop.
fn has_many_sides(room: &RoomInfo) -> bool {
    room.rules.sides().len() > 2
}

fn own_offer(update: &Update) -> Option<Offer> {
    update.room.seats.get(update.you.seat?.index())?.offer
}

fn offer_button(label: &str, question: &str, offer: Offer) -> Element {
    rsx! {
        ConfirmButton {
            label: t(label),
            question: t(question),
            on_yes: move |()| Connection::get().send(ClientMessage::Offer { to: Some(offer) }),
        }
    }
}

/// The buttons with which a seated player concedes or calls the match off.
pub fn ways_to_stop(update: &Update) -> Element {
    let concede = match has_many_sides(&update.room) {
        true => "online-concede-alone-question",
        false => "online-concede-question",
    };
    let call_off = "online-call-off-question";
    let ways = [
        ("online-concede", concede, Offer::Concede),
        ("online-call-off", call_off, Offer::CallOff),
    ];
    rsx! {
        p { {t("online-stop-explained")} }
        for (label, question, offer) in ways {
            if own_offer(update) == Some(offer) {
                p { class: "notice", role: "status", {t("online-offer-made")} }
                button { class: "button", onclick: Connection::sends(ClientMessage::Offer { to: None }), {t("online-take-back")} }
            } else {
                {offer_button(label, question, offer)}
            }
        }
    }
}

/// The offer that the viewer has made, or else one that waits for them.
pub fn offered(update: &Update) -> Option<Element> {
    let room = &update.room;
    let own = update.you.seat?;
    let made = own_offer(update);
    let (text, answer) = if let Some(conceding) = conceding_alone(room) {
        let undecided = |seat: &&SeatInfo| seat.person.is_some() && seat.offer.is_none();
        let waiting = with_names("online-waiting-for", names(room, undecided));
        let ask = || t("online-end-here-ask");
        let rest = made.and(waiting).unwrap_or_else(ask);
        let answer = offer_button("online-agree", "online-end-here-question", Offer::CallOff);
        (format!("{conceding} {rest}"), answer)
    } else {
        let concerns_you = |seat: &&SeatInfo| match seat.offer {
            Some(Offer::Concede) => room.rules.side_of(seat.id) == room.rules.side_of(own),
            offer => offer.is_some(),
        };
        let offer = made.or_else(|| room.seats.iter().find(concerns_you)?.offer)?;
        let (id, question) = match offer {
            Offer::Concede => ("online-offers-concede", "online-concede-question"),
            Offer::CallOff => ("online-offers-call-off", "online-call-off-question"),
        };
        let by = names(room, |seat| concerns_you(seat) && seat.offer == Some(offer));
        let answer = offer_button("online-agree", question, offer);
        (with_names(id, by)?, answer)
    };
    Some(rsx! {
        div {
            p { role: "status", "{text}" }
            if made.is_some() {
                button { class: "button", onclick: Connection::sends(ClientMessage::Offer { to: None }), {t("online-take-back")} }
            } else {
                {answer}
            }
        }
    })
}

fn conceding_alone(room: &RoomInfo) -> Option<String> {
    let by = names(room, |seat| seat.offer == Some(Offer::Concede));
    with_names("online-concedes", by).filter(|_| has_many_sides(room))
}

fn names(room: &RoomInfo, is_named: impl Fn(&&SeatInfo) -> bool) -> impl Iterator<Item = String> {
    let seats = room.seats.iter().filter(is_named);
    seats.filter_map(|seat| seat.name.clone())
}

/// Says whom a paused match waits for. Once they are all away, the room host can call it off.
pub fn paused(update: &Update) -> Option<Element> {
    let room = Some(&update.room).filter(|room| room.paused)?;
    let players = room.seats.iter().filter_map(|seat| seat.person.as_ref());
    let is_away = |person: &Person| person.presence == Presence::Away;
    let are_away = players.clone().all(is_away);
    let missing = players.filter(|person| person.presence != Presence::Connected);
    let names = missing.map(|person| person.name.clone());
    let waiting = with_names("online-waiting-for", names);
    Some(rsx! {
        div {
            p { role: "status", {t("online-paused")} " " {waiting} }
            if update.is_host() && are_away {
                {offer_button("online-call-off", "online-call-off-paused-question", Offer::CallOff)}
            }
        }
    })
}
