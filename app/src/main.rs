//! The page: every screen of the app, around the client's Board.

mod browser;
mod fair;
mod history;
mod lobby;
mod online;
mod preferences;
mod route;
mod solo;
mod storage;
mod text;
mod ui;
mod worker;

use dioxus::prelude::*;

use crate::route::Route;

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
    dioxus_web::launch::launch_cfg(App, dioxus_web::Config::new());
}

#[component]
fn App() -> Element {
    preferences::use_kept_preferences();
    let route = route::use_route();
    // A list of one, because only a list's keys make Dioxus start a screen afresh.
    rsx! {
        style { {dominoes_client::STYLESHEET} }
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
        Route::Friends => rsx! { online::FriendsScreen {} },
        Route::Room(code) => rsx! { online::RoomScreen { code } },
        Route::History => rsx! { history::HistoryScreen {} },
        Route::Preferences => rsx! { preferences::PreferencesScreen {} },
    }
}
