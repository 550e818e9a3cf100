use std::collections::HashSet;

use dominoes_bot::coach::{clues, explain};
use dominoes_bot::{Level, decide};
use dominoes_client::Language;
use dominoes_engine::{Match, Record, Secret, Style};

use super::*;
use crate::text::tests::every_language;

fn choice(game: &Match, you: Option<Seat>) -> Choice {
    Choice {
        view: game.view(game.round().turn()),
        names: ["Ana", "Beto", "Caro", "Dani"].map(String::from).into(),
        you,
    }
}

fn positions() -> impl Iterator<Item = Match> {
    (0..).zip(Style::ALL).flat_map(|(seed, &style)| {
        let dealt = Match::new(style.into(), Secret::new([seed; 32]));
        let all = std::iter::successors(Some(dealt), |before| {
            let mut game = before.clone();
            game.play(decide(&game.view(game.turn()?), Level::Random, 1)?)
                .ok()?;
            game.turn().map(|_| game)
        });
        all.take(90)
    })
}

fn pairs(view: &View) -> Vec<(Action, Action)> {
    let moves = || view.legal_actions.iter().copied();
    let all = moves().flat_map(|one| moves().map(move |other| (one, other)));
    all.filter(|&(one, other)| !is_same_move(view, one, other))
        .collect()
}

fn text(explanation: &Explanation) -> String {
    let sentences = explanation.sentences.iter().map(|sentence| &*sentence.text);
    Vec::from_iter(sentences).join(" ")
}

#[test]
fn every_reason_and_clue_has_words_in_every_language_and_shows_its_tiles() {
    let messages = every_language();
    let mut facts = HashSet::new();
    for (number, game) in positions().enumerate() {
        let language = Language::ALL[number % Language::ALL.len()];
        let translate =
            |id: &str, arguments: &[(&str, Arg)]| messages.format(language, id, arguments);
        let choice = choice(&game, Seat::new(number % 3));
        let explainer = Explainer::new(&choice, &translate);
        let view = &choice.view;
        for (better, worse) in pairs(view) {
            let name = |action| name_action(&translate, action, &view.line, &view.rules);
            assert_ne!(name(better), name(worse));
            assert_ne!(explainer.name_move(better), explainer.name_move(worse));
            let Some(reason) = explain(view, worse, better) else {
                continue;
            };
            let why = explainer.why(reason, better, worse);
            let why_not = explainer.why_not(reason, worse);
            for explanation in [&why, &why_not, &explainer.hint(&clues(view, better))] {
                assert!(!text(explanation).contains('⟦'), "{}", text(explanation));
                assert_eq!(explanation.highlighted - explainer.seen(), TileSet::EMPTY);
            }
            let listed = why.sentences.iter().map(|sentence| sentence.tiles);
            let drawn = listed.fold(why.highlighted, |all, tiles| all | tiles);
            let left_out = (reason.better | reason.worse) - drawn;
            assert!(
                left_out.is_empty() || left_out.len() > MAX_UNSEEN_SHOWN,
                "{reason:?}"
            );
            assert!(!why.highlighted.is_empty() && !why_not.highlighted.is_empty());
            for action in [better, worse] {
                assert!(text(&why).contains(&explainer.name_move(action)));
            }
            assert!(text(&why_not).contains(&explainer.name_move(worse)));
            facts.insert(explainer.message(reason.fact).0);
        }
    }
    assert_eq!(facts.len(), 16, "{facts:?}");
}

#[test]
fn every_fact_has_a_clue_and_words_against_a_move() {
    let english = include_str!("../../../text/reasons.en.ftl");
    let ids = |prefix| {
        let lines = english
            .lines()
            .filter_map(move |line| line.strip_prefix(prefix)?.split(' ').next());
        HashSet::<&str>::from_iter(lines)
    };
    assert!(ids("against-").len() == 16 && ids("against-").is_subset(&ids("clue-")));
}

#[test]
fn another_seats_move_is_not_put_to_the_reader() {
    let messages = every_language();
    let translate =
        |id: &str, arguments: &[(&str, Arg)]| messages.format(Language::English, id, arguments);
    let mut told = 0;
    for game in positions() {
        let choice = choice(&game, None);
        for (better, worse) in pairs(&choice.view) {
            if let Some(reason) = explain(&choice.view, worse, better) {
                let why = text(&Explainer::new(&choice, &translate).why(reason, better, worse));
                assert!(!why.to_lowercase().contains("you"), "{why}");
                told += 1;
            }
        }
    }
    assert!(told > 1_000);
}

/// The reason for one move against another, and the hint for the first, in English.
fn english(style: &str, deal: [&str; 2], moves: &str, [better, worse]: [&str; 2]) -> [String; 2] {
    let list = |text: &str| Vec::from_iter(text.split(' ').map(String::from));
    let hand = serde_json::json!({"leader": 0, "deal": deal.map(list), "moves": list(moves)});
    let record = serde_json::json!({"format": 1, "style": style, "seats": 2,
        "options": {"tiles": "5"}, "hands": [hand]});
    let record = Record::from_json(&record.to_string()).unwrap();
    let game = record.replay().unwrap();
    let messages = every_language();
    let choice = choice(&game, game.turn());
    let translate =
        |id: &str, arguments: &[(&str, Arg)]| messages.format(Language::English, id, arguments);
    let explainer = Explainer::new(&choice, &translate);
    let view = &choice.view;
    let (better, worse) = (better.parse().unwrap(), worse.parse().unwrap());
    let why = explainer.why(explain(view, worse, better).unwrap(), better, worse);
    [text(&why), text(&explainer.hint(&clues(view, better)))]
}

#[test]
fn at_fives_and_threes_the_score_is_not_the_sum() {
    let deal = ["6-6 1-0 2-0 3-0 4-0", "6-3 6-1 3-1 4-1 5-1"];
    let rule =
        "A multiple of five scores 1 for each five, and a multiple of three 1 for each three.";
    assert_eq!(
        english("fives-and-threes", deal, "6-6", ["6-3L", "6-1L"]),
        [
            format!(
                "6-3 makes the ends 3 + (6 + 6) = 15, and scores 8. 6-1 makes the ends 1 + (6 + 6) = 13, and scores nothing. {rule}"
            ),
            format!("The ends now make (6 + 6) = 12. {rule} Find the move that makes 15."),
        ]
    );
}

#[test]
fn one_tile_on_two_ends_of_one_number_is_named_by_the_tile_that_it_joins() {
    let deal = ["3-2 3-1 5-2 6-6 4-4", "2-2 2-1 6-0 5-0 4-0"];
    let [why, _] = english(
        "fives-and-threes",
        deal,
        "3-2 2-2R 3-1L 2-1L",
        ["5-2L", "5-2R"],
    );
    assert!(
        why.contains("5-2 to the 2 of the 2-1") && why.contains("5-2 to the 2 of the 2-2"),
        "{why}"
    );
}
