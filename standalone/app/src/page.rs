//! The page: whichever screen its address names.

use dioxus::prelude::*;

use crate::route::{Route, use_route};
use crate::{about, history, lobby, online, preferences, review, solo, storage};

/// Runs the app in the page's `main` element.
pub fn launch() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
    dioxus_web::launch::launch_virtual_dom(VirtualDom::new(Root), dioxus_web::Config::new());
}

#[component]
fn Root() -> Element {
    let storage = use_resource(storage::open);
    rsx! {
        style { {dominoes_client::STYLESHEET} }
        if storage().is_some() {
            App {}
        }
    }
}

#[component]
fn App() -> Element {
    preferences::use_kept_preferences();
    let route = use_route();
    rsx! {
        // A list of one, because only a list's keys make Dioxus start a screen afresh.
        for route in [route] {
            Screen { key: "{route.href()}", route: route.clone() }
        }
    }
}

#[component]
fn Screen(route: Route) -> Element {
    match route {
        Route::Start => rsx! { lobby::StartScreen {} },
        Route::Style(style) => rsx! { lobby::StyleScreen { style } },
        Route::MyTable => rsx! { lobby::MyTableScreen {} },
        Route::Play => rsx! { solo::SoloScreen {} },
        Route::Preferences => rsx! { preferences::PreferencesScreen {} },
        Route::About => rsx! { about::AboutScreen {} },
        Route::Friends => rsx! { online::FriendsScreen {} },
        Route::Room(code) => rsx! { online::RoomScreen { code } },
        Route::History => rsx! { history::HistoryScreen {} },
        Route::Review(id) => rsx! { review::FinishedScreen { id } },
        Route::Replay(seat, link) => rsx! { review::ReplayScreen { seat, link } },
    }
}
