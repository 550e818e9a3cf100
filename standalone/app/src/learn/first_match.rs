//! The match that the first lesson leads to: the lesson's rules and people, without table talk.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_client::Preferences;
use dominoes_engine::Match;

use super::script_screen::players;
use super::scripts::FIRST_LESSON;
use crate::lobby::Lineup;
use crate::preferences::preferences;
use crate::solo::{PlayButton, Solo};
use crate::storage;
use crate::text::t;

/// The note that holds the match's commitment.
const NOTE: &str = "first-match";

#[component]
pub fn FirstMatchButton() -> Element {
    let rules = FIRST_LESSON.rules();
    let lineup = Lineup {
        level: Level::Easy,
        partner_level: Some(Level::Normal),
        ..Lineup::default()
    };
    let prepare = move |mut solo: Solo| {
        for (seat, name) in rules.seats().zip(players(&rules).names) {
            let renamed = solo.game.rename(seat, &name);
            renamed.expect("the regulars' names are short");
        }
        storage::notes::set(NOTE, &solo.game.commitment().to_string());
        solo
    };
    rsx! {
        PlayButton { rules, lineup, prepare, {t("learn-first-match")} }
    }
}

/// The player's preferences for the table of `game`. Talk is full of slang, so a first match has none.
pub fn board_preferences(game: &Match) -> Preferences {
    let mut preferences = preferences().read().board;
    preferences.talk &= storage::notes::get(NOTE) != Some(game.commitment().to_string());
    preferences
}
