//! A room between matches: the invitation, the seats, the rules and earlier results.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_engine::Rules;
use dominoes_protocol::{ClientMessage, Duty, MatchResult, Phase, RoomInfo, Update};

use super::connection::Connection;
use super::door::RoomPage;
use super::friends::wire_options;
use super::invite::Invite;
use super::room::{LeaveButton, Notices};
use super::seats::{Seats, spare_names};
use crate::lobby::{RulesSheet, TableDraft, TablePicker, table_name};
use crate::text::{t, t_with};
use crate::ui::{Dialog, use_wake_lock};

#[component]
pub fn Lobby(update: Update) -> Element {
    use_wake_lock();
    let room = &update.room;
    rsx! {
        RoomPage { code: room.code.clone(),
            Notices {}
            section { class: "paper",
                h2 { {t("online-seats")} }
                Seats { update: update.clone() }
            }
            section { class: "paper",
                h2 { {t("online-invite")} }
                Invite { code: room.code.clone() }
            }
            TableRules { rules: room.rules, may_change: update.is_host() && update.is_between_matches() }
            if !room.history.is_empty() {
                section { class: "paper",
                    h2 { {t("online-results")} }
                    for result in room.history.iter().rev() {
                        p { {result_line(result)} }
                    }
                }
            }
            LeaveButton {}
            div { class: "pinned", NextStep { update: update.clone() } }
        }
    }
}

fn result_line(result: &MatchResult) -> String {
    let winners = result
        .winner_ids
        .iter()
        .filter_map(|seat| result.names.get(seat.index()));
    let mut scores = result.scores.clone();
    scores.sort_unstable_by_key(|&score| std::cmp::Reverse(score));
    let scores: Vec<String> = scores.iter().map(u32::to_string).collect();
    let arguments = [
        ("number", result.number.into()),
        (
            "names",
            winners.cloned().collect::<Vec<_>>().join(", ").into(),
        ),
        ("scores", scores.join("–").into()),
    ];
    t_with("online-result", &arguments)
}

/// Whom the table is waiting for to do `duty`, in words, if anybody.
pub fn waiting_for(room: &RoomInfo, duty: Duty) -> Option<String> {
    let seats = room.seats.iter().filter(|seat| seat.duty == Some(duty));
    let names: Vec<&str> = seats.filter_map(|seat| seat.name.as_deref()).collect();
    (!names.is_empty()).then(|| t_with("online-waiting-for", &[("names", names.join(", ").into())]))
}

#[component]
fn NextStep(update: Update) -> Element {
    let room = update.room.clone();
    let has_open_seat = room.seats.iter().any(|seat| seat.name.is_none());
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
fn TableRules(rules: Rules, may_change: bool) -> Element {
    let mut reading = use_signal(|| false);
    let mut changing = use_signal(|| false);
    let mut draft = use_signal(|| TableDraft::from(rules));
    let change = move |_| {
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
        changing.set(false);
    };
    rsx! {
        section { class: "paper",
            h2 { {table_name(&rules)} }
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
                    TablePicker { draft }
                    button { class: "button primary", disabled: draft.read().rules().is_err(), onclick: keep,
                        {t("online-keep-rules")}
                    }
                }
            }
        }
    }
}
