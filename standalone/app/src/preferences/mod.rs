//! How the player likes the table, kept from one visit to the next.

mod form;
mod language;
mod values;

pub use form::{OwnNameAndFace, PreferencesForm, PreferencesScreen};
pub use language::{LanguageChoice, use_language};
pub use values::{
    AppPreferences, Guest, NAME_LIMIT, preferences, trimmed_name, use_preferences_provider,
};
