//! The way to a table with friends: open one, enter a code, or go back to one.

use dioxus::prelude::*;
use dominoes_protocol::{ErrorCode, MAX_NAME_CHARS, NewRoom, Phase, RoomInfo, TableChange};

use super::faces::own_animal;
use super::password::PasswordField;
use super::seats::face;
use super::trouble::{Trouble, TroubleNotice};
use super::visit::Visit;
use super::{api, gone};
use crate::lobby::{LastTable, TableDraft, TablePicker, UseMyTable};
use crate::preferences::{OwnNameAndFace, preferences, trimmed_name};
use crate::room_code::{CODE_LENGTH, FIELD_LIMIT, tidy_code};
use crate::route::Route;
use crate::text::{language, t, t_with};
use crate::ui::{Page, TextField};

#[component]
pub fn FriendsScreen() -> Element {
    let codes = use_hook(Visit::codes);
    let mut rooms = use_signal(Vec::new);
    // One at a time, since each answer decides whether the next table may be asked about.
    use_future(move || async move {
        for code in Visit::codes() {
            let room = gone::look_unprompted(&code).await;
            rooms.extend(room.map(|room| (code, room)));
        }
    });
    let room = move |code: &str| Some(rooms.read().iter().find(|it| it.0 == code)?.1.clone());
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

fn your_table(code: &str, room: Option<Result<RoomInfo, Trouble>>) -> Element {
    let visit = Visit::load(code);
    let (name, you) = visit.map(|it| (it.name, it.person)).unwrap_or_default();
    let known = room.as_ref().and_then(|it| it.as_ref().ok());
    let on_turn = known.and_then(|room| room.seats.get(room.turn?.index()));
    let is_yours = on_turn
        .and_then(|seat| seat.person.as_ref())
        .is_some_and(|it| Some(it.id) == you);
    let state = match (&room, on_turn) {
        (None, _) => String::new(),
        (Some(Err(trouble)), _) => trouble.words(),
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
            strong { {table_title(code, known.map_or(&name, |it| &it.table.name))} }
            {known.map(faces)}
            small { "{state}" }
        }
    }
}

pub fn table_title(code: &str, name: &str) -> String {
    match name {
        "" => t_with("online-table", &[("code", code.into())]),
        name => name.to_owned(),
    }
}

/// Those who are seated, each over their name.
pub fn faces(room: &RoomInfo) -> Element {
    rsx! {
        span { class: "room-faces",
            for (seat, name) in room.seats.iter().filter_map(|it| Some((it, it.name.as_ref()?))) {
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

pub fn own_name() -> Result<String, Trouble> {
    trimmed_name(&preferences().read().names[0]).ok_or(Trouble::NO_NAME)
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
    // None until the server has asked for one.
    let mut password = use_signal(|| None::<String>);
    let mut trouble = use_signal(|| None);
    let mut asking = use_signal(|| false);
    let open = move |event: FormEvent| {
        event.prevent_default();
        asking.set(true);
        spawn(async move {
            match open_room(draft(), &title(), password()).await {
                Ok(visit) => Route::Room(visit.ticket.code).go(),
                Err(Trouble::Refused(ErrorCode::BadPassword)) if password().is_none() => {
                    password.set(Some(String::new()));
                    trouble.set(None);
                }
                Err(refusal) => trouble.set(Some(refusal)),
            }
            asking.set(false);
        });
    };
    rsx! {
        form { class: "paper", onsubmit: open,
            h2 { {t("online-open")} }
            NameAndFace {}
            TextField {
                label: t("online-table-name"),
                value: title(),
                placeholder: usual_title(),
                limit: MAX_NAME_CHARS,
                on_change: move |text| title.set(text),
            }
            TablePicker { draft,
                UseMyTable { draft }
                if let Some(value) = password() {
                    PasswordField { value, on_change: move |text| password.set(Some(text)) }
                }
                TroubleNotice { trouble: trouble() }
                button { class: "button primary big", disabled: asking() || draft.read().rules().is_err(),
                    {t("online-open")}
                }
            }
        }
    }
}

/// After whoever opens it, if that is short enough.
fn usual_title() -> String {
    let own = own_name().map(|name| t_with("online-usual-name", &[("name", name.into())]));
    let own = own.ok().filter(|it| it.chars().count() <= MAX_NAME_CHARS);
    own.unwrap_or_else(|| t("online-our-table"))
}

async fn open_room(
    draft: TableDraft,
    title: &str,
    password: Option<String>,
) -> Result<Visit, Trouble> {
    let table = TableChange {
        name: Some(if title.trim().is_empty() {
            usual_title()
        } else {
            title.to_owned()
        }),
        language: Some(language().code().to_owned()),
        ..TableChange::default()
    };
    let (style, seats, options) = (draft.style, Some(draft.seats), wire_options(draft));
    let room = NewRoom {
        name: own_name()?,
        animal: own_animal(),
        game: None,
        style,
        seats,
        options,
        table,
        password,
    };
    Ok(Visit::begin(api::open(&room).await?))
}

pub fn wire_options(draft: TableDraft) -> std::collections::BTreeMap<String, serde_json::Value> {
    let mut options = std::collections::BTreeMap::new();
    options.extend(
        draft
            .options
            .into_iter()
            .map(|(id, value)| (id, value.into())),
    );
    options
}
