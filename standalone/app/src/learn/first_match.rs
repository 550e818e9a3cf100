//! The match that the first lesson leads to, with the lesson's rules and characters.

use dioxus::prelude::*;
use dominoes_bot::Level;

use super::exercise::fixed_players;
use super::script::LEARNER;
use super::scripts::FIRST_LESSON;
use crate::game::in_any_game;
use crate::lobby::Lineup;
use crate::solo::{PlayButton, SavedMatch};
use crate::text::t;

#[component]
pub fn FirstMatchButton() -> Element {
    let rules = FIRST_LESSON.rules();
    let lineup = Lineup {
        level: Level::Easy,
        partner_level: Some(Level::Normal),
        ..Lineup::default()
    };
    let prepare = move |mut dealt: SavedMatch| {
        in_any_game!(&mut dealt, solo => {
            for (seat, name) in rules.seats().zip(fixed_players(&rules, LEARNER).names) {
                let renamed = solo.game.rename(seat, &name);
                renamed.expect("the characters' names are short");
            }
            // Table talk is full of slang, which no lesson teaches.
            solo.turn_off_talk();
        });
        dealt
    };
    rsx! {
        PlayButton { rules, lineup, prepare, {t("learn-first-match")} }
    }
}
