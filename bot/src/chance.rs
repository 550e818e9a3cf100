//! From the scores to the chance of winning the match.

use dominoes_engine::{HandBonus, Pips, Rules, Set, Side};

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
    scores.get(side.index()).map_or(0.0, strength) / scores.iter().map(strength).sum::<f32>()
}

/// Roughly what leading the next hand is worth, in points. It is most where nobody draws, since the
/// leader then stays a tile ahead.
pub fn lead_points(rules: &Rules) -> u32 {
    if rules.has_boneyard() {
        4
    } else {
        (lump(rules) / 5.0) as u32
    }
}

/// Roughly how many points a side scores at a time.
fn lump(rules: &Rules) -> f32 {
    let (double_six, double_nine) = match (rules.scores_ends(), rules.pips() == Pips::All) {
        (true, _) => (18.0, 30.0),
        (false, true) => (48.0, 82.0),
        (false, false) => (20.0, 54.0),
    };
    let award = if rules.set() == Set::DoubleNine {
        double_nine
    } else {
        double_six
    };
    let bonus = if rules.hand_bonus() == HandBonus::Off {
        0.0
    } else {
        40.0
    };
    award + bonus
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Match, Secret, Style};

    use super::*;
    use crate::{Level, decide};

    #[test]
    fn the_side_ahead_wins_about_as_often_as_it_says() {
        for &style in Style::ALL {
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
