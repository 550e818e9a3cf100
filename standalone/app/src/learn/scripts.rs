//! The scripts that the first lesson and the lessons of Fives begin with.

use dominoes_engine::{Seat, Style};

use super::script::Highlight::{Nothing, Part, Tiles};
use super::script::StepTask::{Move, Picture, Read, ReadResult};
use super::script::{Script, step};
use crate::game::Game;

pub const SCRIPTS: [&Script; 3] = [&FIRST_LESSON, &COUNTING_ENDS, &GUARDING];

/// A hand in which the learner goes out, and one that is blocked. Of the styles for pairs, this has
/// the least to explain: no bonus, no tile out of play, and a short match.
#[rustfmt::skip]
pub const FIRST_LESSON: Script = Script {
    lesson: "match",
    style: Game::Line(Style::Venezuelan),
    seats: 4,
    options: &[],
    leader: None,
    deals: &[
        "6-6 4-0 5-2 4-4 3-1 3-2 2-2 / 6-2 6-0 5-0 4-1 0-0 3-3 5-5 / \
         2-1 4-3 5-4 5-1 6-1 3-0 1-1 / 1-0 5-3 2-0 6-5 6-3 6-4 4-2",
        "6-2 4-0 1-1 0-0 2-0 2-1 1-0 / 5-1 5-3 5-0 6-0 2-2 3-0 6-1 / \
         3-1 5-4 5-5 6-4 6-6 4-2 3-2 / 6-5 5-2 3-3 6-3 4-3 4-4 4-1",
    ],
    steps: &[
        step("pips", "", Picture("5-3 4-0"), Nothing),
        step("doubles", "", Picture("6-6 3-3 0-0"), Nothing),
        step("sides", "", Read, Part("partner")),
        step("deal", "", Read, Part("rack")),
        step("target", "", Read, Part("paper")),
        step("style", "", Read, Part("opening")),
        step("lead", "", Move("6-6"), Nothing),
        step("ends", "6-2 2-1 1-0", Move("0-4"), Nothing),
        step("misfit", "6-0 4-3 3-5", Move("5-2"), Nothing),
        step("crosswise", "0-5 5-4 2-0", Move("4-4"), Nothing),
        step("pass", "4-1 1-5 5-6", Move("pass"), Nothing),
        step("lacks", "0-0 6-1 pass", Move("1-3"), Part("lacks")),
        step("moves", "3-3 0-3 3-6", Move("3-2"), Part("moves")),
        step("out", "pass pass 6-4", Move("2-2"), Nothing),
        step("score", "", ReadResult, Nothing),
        step("next-lead", "5-1 1-3 5-6", Move("6-2"), Nothing),
        step("block", "3-5 5-4 2-5", Move("4-0"), Nothing),
        step("blocked", "0-5 5-5", ReadResult, Tiles("5-0 5-1 5-2 5-3 5-4 5-5 6-5")),
        step("cheers", "", Picture("0-0"), Nothing),
        step("ready", "", Picture("6-6 6-3 3-1"), Nothing),
    ],
};

#[rustfmt::skip]
const COUNTING_ENDS: Script = Script {
    lesson: "points",
    style: Game::Line(Style::AllFives),
    seats: 2,
    options: &[],
    leader: Some(Seat::ALL[1]),
    deals: &["6-4 4-4 4-3 1-0 5-0 5-1 6-0 6-5 1-1 / 6-1 2-1 5-4 5-2 3-3 3-2 6-6 5-5 2-2 / 0-0 3-1"],
    steps: &[
        step("sum", "6-1", Read, Nothing),
        step("five", "", Move("6-4"), Nothing),
        step("paper", "", Read, Part("paper")),
        step("double", "1-2", Move("4-4"), Tiles("4-4")),
        step("spinner", "", Read, Tiles("4-4")),
        step("arms", "4-5", Move("4-3"), Tiles("4-4")),
        step("draw", "5-2", Move("draw"), Nothing),
        step("draw-again", "", Move("draw"), Nothing),
        step("drawn", "", Move("3-1"), Nothing),
        step("out", "", Read, Nothing),
    ],
};

#[rustfmt::skip]
const GUARDING: Script = Script {
    lesson: "guard",
    steps: &[
        step("sum", "6-1 6-4 1-2 4-4 4-5 4-3 3-3", Read, Tiles("2-1 5-4 3-3")),
        step("double", "", Read, Tiles("3-3")),
        step("spinner", "", Read, Tiles("4-4")),
        step("leave", "", Move("5-1"), Nothing),
        step("taken", "2-3", Read, Tiles("3-2")),
    ],
    ..COUNTING_ENDS
};

#[cfg(test)]
mod tests {
    use dominoes_client::Language;
    use dominoes_engine::{Action, Match, Outcome, TileSet};

    use super::super::script::{LEARNER, tiles};
    use super::super::script_match::{line_ways, version, ways_to_make};
    use super::super::train_scripts::TRAIN_SCRIPTS;
    use super::*;
    use crate::game::in_any_game;
    use crate::text::MESSAGES;

    fn at(script: &Script, name: &str) -> Match {
        let index = script.steps.iter().position(|step| step.name == name);
        script.game_at(index.unwrap(), &[]).line().unwrap()
    }

    fn ends(game: &Match) -> Vec<u8> {
        game.round().ends().iter().map(|end| end.number).collect()
    }

    #[test]
    fn every_step_has_words_and_can_be_done_whichever_equal_end_was_taken() {
        for script in SCRIPTS.into_iter().chain(TRAIN_SCRIPTS) {
            for takes_last in [false, true] {
                let mut choices = Vec::new();
                for (index, step) in script.steps.iter().enumerate() {
                    let id = format!("lesson-{}-{}", script.lesson, step.name);
                    assert!(MESSAGES.has(Language::English, &id), "{id}");
                    assert_eq!(script.choices_before(index), choices.len());
                    let game = script.game_at(index, &choices);
                    let played: Vec<String> = in_any_game!(&game, game => game.moves().map(|made| made.to_string()).collect());
                    assert!(choices.iter().all(|choice| played.contains(choice)));
                    let ended_at =
                        in_any_game!(&game, game => game.results().last().map(|hand| hand.seq));
                    let has_ended = ended_at == Some(version(&game));
                    let turn = in_any_game!(&game, game => game.turn());
                    match step.task {
                        Move(text) => {
                            assert_eq!(turn, Some(LEARNER), "{id}");
                            let ways = ways_to_make(&game, text);
                            choices.push(ways[usize::from(takes_last) * (ways.len() - 1)].clone());
                        }
                        ReadResult => assert!(has_ended && turn.is_some(), "{id}"),
                        Read => assert!(!has_ended, "{id}"),
                        Picture(_) => {}
                    }
                }
            }
        }
    }

    #[test]
    fn a_choice_that_is_not_the_scripts_is_ignored() {
        let last = COUNTING_ENDS.steps.len() - 1;
        let wrong = ["pass", "no-move"].map(String::from);
        assert_eq!(
            COUNTING_ENDS.game_at(last, &wrong),
            COUNTING_ENDS.game_at(last, &[])
        );
    }

    #[test]
    fn the_first_lesson_refuses_no_legal_move() {
        for (index, step) in FIRST_LESSON.steps.iter().enumerate() {
            if let Move(text) = step.task {
                let game = FIRST_LESSON.game_at(index, &[]).line().unwrap();
                let ways = Vec::from_iter(line_ways(&game, text));
                assert_eq!(game.legal_actions(LEARNER), ways);
            }
        }
    }

    #[test]
    fn the_first_lessons_words_are_true_of_its_table() {
        let at = |name| at(&FIRST_LESSON, name);
        assert_eq!(FIRST_LESSON.rules().options(), []);
        assert_eq!(ends(&at("ends")), [0, 6]);
        assert!(at("pass").log().all(|entry| entry.action != Action::Pass));
        assert_eq!(at("lacks").view(LEARNER).players[3].passed_on, [0, 1]);
        let game = at("blocked");
        let [first, second] = game.results() else {
            panic!("two hands have ended");
        };
        let won = |hand: &dominoes_engine::HandResult| (hand.outcome, hand.gains.clone());
        assert_eq!(won(first), (Outcome::Domino, vec![16, 0]));
        assert_eq!(won(second), (Outcome::Block, vec![55, 0]));
        assert_eq!(second.leader_id, Seat::ALL[1]);
        let laid = game.log().filter(|entry| entry.hand == 1);
        let laid: TileSet = laid.filter_map(|entry| entry.action.tile()).collect();
        assert!((game.rules().set().tiles() & (TileSet::suit(5) - laid)).is_empty());
    }

    #[test]
    fn the_sums_that_the_lessons_of_fives_speak_of_are_the_engines() {
        let sums = [
            (&COUNTING_ENDS, "five", 7, [0, 0]),
            (&COUNTING_ENDS, "paper", 5, [5, 0]),
            (&COUNTING_ENDS, "spinner", 10, [15, 0]),
            (&COUNTING_ENDS, "draw", 7, [25, 0]),
            (&COUNTING_ENDS, "out", 5, [30, 0]),
            (&GUARDING, "leave", 13, [25, 0]),
            (&GUARDING, "taken", 10, [25, 10]),
        ];
        for (script, name, count, scores) in sums {
            let game = at(script, name);
            let found = (game.round().ends().count(), game.scores());
            assert_eq!(found, (count, &scores[..]), "{name}");
        }
        let spinner = at(&COUNTING_ENDS, "spinner").round().ends().spinner();
        assert_eq!(spinner, tiles("4-4").next());
        let game = at(&GUARDING, "leave");
        for action in game.legal_actions(LEARNER) {
            let mut after = game.clone();
            after.play(action).unwrap();
            assert_eq!(after.scores(), game.scores(), "{action}");
        }
    }
}
