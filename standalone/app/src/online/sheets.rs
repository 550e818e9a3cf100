//! The sheets that open from the lobby and from the table's menu alike.

use dioxus::prelude::*;
use dominoes_client::Language;
use dominoes_protocol::{ErrorCode, MAX_NAME_CHARS, Phase, TableChange, TableSettings};

use super::chat_sheet::is_quiet;
use super::connection::Connection;
use super::drafts::use_draft;
use super::faces::ChangeFace;
use super::messages::{ClientMessage, Update};
use super::offers::ways_to_stop;
use super::past_matches::PastMatches;
use super::people::people;
use super::recovery::key_sheet;
use super::standings::StandingsSheet;
use super::status::RoomSheet;
use super::transfer::ShowTransfer;
use crate::route::Route;
use crate::text::{t, t_with};
use crate::ui::{ConfirmButton, Glyph, RadioGroup, Switch, TextField};

const CLOCKS: [u32; 4] = [0, 20, 45, 90];

#[component]
pub fn Sheets(update: Update) -> Element {
    let room = &update.room;
    let you = room.person(update.you.id);
    let ended = room.history.last().map(|result| result.number);
    rsx! {
        if let Some(ended) = ended {
            RoomSheet { title: t("online-standings"), glyph: Glyph::CUP,
                StandingsSheet { code: room.code.clone(), ended, people: Vec::from_iter(room.people().cloned()) }
            }
            RoomSheet { title: t("online-results"), glyph: Glyph::TALLY,
                PastMatches { code: room.code.clone(), latest: room.history.clone() }
            }
        }
        if room.people().count() > 1 {
            RoomSheet { title: t("online-everybody"), glyph: Glyph::FRIENDS, {people(&update)} }
        }
        if update.is_host() {
            RoomSheet { title: t("online-settings"), glyph: Glyph::PENCIL,
                Settings { table: room.table.clone(), has_lacks: room.rules.line().is_some() }
                if update.is_owner() && update.is_between_matches() {
                    ConfirmButton {
                        label: t("online-delete"),
                        question: t("online-delete-question"),
                        on_yes: move |()| Connection::get().leave(ClientMessage::Delete {}, ErrorCode::RoomNotFound),
                    }
                }
            }
        }
        RoomSheet { title: t("online-your-place"), glyph: Glyph::PHONE,
            NameForm {
                field: "name",
                label: t("online-name"),
                name: you.map(|you| you.name.clone()).unwrap_or_default(),
                on_save: move |name| Connection::get().send(ClientMessage::Rename { name }),
            }
            if !is_quiet(&update) {
                ChangeFace { given: you.and_then(|you| you.animal) }
            }
            ShowTransfer { code: room.code.clone() }
            if update.is_owner() {
                {key_sheet(&update)}
            } else {
                a { class: "button", href: Route::Transfer(room.code.clone(), String::new()).href(), {t("online-have-a-code")} }
            }
            ConfirmButton {
                label: t("online-leave"),
                question: t(if update.is_owner() { "online-owner-leave-question" } else { "online-leave-question" }),
                on_yes: move |()| Connection::get().leave(ClientMessage::Leave {}, ErrorCode::BadToken),
            }
        }
        if update.you.seat.is_some() && room.phase == Phase::Playing {
            RoomSheet { title: t("online-stop"), glyph: Glyph::FLAG, {ways_to_stop(&update)} }
        }
    }
}

/// A form for one name, whose draft is kept under `field`.
#[component]
fn NameForm(
    field: &'static str,
    label: String,
    name: String,
    on_save: EventHandler<String>,
) -> Element {
    let code = Connection::get().saved.peek().ticket.code.clone();
    let draft = use_draft(&code, field, &name);
    let save = move |event: FormEvent| {
        event.prevent_default();
        on_save(draft.text());
    };
    rsx! {
        form { class: "one-line", onsubmit: save,
            TextField { label, value: draft.text(), limit: MAX_NAME_CHARS, on_change: move |text| draft.set(text) }
            button { class: "button", disabled: !draft.is_unsent() || draft.text().trim().is_empty(), {t("app-save")} }
        }
    }
}

/// `has_lacks` is whether the Board of the room's game can show the numbers that a seat is out of.
#[component]
fn Settings(table: TableSettings, has_lacks: bool) -> Element {
    rsx! {
        NameForm { field: "table-name", label: t("online-table-name"), name: table.name.clone(), on_save: move |name| set(|change| change.name = Some(name)) }
        // A refusal remounts the switches, or the browser would keep the refused one as it was set.
        for error_count in [Connection::get().error_count.cloned()] {
            SettingSwitches { key: "{error_count}", table: table.clone(), has_lacks }
        }
    }
}

fn set(change: impl FnOnce(&mut TableChange)) {
    let mut table = TableChange::default();
    change(&mut table);
    Connection::get().send(ClientMessage::SetTable(table));
}

#[component]
fn SettingSwitches(table: TableSettings, has_lacks: bool) -> Element {
    let clocks =
        CLOCKS.map(|seconds| t_with("online-clock-seconds", &[("seconds", seconds.into())]));
    rsx! {
        Switch { label: t("online-winners-stay"), on: table.winners_stay, on_change: move |on| set(|change| change.winners_stay = Some(on)) }
        Switch { label: t("online-quiet-hands"), on: table.quiet_hands, on_change: move |on| set(|change| change.quiet_hands = Some(on)) }
        if has_lacks {
            Switch { label: t("online-hide-lacks"), on: table.hide_lacks, on_change: move |on| set(|change| change.hide_lacks = Some(on)) }
        }
        RadioGroup {
            label: t("online-clock"),
            options: clocks.to_vec(),
            picked: CLOCKS.iter().position(|&seconds| seconds == table.clock_seconds),
            on_pick: move |index: usize| set(|change| change.clock_seconds = Some(CLOCKS[index])),
        }
        RadioGroup {
            label: t("online-table-language"),
            options: Language::ALL.iter().map(|language| language.name().to_owned()).collect::<Vec<_>>(),
            picked: Language::ALL.iter().position(|&language| Some(language) == Language::from_tag(&table.language)),
            on_pick: move |index: usize| set(|change| change.language = Some(Language::ALL[index].code().to_owned())),
        }
    }
}
