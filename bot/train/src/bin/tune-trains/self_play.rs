//! Hands between `normal`s, with every play of every choice rolled out.

use dominoes_bot::internals::Rng;
use dominoes_bot::trains::internals::{Evaluator, Position, TERMS, Weights, points_of};
use dominoes_engine::Secret;
use dominoes_engine::trains::{Match, Rules, Style};

/// The tables' sizes, in the proportions that they are played.
const SEATS: [usize; 10] = [2, 3, 4, 4, 4, 4, 4, 5, 6, 8];

pub struct TriedPlay {
    pub terms: Weights,
    /// How far below the others' mean the seat ended the hand.
    pub points: f32,
}

pub type Choice = Vec<TriedPlay>;

pub fn choices_in_a_hand(style: Style, weights: &Weights, rng: &mut Rng) -> Vec<Choice> {
    let seats = SEATS[rng.below(SEATS.len())];
    // The first hand of a shorter match has a lower engine.
    let rounds = 1 + rng.below(Rules::from(style).rounds().into());
    let rules = Rules::new(style, seats, [("rounds", rounds.to_string().as_str())]);
    let secret = Secret::new(std::array::from_fn(|_| rng.next_u64() as u8));
    let round = *Match::new(rules.expect("both games have these tables"), secret).round();
    let mut position = Position::of_round(&round, round.stock());
    let (mut choices, mut plays) = (Vec::new(), Vec::new());
    while let Some(seat) = position.public.turn() {
        let chosen = position.choose(seat, weights, &mut plays);
        let evaluator = Evaluator::new(&position.public, seat, position.hands[seat.index()]);
        let tried = plays.iter().map(|&play| {
            let mut terms = [0.0; TERMS.len()];
            let planned = position.planned_after(seat, play);
            evaluator.terms(play, planned, &mut |term, value| {
                terms[term as usize] += value;
            });
            let mut rollout = position;
            rollout.apply(seat, play.action());
            rollout.play_to_end(weights);
            let points = points_of(seat, &rollout.scores()[..seats]);
            TriedPlay { terms, points }
        });
        if plays.len() > 1 {
            choices.push(tried.collect());
        }
        position.apply(seat, chosen);
    }
    choices
}
