//! The screen that a link, or a match in the history, opens.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_bot::review::Review;
use dominoes_client::{Advice, Board, Playback};
use dominoes_engine::trains::TrainGames;
use dominoes_engine::{AnyRecord, LinkError, Match, Seat, SeatSet, Secret};

use super::controls::Controls;
use super::luck::Luck;
use super::move_details::MoveDetails;
use super::opened::playable;
use super::report::{Choices, TurningPoints};
use super::share::{Share, SharedMatch};
use super::train_scores::TrainScores;
use super::verdict::Verdict;
use super::{ReviewState, Timeline, position};
use crate::browser;
use crate::game::Game;
use crate::history::{Finished, HistoryEntry, is_altered};
use crate::lobby::LastTable;
use crate::players::Players;
use crate::preferences::preferences;
use crate::route::Route;
use crate::solo::PracticeTable;
use crate::text::{language, style_name, t, t_with};
use crate::ui::{Glyph, Icon, Page};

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

/// What a finished match opens as, with `children` above it.
#[component]
pub fn EntryReview(entry: HistoryEntry, back: Route, children: Element) -> Element {
    match entry {
        Game::Line(finished) => rsx! { FinishedReview { finished, back, {children} } },
        Game::Trains(finished) => rsx! { FinishedTrainScores { finished, back, {children} } },
    }
}

/// The review of a line game, with `children` above it, and above the table of Try it again.
#[component]
fn FinishedReview(finished: Finished, back: Route, children: Element) -> Element {
    let timeline = use_hook(|| {
        let timeline = Timeline::new(finished.seen()?).map(Rc::new);
        timeline.map_err(|error| browser::log_warning(&error)).ok()
    });
    let Some(timeline) = timeline else {
        return error_page("review-not-kept");
    };
    rsx! {
        Replay {
            players: finished.players(&timeline.record.names),
            timeline,
            seat: finished.seat.unwrap_or(Seat::ALL[0]),
            back,
            {children}
        }
    }
}

/// The scores of a finished train game, with `children` above them.
#[component]
fn FinishedTrainScores(finished: Finished<TrainGames>, back: Route, children: Element) -> Element {
    let Some(record) = use_hook(|| finished.seen().filter(|record| record.replay().is_ok())) else {
        return error_page("review-not-kept");
    };
    let seat = finished.seat.unwrap_or(Seat::ALL[0]);
    rsx! { TrainScores { players: finished.players(&record.names), record, seat, back, {children} } }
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
        let opened = playable(AnyRecord::from_link(&link)?).and_then(|record| match record {
            Game::Line(record) => Timeline::new(record).map(Rc::new).map(Game::Line),
            Game::Trains(record) => Ok(Game::Trains(record)),
        });
        opened.or(Err(LinkError::Damaged))
    });
    match opened {
        Ok(Game::Line(timeline)) => {
            rsx! { Replay { players: Players::of(&timeline.record), timeline, seat, back: Route::History } }
        }
        Ok(Game::Trains(record)) => {
            rsx! { TrainScores { players: Players::of(&record), record, seat, back: Route::History } }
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
    let rules = *timeline.rules();
    let seated = |seat: Seat| Some(seat).filter(|seat| seat.index() < rules.seat_count());
    let own_seat = seated(seat).unwrap_or(Seat::ALL[0]);
    let altered = use_hook(|| is_altered(&timeline.record));
    let state = use_context_provider(|| {
        let (index, seat) = position::load().unzip();
        ReviewState {
            chosen_index: Signal::new(index.filter(|&index| index < timeline.frames.len())),
            timeline,
            players,
            review: Signal::new(Review::default()),
            seat: Signal::new(seat.and_then(seated).unwrap_or(own_seat)),
            table: Signal::new(None),
        }
    });
    let shared = use_hook(|| SharedMatch::of(&state.timeline.record, &players.read()));
    let all_up = use_signal(|| false);
    let mut practice = use_signal(|| None::<(Match, Players)>);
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

#[component]
fn ReviewTable(all_up: Signal<bool>) -> Element {
    let mut state: ReviewState = use_context();
    let timeline = &state.timeline;
    let frame = state.frame();
    let seat = state.seat.cloned();
    let viewer: SeatSet = if all_up() {
        timeline.rules().seats().collect()
    } else {
        seat.into()
    };
    let playback = if timeline.is_result(frame) {
        Playback::StillAtResult
    } else {
        Playback::Still
    };
    let advice = state.grade().map(|grade| Advice {
        played: Some(grade.played),
        best: grade.best,
    });
    let why = state.grade().and_then(|grade| state.why(&grade));
    let tools = rsx! {
        button {
            class: "button quiet review-eye",
            aria_label: t("review-all-up"),
            title: t("review-all-up"),
            aria_pressed: all_up(),
            onclick: move |_| all_up.toggle(),
            Icon { glyph: Glyph::EYE }
        }
    };
    rsx! {
        div {
            class: "review-table",
            tabindex: "-1",
            onmounted: move |table| state.table.set(Some(table.data())),
            Board {
                view: timeline.game_at(frame).view(viewer),
                language: language(),
                preferences: preferences().read().board,
                viewpoint: seat,
                embed_styles: false,
                seats: state.players().seats(),
                team_names: state.players().teams,
                playback,
                advice,
                highlighted: why.unwrap_or_default().highlighted,
                tools,
            }
        }
    }
}

/// The table of Try it again, where bots play on at the level last chosen. Nothing is saved, and
/// Back leaves it. `children` stay above the table, as they were above the review.
#[component]
fn Practice(game: Match, players: Players, children: Element) -> Element {
    rsx! {
        div { class: "review-practice",
            aside { aria_label: t("review-practice"),
                p { class: "review-practice-label", {t("review-practice")} }
                {children}
            }
            PracticeTable { game, players, level: LastTable::load().lineup.level,
                button { class: "button", onclick: |_| position::go_back(), {t("review-return")} }
            }
        }
    }
}
