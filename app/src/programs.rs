//! Which screens each page program has. A visit fetches one program, which keeps the first load
//! small; `page-start.js` picks it by the address, and reloads to cross to another.

use dioxus::prelude::*;

use crate::route::{Route, use_route};
use crate::{history, lobby, online, preferences, review, solo};

/// Draws a route's screen, if this program has it.
type Screens = fn(Route) -> Option<Element>;

/// Runs the start screen and play against bots.
pub fn launch_solo() {
    launch(solo_screen);
}

/// Runs the tables with friends.
pub fn launch_rooms() {
    launch(rooms_screen);
}

/// Runs the history and the review of finished matches.
pub fn launch_review() {
    launch(review_screen);
}

fn solo_screen(route: Route) -> Option<Element> {
    Some(match route {
        Route::Start => rsx! { lobby::StartScreen {} },
        Route::Style(style) => rsx! { lobby::StyleScreen { style } },
        Route::MyTable => rsx! { lobby::MyTableScreen {} },
        Route::Play => rsx! { solo::SoloScreen {} },
        Route::Preferences => rsx! { preferences::PreferencesScreen {} },
        _ => return None,
    })
}

fn rooms_screen(route: Route) -> Option<Element> {
    Some(match route {
        Route::Friends => rsx! { online::FriendsScreen {} },
        Route::Room(code) => rsx! { online::RoomScreen { code } },
        _ => return None,
    })
}

fn review_screen(route: Route) -> Option<Element> {
    Some(match route {
        Route::History => rsx! { history::HistoryScreen {} },
        Route::Review(id) => rsx! { review::FinishedScreen { id } },
        Route::Replay(seat, link) => rsx! { review::ReplayScreen { seat, link } },
        _ => return None,
    })
}

fn launch(screens: Screens) {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
    let page = VirtualDom::new(App).with_root_context(screens);
    dioxus_web::launch::launch_virtual_dom(page, dioxus_web::Config::new());
}

#[component]
fn App() -> Element {
    preferences::use_kept_preferences();
    let route = use_route();
    rsx! {
        style { {dominoes_client::STYLESHEET} }
        // A list of one, because only a list's keys make Dioxus start a screen afresh.
        for route in [route] {
            Screen { key: "{route.href()}", route: route.clone() }
        }
    }
}

#[component]
fn Screen(route: Route) -> Element {
    use_context::<Screens>()(route).unwrap_or_else(|| {
        Route::Start.redirect();
        VNode::empty()
    })
}
