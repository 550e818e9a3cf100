//! The match that the first lesson leads to: the lesson's rules and people, without table talk.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_client::Preferences;
use dominoes_engine::Match;

use super::script_screen::cast;
use super::scripts::FIRST_LESSON;
use crate::lobby::PlayButton;
use crate::preferences::chosen;
use crate::solo::{Company, Solo};
use crate::storage;
use crate::text::t;

/// The note that holds the match's commitment.
const NOTE: &str = "first-match";

#[component]
pub fn FirstMatchButton() -> Element {
    let rules = FIRST_LESSON.rules();
    let company = Company {
        level: Level::Easy,
        partner_level: Some(Level::Normal),
        ..Company::default()
    };
    let prepare = move |mut solo: Solo| {
        for (seat, name) in rules.seats().zip(cast(&rules).names) {
            let renamed = solo.game.rename(seat, &name);
            renamed.expect("the regulars' names are short");
        }
        storage::jot(NOTE, &solo.game.commitment().to_string());
        solo
    };
    rsx! {
        PlayButton { rules, company, prepare, {t("learn-first-match")} }
    }
}

/// The player's preferences for the table of `game`. Talk is full of slang, so a first match has none.
pub fn board_preferences(game: &Match) -> Preferences {
    let mut preferences = chosen().read().board;
    preferences.talk &= storage::recall(NOTE) != Some(game.commitment().to_string());
    preferences
}
