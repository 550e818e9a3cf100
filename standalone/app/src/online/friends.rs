//! The way to a table with friends: open one, enter a code, or go back to one.

use dioxus::prelude::*;
use dominoes_protocol::NewRoom;

use super::trouble::{Trouble, TroubleNotice};
use super::visit::Visit;
use super::{api, tidy_code};
use crate::lobby::{LastTable, TableDraft, TablePicker};
use crate::preferences::{NAME_LIMIT, chosen, given};
use crate::route::Route;
use crate::text::t;
use crate::ui::{Page, TextField};

/// Long enough for a pasted link.
const CODE_FIELD_LIMIT: usize = 200;

#[component]
pub fn FriendsScreen() -> Element {
    let codes = use_hook(Visit::codes);
    rsx! {
        Page { title: t("online-title"),
            if !codes.is_empty() {
                section { class: "paper",
                    h2 { {t("online-your-tables")} }
                    div { class: "row",
                        for code in codes {
                            a { class: "button", href: Route::Room(code.clone()).href(), "{code}" }
                        }
                    }
                }
            }
            EnterCode {}
            OpenTable {}
        }
    }
}

/// The player's own name, which is also the one in their preferences.
#[component]
pub fn NameField() -> Element {
    rsx! {
        TextField {
            label: t("online-name"),
            value: chosen().read().names[0].clone(),
            limit: NAME_LIMIT,
            on_change: move |name| chosen().write().names[0] = name,
        }
    }
}

pub fn own_name() -> Result<String, Trouble> {
    given(&chosen().read().names[0]).ok_or(Trouble::NO_NAME)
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
                limit: CODE_FIELD_LIMIT,
                on_change: move |text| typed.set(text),
            }
            button { class: "button", disabled: code().is_empty(), {t("online-find")} }
        }
    }
}

#[component]
fn OpenTable() -> Element {
    let draft = use_signal(|| TableDraft::from(LastTable::load().rules));
    let mut trouble = use_signal(|| None);
    let mut asking = use_signal(|| false);
    let open = move |event: FormEvent| {
        event.prevent_default();
        asking.set(true);
        spawn(async move {
            match open_room(draft()).await {
                Ok(visit) => Route::Room(visit.ticket.code).go(),
                Err(refusal) => trouble.set(Some(refusal)),
            }
            asking.set(false);
        });
    };
    rsx! {
        form { class: "paper", onsubmit: open,
            h2 { {t("online-open")} }
            NameField {}
            TablePicker { draft,
                TroubleNotice { trouble: trouble() }
                button { class: "button primary big", disabled: asking() || draft.read().rules().is_err(),
                    {t("online-open")}
                }
            }
        }
    }
}

async fn open_room(draft: TableDraft) -> Result<Visit, Trouble> {
    let (style, seats, options) = (draft.style, Some(draft.seats), wire_options(draft));
    let room = NewRoom {
        name: own_name()?,
        style,
        seats,
        options,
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
