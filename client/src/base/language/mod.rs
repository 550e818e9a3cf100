//! The languages, and the Board's messages in them.

mod catalog;
mod outline;

use serde::{Deserialize, Serialize};

pub use self::catalog::{Arg, Catalog};

macro_rules! messages {
    ($code:literal) => {
        messages!($code: "board", "fair", "rules", "talk")
    };
    ($code:literal: $($file:literal),+) => {
        concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/", $code, "/", $file, ".ftl"))),+)
    };
}

/// The build script calls this with a row for each directory of `locales`.
macro_rules! languages {
    (English "en" $english:literal $you:literal; $($id:ident $code:literal $name:literal $their_you:literal;)*) => {
        /// A language that the table speaks. It is stored as its code, such as `"es"`.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Language {
            /// English.
            #[default]
            #[serde(rename = "en")]
            English,
            $(#[doc = $name] #[serde(rename = $code)] $id,)*
        }

        impl Language {
            /// Every language, in the order of a menu.
            pub const ALL: &[Self] = &[Self::English, $(Self::$id),*];
        }

        /// Each one's code, its name, and its word for the player.
        const ROWS: &[[&str; 3]] = &[["en", $english, $you], $([$code, $name, $their_you]),*];

        /// The Board's own messages.
        pub(crate) static MESSAGES: Catalog = Catalog::new(&[
            (Language::English, messages!("en")),
            $(#[cfg(feature = "languages")] (Language::$id, messages!($code)),)*
        ]);

        /// The names of styles, settings and values. In English they are the engine's own.
        pub(crate) static NAMES: Catalog = Catalog::new(&[
            $(#[cfg(feature = "languages")] (Language::$id, messages!($code: "names")),)*
        ]);
    };
}

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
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
        ROWS[self as usize][0]
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        ROWS[self as usize][1]
    }

    /// What a player who gave no name is called in it.
    pub fn you(self) -> &'static str {
        ROWS[self as usize][2]
    }

    /// Gives Fluent messages in this language to every [`Catalog`] on this thread that was built
    /// without it. A host that fetches languages joins the files of `locales/CODE` with its own.
    pub fn load(self, source: &str) {
        catalog::load(self, source);
    }

    pub(crate) fn text(self, id: &str) -> String {
        MESSAGES.text(self, id)
    }

    pub(crate) fn format(self, id: &str, args: &[(&str, Arg)]) -> String {
        MESSAGES.format(self, id, args)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_message() {
        assert_eq!(MESSAGES.problems(), Vec::<String>::new());
    }

    #[test]
    fn a_missing_message_falls_back_to_english_and_is_noticed() {
        let catalog = Catalog::new(&[
            (Language::English, "a = { $n }\nb = B"),
            (Language::Spanish, "a = { $n }"),
        ]);
        assert_eq!(catalog.problems(), ["es: b is missing"]);
        assert_eq!(catalog.text(Language::French, "b"), "B");
        Language::French.load("b = Bé");
        assert_eq!(catalog.text(Language::French, "b"), "Bé");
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
    fn a_variable_that_english_does_not_give_is_noticed() {
        let catalog = Catalog::new(&[
            (Language::English, "a = { $n }"),
            (Language::Spanish, "a = { $n ->\n *[0] { $m }\n}"),
        ]);
        assert_eq!(catalog.problems(), ["es: $m is not in English"]);
    }

    #[test]
    fn a_repeat_and_a_syntax_error_are_noticed_and_a_dollar_in_plain_text_is_no_variable() {
        let catalog = Catalog::new(&[
            (Language::English, "a = Five dollars\na = Six dollars"),
            (Language::Spanish, "a = $5\nb = {"),
        ]);
        let problems = catalog.problems();
        assert_eq!(problems.len(), 2, "{problems:?}");
        assert_eq!(problems[0], "en: a is repeated");
        assert!(problems[1].starts_with("es: ParserError"), "{problems:?}");
    }

    #[test]
    fn a_browser_tag_picks_its_language() {
        assert_eq!(Language::from_tag("ES-do"), Some(Language::Spanish));
        assert_eq!(Language::from_tag("est"), None);
    }
}
