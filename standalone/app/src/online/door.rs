//! A room from outside: who is there, and the way in.

use dioxus::prelude::*;
use dominoes_protocol::{Join, RoomInfo, Ticket};

use super::api;
use super::friends::{NameField, own_name};
use super::trouble::{Trouble, TroubleNotice};
use super::visit::{self, Visit};
use crate::lobby::table_name;
use crate::route::Route;
use crate::storage;
use crate::text::{t, t_with};
use crate::ui::Page;

/// `spent` is a ticket that the room has refused, and that the player has asked to replace.
#[component]
pub fn Door(
    code: ReadSignal<String>,
    spent: ReadSignal<Option<Ticket>>,
    on_enter: EventHandler<Visit>,
) -> Element {
    // Another tab may come in while this one stands at the door.
    let held = use_callback(move |()| {
        Visit::load(&code()).filter(|it| Some(&it.ticket) != spent().as_ref())
    });
    storage::use_other_tabs(visit::PREFIX, move || {
        if let Some(visit) = held(()) {
            on_enter(visit);
        }
    });
    let mut room = use_resource(move || async move { api::look(&code()).await });
    rsx! {
        RoomPage { code: code(),
            match room() {
                None => rsx! {
                    p { class: "paper", role: "status", {t("online-connecting")} }
                },
                Some(Err(trouble)) => rsx! {
                    TroubleNotice { trouble }
                    button { class: "button", onclick: move |_| room.restart(), {t("online-retry")} }
                },
                Some(Ok(room)) => rsx! {
                    JoinForm { room, held, on_enter }
                },
            }
        }
    }
}

/// The frame of each of a room's screens but the table.
#[component]
pub fn RoomPage(code: String, children: Element) -> Element {
    rsx! {
        Page { title: t_with("online-table", &[("code", code.into())]), back: Route::Friends, {children} }
    }
}

#[component]
fn JoinForm(
    room: ReadSignal<RoomInfo>,
    held: Callback<(), Option<Visit>>,
    on_enter: EventHandler<Visit>,
) -> Element {
    let mut trouble = use_signal(|| None);
    let mut asking = use_signal(|| false);
    let mut enter = move |watch: bool| {
        asking.set(true);
        spawn(async move {
            match join(&room().code, watch, held).await {
                Ok(visit) => on_enter(visit),
                Err(refusal) => {
                    trouble.set(Some(refusal));
                    asking.set(false);
                }
            }
        });
    };
    let seats = room().seats;
    let names: Vec<&str> = seats
        .iter()
        .filter_map(|seat| seat.name.as_deref())
        .collect();
    let has_open_seat = names.len() < seats.len();
    let submit = move |event: FormEvent| {
        event.prevent_default();
        enter(!has_open_seat);
    };
    rsx! {
        form { class: "paper", onsubmit: submit,
            h2 { {table_name(&room.read().rules)} }
            if !names.is_empty() {
                p { {t_with("online-seated", &[("names", names.join(", ").into())])} }
            }
            NameField {}
            TroubleNotice { trouble: trouble() }
            if has_open_seat {
                button { class: "button primary big", disabled: asking(), {t("online-sit-down")} }
                button { class: "button", r#type: "button", disabled: asking(), onclick: move |_| enter(true),
                    {t("online-watch")}
                }
            } else {
                p { class: "hint", {t("online-no-open-seat")} }
                button { class: "button primary big", disabled: asking(), {t("online-watch")} }
            }
        }
    }
}

async fn join(
    code: &str,
    watch: bool,
    held: Callback<(), Option<Visit>>,
) -> Result<Visit, Trouble> {
    if let Some(visit) = held(()) {
        return Ok(visit);
    }
    let join = Join {
        name: own_name()?,
        watch,
    };
    let ticket = api::join(code, &join).await?;
    Ok(held(()).unwrap_or_else(|| Visit::begin(ticket)))
}
