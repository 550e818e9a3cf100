//! What the store holds of a room, and the least write that brings it up to date.
//!
//! While a match is played the room's row holds it as it began, and each move is a row of its own.
//! So no write grows with the match, but the one that ends it.

use dominoes_engine::Match;
use dominoes_protocol::Phase;

use super::stored::{Stage, Stored};
use crate::rooms::store::{MatchRow, MovesRow, RoomChange, RoomRow};

pub struct Journal {
    /// As its row has it.
    row: Stored,
    /// With the moves beside that row played.
    saved: Stored,
}

/// What a journal becomes once a change is written.
pub struct Entry {
    row: Option<Stored>,
    saved: Stored,
    /// How many were made.
    pub moves: u32,
}

impl Journal {
    /// The error quotes nothing of the room.
    pub fn read(code: &str, state: &str, moves: &[MovesRow]) -> Result<Self, &'static str> {
        let row = Stored::from_json(state)?;
        if row.code != code {
            return Err("it holds another room's code");
        }
        let mut saved = row.clone();
        let played = moves.iter().try_for_each(|moves| play(&mut saved, moves));
        played.ok_or("its moves cannot be played")?;
        Ok(Self { row, saved })
    }

    pub fn saved(&self) -> &Stored {
        &self.saved
    }

    pub fn entry_for(&self, stored: &Stored, now: u64) -> (RoomChange, Entry) {
        let is_same_match = stored.match_number == self.saved.match_number;
        let games = self
            .saved
            .game()
            .zip(stored.game())
            .filter(|_| is_same_match);
        let (mut change, mut row) = (RoomChange::default(), stored.clone());
        match games.zip(self.row.game()) {
            Some(((before, game), base)) if stored.phase() == Phase::Playing => {
                row.stage = Stage::Match(Box::new(named_as(base, game)));
                change.moves = moves_since(game, before.version());
            }
            _ => change.folds_moves = self.saved.phase() == Phase::Playing,
        }
        let past = stored
            .past_match()
            .filter(|_| self.saved.phase() != Phase::Ended);
        change.ended = past.map(|past| MatchRow {
            number: stored.match_number,
            reveal: serde_json::to_string(&stored.reveal()).ok(),
            result: serde_json::to_string(&past).ok(),
        });
        let row = (row != self.row).then_some(row);
        change.row = row.as_ref().map(|row| row.row(now));
        let moves = games.map_or(0, |(before, game)| game.version() - before.version());
        (
            change,
            Entry {
                row,
                saved: stored.clone(),
                moves,
            },
        )
    }

    pub fn add(&mut self, entry: Entry) {
        self.saved = entry.saved;
        if let Some(row) = entry.row {
            self.row = row;
        }
    }

    /// Changes nothing but when somebody was last there.
    pub fn touch(&self, now: u64) -> RoomChange {
        RoomChange {
            row: Some(self.row.row(now)),
            ..RoomChange::default()
        }
    }
}

impl Stored {
    pub fn row(&self, now: u64) -> RoomRow {
        RoomRow {
            touched: now,
            is_lasting: self.is_lasting(),
            state: serde_json::to_string(self).expect("a room has only string keys"),
        }
    }
}

fn play(stored: &mut Stored, moves: &MovesRow) -> Option<()> {
    let Stage::Match(game) = &mut stored.stage else {
        return None;
    };
    for action in moves.text.split(' ') {
        game.play(action.parse().ok()?).ok()?;
    }
    (game.version() == moves.version).then_some(())
}

fn moves_since(game: &Match, version: u32) -> Option<MovesRow> {
    let made = game.log().skip(version as usize);
    let made: Vec<String> = made.map(|entry| entry.action.to_string()).collect();
    (!made.is_empty()).then(|| MovesRow {
        version: game.version(),
        text: made.join(" "),
    })
}

/// Names are all that can change in a match, but for its moves.
fn named_as(base: &Match, game: &Match) -> Match {
    let mut base = base.clone();
    for (seat, name) in game.rules().seats().zip(game.names()) {
        base.rename(seat, name)
            .expect("the same match has that name there");
    }
    base
}
