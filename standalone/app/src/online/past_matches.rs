//! A room's past matches, and the review of any of them.

use dioxus::prelude::*;
use dominoes_engine::Seat;
use dominoes_protocol::{Duty, MatchResult};

use super::api;
use super::chat_sheet::ChatButton;
use super::connection::Connection;
use super::error::ErrorNotice;
use super::messages::Update;
use super::names::{side_name, with_names};
use super::page::RoomPage;
use super::recording::with_room_details;
use super::status::StatusLine;
use crate::game::map_game;
use crate::history::Finished;
use crate::review::EntryReview;
use crate::route::Route;
use crate::text::{t, t_with};

fn names_at(result: &MatchResult, seats: &[Seat]) -> Vec<String> {
    let name = |seat: &Seat| result.names.get(seat.index()).cloned();
    seats.iter().filter_map(name).collect()
}

/// Who won, and who conceded, with the score.
pub fn how_it_ended(result: &MatchResult) -> String {
    let (id, named) = match (result.winner_ids.is_empty(), result.conceded.is_empty()) {
        (false, true) => ("online-won-by", &result.winner_ids),
        (false, false) => ("online-won-by-concession", &result.conceded),
        (true, false) => ("online-conceded-by", &result.conceded),
        (true, true) => ("online-called-off", &result.conceded),
    };
    // The score of the `named` seats comes first.
    let mut sides: Vec<usize> = (0..result.scores.len()).collect();
    sides.sort_by_key(|&side| named.iter().all(|&seat| result.side_of(seat) != side));
    let scores = Vec::from_iter(sides.iter().map(|&side| result.scores[side].to_string()));
    let names = |seats| side_name(&names_at(result, seats));
    let arguments = [
        ("names", names(named).into()),
        ("winners", names(&result.winner_ids).into()),
        ("scores", scores.join("–").into()),
    ];
    t_with(id, &arguments)
}

pub fn bot_finished(result: &MatchResult) -> Option<String> {
    let names = names_at(result, &result.bot_finished);
    with_names("online-bot-finished", names.into_iter())
}

/// Lists the `latest` results, which the room gives oldest first, and fetches earlier ones on
/// request.
#[component]
pub fn PastMatches(code: ReadSignal<String>, latest: Vec<MatchResult>) -> Element {
    let mut fetched = use_signal(Vec::<MatchResult>::new);
    let mut error = use_signal(|| None);
    let mut results: Vec<MatchResult> = latest.into_iter().chain(fetched()).collect();
    results.sort_by_key(|result| std::cmp::Reverse(result.number));
    results.dedup_by_key(|result| result.number);
    let oldest = results.last().map_or(1, |result| result.number);
    let more = move |_| async move {
        match api::matches_before(&code(), oldest).await {
            Ok(past) => fetched.extend(past.into_iter().map(|past| past.result)),
            Err(failure) => error.set(Some(failure)),
        }
    };
    rsx! {
        for result in results {
            div { key: "{result.number}", class: "past-match",
                p {
                    small { {t_with("online-match", &[("number", result.number.into())])} " " }
                    {how_it_ended(&result)}
                    small { " " {bot_finished(&result)} }
                }
                a { class: "button", href: Route::RoomReview(code(), result.number).href(), {t("history-review")} }
            }
        }
        ErrorNotice { error: error() }
        if oldest > 1 {
            button { class: "button", onclick: more, {t("history-more")} }
        }
    }
}

/// A review inside the room. It calls the reader back when the room needs them.
#[component]
pub fn RoomReview(update: Update, number: u32) -> Element {
    let room = &update.room;
    let connection = Connection::get();
    let opened_at = use_hook(|| CopyValue::new(update.clone()));
    let found = use_resource(move || async move {
        let update = opened_at.cloned();
        // The match that this browser saw is preferred to the server's account of it.
        let seen = connection.saved.peek().finished(&update);
        if let Some(seen) = seen.filter(|_| update.room.match_number == number) {
            return Ok(seen);
        }
        let (reveal, past) = api::ended_match(&update.room.code, number).await?;
        let finished = map_game!(reveal.record, record => Finished::new(String::new(), record));
        Ok(with_room_details(finished, past, &update))
    });
    let back = Route::Room(room.code.clone());
    let mut seats = room.seats.iter();
    let has_agreed = seats.any(|seat| seat.person.is_some() && seat.duty.is_none());
    let reminder = match update.you.seat {
        Some(_) if !update.is_between_matches() => Some("online-match-is-on"),
        None if room.turn.is_some() && room.match_number > opened_at.read().room.match_number => {
            Some("online-next-match-is-on")
        }
        Some(_) if has_agreed && update.you.duty == Some(Duty::PlayAgain) => {
            Some("online-table-waits")
        }
        _ => None,
    };
    match found() {
        Some(Ok(finished)) => rsx! {
            EntryReview { entry: finished, back: back.clone(),
                StatusLine {}
                div { class: "room-call",
                    div { role: "status",
                        if let Some(reminder) = reminder {
                            a { class: "button primary", href: back.href(), {t(reminder)} }
                        } else {
                            p { {t("online-still-at-table")} }
                        }
                    }
                    ChatButton { update: update.clone(), small: true }
                }
            }
        },
        waiting => rsx! {
            RoomPage { code: room.code.clone(), name: room.table.name.clone(),
                ErrorNotice { error: waiting.and_then(Result::err) }
                a { class: "button", href: back.href(), {t("app-back")} }
            }
        },
    }
}
