//! The screen for opening a room, entering a room's code or going back to a room.

use std::collections::BTreeMap;

use dioxus::prelude::*;
use dominoes_protocol::{ErrorCode, MAX_NAME_CHARS, MAX_PASSWORD_CHARS, Phase, TableChange};

use super::error::{ErrorNotice, RoomError};
use super::faces::own_animal;
use super::messages::{NewRoom, RoomInfo, game_id};
use super::page::table_title;
use super::saved_room::SavedRoom;
use super::seats::face;
use super::{api, missing_rooms};
use crate::game::AnyStyle;
use crate::lobby::{LastTable, TableDraft, TablePicker, UseMyTable};
use crate::preferences::{OwnNameAndFace, preferences, trimmed_name};
use crate::room_code::{CODE_LENGTH, FIELD_LIMIT, tidy_code};
use crate::route::Route;
use crate::text::{language, t, t_with};
use crate::ui::{Page, TextField};

#[component]
pub fn FriendsScreen() -> Element {
    let codes = use_hook(SavedRoom::codes);
    let mut rooms = use_signal(Vec::new);
    // The rooms are fetched in turn, because each answer decides whether the next may be fetched.
    use_future(move || async move {
        for code in SavedRoom::codes() {
            let room = missing_rooms::fetch_unprompted(&code).await;
            rooms.push((code, room));
        }
    });
    let rooms = rooms.read();
    let room = |code: &str| rooms.iter().find(|(known, _)| known == code)?.1.clone();
    rsx! {
        Page { title: t("online-title"),
            if !codes.is_empty() {
                section { class: "paper",
                    h2 { {t("online-your-tables")} }
                    for code in codes {
                        {your_table(&code, room(&code))}
                    }
                }
            }
            EnterCode {}
            OpenTable {}
        }
    }
}

fn your_table(code: &str, room: Option<Result<RoomInfo, RoomError>>) -> Element {
    let saved = SavedRoom::load(code);
    let you = saved.as_ref().and_then(|saved| saved.person);
    let name = saved.map(|saved| saved.name).unwrap_or_default();
    let known = room.as_ref().and_then(|answer| answer.as_ref().ok());
    let on_turn = known.and_then(|room| room.seats.get(room.turn?.index()));
    let is_yours = you.is_some() && on_turn.and_then(|seat| Some(seat.person.as_ref()?.id)) == you;
    let state = match (&room, on_turn) {
        (None, _) => String::new(),
        (Some(Err(error)), _) => error.text(),
        _ if is_yours => t("online-your-turn"),
        (_, Some(seat)) => t_with(
            "online-whose-turn",
            &[("name", seat.name.clone().unwrap_or_default().into())],
        ),
        (Some(Ok(room)), None) if room.phase == Phase::Dealing => t("online-shuffling"),
        (Some(Ok(_)), None) => t("online-between-matches"),
    };
    rsx! {
        a { class: "button your-table", href: Route::Room(code.to_owned()).href(), "data-yours": is_yours,
            strong { {table_title(code, known.map_or(&name, |room| &room.table.name))} }
            {known.map(faces)}
            small { "{state}" }
        }
    }
}

/// The faces of the seated players, each over their name.
pub fn faces(room: &RoomInfo) -> Element {
    rsx! {
        span { class: "room-faces",
            for (seat, name) in room.seats.iter().filter_map(|seat| Some((seat, seat.name.as_ref()?))) {
                span {
                    span { class: "room-face", {face(seat)} }
                    "{name}"
                }
            }
        }
    }
}

/// The player's own name and face, which are also those in their preferences.
#[component]
pub fn NameAndFace() -> Element {
    rsx! { OwnNameAndFace { name_label: t("online-name"), face_label: t("preferences-face") } }
}

pub fn own_name() -> Result<String, RoomError> {
    trimmed_name(&preferences().read().names[0]).ok_or(RoomError::NO_NAME)
}

#[component]
fn EnterCode() -> Element {
    let mut typed = use_signal(String::new);
    let code = move || tidy_code(&typed.read());
    let go = move |event: FormEvent| {
        event.prevent_default();
        Route::Room(code()).go();
    };
    rsx! {
        form { class: "paper room-find", onsubmit: go,
            h2 { {t("online-invited")} }
            TextField {
                label: t("online-code"),
                value: typed(),
                limit: FIELD_LIMIT,
                on_change: move |text| typed.set(text),
            }
            button { class: "button", disabled: code().is_empty(), {t("online-find")} }
            if code().len() > CODE_LENGTH {
                p { class: "hint", role: "status", {t("online-code-too-long")} }
            }
        }
    }
}

#[component]
fn OpenTable() -> Element {
    let draft = use_signal(|| TableDraft::from(LastTable::load().rules));
    let mut title = use_signal(String::new);
    // The password is `None` until the server has asked for one.
    let mut password = use_signal(|| None::<String>);
    let mut error = use_signal(|| None);
    let mut is_pending = use_signal(|| false);
    let open = move |event: FormEvent| {
        event.prevent_default();
        is_pending.set(true);
        spawn(async move {
            match open_room(draft(), &title(), password()).await {
                Ok(saved) => Route::Room(saved.ticket.code).go(),
                Err(RoomError::Refused(ErrorCode::BadPassword)) if password().is_none() => {
                    password.set(Some(String::new()));
                    error.set(None);
                }
                Err(failure) => error.set(Some(failure)),
            }
            is_pending.set(false);
        });
    };
    rsx! {
        form { class: "paper", onsubmit: open,
            h2 { {t("online-open")} }
            NameAndFace {}
            TextField {
                label: t("online-table-name"),
                value: title(),
                placeholder: default_title(),
                limit: MAX_NAME_CHARS,
                on_change: move |text| title.set(text),
            }
            TablePicker { draft, styles: AnyStyle::all(),
                UseMyTable { draft }
                if let Some(value) = password() {
                    PasswordField { value, on_change: move |text| password.set(Some(text)) }
                }
                ErrorNotice { error: error() }
                button { class: "button primary big", disabled: is_pending() || draft.read().rules().is_err(),
                    {t("online-open")}
                }
            }
        }
    }
}

/// Names a room after the player who opens it, unless that name would be too long.
fn default_title() -> String {
    let own = own_name().map(|name| t_with("online-usual-name", &[("name", name.into())]));
    let fits = |title: &String| title.chars().count() <= MAX_NAME_CHARS;
    own.ok()
        .filter(fits)
        .unwrap_or_else(|| t("online-our-table"))
}

async fn open_room(
    draft: TableDraft,
    title: &str,
    password: Option<String>,
) -> Result<SavedRoom, RoomError> {
    let table = TableChange {
        name: Some(match title.trim() {
            "" => default_title(),
            _ => title.to_owned(),
        }),
        language: Some(language().code().to_owned()),
        ..TableChange::default()
    };
    let room = NewRoom {
        name: own_name()?,
        animal: own_animal(),
        game: game_id(draft.style),
        style: draft.style,
        seats: Some(draft.seats),
        options: wire_options(draft),
        table,
        password,
    };
    Ok(SavedRoom::begin(api::open(&room).await?))
}

pub fn wire_options(draft: TableDraft) -> BTreeMap<String, serde_json::Value> {
    let mut options = BTreeMap::new();
    for (id, value) in draft.options {
        options.insert(id, value.into());
    }
    options
}

/// The field for a server's password. The app saves no copy, and leaves that to the browser.
#[component]
fn PasswordField(value: String, on_change: EventHandler<String>) -> Element {
    rsx! {
        p { class: "hint", id: "password-reason", {t("online-password-reason")} }
        label { class: "field",
            span { {t("online-password")} }
            input {
                r#type: "password",
                autocomplete: "current-password",
                aria_describedby: "password-reason",
                required: true,
                maxlength: "{MAX_PASSWORD_CHARS}",
                value,
                oninput: move |event| on_change(event.value()),
                onmounted: async |event| _ = event.set_focus(true).await,
            }
        }
    }
}
