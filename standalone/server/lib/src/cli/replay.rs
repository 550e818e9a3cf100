//! `dominoes replay`: the referee.

use std::process::ExitCode;

use dominoes_engine::{LogEntry, Match, Outcome, Record, Seat, Side};
use serde::Serialize;

use super::input::{Audience, Input};
use super::sheet::ScoreSheet;
use super::terminal::json_line;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one line of JSON for each record
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct MatchReply<'a> {
    scores: &'a [u32],
    winner: Option<usize>,
    hands: Vec<HandReply>,
}

#[derive(Serialize)]
struct HandReply {
    leader: usize,
    points: Vec<u32>,
    outcome: HandOutcome,
    winner: Option<usize>,
    award: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum HandOutcome {
    Unfinished,
    #[serde(untagged)]
    Finished(Outcome),
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let audience = Audience::from_json_flag(args.json);
    args.input.answer_each(
        audience,
        |record: &Record| Ok(record.replay()?),
        |record, game| {
            let hands = record.hands.len();
            Ok(if args.json {
                json_line(&reply(&game, hands))
            } else {
                ScoreSheet { game: &game, hands }.to_string()
            })
        },
    )
}

/// Lists the record's own `hands`, and not one that the engine has dealt after them.
fn reply(game: &Match, hands: usize) -> MatchReply<'_> {
    let mut log = game.log().peekable();
    let hand_reply = |number: usize| {
        let result = game.results().get(number);
        let moves = std::iter::from_fn(|| log.next_if(|entry| entry.hand as usize == number));
        HandReply {
            leader: result
                .map_or(game.round().leader(), |result| result.leader_id)
                .index(),
            points: moves.map(LogEntry::points).collect(),
            outcome: result.map_or(HandOutcome::Unfinished, |result| {
                HandOutcome::Finished(result.outcome)
            }),
            winner: result.and_then(|result| result.winner_id).map(Seat::index),
            award: result
                .and_then(|result| result.award)
                .map_or(0, |award| award.total),
        }
    };
    MatchReply {
        scores: game.scores(),
        winner: game.winner().map(Side::index),
        hands: (0..hands).map(hand_reply).collect(),
    }
}
