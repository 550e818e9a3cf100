//! Why a record is refused, and where.

use std::fmt;

use crate::base::refusal::Refusal;
use crate::base::seat::Seat;

/// A record that cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct RecordError {
    /// Why the rules refuse a move, if that is the fault.
    pub refusal: Option<Refusal>,
    /// The cause in words.
    pub message: String,
    /// The hand at fault, from 0.
    pub hand: Option<usize>,
    /// The move at fault within that hand, from 0.
    pub move_index: Option<usize>,
    /// Whether the record's `format` is a later release's.
    pub newer: bool,
}

impl RecordError {
    /// A `BAD_RECORD` with this cause.
    pub fn bad(cause: impl fmt::Display) -> Self {
        Self {
            refusal: None,
            message: cause.to_string(),
            hand: None,
            move_index: None,
            newer: false,
        }
    }

    /// The error's name for programs: the [`Refusal::code`] of a refused move, or else `BAD_RECORD`.
    pub fn code(&self) -> &'static str {
        self.refusal.map_or("BAD_RECORD", Refusal::code)
    }

    pub(super) fn refused(refusal: Refusal, seat: Option<Seat>, action: impl fmt::Display) -> Self {
        let by = seat.map(|seat| format!(" by seat {}", seat.index()));
        let cause = format!("{action}{} is refused: {refusal}", by.unwrap_or_default());
        Self {
            // With no stock the move is legal: it is the record that lacks something.
            refusal: Some(refusal).filter(|&refusal| refusal != Refusal::StockUnknown),
            ..Self::bad(cause)
        }
    }

    pub(super) fn in_hand(self, hand: usize) -> Self {
        Self {
            hand: Some(hand),
            ..self
        }
    }

    pub(super) fn at_move(self, index: usize) -> Self {
        Self {
            move_index: Some(index),
            ..self
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = &self.message;
        match (self.hand, self.move_index) {
            (Some(hand), Some(index)) => write!(formatter, "hand {hand}, move {index}: {message}"),
            (Some(hand), None) => write!(formatter, "hand {hand}: {message}"),
            (None, _) => formatter.write_str(message),
        }
    }
}
