//! A room between matches: the invitation, the seats, the rules and earlier results.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_engine::{Rules, Seat};
use dominoes_protocol::{ClientMessage, Duty, Phase, Presence, RoomInfo, TableSettings, Update};

use super::connection::Connection;
use super::door::RoomPage;
use super::friends::wire_options;
use super::gallery::with_names;
use super::invite::invitation;
use super::news::Notices;
use super::past::how_it_ended;
use super::people::{guest_to_let_in, may_only_watch};
use super::recovery::key_card;
use super::seats::{Seats, spare_names};
use super::sheets::Sheets;
use super::standings::together;
use super::talk::TalkButton;
use super::trouble::Refusal;
use crate::history::MatchActions;
use crate::lobby::{RulesSheet, TableDraft, TablePicker, UseMyTable, table_name};
use crate::route::Route;
use crate::text::{t, t_with};
use crate::ui::{Dialog, use_wake_lock};

#[component]
pub fn Lobby(update: Update) -> Element {
    use_wake_lock();
    let room = &update.room;
    let finished = Connection::get().visit.read().finished(&update);
    let review = Route::RoomReview(room.code.clone(), room.match_number);
    rsx! {
        RoomPage { code: room.code.clone(), name: room.table.name.clone(),
            Notices {}
            {key_card(&update)}
            if let Some(result) = room.result() {
                section { class: "paper",
                    h2 { {t_with("online-match", &[("number", result.number.into())])} }
                    p { {how_it_ended(result)} }
                    div { class: "row",
                        if let Some(finished) = finished {
                            MatchActions { finished, review }
                        } else {
                            a { class: "button", href: review.href(), {t("history-review")} }
                        }
                    }
                }
            }
            section { class: "paper",
                h2 { {t("online-seats")} }
                Seats { update: update.clone() }
            }
            section { class: "paper",
                h2 { {t("online-invite")} }
                {invitation(&room.code)}
            }
            TableRules { rules: room.rules, table: room.table.clone(), may_change: update.is_host() && update.is_between_matches() }
            div { class: "room-sheets",
                TalkButton { update: update.clone(), small: false }
                Sheets { update: update.clone() }
            }
            div { class: "pinned",
                {guest_to_let_in(&update)}
                NextStep { update: update.clone() }
            }
        }
    }
}

/// Whom the table is waiting for to do `duty`, in words, if anybody.
pub fn waiting_for(room: &RoomInfo, duty: Duty) -> Option<String> {
    let seats = room.seats.iter().filter(|seat| seat.duty == Some(duty));
    with_names(
        "online-waiting-for",
        seats.filter_map(|seat| seat.name.clone()),
    )
}

/// What somebody agrees to by playing again: the rules, and who plays with whom.
pub fn next_match(room: &RoomInfo) -> String {
    let name = |seat: Seat| {
        room.seats[seat.index()]
            .name
            .clone()
            .unwrap_or_else(|| t("online-open-seat"))
    };
    let side = |side| together(&Vec::from_iter(room.rules.seats_of(side).map(name)));
    let sides: Vec<String> = room.rules.sides().map(side).collect();
    let arguments = [
        ("rules", table_name(&room.rules).into()),
        (
            "sides",
            sides.join(&format!(" {} ", t("online-against"))).into(),
        ),
    ];
    t_with("online-next-match", &arguments)
}

#[component]
fn NextStep(update: Update) -> Element {
    let room = update.room.clone();
    let has_open_seat = room.seats.iter().any(|seat| seat.name.is_none());
    let mut people = room.seats.iter().filter_map(|seat| seat.person.as_ref());
    let has_a_person = people.any(|it| it.presence != Presence::Away);
    let start = move |_| {
        let open = room.seats.iter().filter(|seat| seat.name.is_none());
        for (seat, name) in open.zip(spare_names(&room)) {
            let (seat, level, name) = (seat.id, Some(Level::default()), Some(name));
            // A friend may have sat down since this screen was drawn.
            Connection::get().send(ClientMessage::SetSeat {
                seat,
                level,
                name,
                if_open: true,
            });
        }
        Connection::get().send(ClientMessage::Start {});
    };
    rsx! {
        if update.room.phase == Phase::Dealing {
            p { class: "paper", role: "status",
                {t("online-shuffling")}
                " "
                {waiting_for(&update.room, Duty::Contribute)}
            }
        } else if may_only_watch(&update) {
            p { class: "paper", role: "status", {t("online-waiting-for-a-member")} }
        } else if update.is_host() && !has_a_person {
            p { class: "paper", role: "status", {t("online-somebody-must-sit")} }
        } else if update.is_host() {
            button { class: "button primary big", onclick: start,
                {t(if has_open_seat { "online-start-with-bots" } else { "online-start" })}
            }
        } else if update.you.duty == Some(Duty::PlayAgain) {
            PlayAgainButton { class: "button primary big" }
        } else {
            p { class: "paper", role: "status", {t("online-host-starts")} }
        }
    }
}

#[component]
pub fn PlayAgainButton(class: &'static str) -> Element {
    rsx! {
        button { class, onclick: move |_| Connection::get().send(ClientMessage::PlayAgain {}),
            {t("solo-again")}
        }
    }
}

#[component]
fn TableRules(rules: Rules, table: TableSettings, may_change: bool) -> Element {
    let clock = [("seconds", table.clock_seconds.into())];
    let customs = [
        table.winners_stay.then(|| t("online-winners-stay")),
        table.quiet_hands.then(|| t("online-quiet-hands")),
        (table.clock_seconds > 0).then(|| t_with("online-clock-is", &clock)),
    ];
    let customs = customs.into_iter().flatten();
    let mut reading = use_signal(|| false);
    let mut changing = use_signal(|| false);
    let mut draft = use_signal(|| TableDraft::from(rules));
    // The sheet stays open until the server has taken the rules, so that a refusal loses none.
    let mut sent = use_signal(|| None);
    use_effect(use_reactive(&rules, move |rules| {
        if sent() == Some(rules) {
            sent.set(None);
            changing.set(false);
        }
    }));
    let change = move |_| {
        sent.set(None);
        draft.set(rules.into());
        changing.set(true);
    };
    let keep = move |_| {
        let (style, seats) = (draft.read().style, Some(draft.read().seats));
        Connection::get().send(ClientMessage::SetRules {
            style,
            seats,
            options: wire_options(draft()),
        });
        sent.set(draft.read().rules().ok());
    };
    rsx! {
        section { class: "paper",
            h2 { {table_name(&rules)} }
            for custom in customs {
                p { class: "hint", "{custom}" }
            }
            div { class: "row",
                button { class: "button", onclick: move |_| reading.set(true), {t("lobby-rules")} }
                if may_change {
                    button { class: "button", onclick: change, {t("online-change-rules")} }
                }
            }
            if reading() {
                Dialog { title: t("lobby-rules"), on_close: move |()| reading.set(false),
                    RulesSheet { rules }
                }
            }
            if changing() {
                Dialog { title: t("online-change-rules"), on_close: move |()| changing.set(false),
                    TablePicker { draft, UseMyTable { draft } }
                    button { class: "button primary", disabled: draft.read().rules().is_err(), onclick: keep,
                        {t("online-keep-rules")}
                    }
                    Refusal {}
                }
            }
        }
    }
}
