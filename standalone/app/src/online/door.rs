//! A room from outside: who is there, and the way in.

use dioxus::prelude::*;
use dominoes_client::Language;
use dominoes_protocol::{ErrorCode, Join, RoomInfo, Ticket};

use super::devices::EnterTransfer;
use super::faces::own_animal;
use super::friends::{NameAndFace, faces, own_name, table_title};
use super::trouble::{Trouble, TroubleNotice};
use super::visit::Visit;
use super::{api, former};
use crate::lobby::table_name;
use crate::preferences::{LanguageChoice, preferences};
use crate::route::Route;
use crate::storage;
use crate::text::t;
use crate::ui::{Page, Switch};

/// `spent` is a ticket that the room has refused, and that the player has asked to replace.
#[component]
pub fn Door(
    code: ReadSignal<String>,
    spent: ReadSignal<Option<Ticket>>,
    on_enter: EventHandler<Visit>,
) -> Element {
    // Another tab may come in while this one stands at the door.
    let held = use_callback(move |()| {
        Visit::load(&code()).filter(|it| spent().is_none_or(|spent| spent.token != it.ticket.token))
    });
    storage::use_other_tabs::<Visit>(move || {
        if let Some(visit) = held(()) {
            on_enter(visit);
        }
    });
    let mut room = use_resource(move || async move { api::look(&code()).await });
    let name = room()
        .and_then(Result::ok)
        .map(|it| it.table.name)
        .unwrap_or_default();
    rsx! {
        RoomPage { code: code(), name,
            match room() {
                None => rsx! {
                    p { class: "paper", role: "status", {t("online-connecting")} }
                },
                Some(Err(trouble)) => rsx! {
                    TroubleNotice { trouble }
                    button { class: "button", onclick: move |_| room.restart(), {t("online-retry")} }
                },
                Some(Ok(room)) => rsx! {
                    Comforts { first: Language::from_tag(&room.table.language) }
                    JoinForm { room: room.clone(), held, on_enter }
                    details { class: "paper rule-group", open: room.people().any(|it| it.released),
                        summary { {t("online-have-a-seat")} }
                        p { class: "room-how", {t("online-have-a-seat-how")} }
                        EnterTransfer { code: code(), on_enter }
                    }
                },
            }
        }
    }
}

/// The frame of each of a room's screens but the table.
#[component]
pub fn RoomPage(code: String, name: String, children: Element) -> Element {
    rsx! {
        Page { title: table_title(&code, &name), back: Route::Friends, {children} }
    }
}

/// What somebody may need before they can read the rest: their language, with `first` first, and big tiles.
#[component]
fn Comforts(first: Option<Language>) -> Element {
    rsx! {
        div { class: "paper",
            LanguageChoice { first }
            Switch {
                label: t("preferences-big-tiles"),
                on: preferences().read().board.big_tiles,
                on_change: move |on| preferences().write().board.big_tiles = on,
            }
        }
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
    let enter = use_callback(move |watch: bool| {
        asking.set(true);
        spawn(async move {
            match join(&room(), watch, held).await {
                Ok(visit) => on_enter(visit),
                Err(refusal) => trouble.set(Some(refusal)),
            }
            asking.set(false);
        });
    });
    let room = room.read();
    let has_open_seat = room.seats.iter().any(|seat| seat.name.is_none());
    // Whoever comes after the first match is a guest.
    let may_only_watch = room.match_number > 0 && !room.has_member_connected();
    let submit = move |event: FormEvent| {
        event.prevent_default();
        enter(may_only_watch);
    };
    rsx! {
        form { class: "paper", onsubmit: submit,
            h2 { {table_name(&room.rules)} }
            {faces(&room)}
            NameAndFace {}
            TroubleNotice { trouble: trouble() }
            if may_only_watch {
                p { class: "hint", {t("online-guest-only-watches")} }
                button { class: "button primary big room-enter", disabled: asking(), {t("online-watch")} }
            } else {
                if !has_open_seat {
                    p { class: "hint", {t("online-no-open-seat")} }
                }
                button { class: "button primary big room-enter", disabled: asking(),
                    {t(if has_open_seat { "online-sit-down" } else { "online-queue" })}
                }
                button { class: "button", r#type: "button", disabled: asking(), onclick: move |_| enter(true),
                    {t("online-watch")}
                }
            }
        }
    }
}

async fn join(
    room: &RoomInfo,
    watch: bool,
    held: Callback<(), Option<Visit>>,
) -> Result<Visit, Trouble> {
    if let Some(visit) = held(()) {
        return Ok(visit);
    }
    let name = own_name()?;
    // The server would add a number, but this is most likely somebody on a new device.
    if room
        .people()
        .any(|it| it.name.to_lowercase() == name.to_lowercase())
    {
        return Err(Trouble::Refused(ErrorCode::NameTaken));
    }
    let ticket = api::join(
        &room.code,
        &Join {
            name,
            animal: own_animal(),
            watch,
            queue: !watch,
            former_token: former::token(&room.code),
        },
    )
    .await?;
    former::forget(&room.code);
    Ok(held(()).unwrap_or_else(|| Visit::begin(ticket)))
}
