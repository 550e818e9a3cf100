//! A game's own state of one match, as a checkpoint and the moves made since.

use std::sync::Arc;

use dominoes_engine::Seat;
use dominoes_protocol::RawJson;
use game_module_contract::{GameError, OpenMatch, Progress, Viewer};
use serde::{Deserialize, Serialize, Serializer};

use super::registry::{HostedGame, raw};

/// A state beside its schema version, so that the game can bring an old one up to date.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedMatch {
    schema: u32,
    state: RawJson,
}

/// A room's row holds only the checkpoint, and each later move is stored by itself, so that no move's
/// write grows with the match. Two of these are therefore equal if their checkpoints are.
#[derive(Clone)]
pub struct MatchState {
    game: Arc<HostedGame>,
    checkpoint: SavedMatch,
    /// The moves since the checkpoint, each after a space.
    moves: String,
    /// It is shared with the copy that the journal keeps, and so is copied before it changes.
    latest: Arc<dyn OpenMatch>,
    progress: Progress,
}

impl MatchState {
    pub fn new(game: &Arc<HostedGame>, state: Box<dyn OpenMatch>) -> Result<Self, GameError> {
        let checkpoint = SavedMatch {
            schema: game.module.schema_version(),
            state: raw(state.save()?)?,
        };
        Self::at_checkpoint(game, checkpoint, state)
    }

    pub fn open(game: &Arc<HostedGame>, saved: SavedMatch) -> Result<Self, GameError> {
        let state = game.module.open_match(saved.state.as_str(), saved.schema)?;
        Self::at_checkpoint(game, saved, state)
    }

    fn at_checkpoint(
        game: &Arc<HostedGame>,
        checkpoint: SavedMatch,
        state: Box<dyn OpenMatch>,
    ) -> Result<Self, GameError> {
        Ok(Self {
            game: Arc::clone(game),
            checkpoint,
            moves: String::new(),
            progress: state.progress()?,
            latest: state.into(),
        })
    }

    /// The match as it now is.
    pub fn latest(&self) -> &dyn OpenMatch {
        &*self.latest
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn turn(&self) -> Option<Seat> {
        self.progress.turn.and_then(Seat::new)
    }

    pub fn version(&self) -> u32 {
        self.latest.version()
    }

    pub fn view(&self, viewer: Viewer) -> Result<RawJson, GameError> {
        raw(self.latest.view(viewer)?)
    }

    /// The proof and the record. They show every secret, so they are only for a match that is over.
    pub fn reveal(&self) -> Result<RawJson, GameError> {
        raw(match self.turn() {
            Some(_) => self.latest.stop()?,
            None => self.latest.reveal()?,
        })
    }

    /// Plays an action. A refusal changes nothing.
    pub fn play(&mut self, seat: Seat, action: &str) -> Result<(), GameError> {
        let mut next = self.latest.duplicate();
        let word = next.play(seat.id(), action)?;
        // A stored move names no seat, so one that is made out of turn needs a checkpoint.
        if self.turn() != Some(seat) {
            *self = Self::new(&self.game, next)?;
        } else {
            self.progress = next.progress()?;
            self.latest = next.into();
            self.moves.extend([" ", &word]);
        }
        Ok(())
    }

    /// Plays stored moves, which have a space between.
    pub fn replay(&mut self, moves: &str) -> Result<(), GameError> {
        for word in moves.split(' ') {
            let player_id = self.turn().map_or("", Seat::id);
            self.latest_mut().replay(player_id, word)?;
            self.progress = self.latest.progress()?;
            self.moves.extend([" ", word]);
        }
        Ok(())
    }

    /// Copies the match only if it is shared, which it is not while a room is being loaded.
    fn latest_mut(&mut self) -> &mut dyn OpenMatch {
        if Arc::get_mut(&mut self.latest).is_none() {
            self.latest = self.latest.duplicate().into();
        }
        Arc::get_mut(&mut self.latest).expect("a fresh copy is not shared")
    }

    /// Gives a seat to somebody new. That is no move, so it makes a checkpoint.
    pub fn take_seat(&mut self, seat: Seat, name: &str) -> Result<(), GameError> {
        let mut next = self.latest.duplicate();
        next.take_seat(seat.id(), name)?;
        *self = Self::new(&self.game, next)?;
        Ok(())
    }

    /// Takes every move so far into the checkpoint.
    pub fn make_checkpoint(&mut self) -> Result<(), GameError> {
        *self = Self::new(&self.game, self.latest.duplicate())?;
        Ok(())
    }

    /// The moves that neither the checkpoint nor `earlier` holds, with a space between.
    pub fn moves_since(&self, earlier: Option<&Self>) -> &str {
        let earlier = earlier.filter(|&earlier| earlier == self);
        self.moves[earlier.map_or(0, |earlier| earlier.moves.len())..].trim_start()
    }
}

impl PartialEq for MatchState {
    fn eq(&self, other: &Self) -> bool {
        self.checkpoint == other.checkpoint
    }
}

impl Serialize for MatchState {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.checkpoint.serialize(serializer)
    }
}
