//! The referee's account of a match of a line game.

use dominoes_engine::{LineGames, LogEntry, Match, Outcome, Seat, Side};
use serde::Serialize;

use super::Refereed;
use super::line_sheet::ScoreSheet;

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

impl Refereed for LineGames {
    fn reply(game: &Match, hands: usize) -> impl Serialize {
        reply(game, hands)
    }

    fn score_sheet(game: &Match, hands: usize) -> String {
        ScoreSheet { game, hands }.to_string()
    }
}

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
