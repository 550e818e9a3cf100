//! Every reason is true of one move and false of the other, and every hint leads to its answer alone.
//! With `--nocapture` the tests print what they counted.

mod examples;
mod referee;

use std::collections::HashSet;
use std::mem::discriminant;

use dominoes_bot::Level;
use dominoes_bot::coach::{Clue, clues, example, explain, is_same_move};
use dominoes_bot::review::{Reason, grade};
use dominoes_engine::{Action, Match, Record, Rules, SeatSet, Style};

use self::referee::{MadeMove, tells_apart};
use crate::support::{Random, positions, tables, view_on_turn};

const KINDS_OF_FACT: usize = 16;

/// A table of each family of `normal`'s weights.
const FAMILIES: [(Style, usize); 10] = [
    (Style::Dominican, 4),
    (Style::PuertoRican200, 4),
    (Style::Cuban, 4),
    (Style::Draw, 2),
    (Style::Block, 4),
    (Style::AllFives, 2),
    (Style::AllFives, 4),
    (Style::FivesAndThrees, 2),
    (Style::Pernambuco, 4),
    (Style::Martinique, 3),
];

#[track_caller]
fn assert_tells_apart(reason: &Reason, game: &Match, better: Action, worse: Action) {
    let is_sound = tells_apart(
        reason,
        &MadeMove::new(game, better),
        &MadeMove::new(game, worse),
    );
    let link = || game.clone().stop().1.to_link();
    assert!(is_sound, "{better} over {worse}: {reason:?} in {}", link());
}

fn others(game: &Match, answer: Action) -> Vec<Action> {
    let view = view_on_turn(game);
    let mut others = view.legal_actions.clone();
    others.retain(|&other| !is_same_move(&view, other, answer));
    others
}

#[track_caller]
fn assert_leads_only_to(clues: &[Clue], game: &Match, answer: Action) {
    let mut still_possible = others(game, answer);
    for clue in clues {
        assert!(still_possible.contains(&clue.against));
        assert_tells_apart(&clue.reason, game, answer, clue.against);
        // A clue may ask for the most or the fewest, so no move may do better than the answer.
        for &other in &still_possible {
            let reversed = explain(&view_on_turn(game), answer, other);
            assert!(
                reversed.is_none_or(
                    |reason| discriminant(&reason.fact) != discriminant(&clue.reason.fact)
                )
            );
        }
        still_possible.retain(|&other| MadeMove::new(game, other).is_as_good_as(&clue.reason));
    }
    assert_eq!(still_possible, [], "{clues:?} should lead to {answer}");
}

#[test]
fn a_reason_tells_any_two_moves_apart_under_any_rules_and_a_hint_leads_to_one() {
    let mut kinds = HashSet::new();
    let [mut pairs, mut reasons, mut hints] = [0; 3];
    for (rules, seed) in tables(60).zip(0..) {
        let level = [Level::Random, Level::Normal][usize::from(seed % 2)];
        for game in positions(rules, level, seed).take(200) {
            let view = view_on_turn(&game);
            let all_up = game.view(rules.seats().collect::<SeatSet>());
            for &better in &view.legal_actions {
                assert_eq!(explain(&view, better, better), None);
                for worse in others(&game, better) {
                    let reason = explain(&view, worse, better);
                    assert_eq!(reason, explain(&all_up, worse, better));
                    pairs += 1;
                    if let Some(reason) = reason {
                        assert_tells_apart(&reason, &game, better, worse);
                        assert!(!reason.to_string().contains("that number"));
                        kinds.insert(discriminant(&reason.fact));
                        reasons += 1;
                    }
                }
                let clues = clues(&view, better);
                if !clues.is_empty() {
                    assert_leads_only_to(&clues, &game, better);
                    hints += 1;
                }
            }
        }
    }
    println!("{reasons} reasons for {pairs} ordered pairs of moves, and {hints} hints");
    assert_eq!(kinds.len(), KINDS_OF_FACT);
    assert!(reasons > 10_000 && reasons < pairs && hints > 2_000);
}

#[test]
fn the_referee_refuses_a_reason_that_is_turned_round_or_is_of_another_move() {
    let mut refused = 0;
    for game in tables(0).flat_map(|rules| positions(rules, Level::Random, 1).take(60)) {
        let view = view_on_turn(&game);
        let first = view.legal_actions[0];
        let last = *view.legal_actions.last().unwrap();
        if let Some(reason) = explain(&view, first, last) {
            let [worse, better] = [first, last].map(|action| MadeMove::new(&game, action));
            for (one, other) in [(&worse, &better), (&better, &better), (&worse, &worse)] {
                assert!(!tells_apart(&reason, one, other), "{reason:?}");
                refused += 1;
            }
        }
    }
    assert!(refused > 500, "{refused}");
}

/// Each line's theme, position and answer, and the move that its reason is against.
fn shipped(file: &str) -> Vec<(String, Match, Action, Action)> {
    let path = format!("{}/../standalone/app/{file}", env!("CARGO_MANIFEST_DIR"));
    let read = |line: &str| {
        let words: Vec<&str> = line.split(' ').collect();
        let [theme, .., answer, other, link] = words[..] else {
            panic!("{line}");
        };
        let game = Record::from_link(link).unwrap().replay().unwrap();
        (
            theme.to_owned(),
            game,
            answer.parse().unwrap(),
            other.parse().unwrap(),
        )
    };
    std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(read)
        .collect()
}

#[test]
fn in_every_puzzle_and_lesson_each_wrong_move_has_a_reason_and_the_hint_leads_to_the_answer() {
    for (file, least) in [
        ("web/assets/puzzles.data", 300),
        ("src/learn/lessons.txt", 20),
    ] {
        let [mut exercises, mut wrong_moves, mut with_two_clues] = [0; 3];
        for (theme, game, answer, other) in shipped(file) {
            let view = view_on_turn(&game);
            let is_lesson = file.contains("lessons");
            let clues = clues(&view, answer);
            assert_leads_only_to(&clues, &game, answer);
            assert_eq!(
                (clues[0].reason.theme().id(), clues[0].against),
                (&*theme, other)
            );
            for wrong in others(&game, answer) {
                let reason = explain(&view, wrong, answer).expect("a reason");
                assert_tells_apart(&reason, &game, answer, wrong);
                assert!(!is_lesson || reason.theme().id() == theme && clues.len() == 1);
                wrong_moves += 1;
            }
            exercises += 1;
            with_two_clues += clues.len() - 1;
        }
        println!(
            "{file}: {exercises} positions, {wrong_moves} wrong moves, {with_two_clues} with two clues"
        );
        assert!(exercises >= least);
    }
}

#[test]
fn in_each_family_a_mistake_has_a_reason_that_tells_or_else_an_example() {
    assert_mistakes_are_explained(25);
}

#[test]
#[ignore = "scripts/test-long runs it"]
fn long_in_each_family_thousands_of_mistakes_have_a_reason_that_tells_or_else_an_example() {
    assert_mistakes_are_explained(500);
}

/// The mistakes are moves picked at random, in positions from normal bots' matches.
fn assert_mistakes_are_explained(for_each_family: usize) {
    let mut random = Random::new(5);
    let mut all_without = 0;
    for (style, seats) in FAMILIES {
        let rules = Rules::new(style, seats, [("", ""); 0]).unwrap();
        let games = (0..=u8::MAX).flat_map(|seed| positions(rules, Level::Normal, seed).step_by(3));
        let graded = games.filter_map(|game| {
            let view = view_on_turn(&game);
            let grade = grade(&view, random.pick(&view.legal_actions), 1)?;
            grade.mistake.then_some((game, view, grade))
        });
        let [mut mistakes, mut without] = [0; 2];
        for (game, view, grade) in graded.take(for_each_family) {
            mistakes += 1;
            if let Some(reason) = grade.reason {
                assert_tells_apart(&reason, &game, grade.best, grade.played);
            } else {
                let example = example(&view, grade.played, grade.best, 1).expect("an example");
                examples::assert_could_happen(&example, &game, grade.played, grade.best);
                without += 1;
            }
        }
        println!("{style} for {seats}: {without} of {mistakes} mistakes have no fact");
        assert_eq!(mistakes, for_each_family);
        all_without += without;
    }
    let all = for_each_family * FAMILIES.len();
    println!("in all: {all_without} of {all}");
    assert!(all_without > 0 && 4 * all_without < all);
}
