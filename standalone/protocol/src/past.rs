//! A table's past matches, and what they add up to.

use dominoes_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::person::Animal;

/// How a match ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MatchResult {
    /// Its number in the room, from 1.
    pub number: u32,
    /// Who played, in seat order: the person whom the match counts for, or else the seat's bot.
    pub names: Vec<String>,
    /// Each side's score.
    pub scores: Vec<u32>,
    /// Each side's name when the match ended. Empty if none had one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<String>,
    /// The seats that won.
    pub winner_ids: Vec<Seat>,
    /// Each of those people's ids, or null for a bot. Empty where only the names were kept.
    pub person_ids: Vec<Option<u32>>,
    /// The people's seats that a bot finished.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bot_finished: Vec<Seat>,
    /// The seats that conceded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conceded: Vec<Seat>,
    /// Whether it was called off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub called_off: bool,
}

impl MatchResult {
    /// Whether it was conceded or called off.
    pub fn is_stopped(&self) -> bool {
        self.called_off || !self.conceded.is_empty()
    }

    /// Whether a seat lost. Where a match stopped with no winner, only those who conceded did.
    pub fn has_lost(&self, seat: Seat) -> bool {
        match self.winner_ids.is_empty() {
            true => self.conceded.contains(&seat),
            false => !self.winner_ids.contains(&seat),
        }
    }

    /// The side of a seat, which is its place in `scores`.
    pub fn side_of(&self, seat: Seat) -> usize {
        seat.side_among(self.scores.len().max(1))
    }
}

/// A run of one seat's moves by one person or bot. It lasts until that seat's next stint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stint {
    /// The seat.
    pub seat: Seat,
    /// The `seq` of its first move.
    pub from: u32,
    /// Who played it.
    pub name: String,
    /// Null for a bot.
    pub person_id: Option<u32>,
    /// The person's face in this match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub animal: Option<Animal>,
}

impl Stint {
    /// Which of a match's `stints` made the move of `seat` with this `seq`.
    pub fn of(stints: &[Self], seat: Seat, seq: u32) -> Option<&Self> {
        let mut stints = stints.iter();
        stints.rfind(|stint| stint.seat == seat && stint.from <= seq)
    }
}

/// A match that has ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastMatch {
    /// How it ended.
    pub result: MatchResult,
    /// Who made its moves.
    pub stints: Vec<Stint>,
}

/// Up to 20 matches, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastMatches {
    /// The matches.
    pub past: Vec<PastMatch>,
}

/// Every match that was won or conceded at a table, added up. Most wins come first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    /// Each person.
    pub people: Vec<StandingsRow>,
    /// Each two people who have been partners.
    pub pairs: Vec<StandingsRow>,
    /// Each two people, and each two pairs, who have played against each other.
    pub rivals: Vec<Rivalry>,
}

/// How a person or a pair has done.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StandingsRow {
    /// One name, or two.
    pub names: Vec<String>,
    /// Matches played.
    pub matches: u32,
    /// Matches won.
    pub wins: u32,
    /// Wins in a row, up to the latest match.
    pub streak: u32,
    /// The most wins in a row.
    pub best_streak: u32,
    /// Matches played to the end and won, in which a side that lost had no score.
    pub shutouts: u32,
    /// Matches that a bot finished for them.
    pub bot_finished: u32,
}

/// Head to head.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    /// The names on each side.
    pub names: [Vec<String>; 2],
    /// How often each won with the other against them.
    pub wins: [u32; 2],
}
