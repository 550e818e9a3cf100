//! Tunes `normal` by self-play. The same seed and length give the same weights on any machine.
//!
//! Every choice in a hand is played out once for each candidate, on the true deal. The weights then
//! take a step that makes the better candidates more likely (a policy gradient, with Adam).

use std::fmt::Write;

use dominoes_bot::internals::terms::{self, WEIGHT_COUNT};
use dominoes_bot::internals::{
    Dice, Evaluator, Family, LACKS, PRESSED, Play, Position, UNIT, Weights, action, decay,
    pip_worth,
};
use dominoes_engine::{Rules, Style};

/// The families of rules, as their files of weights are named.
pub const FAMILIES: [&str; 10] = [
    "pairs",
    "bonus-pairs",
    "nine-pairs",
    "duel",
    "alone",
    "fives-duel",
    "fives",
    "threes",
    "marks-pairs",
    "marks-alone",
];

/// The steps that the shipped weights were tuned for.
pub const STEPS: u32 = 400;

const SEED: u64 = 0x7E57_AB1E;
const HANDS_PER_STEP: u32 = 500;
const FIRST_STRIDE: f32 = 0.05;
/// The pips that one [`UNIT`] of score stands for. It keeps close plays close in score.
const TEMPERATURE: f32 = 1.5;
/// Pulls weights that are seldom used back to zero.
const SHRINK: f32 = 0.001;

/// Tunes a family from zero, and gives its file of weights. `None` if there is no such family.
pub fn tune(family: &str, steps: u32) -> Option<String> {
    Some(render(&with_etiquette(train(&tables(family)?, steps))))
}

/// The tables that a family practises at, in turn.
fn tables(family: &str) -> Option<Vec<Rules>> {
    let with = |style, seats, options: &[_]| Rules::new(style, seats, options.iter().copied()).ok();
    let usual = |style: Style| Some(Rules::from(style));
    let alone = ("teams", "alone");
    let tables = match family {
        "pairs" => vec![
            usual(Style::PuertoRican200),
            usual(Style::PuertoRican500),
            usual(Style::Mauritian),
        ],
        "bonus-pairs" => vec![usual(Style::Dominican)],
        "nine-pairs" => vec![usual(Style::Cuban)],
        "duel" => vec![usual(Style::Dominican1v1)],
        "alone" => vec![
            with(Style::PuertoRican200, 4, &[alone]),
            with(Style::Dominican1v1, 3, &[]),
        ],
        "fives-duel" => vec![with(Style::AllFives, 2, &[])],
        "fives" => vec![
            usual(Style::AllFives),
            usual(Style::AllFives),
            with(Style::AllFives, 3, &[]),
            with(Style::AllFives, 4, &[("teams", "pairs")]),
        ],
        "threes" => vec![
            usual(Style::FivesAndThrees),
            usual(Style::FivesAndThrees),
            with(Style::FivesAndThrees, 2, &[]),
        ],
        "marks-pairs" => vec![
            usual(Style::Jamaican),
            usual(Style::Haitian),
            usual(Style::Pernambuco),
        ],
        "marks-alone" => vec![
            usual(Style::CutThroat),
            usual(Style::Martinique),
            with(Style::CutThroat, 3, &[]),
        ],
        _ => return None,
    };
    let tables: Vec<Rules> = tables.into_iter().collect::<Option<_>>()?;
    debug_assert!(
        tables
            .iter()
            .all(|rules| Family::of(rules) == Family::of(&tables[0]))
    );
    Some(tables)
}

fn train(tables: &[Rules], steps: u32) -> Weights {
    let mut dice = Dice::new(SEED, 0);
    let mut exact = [0f32; WEIGHT_COUNT];
    let mut moments = [(0f32, 0f32); WEIGHT_COUNT];
    let rounded = |exact: &[f32; WEIGHT_COUNT]| exact.map(|weight| (weight * UNIT).round() as i16);
    for step in 0..steps {
        let weights = rounded(&exact);
        let mut gradient = [0.0; WEIGHT_COUNT];
        for rules in tables.iter().cycle().take(HANDS_PER_STEP as usize) {
            practise(
                Position::practice(rules, &mut dice),
                &weights,
                &mut dice,
                &mut gradient,
            );
        }
        let stride = FIRST_STRIDE * (1.0 - step as f32 / steps as f32);
        for term in terms::ALL
            .iter()
            .filter(|&&term| term != terms::PARTNER_OUT)
        {
            let stride = if terms::COUNTED.contains(term) {
                stride / 4.0
            } else {
                stride
            };
            for cell in term.start..term.end() {
                let slope = gradient[cell] / HANDS_PER_STEP as f32 - SHRINK * exact[cell];
                let (mean, square) = &mut moments[cell];
                *mean += (slope - *mean) * 0.1;
                *square += (slope * slope - *square) * 0.02;
                exact[cell] += stride * *mean / (square.sqrt() + 1e-3);
            }
        }
        keep_faith_with_the_partner(&mut exact);
    }
    rounded(&exact)
}

/// Keeps the partner's rows rising: the stronger the partner is in what a play leaves, the better.
/// Left alone, self-play abandons a partner who is behind, which no person would forgive.
fn keep_faith_with_the_partner(weights: &mut [f32; WEIGHT_COUNT]) {
    for (term, least_rise) in [
        (terms::OPENED_FOR, 0.6),
        (terms::KEPT_FOR, 0.6),
        (terms::ANSWERS, 0.1),
    ] {
        let partner_rows = &mut weights[term.cell(term.rows / 2, 0)..term.end()];
        for row in partner_rows.chunks_mut(term.columns) {
            for column in 1..row.len() {
                let short = (row[column - 1] + least_rise - row[column]).max(0.0);
                row[column - 1] -= short / 2.0;
                row[column] += short / 2.0;
            }
        }
    }
}

/// Adds what people expect of a player: more faith in the partner, and more appetite for points.
/// It goes on last, or self-play would learn to undo it.
fn with_etiquette(mut weights: Weights) -> Weights {
    let mut add = |cell: usize, units: i16| weights[cell] += units * UNIT as i16;
    for term in [terms::OPENED_FOR, terms::KEPT_FOR] {
        for partner in term.rows / 2..term.rows {
            add(term.cell(partner, LACKS), -2);
            add(term.cell(partner, PRESSED), 1);
        }
    }
    // Making everybody pass takes the partner's pass too, and is no disloyalty.
    add(terms::SWEEP.start, 3);
    add(terms::PARTNER_OUT.start, 8);
    weights[terms::POINTS.start] *= 2;
    weights
}

/// Plays one hand, choosing by the odds that the scores give, and adds up its gradient.
fn practise(mut position: Position, weights: &Weights, dice: &mut Dice, gradient: &mut [f32]) {
    while let Some(usual) = position.choice(weights) {
        let plays: Vec<Play> = position.clues.plays(position.round.playable()).collect();
        let chosen = match plays.len() {
            0 | 1 => usual,
            _ => action(learn(&position, &plays, weights, dice, gradient)),
        };
        position.play(chosen).expect("the play is legal");
    }
}

fn learn(
    position: &Position,
    plays: &[Play],
    weights: &Weights,
    dice: &mut Dice,
    gradient: &mut [f32],
) -> Play {
    let seat = position.round.turn();
    let evaluator = Evaluator::new(&position.clues, seat, position.round.hand(seat));
    let scores = plays
        .iter()
        .map(|&play| evaluator.score(play, weights) as f32 / UNIT);
    let top = scores.clone().fold(f32::MIN, f32::max);
    let total: f32 = scores.clone().map(|score| decay(top - score)).sum();
    let appraise = |(&play, score): (&Play, f32)| {
        let points =
            position.roll_out(action(play), weights).points / pip_worth(position.round.rules());
        (
            play,
            decay(top - score) / total,
            points + TEMPERATURE * (top - score),
        )
    };
    let candidates: Vec<_> = plays.iter().zip(scores).map(appraise).collect();
    let expected: f32 = candidates.iter().map(|(_, odds, value)| odds * value).sum();

    let (mut chosen, mut roll) = (plays[0], dice.fraction());
    for (play, odds, value) in candidates {
        let slope = odds * (value - expected);
        evaluator.itemise(play, &mut |cell, times| {
            gradient[cell] += slope * times as f32
        });
        if roll >= 0.0 {
            chosen = play;
        }
        roll -= odds;
    }
    chosen
}

fn render(weights: &Weights) -> String {
    let mut text =
        "// Written by the `tune` command. `terms.rs` explains the rows and columns.\n[\n"
            .to_owned();
    for term in terms::ALL {
        let _ = writeln!(text, "    // {}", term.name);
        for row in weights[term.start..term.end()].chunks(term.columns) {
            let cells: String = row.iter().map(|weight| format!("{weight:6},")).collect();
            let _ = writeln!(text, "  {cells}");
        }
    }
    text + "]\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_family_tunes_to_the_same_file_twice() {
        for family in FAMILIES {
            assert_eq!(tune(family, 1).unwrap(), tune(family, 1).unwrap());
        }
        assert_eq!(tune("chess", 1), None);
    }

    #[test]
    fn a_few_steps_learn_to_take_points() {
        let weights = train(&tables("fives-duel").unwrap(), 4);
        assert!(weights[terms::POINTS.start] > 0 && weights[terms::PIPS.start] > 0);
    }
}
