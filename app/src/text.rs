//! Words, in the player's language. Whatever calls these is drawn again when the language changes.

use dominoes_client::{Arg, Catalog};
use dominoes_engine::{Setting, Style};
use js_sys::{Date, Object, Reflect};

use crate::preferences::language;

/// Joins each feature's `text/FEATURE.en.ftl`, and each one's `text/FEATURE.es.ftl`.
macro_rules! catalog {
    ($($feature:literal),+ $(,)?) => {
        Catalog::new(
            concat!($(include_str!(concat!("../text/", $feature, ".en.ftl"))),+),
            concat!($(include_str!(concat!("../text/", $feature, ".es.ftl"))),+),
        )
    };
}

static MESSAGES: Catalog = catalog![
    "app",
    "fair",
    "history",
    "lobby",
    "online",
    "preferences",
    "solo"
];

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
