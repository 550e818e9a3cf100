//! Tunes `normal` by self-play. The same number of steps gives the same weights on any machine.
//!
//! At every choice, each play is rolled out once on the true deal. The weights then take a step that
//! makes the better plays more likely: a policy gradient, with Adam as the optimiser.

use dominoes_bot::internals::terms::{self, WEIGHT_COUNT};
use dominoes_bot::internals::{
    Evaluator, FAVOURS, Family, LACKS, Play, Plays, Position, Rng, UNIT, Weights, exp_neg,
    points_per_pip,
};
use dominoes_engine::{Rules, Style};
use dominoes_train::Adam;

/// No benchmark uses this seed, so `normal` is never measured on deals that it was tuned on.
const SEED: u64 = 0x7E57_AB1E;
const HANDS_PER_STEP: u32 = 500;
/// The learning rate falls from this to zero.
const PEAK_LEARNING_RATE: f32 = 0.05;
/// The pips that one [`UNIT`] of score stands for. It keeps close plays close in score.
const TEMPERATURE: f32 = 1.5;
/// This pulls weights that are seldom used back to zero.
const WEIGHT_DECAY: f32 = 0.001;

/// Tunes a family's weights from zero.
pub fn tune(family: Family, steps: u32) -> Weights {
    with_fixed_adjustments(train(&tables(family), steps))
}

/// The tables that a family is tuned at, in turn.
fn tables(family: Family) -> Vec<Rules> {
    let table = |style, seats, options: &[(&str, &str)]| {
        Rules::new(style, seats, options.iter().copied()).expect("these rules are valid")
    };
    match family {
        Family::Pairs => vec![
            Style::PuertoRican200.into(),
            Style::PuertoRican500.into(),
            Style::Mauritian.into(),
        ],
        Family::BonusPairs => vec![Style::Dominican.into()],
        Family::NinePairs => vec![Style::Cuban.into()],
        Family::Duel => vec![Style::Dominican1v1.into()],
        Family::Alone => vec![
            table(Style::PuertoRican200, 4, &[("teams", "alone")]),
            table(Style::Dominican1v1, 3, &[]),
        ],
        Family::FivesDuel => vec![table(Style::AllFives, 2, &[])],
        Family::Fives => vec![
            Style::AllFives.into(),
            Style::AllFives.into(),
            table(Style::AllFives, 3, &[]),
            table(Style::AllFives, 4, &[("teams", "pairs")]),
        ],
        Family::Threes => vec![
            Style::FivesAndThrees.into(),
            Style::FivesAndThrees.into(),
            table(Style::FivesAndThrees, 2, &[]),
        ],
        Family::MarksPairs => vec![
            Style::Jamaican.into(),
            Style::Haitian.into(),
            Style::Pernambuco.into(),
        ],
        Family::MarksAlone => vec![
            Style::CutThroat.into(),
            Style::Martinique.into(),
            table(Style::CutThroat, 3, &[]),
        ],
    }
}

fn train(tables: &[Rules], steps: u32) -> Weights {
    let mut rng = Rng::new(SEED, 0);
    let mut exact = [0f32; WEIGHT_COUNT];
    let mut optimisers = [Adam::default(); WEIGHT_COUNT];
    let rounded = |exact: &[f32; WEIGHT_COUNT]| exact.map(|weight| (weight * UNIT).round() as i16);
    for step in 0..steps {
        let weights = rounded(&exact);
        let mut gradients = [0.0; WEIGHT_COUNT];
        for rules in tables.iter().cycle().take(HANDS_PER_STEP as usize) {
            let position = Position::for_training(rules, &mut rng);
            play_hand(position, &weights, &mut rng, &mut gradients);
        }
        let rate = PEAK_LEARNING_RATE * (1.0 - step as f32 / steps as f32);
        let tuned = terms::ALL
            .iter()
            .filter(|&&term| term != terms::PARTNER_OUT);
        for term in tuned {
            // A term that counts several times in one play needs smaller steps.
            let rate = rate
                / if terms::COUNTED.contains(term) {
                    4.0
                } else {
                    1.0
                };
            for cell in term.start..term.end() {
                let gradient = gradients[cell] / HANDS_PER_STEP as f32 - WEIGHT_DECAY * exact[cell];
                exact[cell] += optimisers[cell].step(gradient, rate);
            }
        }
        constrain_partner_rows(&mut exact);
    }
    rounded(&exact)
}

/// Keeps the partner's rows rising, so that a play scores more the stronger the partner is in what it
/// leaves open. Without this, self-play abandons a partner who is behind, which no person would forgive.
fn constrain_partner_rows(weights: &mut [f32; WEIGHT_COUNT]) {
    for (term, least_rise) in [
        (terms::OPENED_FOR, 0.6),
        (terms::LEFT_OPEN_FOR, 0.6),
        (terms::ANSWERS, 0.1),
    ] {
        let partner_rows = &mut weights[term.cell(term.rows / 2, 0)..term.end()];
        for row in partner_rows.chunks_mut(term.columns) {
            for column in 1..row.len() {
                let shortfall = (row[column - 1] + least_rise - row[column]).max(0.0);
                row[column - 1] -= shortfall / 2.0;
                row[column] += shortfall / 2.0;
            }
        }
    }
}

/// Adds what people expect of a player: more help for the partner, and more weight on points. These are
/// added after the training, which would otherwise learn to undo them.
fn with_fixed_adjustments(mut weights: Weights) -> Weights {
    let mut add = |cell: usize, units: i16| weights[cell] += units * UNIT as i16;
    for term in [terms::OPENED_FOR, terms::LEFT_OPEN_FOR] {
        for partner in term.rows / 2..term.rows {
            add(term.cell(partner, LACKS), -2);
            add(term.cell(partner, FAVOURS), 1);
        }
    }
    // Making everybody pass includes the partner, so this makes up for the penalty above.
    add(terms::ALL_PASS.start, 3);
    add(terms::PARTNER_OUT.start, 8);
    weights[terms::POINTS.start] *= 2;
    weights
}

/// Plays one hand, and adds the gradients of all its choices to `gradients`.
fn play_hand(mut position: Position, weights: &Weights, rng: &mut Rng, gradients: &mut [f32]) {
    while let Some(usual) = position.normal_action(weights) {
        let plays = Plays::new(&position.observed.public, position.round.playable());
        let plays: Vec<Play> = plays.collect();
        let action = match plays.len() {
            0 | 1 => usual,
            _ => play_choice(&position, &plays, weights, rng, gradients).action(),
        };
        position.play(action).expect("the play is legal");
    }
}

/// Adds one choice's gradients, and draws a play from the softmax of the scores.
fn play_choice(
    position: &Position,
    plays: &[Play],
    weights: &Weights,
    rng: &mut Rng,
    gradients: &mut [f32],
) -> Play {
    let seat = position.round.turn();
    let evaluator = Evaluator::new(&position.observed, seat, position.round.hand(seat));
    let scores = plays
        .iter()
        .map(|&play| evaluator.score(play, weights) as f32 / UNIT);
    let top = scores.clone().fold(f32::MIN, f32::max);
    let total: f32 = scores.clone().map(|score| exp_neg(top - score)).sum();
    let candidate = |(&play, score): (&Play, f32)| {
        let points = position.roll_out(play.action(), weights).points;
        let pips = points / points_per_pip(position.round.rules());
        let chance = exp_neg(top - score) / total;
        (play, chance, pips + TEMPERATURE * (top - score))
    };
    let candidates: Vec<_> = plays.iter().zip(scores).map(candidate).collect();
    let expected: f32 = candidates
        .iter()
        .map(|(_, chance, value)| chance * value)
        .sum();

    let mut chosen = plays[0];
    let mut remaining = rng.fraction();
    for (play, chance, value) in candidates {
        let gradient = chance * (value - expected);
        evaluator.itemise(play, &mut |cell, times| {
            gradients[cell] += gradient * times as f32
        });
        if remaining >= 0.0 {
            chosen = play;
        }
        remaining -= chance;
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_family_tunes_at_its_own_tables_to_the_same_weights_twice() {
        for family in Family::ALL {
            assert!(
                tables(family)
                    .iter()
                    .all(|rules| Family::of(rules) == family)
            );
            assert_eq!(tune(family, 1), tune(family, 1));
        }
    }

    #[test]
    fn a_few_steps_learn_to_take_points() {
        let weights = train(&tables(Family::FivesDuel), 4);
        assert!(weights[terms::POINTS.start] > 0 && weights[terms::PIPS.start] > 0);
    }
}
