//! The Board, fed by the server.

use dioxus::prelude::*;
use dominoes_client::{Board, Character, Emote, Move, SeatInfo, StandIn};
use dominoes_engine::View;
use dominoes_protocol::{ClientMessage, Duty, Phase, RoomInfo, Stint, Update};

use super::bar::Bar;
use super::connection::Connection;
use super::faces::drawn;
use super::gallery::own_place;
use super::invite::invitation;
use super::news::{Line, news};
use super::next_match::{Rematch, next_match, waiting_for};
use super::people::may_only_watch;
use super::recovery::{has_key_to_keep, key_sheet};
use super::seats::{Seats, character, note};
use super::sheets::{RoomSheet, Sheets};
use super::talk::{EMOTES, TalkButton, emote_text, is_quiet};
use super::trouble::Refusal;
use crate::backup::BackupOffer;
use crate::history::MatchActions;
use crate::preferences::preferences;
use crate::route::Route;
use crate::table_menu::TableMenu;
use crate::text::{language, t};
use crate::ui::{Glyph, StartLink, TableFrame, load_bookmark, save_bookmark};

const BOOKMARK: &str = "room";

#[component]
pub fn OnlineTable(update: Update, view: View, on_lobby: EventHandler) -> Element {
    let connection = Connection::get();
    let resume = use_hook(|| load_bookmark(BOOKMARK));
    let mut settled = use_signal(|| None);
    use_effect(move || {
        tell_when_read(connection, settled());
    });
    let on_action = move |chosen: Move| {
        let (version, action) = (chosen.version, chosen.action);
        connection.send(ClientMessage::Act { version, action });
    };

    let witness = connection
        .visit
        .read()
        .watched
        .as_ref()
        .map(|it| it.witness.clone());
    let record = update.reveal.as_ref().map(|reveal| reveal.record.clone());
    let finished = connection.visit.read().finished(&update);
    let review = Route::RoomReview(update.room.code.clone(), update.room.match_number);
    let (seats, speakers) = seats(&update, &connection.talk.lines());
    let holds_up_a_bot = view
        .active_player_index
        .and_then(|seat| update.room.seats.get(seat)?.bot)
        .is_some();
    let waiting = waiting_for(&update.room, Duty::Read)
        .filter(|_| holds_up_a_bot && update.you.duty.is_none());
    // A result covers the seats' bubbles, so then their words are news like any other.
    let has_unread_result = view.results.last().map(|it| it.seq) > settled();
    let is_covered = has_unread_result || update.room.phase != Phase::Playing;
    let notice = news(if is_covered { &[] } else { &speakers }).or(waiting);
    let teams = update
        .room
        .result()
        .map_or(&update.room.teams, |it| &it.teams);
    let emotes = EMOTES.into_iter().filter(|_| !is_quiet(&update));
    // A phone's result has little room, so the next match is spelt out only if it differs, and
    // until the player has agreed to it.
    let has_agreed = update.you.seat.is_some() && update.you.duty.is_none();
    let next =
        (!has_agreed && !is_same_table(&update.room, &view)).then(|| next_match(&update.room));
    let place = own_place(&update);
    let tools = rsx! {
        TalkButton { update: update.clone(), small: true }
        TableMenu { rules: view.rules, witness, record,
            RoomSheet { title: t("online-seats"), glyph: Glyph::CHAIR,
                Seats { update: update.clone() }
                if update.you.seat.is_none() && !may_only_watch(&update) {
                    p { class: "hint", {t("online-next-deal")} }
                }
                {invitation(&update.room.code)}
            }
            Sheets { update: update.clone() }
            Refusal {}
        }
    };
    rsx! {
        TableFrame { rules: view.rules, above: rsx! { Bar { update: update.clone() } },
            Board {
                seats,
                view,
                language: language(),
                preferences: preferences().read().board,
                team_names: teams.clone(),
                show_lacks: !update.room.table.hide_lacks,
                emotes: Vec::from_iter(emotes.map(emote_text)),
                on_emote: move |index: usize| connection.send(ClientMessage::Emote { emote: EMOTES[index] }),
                busy: !connection.is_live(),
                embed_styles: false,
                notice,
                resume,
                on_shown: move |at| save_bookmark(BOOKMARK, at),
                on_action,
                on_settled: move |version| settled.set(Some(version)),
                tools,
                if next.is_some() || place.is_some() {
                    p { class: "room-next", {next} " " {place} }
                }
                Rematch { update: update.clone() }
                button { class: "button", onclick: move |_| on_lobby(()), {t("online-to-lobby")} }
                if let Some(finished) = finished {
                    MatchActions { finished: finished.clone(), review }
                    BackupOffer { id: finished.id }
                }
                if has_key_to_keep(&update) {
                    {key_sheet(&update)}
                }
                StartLink {}
            }
        }
    }
}

/// Whether the room has the rules and the players of the match in `view`.
fn is_same_table(room: &RoomInfo, view: &View) -> bool {
    let seated = room.seats.iter().map(|it| it.name.as_ref());
    room.rules == view.rules && seated.eq(view.players.iter().map(|it| Some(&it.name)))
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

/// The Board's seats, and the ids of the people whose words it shows at them.
fn seats(update: &Update, lines: &[Line]) -> (Vec<SeatInfo>, Vec<u32>) {
    let (room, mut speakers) = (&update.room, Vec::new());
    let players = update.view.iter().flat_map(|view| &view.players);
    let seats = players.map(|player| {
        // Once the match has ended the room's seats may change, but those on the Board are the match's.
        let seat = room.seats.get(player.id.index());
        let seat = seat
            .filter(|it| room.phase == Phase::Playing || it.name.as_ref() == Some(&player.name));
        let person = seat.and_then(|it| it.person.as_ref()).map(|it| it.id);
        let is_theirs = |line: &&Line| {
            line.is_fresh && line.from.as_ref().is_some_and(|it| Some(it.id) == person)
        };
        speakers.extend(person);

        let mut info = SeatInfo::default();
        info.name = seat.and_then(|it| it.name.clone());
        info.character = seat.and_then(character);
        info.note = seat.and_then(|it| note(it, room.paused));
        info.emote = lines.iter().rfind(is_theirs).map(|it| Emote {
            id: it.id,
            text: it.text.clone(),
        });
        let stints: Vec<&Stint> = room
            .stints
            .iter()
            .filter(|it| it.seat == player.id)
            .collect();
        // Whoever has left a finished match's seat keeps their face there.
        let own = stints.iter().rfind(|it| it.name == player.name);
        let own = own.filter(|_| seat.is_none());
        let present = person.or_else(|| own?.person_id);
        let present = present.and_then(|id| room.person(id)?.animal);
        info.animal = drawn(present.or_else(|| own?.animal));
        let ends = stints.iter().skip(1).map(|it| it.from).chain([u32::MAX]);
        let is_shown = |stint: &Stint| {
            let is_named = stint.name == *info.name.as_ref().unwrap_or(&player.name);
            is_named || stint.person_id.is_some_and(|id| Some(id) == person)
        };
        let others = stints
            .iter()
            .zip(ends)
            .filter(|(stint, _)| !is_shown(stint));
        let stand_ins = others.map(|(stint, end)| StandIn {
            name: stint.name.clone(),
            character: Character::named(&stint.name).filter(|_| stint.person_id.is_none()),
            moves: stint.from..end,
        });
        info.stand_ins = stand_ins.collect();
        info
    });
    (seats.collect(), speakers)
}
