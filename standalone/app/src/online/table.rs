//! The Board, fed by the server.

use std::iter::zip;

use dioxus::prelude::*;
use dominoes_client::family::{Board, Move};
use dominoes_client::{Bookmark, Character, Emote, SeatInfo, StandIn};
use dominoes_engine::trains::TrainGames;
use dominoes_engine::{LineGames, Seat};
use dominoes_protocol::{Duty, Phase, Stint};

use super::bar::Bar;
use super::chat::ChatLine;
use super::chat_sheet::{ChatButton, is_quiet};
use super::connection::Connection;
use super::emotes::{EMOTES, emote_text};
use super::faces::board_animal;
use super::invite::invitation;
use super::messages::{AnyAction, ClientMessage, RoomInfo, Update};
use super::next_match::{Rematch, next_match, waiting_for};
use super::people::may_only_watch;
use super::recovery::{has_key_to_keep, key_sheet};
use super::seats::{Seats, character, note};
use super::sheets::Sheets;
use super::spectators::spectator_status;
use super::status::{Refusal, RoomSheet, status_text};
use super::view::AnyView;
use crate::backup::BackupOffer;
use crate::family::AppFamily;
use crate::game::Game;
use crate::history::MatchActions;
use crate::preferences::preferences;
use crate::route::Route;
use crate::table_menu::TableMenu;
use crate::text::{language, t};
use crate::ui::{Glyph, StartLink, TableFrame, load_bookmark, save_bookmark};

const BOOKMARK: &str = "room";

#[component]
pub fn OnlineTable(update: Update, view: AnyView, on_lobby: EventHandler) -> Element {
    let connection = Connection::get();
    let settled = use_signal(|| None);
    use_effect(move || {
        if let Some(hand) = hand_read(connection, settled()) {
            connection.send(ClientMessage::Read { hand });
        }
    });

    let watched = connection.saved.read().watched.clone();
    let record = update.reveal.as_ref().map(|reveal| reveal.record.clone());
    let fair_play = watched.map(|watched| watched.witness.fair_play(record));
    let finished = connection.saved.read().finished(&update);
    let review = Route::RoomReview(update.room.code.clone(), update.room.match_number);
    let (seats, speakers) = seats(&update, &connection.chat_lines());
    let bot_at = |seat: Seat| update.room.seats.get(seat.index())?.bot;
    let holds_up_a_bot = view.turn().and_then(bot_at).is_some();
    let waiting = waiting_for(&update.room, Duty::Read)
        .filter(|_| holds_up_a_bot && update.you.duty.is_none());
    // A result covers the seats' bubbles, so the speakers' words then go in the status line.
    let has_unread_result = view.last_hand_end().map(|end| end.seq) > settled();
    let is_covered = has_unread_result || update.room.phase != Phase::Playing;
    let notice = status_text(if is_covered { &[] } else { &speakers }).or(waiting);
    let result = update.room.result();
    let teams = result.map_or(&update.room.teams, |result| &result.teams);
    let emotes = EMOTES.into_iter().filter(|_| !is_quiet(&update));
    // A phone's result has little room, so the next match is spelt out only if it differs, and
    // until the player has agreed to it.
    let has_agreed = update.you.seat.is_some() && update.you.duty.is_none();
    let next =
        (!has_agreed && !is_same_table(&update.room, &view)).then(|| next_match(&update.room));
    let place = spectator_status(&update);
    let tools = rsx! {
        ChatButton { update: update.clone(), small: true }
        TableMenu { rules: view.rules(), fair_play,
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
    let ending = rsx! {
        if next.is_some() || place.is_some() {
            p { class: "room-next", {next} " " {place} }
        }
        Rematch { update: update.clone() }
        button { class: "button", onclick: move |_| on_lobby(()), {t("online-to-lobby")} }
        if let Some(entry) = finished {
            MatchActions { entry: entry.clone(), review }
            BackupOffer { id: entry.id().to_owned() }
        }
        if has_key_to_keep(&update) {
            {key_sheet(&update)}
        }
        StartLink {}
    };
    let parts = BoardParts {
        seats,
        team_names: teams.clone(),
        show_lacks: !update.room.table.hide_lacks,
        emotes: emotes.map(emote_text).collect(),
        notice,
        resume: use_hook(|| load_bookmark(BOOKMARK)),
        settled,
        tools,
        ending,
    };
    rsx! {
        TableFrame { rules: view.rules(), above: rsx! { Bar { update: update.clone() } },
            match view {
                Game::Line(view) => parts.board::<LineGames>(view, Game::Line),
                Game::Trains(view) => parts.board::<TrainGames>(view, Game::Trains),
            }
        }
    }
}

/// The Board's props that are the same in every family.
struct BoardParts {
    seats: Vec<SeatInfo>,
    team_names: Vec<String>,
    show_lacks: bool,
    emotes: Vec<String>,
    notice: Option<String>,
    resume: Option<Bookmark>,
    /// The latest version that the Board has finished showing.
    settled: Signal<Option<u32>>,
    tools: Element,
    ending: Element,
}

impl BoardParts {
    fn board<F: AppFamily>(self, view: F::View, any_action: fn(F::Action) -> AnyAction) -> Element {
        let connection = Connection::get();
        let mut settled = self.settled;
        let on_action = move |chosen: Move<F>| {
            let (version, action) = (chosen.version, any_action(chosen.action));
            connection.send(ClientMessage::Act { version, action });
        };
        rsx! {
            Board::<F> {
                seats: self.seats,
                view,
                language: language(),
                preferences: preferences().read().board,
                team_names: self.team_names,
                show_lacks: self.show_lacks,
                emotes: self.emotes,
                on_emote: move |index: usize| connection.send(ClientMessage::Emote { emote: EMOTES[index] }),
                busy: !connection.is_live(),
                embed_styles: false,
                notice: self.notice,
                resume: self.resume,
                on_shown: move |at| save_bookmark(BOOKMARK, at),
                on_action,
                on_settled: move |version| settled.set(Some(version)),
                tools: self.tools,
                {self.ending}
            }
        }
    }
}

/// Whether the room has the rules and the players of the match in `view`.
fn is_same_table(room: &RoomInfo, view: &AnyView) -> bool {
    let seated = room.seats.iter().map(|seat| seat.name.as_ref());
    room.rules == view.rules() && seated.eq(view.players().into_iter().map(|(_, name)| Some(name)))
}

/// Returns the hand whose result the player has read, if the room still waits to hear that. Bots
/// wait for it, so it is sent again after a reload or a reconnection.
fn hand_read(connection: Connection, settled: Option<u32>) -> Option<u32> {
    let update = connection.update.read();
    let update = update.as_ref()?;
    let result = update.view.as_ref()?.last_hand_end()?;
    (update.you.duty == Some(Duty::Read) && settled? >= result.seq).then_some(result.hand)
}

/// The Board's seats, and the ids of the people whose words it shows at them.
fn seats(update: &Update, lines: &[ChatLine]) -> (Vec<SeatInfo>, Vec<u32>) {
    let room = &update.room;
    let mut speakers = Vec::new();
    let players = update.view.iter().flat_map(AnyView::players);
    let seats = players.map(|(id, name)| {
        // Once the match has ended the room's seats may change, but those on the Board are the match's.
        let seat = room.seats.get(id.index());
        let seat =
            seat.filter(|seat| room.phase == Phase::Playing || seat.name.as_ref() == Some(name));
        let person = seat.and_then(|seat| Some(seat.person.as_ref()?.id));
        let is_theirs = |line: &&ChatLine| line.is_fresh && line.is_from(person.as_slice());
        speakers.extend(person);

        let mut info = SeatInfo::default();
        info.name = seat.and_then(|seat| seat.name.clone());
        info.character = seat.and_then(character);
        info.note = seat.and_then(|seat| note(seat, room.paused));
        info.emote = lines.iter().rfind(is_theirs).map(|line| Emote {
            id: line.id,
            text: line.text.clone(),
        });
        let stints = Vec::from_iter(room.stints.iter().filter(|stint| stint.seat == id));
        // Whoever has left a finished match's seat keeps their face there.
        let own = stints.iter().rfind(|stint| stint.name == *name);
        let own = own.filter(|_| seat.is_none());
        let present = person.or_else(|| own?.person_id);
        let present = present.and_then(|id| room.person(id)?.animal);
        info.animal = board_animal(present.or_else(|| own?.animal));
        let starts = stints.iter().map(|stint| stint.from);
        let ends = starts.skip(1).chain([u32::MAX]);
        let is_shown = |stint: &Stint| {
            let is_named = stint.name == *info.name.as_ref().unwrap_or(name);
            is_named || stint.person_id.is_some_and(|id| Some(id) == person)
        };
        let others = zip(&stints, ends).filter(|(stint, _)| !is_shown(stint));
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
