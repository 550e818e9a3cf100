use std::collections::HashMap;

use dominoes_engine::{Action, Match, Record, Round, Rules, Seat, Secret, Style, TileSet, View};

use super::opponent_model::priors;
use super::sampler::{SeatKnowledge, Weighting};
use crate::{Level, decide};

fn view_of(record: &str) -> View {
    let game = Record::from_json(record).unwrap().replay().unwrap();
    game.view(game.turn().unwrap())
}

fn samples(view: &View, weighting: Weighting, count: usize) -> Vec<Round> {
    let knowledge = SeatKnowledge::new(view).unwrap();
    let mut sampler = knowledge.sampler(weighting, None, 1).unwrap();
    (0..count)
        .map(|_| sampler.next_position().unwrap().round)
        .collect()
}

/// Plays a match, and shows `watch` every position in it.
fn play(
    rules: Rules,
    seed: u8,
    level: impl Fn(Seat) -> Level,
    mut watch: impl FnMut(&Round, &View),
) {
    let mut game = Match::new(rules, Secret::new([seed; 32]));
    while let Some(seat) = game.turn() {
        let view = game.view(seat);
        watch(game.round(), &view);
        game.apply(seat, decide(&view, level(seat), 0).unwrap())
            .unwrap();
    }
}

#[test]
fn every_sample_looks_like_the_true_round_from_the_seat_on_turn() {
    let options = [
        ("stock", "style"),
        ("stock", "draw"),
        ("stock", "draw-live"),
        ("tiles", "5"),
    ];
    for (&style, seed) in Style::ALL.iter().zip(0..) {
        for option in options {
            let rules = Rules::new(style, style.usual_seats(), [option]).unwrap();
            let seen = |round: &Round| {
                let sizes = Seat::ALL.map(|seat| round.hand(seat).len());
                (
                    round.hand(round.turn()),
                    sizes,
                    *round.ends(),
                    round.scores().to_vec(),
                )
            };
            play(
                rules,
                seed,
                |_| Level::Random,
                |round, view| {
                    // A seat that must pass is never sampled for: some of its deals would be blocked.
                    let count = if view.legal_actions == [Action::Pass] {
                        0
                    } else {
                        3
                    };
                    for sample in samples(view, Weighting::ByPlays, count) {
                        assert_eq!(seen(&sample), seen(round));
                    }
                },
            );
        }
    }
}

#[test]
fn unweighted_samples_are_even_over_the_deals_that_fit() {
    // Seat 1 has passed on ones and sixes, and seat 3 on twos and threes, which leaves 32 deals.
    let view = view_of(
        r#"{"format":1,"style":"puerto-rican-200","hands":[{"leader":0,"deal":[
        ["1-0","3-0","3-1","5-1","5-4","6-2","6-5"],["2-2","3-3","4-3","5-0","5-2","5-3","6-3"],
        ["0-0","2-0","2-1","3-2","4-1","4-2","6-4"],["1-1","4-0","4-4","5-5","6-0","6-1","6-6"]],
        "moves":["6-5","5-3R","6-4L","4-0L","3-0L","3-3L","3-2L","pass","6-2L",
        "6-3R","pass","6-0L","1-0L","pass","2-1L","6-1R","5-1R","2-2L"]}]}"#,
    );
    let mut counts = HashMap::new();
    for round in samples(&view, Weighting::Uniform, 40_000) {
        *counts
            .entry(Seat::ALL.map(|seat| round.hand(seat)))
            .or_insert(0usize) += 1;
    }
    let even = 40_000 / counts.len();
    assert_eq!(counts.len(), 32);
    assert!(
        counts.values().all(|count| count.abs_diff(even) < even / 4),
        "{counts:?}"
    );
}

#[test]
fn a_forced_lead_puts_the_higher_doubles_in_the_stock() {
    let view = view_of(
        r#"{"format":1,"style":"all-fives","seats":2,"options":{"tiles":"5"},"hands":[{"moves":["4-4"],
        "deal":[["4-4","1-0","2-0","3-0","5-0"],["4-0","4-1","3-1","2-1","5-1"]]}]}"#,
    );
    let ever_held = samples(&view, Weighting::ByPlays, 500)
        .iter()
        .fold(TileSet::EMPTY, |all, round| all | round.hand(Seat::ALL[0]));
    assert_eq!(
        format!("{:?}", ever_held & TileSet::DOUBLES),
        "{0-0, 1-1, 2-2, 3-3}"
    );
}

#[test]
fn a_draw_says_nothing_of_the_tiles_drawn_later() {
    // Seat 1 draws on sixes; later it draws on ones and twos, and keeps one tile.
    let view = view_of(
        r#"{"format":1,"style":"dominican-1v1","options":{"tiles":"5"},"hands":[{
        "deal":[["6-6","6-2","5-0","5-1","5-2"],["0-0","3-0","4-0","3-3","4-3"]],
        "stock":["6-1","6-5","2-0","1-0","1-1","2-1","2-2","3-1","3-2",
        "4-1","4-2","4-4","5-3","5-4","5-5","6-0","6-3","6-4"],
        "moves":["6-6","draw","6-1R","6-2L","draw","draw","2-0L"]}]}"#,
    );
    let most = |number| {
        let held = |round: &Round| (round.hand(Seat::ALL[1]) & TileSet::suit(number)).len();
        samples(&view, Weighting::Uniform, 500)
            .iter()
            .map(held)
            .max()
    };
    assert_eq!([most(6), most(1), most(2)], [Some(1), Some(0), Some(0)]);
}

#[test]
fn nobody_is_sampled_five_doubles_where_they_are_thrown_in() {
    let game = Match::new(Style::Cuban.into(), Secret::new([1; 32]));
    for round in samples(&game.view(game.round().turn()), Weighting::ByPlays, 3000) {
        assert!(
            round
                .deal()
                .hands()
                .iter()
                .all(|&hand| (hand & TileSet::DOUBLES).len() < 5)
        );
    }
}

#[test]
fn weighted_samples_put_more_tiles_where_they_really_are() {
    let mut hits = [0, 0];
    play(
        Style::Dominican.into(),
        1,
        |_| Level::Normal,
        |round, view| {
            for (hits, weighting) in hits
                .iter_mut()
                .zip([Weighting::Uniform, Weighting::ByPlays])
            {
                for sample in samples(view, weighting, 30) {
                    let others = Seat::ALL.into_iter().filter(|&seat| seat != round.turn());
                    *hits += others
                        .map(|seat| (sample.hand(seat) & round.hand(seat)).len())
                        .sum::<usize>();
                }
            }
        },
    );
    assert!(hits[1] * 100 > hits[0] * 110, "{hits:?}");
}

#[test]
fn the_last_hand_shows_who_plays_the_heaviest_tile() {
    let level = |seat: Seat| [Level::Normal, Level::Easy][seat.index() % 2];
    let mut heavy = [0.0; 4];
    let mut views = 0.0;
    play(Style::Cuban.into(), 2, level, |_, view| {
        if view.hand_number > 0 {
            let priors = priors(view, None);
            heavy = std::array::from_fn(|seat| heavy[seat] + priors[Seat::ALL[seat]][2]);
            views += 1.0;
        }
    });
    assert!(
        heavy[0] + heavy[2] < 0.4 * views && heavy[1] + heavy[3] > 0.8 * views,
        "{heavy:?} {views}"
    );
}

#[test]
fn a_rollout_counts_for_the_side_on_turn() {
    let mut dominoes = 0;
    let check = |round: &Round, view: &View| {
        if round.hand(round.turn()).len() == 1 && !round.playable().is_empty() {
            let knowledge = SeatKnowledge::new(view).unwrap();
            let mut sampler = knowledge.sampler(Weighting::ByPlays, None, 1).unwrap();
            for _ in 0..4 {
                let roll_out = sampler.next_rollouts().unwrap();
                assert!(roll_out(view.legal_actions[0]).points > 0.0);
            }
            dominoes += 1;
        }
    };
    play(Style::Dominican.into(), 1, |_| Level::Easy, check);
    assert!(dominoes > 1);
}
