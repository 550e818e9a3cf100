//! A table's rules: a game, its seats and any house rules, checked against each other.

mod error;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use self::error::RulesError;
use crate::base::seat::Seat;
use crate::base::setting::AS_STYLE;
use crate::base::stored_rules;
use crate::base::text::json_as_text;
use crate::base::tile::Tile;
use crate::trains::limits::{MAX_SEATS, MIN_SEATS};
// The getters name the type of every setting.
use crate::trains::setting::*;
use crate::trains::style::Style;
use crate::trains::tile_set::TileSet;

/// Rules that can be played. In JSON they spell out every setting of their game, so that correcting
/// a game's usual values changes no stored match.
///
/// ```
/// use dominoes_engine::trains::{Rules, Style};
///
/// let rules = Rules::new(Style::MexicanTrain, 6, [("set", "double-nine")])?;
/// assert_eq!((rules.tiles(), rules.rounds()), (7, 10));
/// assert!(Rules::new(Style::MexicanTrain, 4, [("arms", "6")]).is_err());
/// # Ok::<(), dominoes_engine::trains::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(description = "A table's rules."))]
#[serde(try_from = "StoredRules", into = "StoredRules")]
pub struct Rules {
    style: Style,
    seats: u8,
    /// A setting of the other game stays at its first value.
    settings: Settings,
}

impl Rules {
    /// The value of any house rule that means "as the style has it".
    pub const AS_STYLE: &str = AS_STYLE;

    setting_getters!();

    /// A game for `seats` players, with house rules as pairs of id and value.
    ///
    /// # Errors
    /// An id that the game does not have, an unknown value, or a set that is too small (R42, R43).
    pub fn new<'a>(
        style: Style,
        seats: usize,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, RulesError> {
        if !(MIN_SEATS..=MAX_SEATS).contains(&seats) {
            return Err(RulesError::Seats(seats));
        }
        // A lobby sends the settings of both games, with those of the other left as they are.
        let is_chosen = |&(id, value): &_| value != AS_STYLE || Setting::with_id(id).is_none();
        let options: Vec<(&str, &str)> = options.into_iter().filter(is_chosen).collect();
        let with_options = |set| {
            let mut settings = style.usual(seats, set);
            for &(id, value) in &options {
                let setting = Setting::with_id(id).filter(|known| style.settings().contains(known));
                let setting =
                    setting.ok_or_else(|| RulesError::UnknownSetting(style, id.into()))?;
                if !settings.try_set(setting, value) {
                    return Err(RulesError::BadValue(setting, value.to_owned()));
                }
            }
            Ok(settings)
        };
        // The usual numbers of tiles and hands follow from the set, so that is read first.
        let settings = with_options(with_options(style.usual_set())?.set)?;
        let seats = seats as u8;
        Self {
            style,
            seats,
            settings,
        }
        .checked()
    }

    /// Rules as they are stored, with a value for each of their game's settings.
    pub(crate) fn stored(
        style: Style,
        seats: usize,
        settings: &BTreeMap<String, String>,
    ) -> Result<Self, RulesError> {
        let is_missing = |setting: &&Setting| {
            settings
                .get(setting.id())
                .is_none_or(|value| value == AS_STYLE)
        };
        if let Some(&missing) = style.settings().iter().find(is_missing) {
            return Err(RulesError::MissingSetting(missing));
        }
        let options = settings.iter().map(|(id, value)| (&**id, &**value));
        Self::new(style, seats, options)
    }

    fn checked(self) -> Result<Self, RulesError> {
        let (tiles, seats) = (usize::from(self.tiles()), self.seat_count());
        let set = self.tiles_to_deal(Tile::DOUBLE_BLANK).len();
        let doubles = self.set().doubles();
        if tiles * seats > set {
            Err(RulesError::TooFewTiles { tiles, seats, set })
        } else if self.rounds() > doubles {
            Err(RulesError::TooFewDoubles(self.rounds(), doubles))
        } else {
            Ok(self)
        }
    }

    /// The game.
    #[inline]
    pub const fn style(&self) -> Style {
        self.style
    }

    /// A setting's value, as spelled on the wire.
    pub fn value(&self, setting: Setting) -> Cow<'static, str> {
        self.settings.get(setting)
    }

    /// Each setting of the game, with its value.
    pub fn values(&self) -> impl Iterator<Item = (Setting, Cow<'static, str>)> {
        let stated = self.settings.stated();
        stated.filter(|(setting, _)| self.style.settings().contains(setting))
    }

    /// The settings that differ from what the game usually has with this set, and the set if that
    /// is not the usual one.
    pub fn house_rules(&self) -> impl Iterator<Item = (Setting, Cow<'static, str>)> {
        let usual = Settings {
            set: self.style.usual_set(),
            ..self.style.usual(self.seat_count(), self.set())
        };
        self.values()
            .filter(move |(setting, value)| *value != usual.get(*setting))
    }

    /// How many seats the table has.
    #[inline]
    pub const fn seat_count(&self) -> usize {
        self.seats as usize
    }

    /// The seats in playing order.
    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.seats).map(Seat)
    }

    /// The seat that plays after `seat`.
    #[inline]
    pub const fn next_seat(&self, seat: Seat) -> Seat {
        let next = seat.0 + 1;
        Seat(if next >= self.seats { 0 } else { next })
    }

    /// The double that starts a hand, counted from 0. There is none past the last hand (R44).
    pub fn engine_of(&self, hand: u32) -> Option<Tile> {
        let number = u32::from(self.rounds() - 1).checked_sub(hand)? as u8;
        Tile::new(number, number)
    }

    /// The tiles that are shuffled for a hand with this engine (R45).
    pub fn tiles_to_deal(&self, engine: Tile) -> TileSet {
        match self.engine() {
            EngineRule::Aside => self.set().tiles() - engine.into(),
            EngineRule::Dealt => self.set().tiles(),
        }
    }

    /// What these tiles cost when they are left in a hand (R49).
    #[inline]
    pub fn score_of(&self, tiles: TileSet) -> u32 {
        let blank = u32::from(tiles.contains(Tile::DOUBLE_BLANK));
        tiles.pips() + blank * u32::from(self.double_blank())
    }
}

/// A game at its usual number of seats, with no house rules.
impl From<Style> for Rules {
    fn from(style: Style) -> Self {
        let seats = style.usual_seats();
        Self {
            style,
            seats: seats as u8,
            settings: style.usual(seats, style.usual_set()),
        }
    }
}

impl FromStr for Style {
    type Err = RulesError;

    fn from_str(id: &str) -> Result<Self, RulesError> {
        let style = Self::ALL.iter().copied().find(|style| style.id() == id);
        style.ok_or_else(|| RulesError::UnknownStyle(id.to_owned()))
    }
}

json_as_text!(
    Style,
    "mexican-train or chicken-foot",
    "^(mexican-train|chicken-foot)$",
    Style::id
);

type StoredRules = stored_rules::StoredRules<Style>;

impl TryFrom<StoredRules> for Rules {
    type Error = RulesError;

    fn try_from(stored: StoredRules) -> Result<Self, RulesError> {
        Self::stored(stored.style, stored.seats, &stored.settings)
    }
}

impl From<Rules> for StoredRules {
    fn from(rules: Rules) -> Self {
        let values = rules.values();
        Self {
            style: rules.style,
            seats: rules.seat_count(),
            settings: values
                .map(|(setting, value)| (setting.id().into(), value.into()))
                .collect(),
        }
    }
}
