//! A table's past matches, and the review of any of them.

use dioxus::prelude::*;
use dominoes_engine::Seat;
use dominoes_protocol::{Duty, MatchResult, Update};

use super::api;
use super::connection::Connection;
use super::door::RoomPage;
use super::gallery::with_names;
use super::news::Notices;
use super::standings::together;
use super::talk::TalkButton;
use super::trouble::TroubleNotice;
use super::visit::at_table;
use crate::history::Finished;
use crate::review::FinishedReview;
use crate::route::Route;
use crate::text::{t, t_with};

fn names_at<'a>(result: &'a MatchResult, seats: &'a [Seat]) -> impl Iterator<Item = &'a String> {
    seats
        .iter()
        .filter_map(|seat| result.names.get(seat.index()))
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
    let scores: Vec<String> = sides
        .iter()
        .map(|&side| result.scores[side].to_string())
        .collect();
    let names = |seats| together(&Vec::from_iter(names_at(result, seats).cloned()));
    t_with(
        id,
        &[
            ("names", names(named).into()),
            ("winners", names(&result.winner_ids).into()),
            ("scores", scores.join("–").into()),
        ],
    )
}

pub fn bot_finished(result: &MatchResult) -> Option<String> {
    with_names(
        "online-bot-finished",
        names_at(result, &result.bot_finished).cloned(),
    )
}

/// The `latest` results, oldest first as the room has them, and earlier ones on request.
#[component]
pub fn PastMatches(code: ReadSignal<String>, latest: Vec<MatchResult>) -> Element {
    let mut fetched = use_signal(Vec::<MatchResult>::new);
    let mut trouble = use_signal(|| None);
    let mut results: Vec<MatchResult> = latest.into_iter().chain(fetched()).collect();
    results.sort_by_key(|it| std::cmp::Reverse(it.number));
    results.dedup_by_key(|it| it.number);
    let oldest = results.last().map_or(1, |it| it.number);
    let more = move |_| async move {
        match api::matches_before(&code(), oldest).await {
            Ok(past) => fetched.extend(past.into_iter().map(|it| it.result)),
            Err(refusal) => trouble.set(Some(refusal)),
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
        TroubleNotice { trouble: trouble() }
        if oldest > 1 {
            button { class: "button", onclick: more, {t("history-more")} }
        }
    }
}

/// A review that is read without leaving the table, which calls the reader back when it needs them.
#[component]
pub fn RoomReview(update: Update, number: u32) -> Element {
    let (room, connection) = (&update.room, Connection::get());
    let opened_at = use_hook(|| CopyValue::new(update.clone()));
    let found = use_resource(move || async move {
        let update = opened_at.cloned();
        // What this browser saw for itself comes before the server's word.
        let seen = connection
            .visit
            .peek()
            .finished(&update)
            .filter(|_| update.room.match_number == number);
        if let Some(seen) = seen {
            return Ok(seen);
        }
        let (reveal, past) = api::ended_match(&update.room.code, number).await?;
        Ok(at_table(
            Finished::new(String::new(), reveal.record),
            past,
            &update,
        ))
    });
    let back = Route::Room(room.code.clone());
    let has_agreed = room
        .seats
        .iter()
        .any(|it| it.person.is_some() && it.duty.is_none());
    let call = match update.you.seat {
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
            FinishedReview { finished, back: back.clone(),
                Notices {}
                div { class: "room-call",
                    div { role: "status",
                        if let Some(call) = call {
                            a { class: "button primary", href: back.href(), {t(call)} }
                        } else {
                            p { {t("online-still-at-table")} }
                        }
                    }
                    TalkButton { update: update.clone(), small: true }
                }
            }
        },
        waiting => rsx! {
            RoomPage { code: room.code.clone(), name: room.table.name.clone(),
                TroubleNotice { trouble: waiting.and_then(Result::err) }
                a { class: "button", href: back.href(), {t("app-back")} }
            }
        },
    }
}
