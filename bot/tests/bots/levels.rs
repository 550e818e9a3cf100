//! The levels keep their order, and the arena that shows it is fair.

use dominoes_bot::{Hard, Level, Tally, Turn, decide};
use dominoes_engine::{Action, Rules, Style};

use crate::support::{assert_better_than_even, position, series, tables};

#[test]
fn easy_plays_the_heaviest_tile() {
    let view = position(
        Style::AllFives,
        &[
            "6-6 6-5 1-0 2-0 3-0 4-0 5-0 1-1 2-1",
            "6-1 6-4 6-2 5-5 5-4 4-4 3-3 2-2 0-0",
        ],
        "6-6",
    );
    assert_eq!(
        decide(&view, Level::Easy, 0).and_then(Action::tile),
        "6-4".parse().ok()
    );
}

#[test]
fn easy_beats_random() {
    let rules = Style::PuertoRican200.into();
    assert_better_than_even(
        rules,
        series(rules, 600, |turn| turn.decide(Level::Easy), Level::Random),
    );
}

#[test]
fn normal_beats_easy() {
    assert_normal_beats_easy([Style::Dominican, Style::AllFives, Style::Block].map(Rules::from));
}

#[test]
#[ignore = "scripts/test-long runs it"]
fn long_normal_beats_easy_in_every_style_and_under_house_rules() {
    assert_normal_beats_easy(tables(10));
}

fn assert_normal_beats_easy(tables: impl IntoIterator<Item = Rules>) {
    for rules in tables {
        assert_better_than_even(
            rules,
            series(rules, 600, |turn| turn.decide(Level::Normal), Level::Easy),
        );
    }
}

#[test]
fn hard_beats_normal_even_on_a_small_budget() {
    assert_hard_beats_normal(Style::Dominican.into(), 40);
}

#[test]
#[ignore = "scripts/test-long runs it"]
fn long_hard_beats_normal_even_on_a_small_budget() {
    for style in [Style::Dominican, Style::Dominican1v1] {
        assert_hard_beats_normal(style.into(), 100);
    }
}

fn assert_hard_beats_normal(rules: Rules, matches: u64) {
    let hard = Hard::default().work(5_000);
    let hard = |turn: &Turn| hard.decide(&turn.view(), turn.seed()).unwrap();
    assert_better_than_even(rules, series(rules, matches, hard, Level::Normal));
}

#[test]
fn equal_players_split_duplicate_deals_exactly_and_no_side_is_favoured() {
    for style in [Style::Dominican, Style::AllFives] {
        let sides = Rules::from(style).side_count() as u64;
        let tally = series(
            style.into(),
            600 * sides,
            |turn| turn.decide(Level::Easy),
            Level::Easy,
        );
        assert_eq!((tally.wins, tally.matches), (600, 600 * sides));
        for &wins in &tally.side_wins.as_slice()[..sides as usize] {
            assert!(wins.abs_diff(600) < 130, "{tally:?}");
        }
    }
}

#[test]
fn a_turn_decides_as_its_view_would() {
    for level in [Level::Random, Level::Easy, Level::Normal] {
        let checked = |turn: &Turn| {
            let view = turn.view();
            assert_eq!(view.viewer_ids, [view.active_player_id.unwrap()]);
            assert_eq!(decide(&view, level, turn.seed()), Some(turn.decide(level)));
            turn.decide(level)
        };
        assert!(series(Style::AllFives.into(), 4, checked, Level::Random).hands > 4);
    }
}

#[test]
fn the_interval_is_wilsons() {
    let mut tally = Tally::default();
    assert_eq!((tally.rate(), tally.interval()), (0.0, (0.0, 1.0)));
    tally.matches = 100;
    tally.wins = 90;
    let (low, high) = tally.interval();
    assert!(
        (low - 0.8256).abs() < 1e-4 && (high - 0.9448).abs() < 1e-4,
        "{low} {high}"
    );
}

#[test]
fn a_level_reads_back_from_its_name() {
    for &level in Level::OPPONENTS.iter().chain(&[Level::Random]) {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert!("expert".parse::<Level>().is_err());
}
