//! An estimate of each side's chance of winning the match, from the scores between two hands.

use dominoes_engine::{BySide, EndsRule, HandValue, Pips, Reset, Round, Rules, Set, Side};

use crate::base::math::exp_neg;

/// The chance that `side` wins the match, once `round` has ended.
pub fn chance_after(round: &Round, side: Side) -> f32 {
    let rules = round.rules();
    let mut standing = *round.standing();
    if let Some(winner) = standing.winner() {
        return f32::from(winner == side);
    }
    // A lead that only comes round in turn is left out, since it is no reward for the play.
    let is_won = round.ending().is_some_and(|ending| ending.winner.is_some());
    let earned_lead = standing
        .next_leader()
        .filter(|_| is_won && rules.winner_leads());
    if let Some(leader) = earned_lead {
        standing.add(rules.side_of(leader), lead_points(rules));
    }
    chance_from_scores(rules, standing.scores(), side)
}

/// The chance that `side` wins a match between equal players that goes on from `scores`.
///
/// Being ahead counts for less the more a hand can score, and the further there is still to go.
fn chance_from_scores(rules: &Rules, scores: &[u32], side: Side) -> f32 {
    let per_hand = points_per_hand(rules);
    let to_go = |score: &u32| rules.target().saturating_sub(*score) as f32;
    let least = scores.iter().map(to_go).fold(f32::MAX, f32::min);
    let mean = scores.iter().map(to_go).sum::<f32>() / scores.len() as f32;
    let spread = (per_hand * (2.0 * mean + per_hand)).sqrt();
    let odds = |score: &u32| exp_neg(1.7 * (to_go(score) - least) / spread);
    let share = |odds: BySide<f32>| odds[side] / odds.as_slice().iter().sum::<f32>();

    let on_zero = scores.iter().filter(|&&score| score == 0).count();
    if rules.reset() == Reset::Off || on_zero == scores.len() {
        return share(scores.iter().map(odds).collect());
    }
    // A reset makes the match even again, so being ahead counts only if no reset comes first.
    let hands_to_go = (least / per_hand).ceil() as u32;
    let (no_reset, zero_factor) = chance_of_no_reset(rules, hands_to_go, on_zero);
    let odds = |score: &u32| odds(score) * if *score == 0 { zero_factor } else { 1.0 };
    let without_reset = share(scores.iter().map(odds).collect());
    no_reset * without_reset + (1.0 - no_reset) / scores.len() as f32
}

/// The chance that the side ahead wins `hands` more before a reset, and the factor by which the odds
/// of a side on zero shrink if no reset comes.
fn chance_of_no_reset(rules: &Rules, hands: u32, on_zero: usize) -> (f32, f32) {
    let power = |base: f32, times: usize| (0..times).fold(1.0, |product, _| product * base);
    if rules.reset() == Reset::Losers {
        return (power(1.0 / rules.side_count() as f32, hands as usize), 0.0);
    }
    // One of the sides on zero must stay there, and each does so half the time for each hand.
    let on_zero = on_zero.max(1);
    let no_reset = 1.0 - power(1.0 - power(0.5, hands as usize), on_zero);
    (no_reset, 1.0 - 1.0 / on_zero as f32)
}

/// Roughly what leading the next hand is worth, in whole points. It is most where nobody draws, since
/// the leader then stays a tile ahead.
fn lead_points(rules: &Rules) -> u32 {
    match (rules.counts_pips(), rules.has_boneyard()) {
        (false, _) => 0,
        (true, true) => 4,
        (true, false) => (points_per_hand(rules) / 5.0) as u32,
    }
}

/// How many of this table's points matter as much as one pip does at a table that counts pips.
pub fn points_per_pip(rules: &Rules) -> f32 {
    const PIPS_PER_HAND: f32 = 20.0;
    if rules.counts_pips() {
        1.0
    } else {
        points_per_hand(rules) / PIPS_PER_HAND
    }
}

/// Roughly how many points a side scores at a time.
fn points_per_hand(rules: &Rules) -> f32 {
    let bonus = if rules.hand_bonuses().is_empty() {
        0.0
    } else {
        40.0
    };
    bonus
        + match (rules.hand_value(), rules.ends()) {
            (HandValue::Pips, _) | (_, EndsRule::Fives) => pips_per_hand(rules),
            (_, EndsRule::FivesAndThrees) => 4.0,
            (HandValue::Batida, _) => 1.7,
            _ => 1.0,
        }
}

fn pips_per_hand(rules: &Rules) -> f32 {
    let (double_six, double_nine) = match (rules.scores_ends(), rules.pips() == Pips::All) {
        (true, _) => (18.0, 30.0),
        (false, true) => (48.0, 82.0),
        (false, false) if rules.pips() == Pips::Difference && !rules.has_boneyard() => (8.0, 20.0),
        (false, false) => (20.0, 54.0),
    };
    if rules.set() == Set::DoubleNine {
        double_nine
    } else {
        double_six
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Match, Secret, Style};

    use super::*;
    use crate::{Level, decide};

    #[test]
    fn five_love_is_three_to_one_since_a_wipe_makes_it_even_again() {
        let chance =
            |scores: &[u32]| chance_from_scores(&Style::Jamaican.into(), scores, Side::default());
        assert_eq!(
            [[5, 0], [4, 0], [0, 0], [0, 5]].map(|scores| chance(&scores)),
            [0.75, 0.625, 0.5, 0.25]
        );
    }

    #[test]
    fn the_side_ahead_wins_about_as_often_as_estimated() {
        assert_calibrated(&[Style::Dominican, Style::AllFives]);
    }

    #[test]
    #[ignore = "scripts/test-long runs it"]
    fn long_the_side_ahead_wins_about_as_often_as_estimated_in_every_style() {
        assert_calibrated(Style::ALL);
    }

    fn assert_calibrated(styles: &[Style]) {
        for &style in styles {
            let [mut estimated, mut won, mut hands] = [0.0; 3];
            for seed in 0..200 {
                let mut game = Match::new(style.into(), Secret::new([seed; 32]));
                while let Some(seat) = game.turn() {
                    let action = decide(&game.view(seat), Level::Normal, 0);
                    game.apply(seat, action.unwrap()).unwrap();
                }
                for result in game.results().iter().rev().skip(1) {
                    let scores = &result.scores;
                    let ahead = game
                        .rules()
                        .sides()
                        .max_by_key(|side| scores[side.index()])
                        .unwrap();
                    estimated += chance_from_scores(game.rules(), scores, ahead);
                    won += f32::from(game.winner() == Some(ahead));
                    hands += 1.0;
                }
            }
            let [estimated, won] = [estimated, won].map(|sum| sum / hands);
            assert!(
                (estimated - won).abs() < 0.07,
                "{style}: {estimated} against {won}"
            );
        }
    }
}
