//! The title and the frame that a room's screens share.

use dioxus::prelude::*;

use crate::route::Route;
use crate::text::t_with;
use crate::ui::Page;

/// The frame of each of a room's screens, except the one with the Board.
#[component]
pub fn RoomPage(code: String, name: String, children: Element) -> Element {
    rsx! {
        Page { title: table_title(&code, &name), back: Route::Friends, {children} }
    }
}

pub fn table_title(code: &str, name: &str) -> String {
    match name {
        "" => t_with("online-table", &[("code", code.into())]),
        name => name.to_owned(),
    }
}
