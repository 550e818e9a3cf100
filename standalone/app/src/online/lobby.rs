//! A room between matches: the invitation, the seats, the rules and earlier results.

use dioxus::prelude::*;
use dominoes_protocol::TableSettings;

use super::chat_sheet::ChatButton;
use super::connection::Connection;
use super::friends::wire_options;
use super::invite::invitation;
use super::messages::{ClientMessage, Update};
use super::next_match::NextStep;
use super::page::RoomPage;
use super::past_matches::how_it_ended;
use super::people::guest_to_let_in;
use super::recovery::key_card;
use super::seats::Seats;
use super::sheets::Sheets;
use super::status::{Refusal, StatusLine};
use crate::game::AnyRules;
use crate::history::MatchActions;
use crate::lobby::{RulesSheet, TableDraft, TablePicker, UseMyTable, table_name};
use crate::route::Route;
use crate::text::{t, t_with};
use crate::ui::{Dialog, use_wake_lock};

#[component]
pub fn Lobby(update: Update) -> Element {
    use_wake_lock();
    let room = &update.room;
    let finished = Connection::get().saved.read().finished(&update);
    let review = Route::RoomReview(room.code.clone(), room.match_number);
    rsx! {
        RoomPage { code: room.code.clone(), name: room.table.name.clone(),
            StatusLine {}
            if let Some(result) = room.result() {
                section { class: "paper",
                    h2 { {t_with("online-match", &[("number", result.number.into())])} }
                    if result.winner_ids.iter().any(|seat| result.person_ids.get(seat.index()) == Some(&Some(update.you.id))) {
                        p { class: "room-won", {t("online-you-won")} }
                    }
                    p { {how_it_ended(result)} }
                    div { class: "row",
                        if let Some(finished) = finished {
                            MatchActions { entry: finished, review }
                        } else {
                            a { class: "button", href: review.href(), {t("history-review")} }
                        }
                    }
                }
            }
            {key_card(&update)}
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
                ChatButton { update: update.clone(), small: false }
                Sheets { update: update.clone() }
            }
            div { class: "pinned",
                {guest_to_let_in(&update)}
                NextStep { update: update.clone() }
            }
        }
    }
}

#[component]
fn TableRules(rules: AnyRules, table: TableSettings, may_change: bool) -> Element {
    let clock = [("seconds", table.clock_seconds.into())];
    let settings = [
        table.winners_stay.then(|| t("online-winners-stay")),
        table.quiet_hands.then(|| t("online-quiet-hands")),
        table.hide_lacks.then(|| t("online-hide-lacks")),
        (table.clock_seconds > 0).then(|| t_with("online-clock-is", &clock)),
    ];
    let settings = settings.into_iter().flatten();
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
    let save = move |_| {
        let chosen = draft();
        Connection::get().send(ClientMessage::SetRules {
            style: chosen.style,
            seats: Some(chosen.seats),
            options: wire_options(chosen),
        });
        sent.set(draft.read().rules().ok());
    };
    rsx! {
        section { class: "paper",
            h2 { {table_name(rules)} }
            for setting in settings {
                p { class: "hint", "{setting}" }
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
                    TablePicker { draft, styles: rules.style().family_styles(), UseMyTable { draft } }
                    button { class: "button primary", disabled: draft.read().rules().is_err(), onclick: save,
                        {t("online-keep-rules")}
                    }
                    Refusal {}
                }
            }
        }
    }
}
