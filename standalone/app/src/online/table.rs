//! The Board, fed by the server.

use dioxus::prelude::*;
use dominoes_client::{Board, Emote, Move, SeatInfo};
use dominoes_engine::View;
use dominoes_protocol::{ClientMessage, Duty, Phase, Update};

use super::connection::{Connection, Link};
use super::emotes::{EmoteButton, Said};
use super::invite::Invite;
use super::lobby::{PlayAgainButton, waiting_for};
use super::room::{LeaveButton, news};
use super::seats::{Seats, character, note};
use crate::backup::KeepSafe;
use crate::history::MatchActions;
use crate::preferences::{chosen, language};
use crate::text::t;
use crate::ui::{Glyph, SheetButton, StartLink, TableFrame, TableMenu, bookmark, keep_bookmark};

const BOOKMARK: &str = "room";

#[component]
pub fn OnlineTable(update: Update, view: View, on_lobby: EventHandler) -> Element {
    let connection = Connection::get();
    let resume = use_hook(|| bookmark(BOOKMARK));
    let mut settled = use_signal(|| None);
    use_effect(move || {
        tell_when_read(connection, settled());
    });
    let on_action = move |chosen: Move| {
        let (version, action) = (chosen.version, chosen.action);
        connection.send(ClientMessage::Act { version, action });
    };

    let watched = connection.visit.read().watched.clone();
    let witness = watched.as_ref().map(|watched| watched.witness.clone());
    let record = update.reveal.as_ref().map(|reveal| reveal.record.clone());
    let finished = watched
        .zip(record.clone())
        .map(|(watched, record)| watched.finished(record));
    let holds_up_a_bot = view
        .active_player_index
        .and_then(|seat| update.room.seats.get(seat)?.bot)
        .is_some();
    let waiting = waiting_for(&update.room, Duty::Read)
        .filter(|_| holds_up_a_bot && update.you.duty.is_none());
    let tools = rsx! {
        EmoteButton {}
        TableMenu { rules: view.rules, witness, record,
            SheetButton { title: t("online-seats"), glyph: Glyph::FRIENDS,
                Seats { update: update.clone() }
                if update.you.seat.is_none() {
                    p { class: "hint", {t("online-next-deal")} }
                }
                Invite { code: update.room.code.clone() }
                LeaveButton {}
            }
        }
    };
    rsx! {
        TableFrame { rules: view.rules,
            Board {
                seats: seats(&update, &connection.said.read()),
                view,
                language: language(),
                preferences: chosen().read().board,
                team_names: update.room.teams.clone(),
                busy: connection.link.cloned() != Link::Live,
                embed_styles: false,
                notice: news().or(waiting),
                resume,
                on_shown: move |at| keep_bookmark(BOOKMARK, at),
                on_action,
                on_settled: move |version| settled.set(Some(version)),
                tools,
                if update.you.duty == Some(Duty::PlayAgain) {
                    PlayAgainButton { class: "dm-button" }
                } else if let Some(waiting) = waiting_for(&update.room, Duty::PlayAgain) {
                    p { role: "status", "{waiting}" }
                }
                button { class: "button", onclick: move |_| on_lobby(()), {t("online-to-lobby")} }
                if let Some(finished) = finished {
                    MatchActions { finished: finished.clone() }
                    KeepSafe { id: finished.id }
                }
                StartLink {}
            }
        }
    }
}

/// Bots wait for each person to read a result. This also answers after a reload or a reconnection.
fn tell_when_read(connection: Connection, settled: Option<u32>) -> Option<()> {
    let update = connection.update.read();
    let update = update
        .as_ref()
        .filter(|it| it.you.duty == Some(Duty::Read))?;
    let result = update.view.as_ref()?.results.last()?;
    let hand = result.hand;
    (settled? >= result.seq).then(|| connection.send(ClientMessage::Read { hand }))
}

fn seats(update: &Update, said: &[Said]) -> Vec<SeatInfo> {
    // Once the match has ended the room's seats may change, but those on the Board are the match's.
    let playing = update.room.phase == Phase::Playing;
    let players = update.view.iter().flat_map(|view| &view.players);
    let seats = players.zip(&update.room.seats).map(|(player, seat)| {
        let mut info = SeatInfo::default();
        if playing || seat.name.as_ref() == Some(&player.name) {
            let latest = said.iter().rfind(|said| said.seat == Some(seat.id));
            info.name.clone_from(&seat.name);
            info.character = character(seat);
            info.note = note(seat);
            info.emote = latest.map(|said| Emote {
                id: said.id,
                text: said.text(),
            });
        }
        info
    });
    seats.collect()
}
