//! What the rules in words share between families.

use dioxus::prelude::Element;
use dominoes_engine::Group;

use super::language::{Language, NAMES};

/// A paragraph of a table's rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RuleSection {
    /// The paragraph's heading.
    pub title: String,
    /// The paragraph's sentences.
    pub text: String,
    /// A small picture of the rule, if it has one. It needs [`STYLESHEET`](crate::STYLESHEET) on the
    /// page.
    pub picture: Option<Element>,
}

/// The first of these names that `language` has.
pub(crate) fn translated(language: Language, ids: &[String]) -> Option<String> {
    let id = ids.iter().find(|id| NAMES.has(language, id))?;
    Some(NAMES.text(language, id))
}

/// The heading of a group of settings.
pub fn group_title(group: Group, language: Language) -> String {
    language.text(&group_id(group))
}

pub(crate) fn group_id(group: Group) -> String {
    format!("rules-{group:?}").to_lowercase()
}
