//! What the store holds of a room, and the least write that brings it up to date.
//!
//! The room's row holds its match as of a checkpoint, and each later move is a row of its own.

use dominoes_protocol::Phase;

use super::state::{CurrentMatch, RoomState, RowError};
use crate::rooms::game::{Games, MatchState};
use crate::rooms::store::{MatchRow, MovesRow, RoomChange, RoomRow};

pub struct Journal {
    saved: RoomState,
}

impl Journal {
    pub fn read(
        code: &str,
        row: &str,
        moves: &[MovesRow],
        games: &Games,
    ) -> Result<Self, RowError> {
        let mut saved = RoomState::from_json(row, games)?;
        if saved.code != code {
            return Err(RowError::WrongCode);
        }
        for MovesRow { version, text } in moves {
            let current = saved.current_match_mut().ok_or(RowError::Moves)?;
            current
                .replay(text)
                .map_err(|error| RowError::Move(error.code))?;
            if current.state().version() != *version {
                return Err(RowError::Moves);
            }
        }
        Ok(Self { saved })
    }

    /// The room as the store has it.
    pub fn saved(&self) -> &RoomState {
        &self.saved
    }

    /// The write that stores `state`, unless the store has all of it already.
    pub fn change_to(&self, state: &RoomState, now: u64) -> Option<RoomChange> {
        let (old, new) = (match_state(&self.saved), match_state(state));
        let moves = new.map(|new| MovesRow {
            version: new.version(),
            text: new.moves_since(old).to_owned(),
        });
        let was_unfinished = self.saved.phase() != Phase::Ended;
        let change = RoomChange {
            row: (*state != self.saved).then(|| state.row(now)),
            folds_moves: old != new && old.is_some_and(|old| !old.moves_since(None).is_empty()),
            moves: moves.filter(|moves| !moves.text.is_empty()),
            ended: was_unfinished.then(|| ended(state)).flatten(),
        };
        (change.row.is_some() || change.moves.is_some()).then_some(change)
    }

    /// Takes note that `state` has been stored, with its row or as moves alone. It gives how many
    /// moves that added.
    pub fn record(&mut self, state: &RoomState, has_row: bool) -> u32 {
        let states = match_state(&self.saved).zip(match_state(state));
        let states = states.filter(|_| self.saved.match_number == state.match_number);
        let moves = states.map_or(0, |(old, new)| new.version() - old.version());
        match has_row {
            true => self.saved = state.clone(),
            false => self.saved.stage = state.stage.clone(),
        }
        moves
    }

    /// The write that changes nothing but when somebody was last there.
    pub fn touch(&self, now: u64) -> RoomChange {
        RoomChange {
            row: Some(self.saved.row(now)),
            ..RoomChange::default()
        }
    }
}

impl RoomState {
    pub fn row(&self, now: u64) -> RoomRow {
        RoomRow {
            touched: now,
            is_lasting: self.is_lasting(),
            state: self.to_json(),
        }
    }
}

fn match_state(state: &RoomState) -> Option<&MatchState> {
    state.current_match().map(CurrentMatch::state)
}

/// The row of the current match, if that has ended.
fn ended(state: &RoomState) -> Option<MatchRow> {
    let past = state.past_match()?;
    let reveal = state.current_match()?.reveal().unwrap_or_else(|error| {
        tracing::error!("in room {}, a match has no record: {error}", state.code);
        None
    });
    Some(MatchRow {
        number: state.match_number,
        reveal: Some(serde_json::to_string(&reveal).expect("it is JSON already")),
        result: Some(serde_json::to_string(&past).expect("a result has only string keys")),
    })
}
