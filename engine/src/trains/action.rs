//! What a seat can do on its turn.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::base::seat::Seat;
use crate::base::text::{ParseError, json_as_text};
use crate::base::tile::Tile;

const EXPECTED_PLACE: &str = "a train such as p2 or m, or a tile such as 9-4";

/// What a tile is laid on. As text and in JSON it is `p2`, `m` or `9-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// In Mexican Train, a seat's train.
    Train(Seat),
    /// In Mexican Train, the train that is everybody's.
    Mexican,
    /// In Chicken Foot, the tile that it touches.
    Tile(Tile),
}

impl Place {
    fn name(self) -> &'static str {
        match self {
            Self::Train(seat) => seat.id(),
            Self::Mexican => "m",
            Self::Tile(tile) => tile.name(),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Place {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let trains = (0..).map_while(Seat::new).map(Self::Train);
        let mut trains = [Self::Mexican].into_iter().chain(trains);
        let train = trains.find(|train| text.trim().eq_ignore_ascii_case(train.name()));
        let place = train.or_else(|| text.parse().ok().map(Self::Tile));
        place.ok_or_else(|| ParseError::new(text, EXPECTED_PLACE))
    }
}

json_as_text!(
    Place,
    EXPECTED_PLACE,
    "^(p[1-8]|m|([0-9]|1[0-2])[-|]([0-9]|1[0-2]))$",
    Place::name
);

/// A move. As text it reads as in a record: `12-5@p2`, `12-5@m`, `4-2@9-4`, `draw`, `pass`, `stop`.
/// As JSON, a key that does not belong to it is refused by name.
///
/// ```
/// use dominoes_engine::trains::Action;
///
/// let action: Action = "5-12@M".parse()?;
/// assert_eq!(action.to_string(), "12-5@m");
/// assert_eq!(serde_json::to_string(&action)?, r#"{"type":"play","tile":"12-5","on":"m"}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(description = "A move."))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// Lay a tile.
    Play {
        /// The tile, from the seat's own hand.
        tile: Tile,
        /// Where it goes.
        on: Place,
    },
    /// Take one tile from the boneyard.
    Draw,
    /// End a turn with nothing laid. In Mexican Train it marks the seat's train (R51).
    Pass,
    /// End an opening chain (R54).
    Stop,
}

impl Action {
    /// The tile that the action lays, if any.
    #[inline]
    pub const fn tile(self) -> Option<Tile> {
        match self {
            Self::Play { tile, .. } => Some(tile),
            Self::Draw | Self::Pass | Self::Stop => None,
        }
    }

    /// The move as text, in parts, so that a save can write every move without `format!`.
    pub(crate) fn words(self) -> [&'static str; 3] {
        match self {
            Self::Play { tile, on } => [tile.name(), "@", on.name()],
            Self::Draw => ["draw", "", ""],
            Self::Pass => ["pass", "", ""],
            Self::Stop => ["stop", "", ""],
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.words().concat())
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let play = || {
            let (tile, on) = text.split_once('@')?;
            let (tile, on) = (tile.parse().ok()?, on.parse().ok()?);
            Some(Self::Play { tile, on })
        };
        let is_named = |action: &Self| text.trim().eq_ignore_ascii_case(action.words()[0]);
        let action = play().or_else(|| {
            [Self::Draw, Self::Pass, Self::Stop]
                .into_iter()
                .find(is_named)
        });
        let expected = "a move such as 12-5@p2, 12-5@m, 4-2@9-4, draw, pass or stop";
        action.ok_or_else(|| ParseError::new(text, expected))
    }
}

/// An action's JSON. It is a struct because a tagged enum would let `draw` and `pass` carry any key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an action object with a `type`")]
struct ActionFields {
    #[serde(rename = "type")]
    kind: ActionType,
    tile: Option<Tile>,
    on: Option<Place>,
}

#[derive(Deserialize)]
#[serde(variant_identifier, rename_all = "kebab-case")]
enum ActionType {
    Play,
    Draw,
    Pass,
    Stop,
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ActionFields { kind, tile, on } = ActionFields::deserialize(deserializer)?;
        let stray = |key| de::Error::custom(format_args!("only a play takes `{key}`"));
        match (kind, tile, on) {
            (ActionType::Play, Some(tile), Some(on)) => Ok(Self::Play { tile, on }),
            (ActionType::Play, None, _) => Err(de::Error::missing_field("tile")),
            (ActionType::Play, _, None) => Err(de::Error::missing_field("on")),
            (_, Some(_), _) => Err(stray("tile")),
            (_, _, Some(_)) => Err(stray("on")),
            (ActionType::Draw, None, None) => Ok(Self::Draw),
            (ActionType::Pass, None, None) => Ok(Self::Pass),
            (ActionType::Stop, None, None) => Ok(Self::Stop),
        }
    }
}
