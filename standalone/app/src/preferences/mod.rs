//! How the player likes the table, kept from one visit to the next.

mod form;

use dioxus::prelude::*;
use dominoes_client::{Language, Preferences};
use dominoes_engine::Seat;
use serde::{Deserialize, Serialize};

pub use form::{PreferencesForm, PreferencesScreen};

use crate::{browser, storage};

/// The longest name that the form takes, in characters.
pub const NAME_LIMIT: usize = 20;

/// Everything that the player has chosen. An empty name means the usual one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chosen {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub board: Preferences,
    /// The player's own name, and then the others' in playing order.
    pub names: [String; Seat::COUNT],
    /// The player's team, and then the other.
    pub teams: [String; 2],
}

/// Loads the preferences for everything below the caller, and saves each change to them.
pub fn use_kept_preferences() {
    let chosen = storage::use_kept("preferences", Chosen::default);
    use_context_provider(|| chosen);
    let language = use_memo(move || chosen.read().language.unwrap_or_else(browser_language));
    use_context_provider(|| language);
    use_effect(move || {
        if let Some(root) = browser::document().document_element() {
            let _ = root.set_attribute("lang", language().code());
        }
    });
}

/// The preferences, to read or to change.
pub fn chosen() -> Signal<Chosen> {
    consume_context()
}

pub fn language() -> Language {
    consume_context::<Memo<Language>>()()
}

/// The first of the browser's languages that the game speaks.
fn browser_language() -> Language {
    let tags = browser::language_tags();
    let mut spoken = tags.iter().filter_map(|tag| Language::from_tag(tag));
    spoken.next().unwrap_or(Language::English)
}

/// A name as it was typed, unless nothing was.
pub fn given(name: &str) -> Option<String> {
    let name: String = name.trim().chars().take(NAME_LIMIT).collect();
    (!name.is_empty()).then_some(name)
}
