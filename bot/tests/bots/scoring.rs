//! The bots play for the match as it is scored.

use dominoes_bot::review::grade;
use dominoes_bot::{Level, decide};
use dominoes_engine::{Action, Match, Record, Round, Rules, Seat, Secret, Setup, Style, View};
use serde_json::json;

use crate::support::{positions, view_on_turn};

/// Two play, seat 0 leads, and `moves` have been made.
fn position(style: Style, start: [u32; 2], hands: [&str; 2], moves: &str) -> View {
    let words = |text: &str| Vec::from_iter(text.split_whitespace().map(str::to_owned));
    let hand = json!({"deal": hands.map(words), "leader": 0, "moves": words(moves)});
    let options = json!({"tiles": words(hands[0]).len()});
    let record = json!({"format": 1, "style": style, "seats": 2, "options": options, "start": start, "hands": [hand]});
    view_on_turn(
        &Record::from_json(&record.to_string())
            .unwrap()
            .replay()
            .unwrap(),
    )
}

#[track_caller]
fn assert_both_play(view: &View, action: &str) {
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(decide(view, level, 1), action.parse().ok(), "{level}");
    }
}

#[test]
fn on_59_going_out_with_a_count_of_6_is_no_prize() {
    // On the left 3-1 makes 6 for two, and on the right 3 for one. Going out adds one.
    let at = |score| {
        position(
            Style::FivesAndThrees,
            [score, 0],
            ["1-1 5-2 3-1", "2-1 5-3 6-6"],
            "1-1 2-1R 5-2R 5-3R",
        )
    };
    assert_both_play(&at(59), "3-1R");
    assert_both_play(&at(58), "3-1L");
    assert_both_play(&at(20), "3-1L");
}

#[test]
fn near_61_they_lead_the_count_that_fits() {
    let at = |score| {
        position(
            Style::FivesAndThrees,
            [score, 0],
            ["6-6 4-1 4-2", "2-1 5-3 6-0"],
            "",
        )
    };
    for (score, lead) in [(57, "6-6"), (59, "4-2"), (60, "4-1")] {
        assert_both_play(&at(score), lead);
    }
}

/// Whether seat 0 wins the hand, against a rival who plays its best or, with `helped`, its worst.
fn is_won(round: Round, helped: bool) -> bool {
    let mut next = round
        .legal_actions()
        .map(|action| is_won(after(round, action), helped));
    match round.ending() {
        Some(ending) => ending.winner == Seat::new(0),
        None if helped || round.turn().index() == 0 => next.any(|won| won),
        None => next.all(|won| won),
    }
}

fn after(mut round: Round, action: Action) -> Round {
    round.apply(round.turn(), action).unwrap();
    round
}

fn wins_by_force(round: Round, action: Action) -> bool {
    is_won(after(round, action), false)
}

/// Seat 0's choices with two tiles left, where two have all the tiles and so know each other's.
fn endgames(rules: Rules, start: [u32; 2]) -> impl Iterator<Item = Match> {
    (0..=u8::MAX).flat_map(move |seed| {
        let first = Setup::new(rules, Secret::new([seed; 32]))
            .scores(start)
            .start()
            .unwrap();
        let next = |game: &Match| {
            let mut game = game.clone();
            game.play(decide(&view_on_turn(&game), Level::Easy, 0)?)
                .unwrap();
            game.results().is_empty().then_some(game)
        };
        std::iter::successors(Some(first), next).filter(|game| {
            let round = game.round();
            round.turn().index() == 0
                && round.hand(round.turn()).len() == 2
                && round.legal_actions().len() > 1
        })
    })
}

#[test]
fn at_five_love_the_trailing_side_finds_the_move_that_wipes() {
    let [mut found, mut missed_by_easy] = [0; 2];
    for game in endgames(Rules::new(Style::CutThroat, 2, []).unwrap(), [0, 5]) {
        let wins = |action| wins_by_force(*game.round(), action);
        let view = view_on_turn(&game);
        let is_settled =
            |&action: &Action| wins(action) || !is_won(after(*game.round(), action), true);
        if view.legal_actions.iter().any(|&action| wins(action))
            && view.legal_actions.iter().all(is_settled)
        {
            let hard = decide(&view, Level::Hard, 1).unwrap();
            found += u32::from(wins(hard));
            missed_by_easy += u32::from(!wins(decide(&view, Level::Easy, 0).unwrap()));
            assert!(wins(hard), "{hard}");
        }
    }
    assert!(found > 30 && missed_by_easy > 5, "{found} {missed_by_easy}");
}

#[test]
fn when_a_hand_is_worth_one_a_smaller_win_costs_nothing() {
    let largest_loss = |value| {
        let rules = Rules::new(
            Style::CutThroat,
            2,
            [("hand-value", value), ("reset", "off")],
        )
        .unwrap();
        let is_safe = |game: &Match| {
            game.round()
                .legal_actions()
                .all(|action| wins_by_force(*game.round(), action))
        };
        let views = endgames(rules, [0, 0])
            .filter(is_safe)
            .take(30)
            .map(|game| view_on_turn(&game));
        let losses = views.flat_map(|view| {
            Vec::from_iter(
                view.legal_actions
                    .iter()
                    .filter_map(|&action| grade(&view, action, 1)),
            )
        });
        losses.map(|grade| grade.loss).fold(0.0, f32::max)
    };
    assert!(largest_loss("one") == 0.0 && largest_loss("pips") > 0.0);
}

#[test]
fn both_levels_sometimes_hand_the_lead_over_and_mostly_do_not() {
    let may_hand_over = |view: &View| view.legal_actions.contains(&Action::HandOver);
    let games = (0..20).flat_map(|seed| positions(Style::Haitian.into(), Level::Easy, seed));
    let views: Vec<View> = games
        .map(|game| view_on_turn(&game))
        .filter(may_hand_over)
        .take(100)
        .collect();
    for level in [Level::Normal, Level::Hard] {
        let handed = views
            .iter()
            .filter(|view| decide(view, level, 1) == Some(Action::HandOver));
        assert!((1..60).contains(&handed.count()), "{level}");
    }
}
