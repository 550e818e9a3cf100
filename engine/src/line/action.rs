//! What a seat can do on its turn.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::base::text::ParseError;
use crate::base::tile::Tile;
use crate::line::tile_set::TileSet;

/// One of the line's arms. Only a spinner has a top and a bottom (R7).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Arm {
    /// Left of the lead.
    #[serde(rename = "L")]
    Left,
    /// Right of the lead.
    #[serde(rename = "R")]
    Right,
    /// From the spinner's top.
    #[serde(rename = "U")]
    Up,
    /// From the spinner's bottom.
    #[serde(rename = "D")]
    Down,
}

impl Arm {
    /// Every arm, in the order of [`Arm::index`].
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The arm's position in [`Arm::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The arm's letter in a record: `L`, `R`, `U` or `D`.
    pub const fn letter(self) -> &'static str {
        ["L", "R", "U", "D"][self.index()]
    }
}

/// A move. As text it reads as in a record: `6-6`, `6-3L`, `draw`, `pass`, `hand-over`.
/// As JSON, a key that does not belong to it is refused by name.
///
/// ```
/// use dominoes_engine::Action;
///
/// let action: Action = "3|6l".parse()?;
/// assert_eq!(action.to_string(), "6-3L");
/// assert_eq!(serde_json::to_string(&action)?, r#"{"type":"play","tile":"6-3","arm":"L"}"#);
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
        /// Where it goes. The lead has no arm; every later tile has one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        arm: Option<Arm>,
    },
    /// Take one tile from the boneyard.
    Draw,
    /// Knock.
    Pass,
    /// Give the lead to the partner (R30).
    HandOver,
}

impl Action {
    /// The tile that the action lays, if any.
    #[inline]
    pub const fn tile(self) -> Option<Tile> {
        match self {
            Self::Play { tile, .. } => Some(tile),
            Self::Draw | Self::Pass | Self::HandOver => None,
        }
    }

    /// Reads a move, and whether it is a lead written low half first.
    pub(crate) fn read(text: &str) -> Result<(Self, bool), ParseError> {
        let unreadable = || ParseError::new(text, "a move such as 6-6, 6-3L, draw or pass");
        let play = Tile::read(text).filter(|&(tile, ..)| TileSet::ALL.contains(tile));
        let Some((tile, low_first, letter)) = play else {
            let words = [
                ("draw", Self::Draw),
                ("pass", Self::Pass),
                ("hand-over", Self::HandOver),
            ];
            let word = words
                .iter()
                .find(|(word, _)| text.trim().eq_ignore_ascii_case(word));
            return word
                .map(|&(_, action)| (action, false))
                .ok_or_else(unreadable);
        };
        let arm = Arm::ALL
            .into_iter()
            .find(|arm| letter.eq_ignore_ascii_case(arm.letter()));
        if arm.is_none() && !letter.is_empty() {
            return Err(unreadable());
        }
        Ok((Self::Play { tile, arm }, low_first && arm.is_none()))
    }
}

/// An action's JSON. It is a struct because a tagged enum would let `draw` and `pass` carry any key.
/// Flattened into a log entry, a struct sees only its own keys, so views may still gain fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an action object with a `type`")]
struct ActionFields {
    #[serde(rename = "type")]
    kind: ActionType,
    tile: Option<Tile>,
    arm: Option<Arm>,
}

#[derive(Deserialize)]
#[serde(variant_identifier, rename_all = "kebab-case")]
enum ActionType {
    Play,
    Draw,
    Pass,
    HandOver,
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ActionFields { kind, tile, arm } = ActionFields::deserialize(deserializer)?;
        let stray = |key| de::Error::custom(format_args!("only a play takes `{key}`"));
        match (kind, tile, arm) {
            (ActionType::Play, Some(tile), _) if !TileSet::ALL.contains(tile) => Err(
                de::Error::custom(format_args!("{tile} is in no set of this game")),
            ),
            (ActionType::Play, Some(tile), arm) => Ok(Self::Play { tile, arm }),
            (ActionType::Play, None, _) => Err(de::Error::missing_field("tile")),
            (_, Some(_), _) => Err(stray("tile")),
            (_, _, Some(_)) => Err(stray("arm")),
            (ActionType::Draw, None, None) => Ok(Self::Draw),
            (ActionType::Pass, None, None) => Ok(Self::Pass),
            (ActionType::HandOver, None, None) => Ok(Self::HandOver),
        }
    }
}

impl Action {
    /// Appends the move to `text`, without `format!`, since every save writes all the moves.
    pub(crate) fn write_text(self, text: &mut String) {
        match self {
            Self::Play { tile, arm } => {
                text.push_str(tile.name());
                text.push_str(arm.map_or("", Arm::letter));
            }
            Self::Draw => text.push_str("draw"),
            Self::Pass => text.push_str("pass"),
            Self::HandOver => text.push_str("hand-over"),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_text(&mut text);
        formatter.write_str(&text)
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text).map(|(action, _)| action)
    }
}
