//! Where a record stops, and what may be said of the tiles from there on.

use super::{Record, RecordError, RecordFormat};
use crate::base::family::Family;
use crate::base::game::Match;
use crate::base::seat::SeatSet;
use crate::base::secret::Secret;
use crate::base::shuffle::Shuffler;

impl<F: Family> Record<F> {
    /// As [`Record::replay`], but only if the hand on the table is known: the record holds it, or
    /// has a secret that gives its commitment and all its deals, and so the next.
    ///
    /// # Errors
    /// As [`Record::replay`], or `BAD_RECORD` if the next deal is unknown.
    pub fn position(&self) -> Result<Match<F>, RecordError> {
        let game = self.replay()?;
        if (game.hand_number() as usize) < self.hands.len() {
            return Ok(game);
        }
        let why = if self.hands.is_empty() {
            "the record has no hands"
        } else if self.secret.is_none() {
            "the last hand is finished, and the record has no `secret`"
        } else if self
            .commitment
            .is_some_and(|stated| stated != game.commitment())
            || game.first_hand_not_from_secret().is_some()
        {
            "the last hand is finished, and the `secret` is not that of this match"
        } else {
            return Ok(game);
        };
        Err(RecordError::bad(format!("the next deal is unknown: {why}")))
    }

    /// What a viewer sees at [`Record::position`]. Without a secret, the view has the record's
    /// commitment, or else one of all zeros.
    ///
    /// # Errors
    /// As [`Record::position`].
    pub fn view(&self, viewer: impl Into<SeatSet>) -> Result<F::View, RecordError> {
        let mut game = self.position()?;
        if self.secret.is_none() {
            // The match's own commitment is then to a placeholder.
            game.commitment = self.commitment.unwrap_or([0; 32].into());
        }
        Ok(game.view(viewer))
    }

    /// A new match that goes on from the record's last move, as for practice. `fresh` replaces the
    /// record's secret, and decides all that the record does not: later deals, and the order of a
    /// last hand with no `stock`.
    ///
    /// # Errors
    /// As [`Record::replay`].
    pub fn play_on(&self, fresh: Secret) -> Result<Match<F>, RecordError> {
        // The record is replayed before its stock gets an order, so that none of its draws uses it.
        let number = self.replay()?.hand_number();
        let shuffler = Shuffler {
            secret: fresh,
            contributions: Vec::new(),
        };
        let mut record = Self {
            secret: Some(fresh),
            contributions: Vec::new(),
            ..self.clone()
        };
        if let Some(hand) = record.hands.get_mut(number as usize) {
            let shuffle = |stock: &mut _| shuffler.shuffle_stock(stock, number);
            hand.deal = hand.deal.with_unknown_stock_shuffled(shuffle);
        }
        record.replay()
    }
}
