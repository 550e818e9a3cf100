//! Every way to play fixed positions, against counts that `scripts/perft_trains.py` made without the
//! engine.

use std::collections::BTreeSet;

use dominoes_engine::Seat;
use dominoes_engine::trains::{Outcome, Record, Round, Setting, Style};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    /// The position is where this stops.
    record: Record,
    /// The number of legal moves before each of the record's.
    choices: Vec<usize>,
    scores: Vec<u32>,
    /// For each depth: the paths, the dominoes and the blocks among them, and then the sums of the
    /// seat that is on turn or that won, of the markers, and of what each seat scores.
    depths: Vec<Vec<usize>>,
}

fn count(round: &Round, depths: &mut [Vec<usize>]) {
    let (Some((here, deeper)), Some(seat)) = (depths.split_first_mut(), round.public().turn())
    else {
        return;
    };
    for action in round.legal_actions() {
        let mut next = *round;
        next.apply(seat, action).unwrap();
        let (hand, outcome) = (next.public(), next.public().outcome());
        let counts = [
            1,
            usize::from(outcome == Some(Outcome::Domino)),
            usize::from(outcome == Some(Outcome::Block)),
            hand.turn().or(hand.first_out()).map_or(0, Seat::index),
            hand.markers().iter().count(),
        ];
        let ended = hand.rules().seats().filter(|_| outcome.is_some());
        let scored = ended.map(|seat| next.score_of(seat) as usize);
        for (total, more) in here.iter_mut().zip(counts.into_iter().chain(scored)) {
            *total += more;
        }
        count(&next, deeper);
    }
}

#[test]
fn both_games_have_the_paths_endings_and_scores_that_the_rulings_give_under_every_setting() {
    let mut tables = BTreeSet::new();
    let mut values = BTreeSet::new();
    for line in include_str!("../../data/trains-perft.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let (rules, mut game) = (case.record.rules, case.record.opening().unwrap());
        let choices = case.record.moves().map(|action| {
            let choices = game.round().legal_actions().count();
            game.play(action).expect(line);
            choices
        });
        assert_eq!(Vec::from_iter(choices), case.choices, "{line}");
        assert_eq!(game.scores(), case.scores, "{line}");
        let mut counted = vec![vec![0; 5 + rules.seat_count()]; case.depths.len()];
        count(game.round(), &mut counted);
        assert_eq!(counted, case.depths, "{line}");
        tables.insert((rules.style(), rules.seat_count()));
        values.extend(rules.values().map(|value| (rules.style(), value)));
    }
    for &style in Style::ALL {
        assert!((2..=8).all(|seats| tables.contains(&(style, seats))));
        // The values of a range are numbers to count by, not rules of their own.
        let has_no_range = |setting: &&Setting| setting.range().is_none();
        for &setting in style.settings().iter().filter(has_no_range) {
            let is_counted = |&value: &&str| values.contains(&(style, (setting, value.into())));
            assert!(setting.values().iter().all(is_counted), "{style} {setting}");
        }
    }
}
