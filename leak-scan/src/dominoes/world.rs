//! A match with every tile showing, and who may know which.

use std::sync::Arc;

use dominoes_engine::{Match, Outcome, Record, RecordError, Round, Showdown};

use crate::{Hidden, Place, Secret, Viewer};

/// A match's deals and moves, which all of its positions share.
pub(super) struct World {
    pub record: Record,
    /// The hands that were reached. The record may hold later deals too.
    pub hands: Vec<Hand>,
}

pub(super) struct Hand {
    /// The step at which it was dealt.
    pub dealt_at: usize,
    pub opening: Round,
    /// After its last recorded move.
    pub closing: Round,
}

/// A match at one step.
#[derive(Clone)]
pub struct Position {
    pub(super) world: Arc<World>,
    pub(super) game: Match,
}

impl World {
    /// Plays `record` from `game`, its opening, and gives the positions from step `from` on.
    pub fn play(
        record: Record,
        mut game: Match,
        from: usize,
    ) -> Result<Vec<Position>, RecordError> {
        let mut hands = Vec::new();
        let mut games = Vec::new();
        for (number, recorded) in record.hands.iter().enumerate() {
            if game.round().number() as usize != number {
                break;
            }
            let (dealt_at, opening) = (game.version() as usize, *game.round());
            let mut closing = opening;
            for &action in &recorded.moves {
                if game.version() as usize >= from {
                    games.push(game.clone());
                }
                let seat = closing.turn();
                closing.apply(seat, action).map_err(RecordError::bad)?;
                game.play(action).map_err(RecordError::bad)?;
            }
            hands.push(Hand {
                dealt_at,
                opening,
                closing,
            });
        }
        games.push(game);
        let world = Arc::new(Self { record, hands });
        let position = |game| Position {
            world: Arc::clone(&world),
            game,
        };
        Ok(games.into_iter().map(position).collect())
    }
}

impl Position {
    /// The engine's state.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The record of the match up to here.
    pub fn record(&self) -> Record {
        let mut record = self.world.record.clone();
        let number = self.hand_number();
        record.hands.truncate(number + 1);
        let played = self.game.version() as usize - self.world.hands[number].dealt_at;
        record.hands[number].moves.truncate(played);
        record
    }

    pub(super) fn hand_number(&self) -> usize {
        self.game.round().number() as usize
    }

    /// Every hand so far, as it was left or as it stands.
    pub(super) fn rounds(&self) -> impl Iterator<Item = &Round> {
        let earlier = &self.world.hands[..self.hand_number()];
        let earlier = earlier.iter().map(|hand| &hand.closing);
        earlier.chain([self.game.round()])
    }

    pub(super) fn hidden(&self, viewer: Viewer) -> Hidden {
        let mut hidden = Hidden::default();
        for round in self.rounds() {
            let number = round.number().into();
            let others = round.rules().seats().filter(|s| !viewer.holds(s.index()));
            for seat in others.filter(|_| !is_turned_up(round)) {
                for tile in round.hand(seat).iter() {
                    hidden.piece(number, tile.index(), Place::Hand(seat.index()));
                }
            }
            for (position, tile) in round.stock().iter().enumerate() {
                hidden.piece(number, tile.index(), Place::Stock(position));
            }
        }
        if let Some(secret) = self.world.record.secret {
            hidden.secret(Secret::new("the match's secret", secret.reveal()));
        }
        hidden.mask(self.game.commitment().to_string());
        hidden.mask(self.game.commitment().fingerprint());
        hidden
    }
}

/// R18, R19: whether the hand has ended in a count, at which each seat's pips are told.
pub(super) fn is_counted(round: &Round) -> bool {
    let ending = round.ending();
    ending.is_some_and(|ending| ending.outcome != Outcome::Target)
}

/// R18: whether the tiles left in the hands have been shown.
pub(super) fn is_turned_up(round: &Round) -> bool {
    is_counted(round) && round.rules().showdown() == Showdown::Tiles
}
