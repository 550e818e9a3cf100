//! A style of any family.

use std::ops::RangeInclusive;

use dominoes_bot::Level;
use dominoes_engine::{MAX_LINE_SEATS, MIN_LINE_SEATS, Setting, Style, trains};

use super::{AnySetting, Game, in_any_game};

/// A named way of playing.
pub type AnyStyle = Game<Style, trains::Style>;

impl From<Style> for AnyStyle {
    fn from(style: Style) -> Self {
        Self::Line(style)
    }
}

impl From<trains::Style> for AnyStyle {
    fn from(style: trains::Style) -> Self {
        Self::Trains(style)
    }
}

impl AnyStyle {
    /// Every style, family by family.
    pub fn all() -> Vec<Self> {
        let trains = trains::Style::ALL.iter().copied().map(Self::Trains);
        Self::of_line_games().into_iter().chain(trains).collect()
    }

    /// The styles of the line games.
    pub fn of_line_games() -> Vec<Self> {
        Style::ALL.iter().copied().map(Self::Line).collect()
    }

    /// The styles of this one's family.
    pub fn family_styles(self) -> Vec<Self> {
        let mut styles = Self::all();
        styles.retain(|other| other.is_same_family(&self));
        styles
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|style| style.id() == id)
    }

    pub fn id(self) -> &'static str {
        in_any_game!(self, style => style.id())
    }

    pub fn usual_seats(self) -> usize {
        in_any_game!(self, style => style.usual_seats())
    }

    /// The numbers of seats that some house rules allow.
    pub fn seat_counts(self) -> RangeInclusive<usize> {
        match self {
            Self::Line(_) => MIN_LINE_SEATS..=MAX_LINE_SEATS,
            Self::Trains(_) => trains::MIN_SEATS..=trains::MAX_SEATS,
        }
    }

    /// The house rules that a table of this style can set.
    pub fn settings(self) -> Vec<AnySetting> {
        match self {
            Self::Line(_) => Setting::ALL.iter().copied().map(Game::Line).collect(),
            Self::Trains(style) => style.settings().iter().copied().map(Game::Trains).collect(),
        }
    }

    /// The levels of bot to offer, weakest first.
    pub fn levels(self) -> &'static [Level] {
        match self {
            Self::Line(_) => Level::OPPONENTS,
            Self::Trains(_) => dominoes_bot::trains::LEVELS,
        }
    }
}
