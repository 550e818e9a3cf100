//! The languages, and the Board's messages in them.

mod catalog;

use serde::{Deserialize, Serialize};

pub use self::catalog::{Arg, Catalog};

/// A language that the table speaks. Stored as its code: `"en"` or `"es"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Spanish, as spoken in the Caribbean.
    #[serde(rename = "es")]
    Spanish,
}

impl Language {
    /// Every language, in the order of a menu.
    pub const ALL: &[Self] = &[Self::English, Self::Spanish];

    /// The language of a tag such as `es-DO`, if the table speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL
            .iter()
            .copied()
            .find(|language| language.code().eq_ignore_ascii_case(primary))
    }

    /// The code for a `lang` attribute.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
        }
    }

    pub(crate) fn text(self, id: &str) -> String {
        MESSAGES.text(self, id)
    }

    pub(crate) fn format(self, id: &str, args: &[(&str, Arg)]) -> String {
        MESSAGES.format(self, id, args)
    }
}

macro_rules! messages {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../../locales/", $code, "/board.ftl")),
            include_str!(concat!("../../locales/", $code, "/fair.ftl")),
            include_str!(concat!("../../locales/", $code, "/rules.ftl")),
            include_str!(concat!("../../locales/", $code, "/talk.ftl")),
        )
    };
}

/// The Board's own messages.
pub(crate) static MESSAGES: Catalog = Catalog::new(&[
    (Language::English, messages!("en")),
    #[cfg(feature = "spanish")]
    (Language::Spanish, messages!("es")),
]);

/// The names of styles, settings and values. In English they are the engine's own.
pub(crate) static NAMES: Catalog = Catalog::new(&[
    #[cfg(feature = "spanish")]
    (
        Language::Spanish,
        include_str!("../../locales/es/names.ftl"),
    ),
]);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_message() {
        assert_eq!(MESSAGES.problems(), Vec::<String>::new());
    }

    #[test]
    fn a_missing_message_falls_back_to_english_and_is_noticed() {
        let catalog = Catalog::new(&[
            (Language::English, "a = { $n }\nb = B"),
            (Language::Spanish, "a = { $n }"),
        ]);
        assert_eq!(catalog.problems(), ["es: b is missing"]);
        assert_eq!(catalog.text(Language::Spanish, "b"), "B");
        assert_eq!(catalog.text(Language::Spanish, "c"), "⟦c⟧");
        assert_eq!(catalog.text(Language::English, "a"), "⟦a⟧");
    }

    #[test]
    fn every_style_setting_and_value_has_a_name_in_every_other_language() {
        use dominoes_engine::{Setting, Style};

        for &language in &Language::ALL[1..] {
            let has = |id: String| NAMES.has(language, &id);
            assert!(Style::ALL.iter().all(|style| has(format!("style-{style}"))));
            for setting in Setting::ALL {
                assert!(has(format!("setting-{setting}")), "{setting}");
                for &value in setting
                    .values()
                    .iter()
                    .filter(|&&it| setting.value_label(it) != it)
                {
                    assert!(
                        has(format!("value-{setting}-{value}")) || has(format!("value-{value}")),
                        "{value}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_browser_tag_picks_its_language() {
        assert_eq!(Language::from_tag("ES-do"), Some(Language::Spanish));
        assert_eq!(Language::from_tag("est"), None);
    }
}
