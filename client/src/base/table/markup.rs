//! Small pieces of HTML and CSS.

use dioxus::prelude::*;

/// Text that only screen readers get.
pub(crate) fn screen_reader_text(text: String) -> Element {
    rsx! {
        span { class: "dm-unseen", "{text} " }
    }
}

pub(crate) fn px(length: f32) -> String {
    format!("{}px", length.round() as i32)
}

pub(crate) fn translate(x: f32, y: f32) -> String {
    format!("translate({},{})", px(x), px(y))
}
