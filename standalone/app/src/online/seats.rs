//! Who sits where, and the ways to change it.

use std::cmp::Ordering;

use dioxus::prelude::*;
use dominoes_client::family::BoardFamily;
use dominoes_client::{Character, Face, Portrait};
use dominoes_engine::Seat;
use dominoes_engine::trains::TrainGames;
use dominoes_protocol::{MAX_NAME_CHARS, Presence};

use super::connection::Connection;
use super::drafts::use_draft;
use super::faces::face_of;
use super::messages::{ClientMessage, RoomInfo, SeatInfo, Update};
use super::names::{seat_name, with_name};
use super::people::may_only_watch;
use super::spectators::Spectators;
use super::status::Refusal;
use crate::browser;
use crate::game::Game;
use crate::lobby::level_name;
use crate::text::{t, t_with, you};
use crate::ui::{Dialog, Glyph, Icon, RadioGroup};

/// The character of the bot that holds the seat.
pub fn character(seat: &SeatInfo) -> Option<Character> {
    Character::named(seat.name.as_deref()?).filter(|_| seat.person.is_none())
}

pub fn face(seat: &SeatInfo) -> Element {
    rsx! {
        if let Some(character) = character(seat) {
            Portrait { character }
        } else if let Some(person) = &seat.person {
            {face_of(person)}
        } else if let Some(name) = &seat.name {
            Face { name }
        } else {
            Icon { glyph: Glyph::CHAIR }
        }
    }
}

/// Describes anything unusual about the seat. No bot plays in a match that `is_paused`.
pub fn note(seat: &SeatInfo, is_paused: bool) -> Option<String> {
    if let Some(claimant) = &seat.claimed_by {
        return Some(with_name("online-claimed", claimant));
    }
    let person = seat.person.as_ref()?;
    match person.presence {
        Presence::Dropped => Some(t("online-dropped")),
        _ if seat.bot.is_some() && !is_paused => Some(t("online-bot-stands-in")),
        Presence::Away => Some(t("online-away")),
        Presence::Connected => person.guest.then(|| t("online-guest")),
    }
}

/// The names of the characters who have no seat yet, starting from a random one.
pub fn spare_names(room: &RoomInfo) -> impl Iterator<Item = String> + use<> {
    let seated = Vec::from_iter(room.seats.iter().filter_map(|seat| seat.name.as_deref()));
    let cast = match room.rules.style() {
        Game::Line(style) => Character::cast(style),
        Game::Trains(style) => TrainGames::cast(style),
    };
    let names = cast.into_iter().map(Character::name);
    let mut spare: Vec<_> = names.filter(|name| !seated.contains(name)).collect();
    let [random] = browser::random_bytes();
    let first = usize::from(random) % spare.len().max(1);
    spare.rotate_left(first);
    spare.into_iter().map(String::from)
}

#[component]
pub fn Seats(update: Update) -> Element {
    let rules = update.room.rules;
    rsx! {
        div { class: "room-table", style: "--rows: {rows_of_chairs(rules.seat_count())}",
            for seat in rules.seats() {
                SeatCard { update: update.clone(), seat }
            }
        }
        if rules.has_pairs() {
            div { class: "room-teams",
                for side in 0..rules.sides().len() {
                    div { "data-side": side, TeamName { update: update.clone(), side } }
                }
            }
        }
        Spectators { update: update.clone() }
    }
}

#[component]
fn TeamName(update: Update, side: usize) -> Element {
    let label = t_with("online-team", &[("number", (side + 1).into())]);
    let name = update.room.teams[side].clone();
    let rules = update.room.rules;
    let own_side = update.you.seat.map(|seat| rules.side_of(seat));
    let draft = use_draft(&update.room.code, &format!("team-{side}"), &name);
    // The name is sent when the field loses the focus. The button sends it again after a failure.
    let rename = move || {
        let name = draft.text();
        Connection::get().send(ClientMessage::NameTeam { side, name });
    };
    rsx! {
        if update.is_host() || (own_side == Some(side) && !may_only_watch(&update)) {
            input {
                class: "room-team",
                r#type: "text",
                maxlength: "{MAX_NAME_CHARS}",
                aria_label: t_with("online-team-name", &[("number", (side + 1).into())]),
                placeholder: "{label}",
                value: draft.text(),
                oninput: move |event| draft.set(event.value()),
                onchange: move |_| rename(),
            }
            if draft.is_unsent() {
                button { class: "button quiet", aria_label: t("app-save"), onclick: move |_| rename(),
                    Icon { glyph: Glyph::TICK }
                }
            }
        } else {
            p { class: "room-team", if name.is_empty() { "{label}" } else { "{name}" } }
        }
    }
}

/// How many chairs stand along each side of the felt, between its two ends.
fn rows_of_chairs(seats: usize) -> usize {
    (seats.saturating_sub(1) / 2).max(1)
}

/// The edge of the felt that a seat is at, and its row along that edge, from 1 at the far end. The
/// first seat is the nearest, and the rest follow it the way that play goes.
fn chair_place(position: usize, seats: usize, is_clockwise: bool) -> (&'static str, usize) {
    let [outward, inward] = if is_clockwise {
        ["left", "right"]
    } else {
        ["right", "left"]
    };
    match (2 * position).cmp(&seats) {
        _ if position == 0 => ("bottom", 1),
        Ordering::Less => (outward, rows_of_chairs(seats) + 1 - position),
        Ordering::Equal => ("top", 1),
        Ordering::Greater => (inward, position - seats / 2),
    }
}

#[component]
fn SeatCard(update: Update, seat: Seat) -> Element {
    let info = &update.room.seats[seat.index()];
    let number = [("number", (seat.index() + 1).into())];
    let name = seat_name(info);
    let arranges = update.is_host() && update.is_between_matches();
    let is_free = info.holder().is_none() && !update.room.keeps_seats_from(update.you.id);
    let may_move = update.is_between_matches() || update.you.seat.is_none();
    let may_sit = is_free && may_move && !may_only_watch(&update);
    let is_host = matches!(&info.person, Some(person) if Some(person.id) == update.room.host_id);
    let tags = [
        (update.you.seat == Some(seat)).then(you),
        is_host.then(|| t("online-host")),
        info.bot.filter(|_| info.person.is_none()).map(level_name),
        note(info, update.room.paused),
    ];
    let tags: Vec<String> = tags.into_iter().flatten().collect();
    let next = update.room.rules.next_seat(seat);
    let in_pairs = update.room.rules.has_pairs();
    let rules = update.room.rules;
    let (edge, row) = chair_place(seat.index(), rules.seat_count(), rules.is_clockwise());
    let face = face(info);
    rsx! {
        div {
            class: "room-seat",
            "data-at": edge,
            style: "--row: {row}",
            "data-side": update.room.rules.side_of(seat),
            "data-open": info.name.is_none(),
            if may_sit {
                button {
                    class: "room-face",
                    aria_label: t_with("online-sit-at", &number),
                    onclick: move |_| Connection::get().send(ClientMessage::Sit { seat }),
                    {face}
                }
            } else {
                span { class: "room-face", {face} }
            }
            p {
                strong { "{name}" }
                small { {tags.join(" · ")} }
            }
            if arranges && info.person.is_some() {
                button {
                    class: "button quiet",
                    aria_label: t_with(if in_pairs { "online-other-team" } else { "online-next-seat" }, &[("name", name.clone().into())]),
                    onclick: move |_| Connection::get().send(ClientMessage::Swap { a: seat, b: next }),
                    Icon { glyph: Glyph::SWAP }
                }
            }
            if arranges && info.person.as_ref().is_none_or(|person| person.presence != Presence::Connected) {
                BotChoice { room: update.room.clone(), seat }
            }
        }
    }
}

/// Leaves a seat for a friend, or gives it to a bot of some level.
#[component]
fn BotChoice(room: RoomInfo, seat: Seat) -> Element {
    let info = room.seats[seat.index()].clone();
    let mut open = use_signal(|| false);
    // The first choice has no level, and leaves the seat for a friend.
    let bots = room.rules.style().levels().iter().copied().map(Some);
    let levels = Vec::from_iter([None].into_iter().chain(bots));
    let options = Vec::from_iter(levels.iter().map(|level| match *level {
        Some(level) => t_with("online-bot", &[("level", level_name(level).into())]),
        None => t("online-for-a-friend"),
    }));
    let picked = levels.iter().position(|&level| level == info.bot);
    let picked = picked.unwrap_or(0);
    let pick = use_callback(move |index: usize| {
        let level = levels[index];
        let kept = character(&info).map(|character| character.name().to_owned());
        let name = kept.or_else(|| spare_names(&room).next());
        Connection::get().send(ClientMessage::SetSeat {
            seat,
            level,
            name,
            if_open: false,
        });
    });
    let label = t_with("online-who-plays", &[("number", (seat.index() + 1).into())]);
    rsx! {
        button { class: "button quiet", aria_label: "{label}", onclick: move |_| open.set(true),
            Icon { glyph: Glyph::ROBOT }
        }
        if open() {
            Dialog { title: "{label}", on_close: move |()| open.set(false),
                // A refusal remounts the buttons, or the browser would keep the refused one
                // checked.
                for error_count in [Connection::get().error_count.cloned()] {
                    RadioGroup { key: "{error_count}", label: t("solo-company"), options: options.clone(), picked, on_pick: pick }
                }
                Refusal {}
            }
        }
    }
}
