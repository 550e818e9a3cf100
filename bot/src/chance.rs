//! From the scores to the chance of winning the match.

use dominoes_engine::{BySide, EndsRule, HandBonus, HandValue, Pips, Reset, Rules, Set, Side};

/// Close to `exp(-x)` for `x` from 0 up. `f32::exp` differs between platforms, and a move must not.
#[inline]
pub fn decay(x: f32) -> f32 {
    let root = 1.0 / (1.0 + x / 32.0);
    (0..5).fold(root, |power, _| power * power)
}

/// The chance that `side` wins a match between equals that goes on from `scores`, between hands.
///
/// Points come in lumps, so a lead counts for less the larger the lumps are and the further there
/// is still to go.
pub fn winning_chance(rules: &Rules, scores: &[u32], side: Side) -> f32 {
    let lump = lump(rules);
    let to_go = |score: &u32| rules.target().saturating_sub(*score) as f32;
    let least = scores.iter().map(to_go).fold(f32::MAX, f32::min);
    let mean = scores.iter().map(to_go).sum::<f32>() / scores.len() as f32;
    let spread = (lump * (2.0 * mean + lump)).sqrt();
    let strength = |score: &u32| decay(1.7 * (to_go(score) - least) / spread);
    let race = |strengths: &[f32]| strengths[side.index()] / strengths.iter().sum::<f32>();

    let on_zero = scores.iter().filter(|&&score| score == 0).count();
    if rules.reset() == Reset::Off || on_zero == scores.len() {
        return race(
            scores
                .iter()
                .map(strength)
                .collect::<BySide<f32>>()
                .as_slice(),
        );
    }
    // A reset makes the match even again, so a lead counts only as far as it is likely to last.
    let (lasts, share) = lead_lasts(rules, (least / lump).ceil() as u32, on_zero);
    let strength = |score: &u32| strength(score) * if *score == 0 { share } else { 1.0 };
    let race = race(
        scores
            .iter()
            .map(strength)
            .collect::<BySide<f32>>()
            .as_slice(),
    );
    lasts * race + (1.0 - lasts) / scores.len() as f32
}

/// The chance that the side ahead wins `hands` more before a reset, and how much of the race a side
/// on zero still has if none comes.
fn lead_lasts(rules: &Rules, hands: u32, on_zero: usize) -> (f32, f32) {
    let power = |base: f32, times: usize| (0..times).fold(1.0, |product, _| product * base);
    if rules.reset() == Reset::Losers {
        return (power(1.0 / rules.side_count() as f32, hands as usize), 0.0);
    }
    // One of the sides on zero must stay there, and each does so half the time for each hand.
    let on_zero = on_zero.max(1);
    let lasts = 1.0 - power(1.0 - power(0.5, hands as usize), on_zero);
    (lasts, 1.0 - 1.0 / on_zero as f32)
}

/// Roughly what leading the next hand is worth, in whole points. It is most where nobody draws, since
/// the leader then stays a tile ahead.
pub fn lead_points(rules: &Rules) -> u32 {
    match (rules.counts_pips(), rules.has_boneyard()) {
        (false, _) => 0,
        (true, true) => 4,
        (true, false) => (lump(rules) / 5.0) as u32,
    }
}

/// What a pip is to a table that counts pips, in this table's points.
pub fn pip_worth(rules: &Rules) -> f32 {
    const PIPS_IN_A_HAND: f32 = 20.0;
    if rules.counts_pips() {
        1.0
    } else {
        lump(rules) / PIPS_IN_A_HAND
    }
}

/// Roughly how many points a side scores at a time.
fn lump(rules: &Rules) -> f32 {
    let bonus = if rules.hand_bonus() == HandBonus::Off {
        0.0
    } else {
        40.0
    };
    bonus
        + match (rules.hand_value(), rules.ends()) {
            (HandValue::Pips, _) | (_, EndsRule::Fives) => lump_of_pips(rules),
            (_, EndsRule::FivesAndThrees) => 4.0,
            (HandValue::Batida, _) => 1.7,
            _ => 1.0,
        }
}

fn lump_of_pips(rules: &Rules) -> f32 {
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
            |scores: &[u32]| winning_chance(&Style::Jamaican.into(), scores, Side::default());
        assert_eq!(
            [[5, 0], [4, 0], [0, 0], [0, 5]].map(|it| chance(&it)),
            [0.75, 0.625, 0.5, 0.25]
        );
    }

    #[test]
    fn the_side_ahead_wins_about_as_often_as_it_says() {
        assert_calibrated(&[Style::Dominican, Style::AllFives]);
    }

    #[test]
    #[ignore = "scripts/test-long runs it"]
    fn long_the_side_ahead_wins_about_as_often_as_it_says_in_every_style() {
        assert_calibrated(Style::ALL);
    }

    fn assert_calibrated(styles: &[Style]) {
        for &style in styles {
            let (mut said, mut won, mut hands) = (0.0, 0.0, 0.0);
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
                    said += winning_chance(game.rules(), scores, ahead);
                    won += f32::from(game.winner() == Some(ahead));
                    hands += 1.0;
                }
            }
            let (said, won) = (said / hands, won / hands);
            assert!((said - won).abs() < 0.07, "{style}: {said} against {won}");
        }
    }
}
