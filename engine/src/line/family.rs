//! The line games as a [`Family`], and the shared types under their own names.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::base::family::{Family, TableRules};
use crate::base::{game, proof, record};
use crate::line::action::Action;
use crate::line::deal::Deal;
use crate::line::log::LogEntry;
use crate::line::match_hand::LineHand;
use crate::line::result::HandResult;
use crate::line::round::Round;
use crate::line::rules::{Rules, RulesError};
use crate::line::side::Side;
use crate::line::style::Style;
use crate::line::view::View;

/// The games in which two to four seats lay tiles in one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LineGames;

impl Family for LineGames {
    type Rules = Rules;
    type Action = Action;
    type Deal = Deal;
    type Round = Round;
    type LogEntry = LogEntry;
    type HandResult = HandResult;
    type View = View;
    type Hand = LineHand;
}

/// A whole match of a line game, secret included: see [`family::Match`](game::Match).
pub type Match = game::Match<LineGames>;
/// Starts a [`Match`] with more than its rules and secret: see [`family::Setup`](game::Setup).
pub type Setup = game::Setup<LineGames>;
/// A match of a line game, written down: see [`family::Record`](record::Record).
pub type Record = record::Record<LineGames>;
/// One hand of a [`Record`].
pub type RecordedHand = record::RecordedHand<LineGames>;
/// All that is needed to deal an ended [`Match`] again (R21).
pub type Proof = proof::Proof<Rules>;
/// Reads a file of [`Record`]s: see [`family::RecordFile`](record::RecordFile).
#[cfg(feature = "files")]
pub type RecordFile<'a> = record::RecordFile<'a, Record>;
/// What stands in one record's place in a [`RecordFile`].
#[cfg(feature = "files")]
pub type FileEntry = record::FileEntry<Record>;

impl Match {
    /// The side that has won (R19, R20).
    pub fn winner(&self) -> Option<Side> {
        self.round().standing().winner()
    }
}

impl TableRules for Rules {
    type Style = Style;
    type Error = RulesError;

    fn with_options<'a>(
        style: Style,
        seats: usize,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, RulesError> {
        Self::new(style, seats, options)
    }

    fn with_settings(
        style: Style,
        seats: usize,
        settings: &BTreeMap<String, String>,
    ) -> Result<Self, RulesError> {
        Self::stored(style, seats, settings)
    }

    fn style(&self) -> Style {
        self.style()
    }

    fn seat_count(&self) -> usize {
        self.seat_count()
    }

    fn side_count(&self) -> usize {
        self.side_count()
    }

    fn settings(&self) -> Vec<(&'static str, Cow<'static, str>)> {
        let stated = self.settings.stated();
        stated.map(|(setting, text)| (setting.id(), text)).collect()
    }

    fn options(&self) -> Vec<(&'static str, Cow<'static, str>)> {
        let own = self.house_rules();
        own.map(|(setting, text)| (setting.id(), text)).collect()
    }
}
