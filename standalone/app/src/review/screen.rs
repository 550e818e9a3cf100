//! The screen that a link, or a match in the history, opens.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_engine::{AnyRecord, LinkError, Seat, Secret};

use super::controls::Controls;
use super::luck::Luck;
use super::move_details::MoveDetails;
use super::opened::playable;
use super::report::{Choices, TurningPoints};
use super::reviewed::Reviewed;
use super::share::{Share, SharedMatch};
use super::table::ReviewTable;
use super::timeline::AnyMatch;
use super::verdict::Verdict;
use super::{ReviewState, Timeline, position};
use crate::browser;
use crate::game::{in_any_game, map_game};
use crate::history::{HistoryEntry, is_altered};
use crate::lobby::LastTable;
use crate::players::Players;
use crate::route::Route;
use crate::solo::PracticeTable;
use crate::text::{style_name, t, t_with};
use crate::ui::Page;

/// A match in the history.
#[component]
pub fn FinishedScreen(id: ReadSignal<String>) -> Element {
    let found = use_resource(move || async move { HistoryEntry::load(&id()).await });
    match found() {
        None => VNode::empty(),
        Some(None) => error_page("review-not-kept"),
        Some(Some(entry)) => rsx! { EntryReview { entry, back: Route::History } },
    }
}

/// The review of a finished match, with `children` above it, and above the table of Try it again.
#[component]
pub fn EntryReview(entry: HistoryEntry, back: Route, children: Element) -> Element {
    let timeline = use_hook(|| {
        let timeline = Timeline::new(map_game!(&entry, finished => finished.seen()?)).map(Rc::new);
        timeline.map_err(|error| browser::log_warning(&error)).ok()
    });
    let Some(timeline) = timeline else {
        return error_page("review-not-kept");
    };
    let names = in_any_game!(&timeline.record, record => &record.names);
    let (players, seat) =
        in_any_game!(&entry, finished => (finished.players(names), finished.seat));
    rsx! { Replay { timeline, players, seat: seat.unwrap_or(Seat::ALL[0]), back, {children} } }
}

fn error_page(message: &str) -> Element {
    rsx! {
        Page { title: t("review-open"),
            p { class: "notice", role: "alert", {t(message)} }
        }
    }
}

/// The review of the match that a link holds.
#[component]
pub fn ReplayScreen(link: String, seat: Seat) -> Element {
    let opened = use_hook(|| {
        let timeline = playable(AnyRecord::from_link(&link)?).and_then(Timeline::new);
        timeline.map(Rc::new).or(Err(LinkError::Damaged))
    });
    match opened {
        Ok(timeline) => {
            let players = in_any_game!(&timeline.record, record => Players::of(record));
            rsx! { Replay { timeline, players, seat, back: Route::History } }
        }
        Err(LinkError::Newer) => error_page("review-link-newer"),
        Err(_) => error_page("review-link-damaged"),
    }
}

#[component]
fn Replay(
    timeline: Rc<Timeline>,
    players: ReadSignal<Players>,
    seat: Seat,
    back: Route,
    children: Element,
) -> Element {
    let rules = timeline.rules;
    let seated = |seat: Seat| Some(seat).filter(|seat| seat.index() < rules.seat_count());
    let own_seat = seated(seat).unwrap_or(Seat::ALL[0]);
    let altered = use_hook(|| in_any_game!(&timeline.record, record => is_altered(record)));
    let state = use_context_provider(|| {
        let (index, seat) = position::load().unzip();
        ReviewState {
            chosen_index: Signal::new(index.filter(|&index| index < timeline.frames.len())),
            timeline,
            players,
            review: Signal::new(Reviewed::new(rules)),
            seat: Signal::new(seat.and_then(seated).unwrap_or(own_seat)),
            table: Signal::new(None),
        }
    });
    let shared = use_hook(
        || in_any_game!(&state.timeline.record, record => SharedMatch::of(record, &players.read())),
    );
    let all_up = use_signal(|| false);
    let mut practice = use_signal(|| None::<(AnyMatch, Players)>);
    position::use_saved(state.clone(), use_callback(move |()| practice.set(None)));
    if let Some((game, players)) = practice() {
        return rsx! { Practice { game, players, {children} } };
    }
    let shown_seat = state.seat;
    let take_over = move |seat: Seat| {
        // The two players swap seats, so that no name is at the table twice.
        let mut players = state.players();
        players.names.swap(own_seat.index(), seat.index());
        players.faces.swap(own_seat.index(), seat.index());
        players.animals.resize(rules.seat_count(), None);
        players.animals.swap(own_seat.index(), seat.index());
        let fresh = Secret::new(browser::random_bytes());
        let game = state.timeline.practice_from(state.frame(), fresh);
        position::save(&state, true);
        practice.set(Some((game, players)));
    };
    let style = style_name(rules.style());
    let title = t_with("review-title", &[("style", style.into())]);
    rsx! {
        Page { title, back,
            {children}
            if altered {
                p { class: "notice", role: "alert", {t("history-altered")} }
            }
            div { class: "review",
                Verdict {}
                ReviewTable { all_up }
                MoveDetails { take_over }
                Controls {}
                div { class: "review-papers",
                    Choices {}
                    TurningPoints {}
                    Luck {}
                    Share { shared, seat: shown_seat }
                }
            }
        }
    }
}

/// The table of Try it again, where bots play on at the level last chosen. Nothing is saved, and
/// Back leaves it. `children` stay above the table, as they were above the review.
#[component]
fn Practice(game: AnyMatch, players: Players, children: Element) -> Element {
    let level = LastTable::load().lineup.level;
    let back = rsx! {
        button { class: "button", onclick: |_| position::go_back(), {t("review-return")} }
    };
    rsx! {
        div { class: "review-practice",
            aside { aria_label: t("review-practice"),
                p { class: "review-practice-label", {t("review-practice")} }
                {children}
            }
            {in_any_game!(game, game => rsx! { PracticeTable { game, players, level, {back} } })}
        }
    }
}
