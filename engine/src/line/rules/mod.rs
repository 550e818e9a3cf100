//! A table's rules: a style, its seats and any house rules, checked against each other.

mod error;
mod parse;
mod questions;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use self::error::HIGHEST_TARGET_WITH_RESET;
pub use self::error::RulesError;
use crate::base::seat::Seat;
use crate::base::setting::AS_STYLE;
use crate::base::stored_rules;
use crate::line::limits::{MAX_LINE_SEATS, MIN_LINE_SEATS, SEATS_FOR_PAIRS};
// The getters name the type of every setting.
use crate::line::setting::*;
use crate::line::style::Style;

/// Rules that can be played. In JSON they spell out every setting that is not at its
/// [neutral](Setting::neutral) value, so that correcting a style changes no stored match.
///
/// ```
/// use dominoes_engine::{Rules, Style};
///
/// let rules = Rules::new(Style::AllFives, 2, [("target", "150")])?;
/// assert_eq!((rules.tiles(), rules.target()), (9, 150));
/// assert!(Rules::new(Style::Dominican, 3, [("teams", "pairs")]).is_err());
/// # Ok::<(), dominoes_engine::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "schema",
    schemars(with = "StoredRules", description = "A table's rules.")
)]
#[serde(try_from = "StoredRules")]
pub struct Rules {
    style: Style,
    seats: u8,
    pub(crate) settings: Settings,
}

/// With more tiles each, nearly every hand of double-nine blocks before both partners are out (R23).
const MOST_TILES_FOR_BOTH_OUT: u8 = 10;

impl Rules {
    /// The value of any house rule that means "as the style has it".
    pub const AS_STYLE: &str = AS_STYLE;

    /// With a higher target, a match whose scores go back to 0 would hardly ever end (R23).
    pub const HIGHEST_TARGET_WITH_RESET: u32 = HIGHEST_TARGET_WITH_RESET;

    setting_getters!();

    /// A style for `seats` players, with house rules as pairs of id and value.
    ///
    /// # Errors
    /// An unknown id or value, or a combination that cannot be played (R23).
    pub fn new<'a>(
        style: Style,
        seats: usize,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, RulesError> {
        let rules = Self::recorded(style, seats, options)?;
        rules.check_that_it_ends().map(|()| rules)
    }

    /// As [`Rules::new`], for a match that has been played: it opens even if it might never end.
    pub(crate) fn recorded<'a>(
        style: Style,
        seats: usize,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, RulesError> {
        let mut settings = style.settings(seats);
        for (id, value) in options {
            let setting = id.parse()?;
            if value != Self::AS_STYLE {
                set_value(&mut settings, setting, value)?;
            }
        }
        Self::checked(style, seats, settings)
    }

    /// Rules as they are stored. A setting that is left out is neutral, whatever the style has now.
    pub(crate) fn stored(
        style: Style,
        seats: usize,
        settings: &BTreeMap<String, String>,
    ) -> Result<Self, RulesError> {
        let mut resolved = Settings::FIRST;
        for (id, value) in settings {
            set_value(&mut resolved, id.parse()?, value)?;
        }
        match Setting::ALL
            .iter()
            .find(|setting| setting.neutral().is_none() && !settings.contains_key(setting.id()))
        {
            Some(&missing) => Err(RulesError::MissingSetting(missing)),
            None => Self::checked(style, seats, resolved),
        }
    }

    fn checked(style: Style, seats: usize, settings: Settings) -> Result<Self, RulesError> {
        let tiles = usize::from(settings.tiles);
        let set = settings.set.tiles().len();
        let chips_out = settings.hand_value == HandValue::ChipOut;
        let resets = settings.reset != Reset::Off;
        if !(MIN_LINE_SEATS..=MAX_LINE_SEATS).contains(&seats) {
            Err(RulesError::Seats(seats))
        } else if settings.teams == Teams::Pairs && seats != SEATS_FOR_PAIRS {
            Err(RulesError::PairsNeedFour(seats))
        } else if tiles * seats > set {
            Err(RulesError::TooFewTiles { tiles, seats, set })
        } else if settings.finish == Finish::Exact && !chips_out {
            Err(RulesError::NeedsChipOut(Setting::Finish))
        } else if settings.out == Out::Both && !chips_out {
            Err(RulesError::NeedsChipOut(Setting::Out))
        } else if resets && settings.target > Self::HIGHEST_TARGET_WITH_RESET {
            Err(RulesError::ResetNeedsLowTarget(settings.target))
        } else if resets && settings.ends != EndsRule::Off {
            Err(RulesError::ResetNeedsPlainEnds)
        } else {
            let seats = seats as u8;
            Ok(Self {
                style,
                seats,
                settings,
            })
        }
    }

    /// Refuses the two tables that might never end (R23). Both need `chip-out`, under which no block
    /// is won, and most hands of double-nine block. R40 ends a match only once a side is ahead.
    fn check_that_it_ends(&self) -> Result<(), RulesError> {
        // Fives and threes score in most hands, a point at a time and with no stake.
        if self.set() != Set::DoubleNine || self.ends() == EndsRule::FivesAndThrees {
            return Ok(());
        }
        let waits_for_partner = self.out() == Out::Both && self.teams() == Teams::Pairs;
        if self.finish() == Finish::Exact && self.tie_stake() != TieStake::Off {
            // A point short of the target, every hand that follows a block is void.
            Err(RulesError::MightNeverEnd(
                Setting::TieStake,
                Setting::Finish,
            ))
        } else if waits_for_partner && self.tiles() > MOST_TILES_FOR_BOTH_OUT {
            Err(RulesError::MightNeverEnd(Setting::Tiles, Setting::Out))
        } else {
            Ok(())
        }
    }

    /// The style that the table started from. It is a label: only the settings decide play.
    pub const fn style(&self) -> Style {
        self.style
    }

    /// A setting's value, as spelled on the wire.
    pub fn value(&self, setting: Setting) -> Cow<'static, str> {
        self.settings.get(setting)
    }

    /// The settings that differ from the style's, with their values.
    pub fn house_rules(&self) -> impl Iterator<Item = (Setting, Cow<'static, str>)> {
        let usual = self.style.settings(self.seat_count());
        let values = Setting::ALL
            .iter()
            .map(|&setting| (setting, self.value(setting)));
        values.filter(move |(setting, value)| *value != usual.get(*setting))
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
}

fn set_value(settings: &mut Settings, setting: Setting, text: &str) -> Result<(), RulesError> {
    if settings.try_set(setting, text) {
        Ok(())
    } else {
        Err(RulesError::BadValue(setting, text.to_owned()))
    }
}

/// A style at its usual number of seats, with no house rules.
impl From<Style> for Rules {
    fn from(style: Style) -> Self {
        let seats = style.usual_seats();
        Self {
            style,
            seats: seats as u8,
            settings: style.settings(seats),
        }
    }
}

type StoredRules = stored_rules::StoredRules<Style>;

impl TryFrom<StoredRules> for Rules {
    type Error = RulesError;

    fn try_from(stored: StoredRules) -> Result<Self, RulesError> {
        Self::stored(stored.style, stored.seats, &stored.settings)
    }
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.stated().map(|(setting, value)| (setting.id(), value)))
    }
}
