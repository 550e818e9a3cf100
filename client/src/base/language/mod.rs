//! The languages, and the Board's messages in them.

mod catalog;
mod list;
mod messages;
mod outline;

pub use catalog::{Arg, Catalog};
pub use list::Language;
pub(crate) use messages::{MESSAGES, NAMES};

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
