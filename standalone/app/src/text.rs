//! Words, in the player's language. A component that calls these functions is drawn
//! again when the language changes.

use dioxus::prelude::*;
use dominoes_client::{Arg, Catalog, Language};
use js_sys::{Date, Object, Reflect};

use crate::browser;
use crate::game::{AnySetting, AnyStyle, Game};

/// Joins every feature's `text/FEATURE.en.ftl`. Other languages are fetched.
macro_rules! english {
    ($($feature:literal),+) => {
        concat!($(include_str!(concat!("../text/", $feature, ".en.ftl"))),+)
    };
}

const ENGLISH: &str = english!(
    "about",
    "app",
    "backup",
    "fair",
    "history",
    "learn",
    "lobby",
    "online",
    "preferences",
    "reasons",
    "review",
    "score",
    "share",
    "solo"
);

pub static MESSAGES: Catalog = Catalog::new(&[(Language::English, ENGLISH)]);

/// The context that holds the language on show, once there is one.
#[derive(Clone, Copy)]
pub struct ShownLanguage(pub Signal<Option<Language>>);

/// The language on show.
pub fn language() -> Language {
    let ShownLanguage(shown) = consume_context();
    shown().unwrap_or_default()
}

/// Makes a language ready to be shown, and returns whether it could.
pub async fn fetch(language: Language) -> bool {
    if !MESSAGES.has(language, "app-name")
        && let Some(source) =
            browser::fetch_asset(&format!("optional/{}.ftl", language.code())).await
    {
        language.load(&String::from_utf8_lossy(&source));
    }
    MESSAGES.has(language, "app-name")
}

/// What a player who gave no name is called.
pub fn you() -> String {
    language().you().to_owned()
}

/// A number, written to one decimal place.
pub fn tenths(number: f32) -> String {
    let tenths = (10.0 * number).round() as i32;
    t_with(
        "app-decimal",
        &[
            ("whole", (tenths / 10).into()),
            ("tenths", (tenths % 10).into()),
        ],
    )
}

/// The message with this id.
pub fn t(id: &str) -> String {
    MESSAGES.text(language(), id)
}

/// The message with this id, filled in.
pub fn t_with(id: &str, arguments: &[(&str, Arg)]) -> String {
    MESSAGES.format(language(), id, arguments)
}

pub fn style_name(style: impl Into<AnyStyle>) -> String {
    match style.into() {
        Game::Line(style) => dominoes_client::style_name(style, language()),
        Game::Trains(style) => dominoes_client::trains::style_name(style, language()),
    }
}

/// A line that tells a style from the others.
pub fn style_blurb(style: AnyStyle) -> String {
    match style {
        Game::Line(style) => dominoes_client::style_blurb(style, language()),
        Game::Trains(style) => dominoes_client::trains::style_blurb(style, language()),
    }
}

pub fn setting_name(setting: impl Into<AnySetting>) -> String {
    match setting.into() {
        Game::Line(setting) => dominoes_client::setting_label(setting, language()),
        Game::Trains(setting) => dominoes_client::trains::setting_label(setting, language()),
    }
}

pub fn value_name(setting: impl Into<AnySetting>, value: &str) -> String {
    match setting.into() {
        Game::Line(setting) => dominoes_client::value_label(setting, value, language()),
        Game::Trains(setting) => dominoes_client::trains::value_label(setting, value, language()),
    }
}

/// Writes a moment, given in milliseconds since 1970, in the device's time zone.
pub fn date(milliseconds: u64) -> String {
    let options = Object::new();
    for (option, value) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&options, &option.into(), &value.into());
    }
    let date = Date::new(&(milliseconds as f64).into());
    date.to_locale_string(language().code(), &options).into()
}

#[cfg(test)]
pub mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    fn joined(dir: &str, ending: &str) -> String {
        let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(dir)).unwrap();
        let files = files
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.to_string_lossy().ends_with(ending));
        files
            .map(|path| fs::read_to_string(path).unwrap() + "\n")
            .collect()
    }

    fn source(language: Language) -> String {
        joined("text", &format!(".{}.ftl", language.code()))
    }

    /// Gives this thread a language, as fetching it would.
    pub fn load(language: Language) {
        if language != Language::English {
            let board = joined(&format!("../../client/locales/{}", language.code()), ".ftl");
            language.load(&(board + &source(language)));
        }
    }

    pub fn every_language() -> Catalog {
        let sources = Language::ALL
            .iter()
            .map(|&language| (language, &*source(language).leak()));
        Catalog::new(Vec::from_iter(sources).leak())
    }

    #[test]
    fn every_language_has_every_message_and_all_the_english_is_embedded() {
        assert_eq!(every_language().problems(), Vec::<String>::new());
        assert!(
            source(Language::English)
                .lines()
                .all(|line| ENGLISH.contains(line))
        );
    }

    /// A language's messages for the app and for the Board are fetched as one file.
    #[test]
    fn no_message_has_the_id_of_one_of_the_boards() {
        let all = source(Language::Spanish) + &joined("../../client/locales/es", ".ftl");
        let catalog = Catalog::new(vec![(Language::English, &*all.leak())].leak());
        assert_eq!(catalog.problems(), Vec::<String>::new());
    }
}
