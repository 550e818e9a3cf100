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

/// Sets a custom property as any other style is set, which a strict content security policy allows.
#[cfg(feature = "trains")]
pub(crate) fn css_variable(name: &'static str, value: String) -> Attribute {
    Attribute::new(name, value, Some("style"), false)
}
