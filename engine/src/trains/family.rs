//! The train games as a [`Family`], and the shared types under their own names.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::base::family::{Family, TableRules};
use crate::base::{game, proof, record};
use crate::trains::action::Action;
use crate::trains::deal::Deal;
use crate::trains::log::LogEntry;
use crate::trains::match_hand::TrainHand;
use crate::trains::result::HandResult;
use crate::trains::round::Round;
use crate::trains::rules::{Rules, RulesError};
use crate::trains::style::Style;
use crate::trains::view::View;

/// Mexican Train and Chicken Foot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TrainGames;

impl Family for TrainGames {
    type Rules = Rules;
    type Action = Action;
    type Deal = Deal;
    type Round = Round;
    type LogEntry = LogEntry;
    type HandResult = HandResult;
    type View = View;
    type Hand = TrainHand;
}

/// A whole match of a train game, secret included: see [`family::Match`](game::Match).
pub type Match = game::Match<TrainGames>;
/// Starts a [`Match`] with more than its rules and secret: see [`family::Setup`](game::Setup).
pub type Setup = game::Setup<TrainGames>;
/// A match of a train game, written down: see [`family::Record`](record::Record).
pub type Record = record::Record<TrainGames>;
/// One hand of a [`Record`].
pub type RecordedHand = record::RecordedHand<TrainGames>;
/// All that is needed to deal an ended [`Match`] again (R21).
pub type Proof = proof::Proof<Rules>;

impl Match {
    /// The deal of the hand on the table, with its leader. Like [`Match::round`], it is for referees
    /// and audits only.
    pub fn deal(&self) -> Deal {
        let hand = self.current_hand();
        hand.deal.with_leader(Some(hand.start.leader_id))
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
        self.seat_count()
    }

    fn settings(&self) -> Vec<(&'static str, Cow<'static, str>)> {
        let stated = self.values();
        stated.map(|(setting, text)| (setting.id(), text)).collect()
    }

    fn options(&self) -> Vec<(&'static str, Cow<'static, str>)> {
        let own = self.house_rules();
        own.map(|(setting, text)| (setting.id(), text)).collect()
    }
}
