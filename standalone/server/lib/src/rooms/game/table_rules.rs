//! The rules that a table has chosen for its game.

use std::collections::BTreeMap;
use std::sync::Arc;

use dominoes_engine::{Commitment, Seat, Secret};
use dominoes_protocol::{ErrorCode, Problem, RawJson};
use game_module_contract::{GameError, OpenRules};
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::registry::{HostedGame, STYLE, raw};

/// A game and its rules. It is cheap to clone, and is written as the rules' own JSON.
#[derive(Clone)]
pub struct TableRules {
    game: Arc<HostedGame>,
    rules: Arc<dyn OpenRules>,
    json: RawJson,
}

impl TableRules {
    /// The rules that a client asks for.
    pub fn requested(
        game: &Arc<HostedGame>,
        style: Option<String>,
        seats: Option<usize>,
        mut options: BTreeMap<String, Value>,
    ) -> Result<Self, Problem> {
        let bad_request = |cause: String| ErrorCode::BadRequest.because(cause);
        if let Some(style) = style {
            let style_alone = BTreeMap::from([(STYLE.to_owned(), Value::from(&*style))]);
            if let Err(error) = game.module.rules(None, &style_alone) {
                let (id, cause) = (&game.id, error.message);
                return Err(bad_request(format!(
                    "in `style`, where `game` is {id}: {cause}"
                )));
            }
            let other = options.insert(STYLE.to_owned(), Value::from(&*style));
            if let Some(other) = other.filter(|other| *other != style) {
                let cause = format!("`style` is \"{style}\", but in `options` it is {other}");
                return Err(bad_request(cause));
            }
        } else if game.styles.is_some() {
            return Err(bad_request("missing field `style`".to_owned()));
        }
        Ok(Self::new(game, game.module.rules(seats, &options)?)?)
    }

    /// Loads stored rules.
    pub fn open(game: &Arc<HostedGame>, json: &RawJson) -> Result<Self, GameError> {
        Self::new(game, game.module.open_rules(json.as_str())?)
    }

    fn new(game: &Arc<HostedGame>, rules: Box<dyn OpenRules>) -> Result<Self, GameError> {
        let (seats, sides) = (rules.seat_count(), rules.side_count());
        if !(1..=seats).contains(&sides) || Seat::new(seats - 1).is_none() {
            let cause = format!("a room cannot have {seats} seats on {sides} sides");
            return Err(GameError::new(400, "INVALID_PLAYER_COUNT", cause));
        }
        Ok(Self {
            game: Arc::clone(game),
            json: raw(rules.save()?)?,
            rules: rules.into(),
        })
    }

    pub fn game(&self) -> &Arc<HostedGame> {
        &self.game
    }

    pub fn json(&self) -> &RawJson {
        &self.json
    }

    pub fn seat_count(&self) -> usize {
        self.rules.seat_count()
    }

    pub fn side_count(&self) -> usize {
        self.rules.side_count()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.seat_count()).map_while(Seat::new)
    }

    /// The seats on any of these sides, which are numbered from 0.
    pub fn seats_of(&self, sides: &[usize]) -> Vec<Seat> {
        let count = self.side_count();
        let seats = self
            .seats()
            .filter(|seat| sides.contains(&seat.side_among(count)));
        seats.collect()
    }

    /// About how long a move at `level` keeps a thread busy. A level that the game lacks is an error.
    pub fn thinking_ms(&self, level: &str) -> Result<u32, GameError> {
        self.rules.thinking_ms(level)
    }

    pub fn commitment(&self, secret: Secret) -> Commitment {
        self.rules.commitment(secret.reveal()).into()
    }

    pub fn parsed(&self) -> &dyn OpenRules {
        &*self.rules
    }
}

impl PartialEq for TableRules {
    fn eq(&self, other: &Self) -> bool {
        self.game.id == other.game.id && self.json == other.json
    }
}

impl Serialize for TableRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json.serialize(serializer)
    }
}
