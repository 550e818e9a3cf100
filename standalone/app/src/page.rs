//! The page: whichever screen its address names.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;

use crate::route::{Route, use_route};
use crate::saved::DECLARATIONS;
use crate::{backup, learn, online, preferences, review, score, screens, solo, storage};

/// The buttons that are meant to be pressed again at once: a number pad's and the review's steps.
const REPEATING: &str = ".score-keys button, .pad-form .score-next, .review-steps button";
/// How long the first screen waits for IndexedDB, which in some browsers never answers.
const STORAGE_TIMEOUT_MS: u32 = 2000;

/// Runs the app in the page's `main` element.
pub fn launch() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
    dioxus_web::launch::launch_virtual_dom(VirtualDom::new(Root), dioxus_web::Config::new());
}

#[component]
fn Root() -> Element {
    dominoes_client::use_press_guard(REPEATING);
    use_context_provider(|| DECLARATIONS);
    let mut is_waiting = use_signal(|| true);
    use_hook(|| {
        // This work goes on after the time-out, so a late answer is still used.
        spawn(async move {
            if storage::open().await {
                backup::upgrade_storage(DECLARATIONS).await;
            }
            is_waiting.set(false);
        });
        spawn(async move {
            TimeoutFuture::new(STORAGE_TIMEOUT_MS).await;
            is_waiting.set(false);
        });
    });
    rsx! {
        style { {dominoes_client::STYLESHEET} }
        if !is_waiting() {
            App {}
        }
    }
}

#[component]
fn App() -> Element {
    preferences::use_preferences_provider();
    let has_language = preferences::use_language();
    // A room's reviews are parts of its one screen, so that their reader stays connected.
    let route = use_route();
    let (route, reviewing) = if let Route::RoomReview(code, number) = route {
        (Route::Room(code), Some(number))
    } else {
        (route, None)
    };
    rsx! {
        // This is a list of one, because only a list's keys make Dioxus start a screen afresh.
        for route in has_language.then_some(route) {
            Screen { key: "{route.href()}", route: route.clone(), reviewing }
        }
    }
}

#[component]
fn Screen(route: Route, reviewing: Option<u32>) -> Element {
    match route {
        Route::Start => rsx! { screens::StartScreen {} },
        Route::Style(style) => rsx! { screens::StyleScreen { style } },
        Route::MyTable => rsx! { screens::MyTableScreen {} },
        Route::Play => rsx! { solo::SoloScreen {} },
        Route::PlayStyle(style) => rsx! { solo::SoloScreen { style } },
        Route::Preferences => rsx! { preferences::PreferencesScreen {} },
        Route::About => rsx! { screens::AboutScreen {} },
        Route::Friends => rsx! { online::FriendsScreen {} },
        Route::Room(code) | Route::RoomReview(code, _) => {
            rsx! { online::RoomScreen { code, reviewing } }
        }
        Route::Transfer(code, transfer) => rsx! { online::TransferScreen { code, transfer } },
        Route::Score => rsx! { score::ScoreScreen {} },
        Route::ScoreSheet(id) => rsx! { score::ScoreSheetScreen { id } },
        Route::Learn => rsx! { learn::LessonsScreen {} },
        Route::Lesson(id) => rsx! { learn::LessonScreen { id } },
        Route::Puzzles => rsx! { learn::PuzzlesScreen {} },
        Route::Puzzle(number, theme) => rsx! { learn::PuzzleScreen { number, theme } },
        Route::Mistake(id, version) => rsx! { learn::MistakeScreen { id, version } },
        Route::Daily => rsx! { learn::DailyScreen {} },
        Route::DailyOf(date) => rsx! { learn::DailyScreen { date } },
        Route::DailyTable(id) => rsx! { learn::DailyTable { id } },
        Route::Progress => rsx! { learn::ProgressScreen {} },
        Route::History => rsx! { screens::HistoryScreen {} },
        Route::Review(id) => rsx! { review::FinishedScreen { id } },
        Route::Replay(seat, link) => rsx! { review::ReplayScreen { seat, link } },
    }
}
