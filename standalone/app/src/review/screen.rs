//! The screen that a link, or a match in the history, opens.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_bot::review::Review;
use dominoes_client::{Advice, Board, Playback};
use dominoes_engine::{LinkError, Match, Record, Seat, SeatSet, Secret};

use super::deck::Deck;
use super::last_move::LastMove;
use super::luck::Luck;
use super::report::{Choices, TurningPoints};
use super::share::Share;
use super::verdict::Verdict;
use super::{Desk, Timeline, whereabouts};
use crate::browser;
use crate::history::{Finished, is_altered};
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
    let found = use_resource(move || async move { Finished::load(&id()).await });
    match found() {
        None => VNode::empty(),
        Some(None) => apology("review-not-kept"),
        Some(Some(finished)) => rsx! { FinishedReview { finished, back: Route::History } },
    }
}

/// The review of a match, with `children` above it, and above the table of Try it again.
#[component]
pub fn FinishedReview(finished: Finished, back: Route, children: Element) -> Element {
    let Some(timeline) = use_hook(|| Timeline::new(finished.seen()?).ok().map(Rc::new)) else {
        return apology("review-not-kept");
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

fn apology(problem: &str) -> Element {
    rsx! {
        Page { title: t("review-open"),
            p { class: "notice", role: "alert", {t(problem)} }
        }
    }
}

/// A match that is all in its link.
#[component]
pub fn ReplayScreen(link: String, seat: Seat) -> Element {
    let opened = use_hook(|| {
        let timeline = Timeline::new(Record::from_link(&link)?);
        timeline.map(Rc::new).or(Err(LinkError::Damaged))
    });
    match opened {
        Ok(timeline) => {
            rsx! { Replay { players: Players::of(&timeline.record), timeline, seat, back: Route::History } }
        }
        Err(LinkError::Newer) => apology("review-link-newer"),
        Err(_) => apology("review-link-damaged"),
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
    let seated = |seat: Seat| Some(seat).filter(|it| it.index() < rules.seat_count());
    let own_seat = seated(seat).unwrap_or(Seat::ALL[0]);
    let altered = use_hook(|| is_altered(&timeline.record));
    let desk = use_context_provider(|| {
        let (place, seat) = whereabouts::recalled().unzip();
        Desk {
            chosen: Signal::new(place.filter(|&it| it < timeline.frames.len())),
            timeline,
            players,
            review: Signal::new(Review::default()),
            seat: Signal::new(seat.and_then(seated).unwrap_or(own_seat)),
            table: Signal::new(None),
        }
    });
    let all_up = use_signal(|| false);
    let mut practice = use_signal(|| None::<(Match, Players)>);
    whereabouts::use_kept(desk.clone(), use_callback(move |()| practice.set(None)));
    if let Some((game, players)) = practice() {
        return rsx! { Practice { game, players, {children} } };
    }
    let take_over = move |seat: Seat| {
        // Whoever sat there takes the player's old chair, so that no name is at the table twice.
        let mut players = desk.players();
        players.names.swap(own_seat.index(), seat.index());
        players.faces.swap(own_seat.index(), seat.index());
        players.animals.resize(rules.seat_count(), None);
        players.animals.swap(own_seat.index(), seat.index());
        let fresh = Secret::new(browser::random_bytes());
        let game = desk.timeline.practice_from(desk.frame(), fresh);
        whereabouts::note(&desk, true);
        practice.set(Some((game, players)));
    };
    let title = t_with(
        "review-title",
        &[("style", style_name(rules.style()).into())],
    );
    rsx! {
        Page { title, back,
            {children}
            if altered {
                p { class: "notice", role: "alert", {t("history-altered")} }
            }
            div { class: "review",
                Verdict {}
                ReviewTable { all_up }
                LastMove { take_over }
                Deck {}
                div { class: "review-papers",
                    Choices {}
                    TurningPoints {}
                    Luck {}
                    Share {}
                }
            }
        }
    }
}

#[component]
fn ReviewTable(all_up: Signal<bool>) -> Element {
    let mut desk: Desk = use_context();
    let (timeline, frame, seat) = (&desk.timeline, desk.frame(), desk.seat.cloned());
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
    let advice = desk.grade().map(|grade| Advice {
        played: Some(grade.played),
        best: grade.best,
    });
    let why = desk.grade().and_then(|grade| desk.why(&grade));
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
            onmounted: move |table| desk.table.set(Some(table.data())),
            Board {
                view: timeline.game_at(frame).view(viewer),
                language: language(),
                preferences: preferences().read().board,
                viewpoint: seat,
                embed_styles: false,
                seats: desk.players().seats(),
                team_names: desk.players().teams,
                playback,
                advice,
                highlighted: why.unwrap_or_default().lit,
                tools,
            }
        }
    }
}

/// The bots play on at the level last chosen. Nothing is saved, and Back leaves it. `children` stay
/// above the table, as they were above the review.
#[component]
fn Practice(game: Match, players: Players, children: Element) -> Element {
    let leave = |_| _ = browser::window().history().and_then(|it| it.back());
    rsx! {
        div { class: "review-practice",
            aside { aria_label: t("review-practice"),
                p { class: "review-practice-label", {t("review-practice")} }
                {children}
            }
            PracticeTable { game, players, level: LastTable::load().level,
                button { class: "button", onclick: leave, {t("review-return")} }
            }
        }
    }
}
