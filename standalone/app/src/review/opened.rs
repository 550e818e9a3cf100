//! A record from a file or a link, which may be of any family.

use dominoes_engine::family::{Family, Match, Record};
use dominoes_engine::{AnyRecord, RecordError};

use crate::game::{Game, GameRecord};

/// The record, if it has something to show.
///
/// # Errors
/// It has no hands, or its moves cannot be played.
pub fn playable(record: AnyRecord) -> Result<GameRecord, RecordError> {
    match record {
        AnyRecord::Line(record) => replay_shown(&record).map(|_| Game::Line(record)),
        AnyRecord::Trains(record) => replay_shown(&record).map(|_| Game::Trains(record)),
    }
}

/// The match after the record's last move.
///
/// # Errors
/// As [`playable`].
pub fn replay_shown<F: Family>(record: &Record<F>) -> Result<Match<F>, RecordError> {
    if record.hands.is_empty() {
        return Err(RecordError::bad("the record has no hands"));
    }
    record.replay()
}
