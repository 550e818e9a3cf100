//! Words, in the player's language. Whatever calls these is drawn again when the language changes.

use dominoes_client::{Arg, Catalog, Language};
use dominoes_engine::{Setting, Style};
use js_sys::{Date, Object, Reflect};

use crate::preferences::language;

/// Joins every feature's `text/FEATURE.CODE.ftl`.
macro_rules! messages {
    ($code:literal) => {
        messages!($code: "about", "app", "backup", "fair", "history", "lobby", "online", "preferences", "review", "score", "solo")
    };
    ($code:literal: $($feature:literal),+) => {
        concat!($(include_str!(concat!("../text/", $feature, ".", $code, ".ftl"))),+)
    };
}

pub static MESSAGES: Catalog = Catalog::new(&[
    (Language::English, messages!("en")),
    (Language::Spanish, messages!("es")),
]);

/// The message with this id.
pub fn t(id: &str) -> String {
    MESSAGES.text(language(), id)
}

/// The message with this id, filled in.
pub fn t_with(id: &str, arguments: &[(&str, Arg)]) -> String {
    MESSAGES.format(language(), id, arguments)
}

pub fn style_name(style: Style) -> String {
    dominoes_client::style_name(style, language())
}

pub fn setting_name(setting: Setting) -> String {
    dominoes_client::setting_label(setting, language())
}

pub fn value_name(setting: Setting, value: &str) -> String {
    dominoes_client::value_label(setting, value, language())
}

/// A moment, given in milliseconds since 1970, in the device's time zone.
pub fn date(milliseconds: u64) -> String {
    let options = Object::new();
    for (option, value) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&options, &option.into(), &value.into());
    }
    let date = Date::new(&(milliseconds as f64).into());
    date.to_locale_string(language().code(), &options).into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_languages_have_every_message() {
        assert_eq!(super::MESSAGES.problems(), Vec::<String>::new());
    }
}
