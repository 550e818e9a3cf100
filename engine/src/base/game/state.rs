//! A match as it is stored.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Match, MatchHand, Setup, SetupError};
use crate::base::family::Family;
use crate::base::secret::{Commitment, Secret};

/// The version of a [`Match`]'s JSON, which it carries as `schemaVersion`.
pub const STATE_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a stored match", bound = "")]
struct StoredMatch<F: Family> {
    schema_version: SchemaVersion,
    id: String,
    /// The version and the commitment are stored to catch damage that would still replay.
    version: u32,
    names: Vec<String>,
    rules: F::Rules,
    secret: Secret,
    commitment: Commitment,
    contributions: Vec<String>,
    start: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deals: Vec<F::Deal>,
    /// Every move, with a space between.
    moves: String,
}

/// Refuses a later format as soon as its number is read, ahead of any field that has changed.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "u32")]
struct SchemaVersion(u32);

impl TryFrom<u32> for SchemaVersion {
    type Error = StateError;

    fn try_from(version: u32) -> Result<Self, StateError> {
        match version {
            STATE_VERSION => Ok(Self(version)),
            _ => Err(StateError::Unsupported(version)),
        }
    }
}

/// No message names a tile, since a host may pass it on to a player.
#[derive(Debug, thiserror::Error)]
enum StateError {
    #[error("the match was stored as version {0}, and this release reads up to {STATE_VERSION}")]
    Unsupported(u32),
    #[error("a stated deal does not suit the rules")]
    Deal,
    #[error(transparent)]
    Setup(SetupError),
    #[error("the secret and the rules do not give the stored commitment")]
    Commitment,
    #[error("stored move {0} cannot be played")]
    Move(u32),
    #[error("the match is at version {0}, but {1} moves are stored")]
    Version(u32, u32),
}

impl<F: Family> Serialize for Match<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Setup {
            rules,
            shuffler,
            id,
            names,
            scores,
            deals,
        } = self.setup.clone();
        let mut moves = String::new();
        for action in self.moves() {
            F::Hand::write_action(action, &mut moves);
            moves.push(' ');
        }
        moves.pop();
        let state = StoredMatch::<F> {
            schema_version: SchemaVersion(STATE_VERSION),
            id,
            version: self.version,
            names,
            rules,
            secret: shuffler.secret,
            commitment: self.commitment,
            contributions: shuffler.contributions,
            start: scores,
            deals,
            moves,
        };
        state.serialize(serializer)
    }
}

impl<'de, F: Family> Deserialize<'de> for Match<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::restore(StoredMatch::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl<F: Family> Match<F> {
    fn restore(state: StoredMatch<F>) -> Result<Self, StateError> {
        let setup = Setup::new(state.rules, state.secret)
            .id(state.id)
            .names(state.names)
            .contributions(state.contributions)
            .scores(state.start)
            .deals(state.deals);
        let mut game = setup.start().map_err(|error| {
            if let SetupError::Deal(..) = error {
                StateError::Deal
            } else {
                StateError::Setup(error)
            }
        })?;
        if game.commitment != state.commitment {
            return Err(StateError::Commitment);
        }
        for text in state.moves.split_ascii_whitespace() {
            let played = text.parse().is_ok_and(|action| game.play(action).is_ok());
            if !played {
                return Err(StateError::Move(game.version + 1));
            }
        }
        if game.version != state.version {
            return Err(StateError::Version(state.version, game.version));
        }
        Ok(game)
    }
}
