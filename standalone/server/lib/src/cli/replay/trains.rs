//! The referee's account of a match of Mexican Train or Chicken Foot.

use dominoes_engine::Seat;
use dominoes_engine::trains::{HandResult, Match, Outcome, TrainGames};
use serde::Serialize;

use super::Refereed;
use crate::cli::house_rules::house_rules_text;
use crate::cli::names::name_of;

#[derive(Serialize)]
struct MatchReply<'a> {
    scores: &'a [u32],
    winners: Vec<usize>,
    hands: Vec<HandReply>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum HandReply {
    Ended {
        outcome: Outcome,
        winner: Option<usize>,
        pips: Vec<u32>,
    },
    Unfinished {
        outcome: &'static str,
    },
}

impl Refereed for TrainGames {
    fn reply(game: &Match, hands: usize) -> impl Serialize {
        let hand_reply = |number| match game.results().get(number) {
            Some(HandResult {
                outcome,
                winner_id,
                showdown,
                ..
            }) => HandReply::Ended {
                outcome: *outcome,
                winner: winner_id.map(Seat::index),
                pips: showdown.iter().map(|shown| shown.pips).collect(),
            },
            None => HandReply::Unfinished {
                outcome: "unfinished",
            },
        };
        MatchReply {
            scores: game.scores(),
            winners: game.winners().iter().map(Seat::index).collect(),
            hands: (0..hands).map(hand_reply).collect(),
        }
    }

    fn score_sheet(game: &Match, hands: usize) -> String {
        let rules = game.rules();
        let (style, seats, rounds) = (rules.style(), rules.seat_count(), rules.rounds());
        let mut sheet = format!("{style}, {seats} seats{}", house_rules_text(rules));
        let engines = (0..).map_while(|hand| rules.engine_of(hand));
        for (number, engine) in engines.take(hands).enumerate() {
            sheet += &format!("\n  Hand {} of {rounds}, from {engine}\n    ", number + 1);
            sheet += &match game.results().get(number) {
                Some(result) => result_lines(game, result),
                None => "unfinished".to_owned(),
            };
        }
        let totals = by_name(game, game.scores().iter().copied());
        let winners = game.winners().iter();
        let winners = Vec::from_iter(winners.map(|seat| name_of(game.names(), seat)));
        match &winners[..] {
            [] => format!("{sheet}\n  No winner yet. Totals: {totals}\n"),
            [winner] => format!("{sheet}\n  Won by {winner}. Final totals: {totals}\n"),
            _ => format!(
                "{sheet}\n  Shared by {}. Final totals: {totals}\n",
                winners.join(" & ")
            ),
        }
    }
}

fn result_lines(game: &Match, result: &HandResult) -> String {
    let ending = match result.winner_id {
        Some(seat) => format!("{} goes out", name_of(game.names(), seat)),
        None => "Nobody can play".to_owned(),
    };
    let left = by_name(game, result.showdown.iter().map(|shown| shown.pips));
    let totals = by_name(game, result.scores.iter().copied());
    format!("{ending}. Pips left: {left}\n    Totals: {totals}")
}

/// A number for each seat, after its name.
fn by_name(game: &Match, numbers: impl Iterator<Item = u32>) -> String {
    let seats = game.rules().seats().zip(numbers);
    let texts = seats.map(|(seat, number)| format!("{} {number}", name_of(game.names(), seat)));
    Vec::from_iter(texts).join(", ")
}
