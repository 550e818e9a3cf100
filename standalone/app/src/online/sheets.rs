//! The sheets that open from the lobby and from the table's menu alike.

use dioxus::prelude::*;
use dominoes_client::Language;
use dominoes_protocol::{
    ClientMessage, ErrorCode, MAX_NAME_CHARS, Offer, Phase, TableChange, TableSettings, Update,
};

use super::connection::Connection;
use super::devices::ShowTransfer;
use super::past::PastMatches;
use super::room::depart;
use super::standings::StandingsSheet;
use super::trouble::TroubleNotice;
use crate::text::{t, t_with};
use crate::ui::{Choice, ConfirmButton, Glyph, SheetButton, Switch, TextField};

const CLOCKS: [u32; 4] = [0, 20, 45, 90];

#[component]
pub fn Sheets(update: Update) -> Element {
    let (room, trouble) = (&update.room, Connection::get().trouble.cloned());
    let you = room.people().find(|it| it.id == update.you.id);
    let ended = room.history.last().map(|it| it.number);
    rsx! {
        if let Some(ended) = ended {
            SheetButton { title: t("online-standings"), glyph: Glyph::CUP,
                StandingsSheet { code: room.code.clone(), ended }
            }
            SheetButton { title: t("online-results"), glyph: Glyph::TALLY,
                PastMatches { code: room.code.clone(), latest: room.history.clone() }
            }
        }
        if update.is_host() {
            SheetButton { title: t("online-settings"), glyph: Glyph::PENCIL,
                TroubleNotice { trouble: trouble.clone() }
                Settings { table: room.table.clone() }
                if room.owner_id == Some(update.you.id) && update.is_between_matches() {
                    ConfirmButton {
                        label: t("online-delete"),
                        question: t("online-delete-question"),
                        on_yes: move |()| depart(ClientMessage::Delete {}, ErrorCode::RoomNotFound),
                    }
                }
            }
        }
        SheetButton { title: t("online-your-place"), glyph: Glyph::PHONE,
            TroubleNotice { trouble }
            NameForm {
                label: t("online-name"),
                name: you.map(|it| it.name.clone()).unwrap_or_default(),
                on_save: move |name| Connection::get().send(ClientMessage::Rename { name }),
            }
            ShowTransfer { code: room.code.clone() }
            ConfirmButton {
                label: t("online-leave"),
                question: t("online-leave-question"),
                on_yes: move |()| depart(ClientMessage::Leave {}, ErrorCode::BadToken),
            }
        }
        if update.you.seat.is_some() && room.phase == Phase::Playing {
            SheetButton { title: t("online-stop"), glyph: Glyph::FLAG,
                p { {t("online-stop-explained")} }
                {offer(&update, Offer::Concede, "online-concede")}
                {offer(&update, Offer::CallOff, "online-call-off")}
            }
        }
    }
}

fn offer(update: &Update, offer: Offer, id: &str) -> Element {
    let own = update
        .you
        .seat
        .and_then(|seat| update.room.seats.get(seat.index())?.offer);
    rsx! {
        if own == Some(offer) {
            p { class: "notice", role: "status", {t("online-offer-made")} }
        } else {
            ConfirmButton {
                label: t(id),
                question: t(&format!("{id}-question")),
                on_yes: move |()| Connection::get().send(ClientMessage::Offer { to: Some(offer) }),
            }
        }
    }
}

#[component]
fn NameForm(label: String, name: String, on_save: EventHandler<String>) -> Element {
    let mut typed = use_signal(|| name.clone());
    let save = move |event: FormEvent| {
        event.prevent_default();
        on_save(typed());
    };
    rsx! {
        form { class: "one-line", onsubmit: save,
            TextField { label, value: typed(), limit: MAX_NAME_CHARS, on_change: move |text| typed.set(text) }
            button { class: "button", disabled: ["", &name].contains(&typed.read().trim()), {t("app-save")} }
        }
    }
}

#[component]
fn Settings(table: TableSettings) -> Element {
    fn set(change: impl FnOnce(&mut TableChange)) {
        let mut table = TableChange::default();
        change(&mut table);
        Connection::get().send(ClientMessage::SetTable(table));
    }
    let clocks =
        CLOCKS.map(|seconds| t_with("online-clock-seconds", &[("seconds", seconds.into())]));
    rsx! {
        NameForm { label: t("online-table-name"), name: table.name, on_save: move |name| set(|it| it.name = Some(name)) }
        Switch { label: t("online-winners-stay"), on: table.winners_stay, on_change: move |on| set(|it| it.winners_stay = Some(on)) }
        Switch { label: t("online-quiet-hands"), on: table.quiet_hands, on_change: move |on| set(|it| it.quiet_hands = Some(on)) }
        Choice {
            label: t("online-clock"),
            options: clocks.to_vec(),
            picked: CLOCKS.iter().position(|&it| it == table.clock_seconds),
            on_pick: move |index: usize| set(|it| it.clock_seconds = Some(CLOCKS[index])),
        }
        Choice {
            label: t("online-table-language"),
            options: Language::ALL.iter().map(|it| it.name().to_owned()).collect::<Vec<_>>(),
            picked: Language::ALL.iter().position(|&it| Some(it) == Language::from_tag(&table.language)),
            on_pick: move |index: usize| set(|it| it.language = Some(Language::ALL[index].code().to_owned())),
        }
    }
}
