//! The screen that a link opens.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_bot::review::Review;
use dominoes_client::{Board, Character, Playback, SeatInfo};
use dominoes_engine::{LinkError, Match, Record, Seat, SeatSet, Secret};

use super::deck::Deck;
use super::last_move::LastMove;
use super::luck::Luck;
use super::report::{Choices, TurningPoints};
use super::share::Share;
use super::{Desk, Timeline, words};
use crate::browser;
use crate::history::Finished;
use crate::lobby::LastTable;
use crate::preferences::{chosen, language};
use crate::route::Route;
use crate::solo::PracticeTable;
use crate::text::style_name;
use crate::text::{t, t_with};
use crate::ui::{Glyph, Icon, Page};

/// Leads from a match in the history to its link.
#[component]
pub fn FinishedScreen(id: ReadSignal<String>) -> Element {
    let found = use_resource(move || async move {
        let finished = Finished::load(&id()).await?;
        let seat = finished.seat.unwrap_or(Seat::ALL[0]);
        Route::Replay(seat, finished.seen()?.to_link()).redirect();
        Some(())
    });
    match found() {
        Some(None) => apology("review-not-kept"),
        _ => VNode::empty(),
    }
}

fn apology(problem: &str) -> Element {
    rsx! {
        Page { title: t("review-open"),
            p { class: "notice", role: "alert", {t(problem)} }
        }
    }
}

#[component]
pub fn ReplayScreen(link: String, seat: Seat) -> Element {
    let opened = use_hook(|| {
        let timeline = Timeline::new(Record::from_link(&link)?);
        timeline.map(Rc::new).or(Err(LinkError::Damaged))
    });
    match opened {
        Ok(timeline) => rsx! { Replay { timeline, seat } },
        Err(LinkError::Newer) => apology("review-link-newer"),
        Err(_) => apology("review-link-damaged"),
    }
}

#[component]
fn Replay(timeline: Rc<Timeline>, seat: Seat) -> Element {
    let rules = *timeline.rules();
    let own_seat = rules.seats().find(|&other| other == seat);
    let own_seat = own_seat.unwrap_or(Seat::ALL[0]);
    let desk = use_context_provider(|| Desk {
        timeline,
        review: Signal::new(Review::default()),
        place: Signal::new(0),
        seat: Signal::new(own_seat),
        table: Signal::new(None),
    });
    let all_up = use_signal(|| false);
    let mut practice = use_signal(|| None::<Match>);
    if let Some(game) = practice() {
        return rsx! { Practice { game, on_leave: move |()| practice.set(None) } };
    }
    let (timeline, place) = (desk.timeline, desk.place);
    let take_over = move |seat: Seat| {
        // Whoever sat there takes the player's old chair, so that no name is at the table twice.
        let mut names = words::names(&timeline.record);
        names.swap(own_seat.index(), seat.index());
        let fresh = Secret::new(browser::random_bytes());
        let frame = timeline.frames[place()];
        practice.set(Some(timeline.practice_from(frame, fresh, names)));
    };
    let title = t_with(
        "review-title",
        &[("style", style_name(rules.style()).into())],
    );
    rsx! {
        Page { title, back: Route::History,
            div { class: "review",
                div { class: "review-stage",
                    ReviewTable { all_up }
                    Deck {}
                }
                div { class: "review-papers",
                    LastMove { take_over }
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
    let info = |name: String| {
        let mut info = SeatInfo::default();
        info.character = Character::named(&name);
        info.name = Some(name);
        info
    };
    let seats: Vec<SeatInfo> = words::names(&timeline.record)
        .into_iter()
        .map(info)
        .collect();
    let playback = if timeline.is_result(frame) {
        Playback::StillAtResult
    } else {
        Playback::Still
    };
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
                preferences: chosen().read().board,
                viewpoint: seat,
                embed_styles: false,
                seats,
                playback,
                tools,
            }
        }
    }
}

/// The bots play on at the level last chosen. Nothing is saved.
#[component]
fn Practice(game: Match, on_leave: EventHandler) -> Element {
    rsx! {
        div { class: "review-practice",
            PracticeTable { seat: game.round().turn(), game, level: LastTable::load().level,
                button { class: "button", onclick: move |_| on_leave(()), {t("review-return")} }
            }
            aside { aria_label: t("review-practice"), {t("review-practice")} }
        }
    }
}
