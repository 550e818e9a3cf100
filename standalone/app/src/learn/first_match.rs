//! The match that a game's first lesson leads to, with the lesson's characters.

use std::collections::BTreeMap;

use dioxus::prelude::*;
use dominoes_bot::Level;

use super::exercise::fixed_players;
use super::script::{LEARNER, Script};
use crate::game::{AnyRules, AnySetting, in_any_game};
use crate::lobby::Lineup;
use crate::solo::{PlayButton, SavedMatch};
use crate::text::t;

/// How many hands the match has, in a game that counts them. The lessons' last steps say so.
const HANDS: &str = "4";

/// The style's own rules at the script's seats, without the script's smaller deal.
fn first_match_rules(script: &Script) -> AnyRules {
    let hands = script.rules().hand_count();
    let hands = hands.map(|_| (AnySetting::HANDS.id().to_owned(), HANDS.to_owned()));
    let mut options = BTreeMap::new();
    options.extend(hands);
    AnyRules::new(script.style, script.seats, &options).expect("the style seats that many")
}

#[component]
pub fn FirstMatchButton(script: &'static Script) -> Element {
    let rules = first_match_rules(script);
    let lineup = Lineup {
        level: Level::Easy,
        partner_level: rules.has_pairs().then_some(Level::Normal),
        ..Lineup::default()
    };
    let prepare = move |mut dealt: SavedMatch| {
        let names = fixed_players(&rules, LEARNER).names;
        in_any_game!(&mut dealt, solo => {
            for (seat, name) in rules.seats().zip(&names) {
                let renamed = solo.game.rename(seat, name);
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

#[cfg(test)]
mod tests {
    use super::super::scripts::FIRST_LESSON;
    use super::super::train_scripts::TRAIN_SCRIPTS;
    use super::*;

    #[test]
    fn a_train_lesson_leads_to_four_hands_from_the_double_three_with_the_usual_deal() {
        assert_eq!(first_match_rules(&FIRST_LESSON), FIRST_LESSON.rules());
        for script in TRAIN_SCRIPTS {
            let rules = first_match_rules(script);
            assert_eq!(rules.options(), [("rounds", "4".into())]);
            assert_eq!(rules.trains().unwrap().engine_of(0), "3-3".parse().ok());
        }
    }
}
