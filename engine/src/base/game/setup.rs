//! Everything that a match starts from, and the one check of it.

use std::fmt;

use super::MatchHand;
use crate::base::deal_error::DealError;
use crate::base::family::{Family, TableRules};
use crate::base::record::RecordFormat;
use crate::base::seat::Seat;
use crate::base::secret::Secret;
use crate::base::shuffle::Shuffler;

/// The longest name of a player, in characters.
pub const MAX_NAME_CHARS: usize = 64;
const MAX_ID_BYTES: usize = 128;
const MAX_CONTRIBUTIONS: usize = 16;
const MAX_CONTRIBUTION_BYTES: usize = 128;

/// Starts a [`Match`](super::Match) with more than its rules and secret.
///
/// ```
/// use dominoes_engine::{Secret, Setup, Style};
///
/// let game = Setup::new(Style::Dominican1v1.into(), Secret::random())
///     .id("table-1")
///     .names(["North", "South"])
///     .contributions(["from north", "from south"])
///     .start()?;
/// assert_eq!(game.names()[1], "South");
/// # Ok::<(), dominoes_engine::SetupError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct Setup<F: Family> {
    pub(crate) rules: F::Rules,
    pub(crate) shuffler: Shuffler,
    pub(super) id: String,
    pub(super) names: Vec<String>,
    pub(crate) scores: Vec<u32>,
    pub(crate) deals: Vec<F::Deal>,
}

/// Why a match cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The id is too long.
    #[error("the match's id is over the limit of {MAX_ID_BYTES} bytes")]
    IdTooLong,
    /// There are this many names, which is not one for each seat.
    #[error("there are {0} names, which is not one for each seat")]
    Names(usize),
    /// A name is too long.
    #[error("a name is over the limit of {MAX_NAME_CHARS} characters")]
    NameTooLong,
    /// The seat is not at the table.
    #[error("{0} is not at this table")]
    NoSuchSeat(Seat),
    /// The contributions are too many or too long.
    #[error(
        "the limit is {MAX_CONTRIBUTIONS} contributions of {MAX_CONTRIBUTION_BYTES} bytes each"
    )]
    Contributions,
    /// The starting scores are not one for each of this many sides, below this target.
    #[error("`start` needs a score for each of the {0} sides, below the target of {1}")]
    Scores(usize, u32),
    /// The starting totals of a train game are not one for each of this many seats, up to this limit.
    #[error("`start` needs a total for each of the {0} seats, of at most {1}")]
    Totals(usize, u32),
    /// The stated deal of this hand does not suit the rules.
    #[error("hand {0}: {1}")]
    Deal(usize, DealError),
}

pub(super) fn check_name(name: &str) -> Result<(), SetupError> {
    name.chars()
        .nth(MAX_NAME_CHARS)
        .map_or(Ok(()), |_| Err(SetupError::NameTooLong))
}

impl<F: Family> Setup<F> {
    /// A match with no id, from no score, between `Player 1`, `Player 2` and so on.
    pub fn new(rules: F::Rules, secret: Secret) -> Self {
        Self {
            rules,
            shuffler: Shuffler {
                secret,
                contributions: Vec::new(),
            },
            id: String::new(),
            names: (1..=rules.seat_count())
                .map(|number| format!("Player {number}"))
                .collect(),
            scores: vec![0; rules.side_count()],
            deals: Vec::new(),
        }
    }

    /// The id that views carry: at most 128 bytes.
    pub fn id(self, id: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            ..self
        }
    }

    /// A name for each seat: at most [`MAX_NAME_CHARS`] each.
    pub fn names(self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        Self {
            names: names.into_iter().map(Into::into).collect(),
            ..self
        }
    }

    /// The players' random contributions to the shuffle (R27): at most 16 texts of 128 bytes. Each
    /// should have been [sealed](crate::Seal) before any was shown.
    pub fn contributions(mut self, texts: impl IntoIterator<Item: Into<String>>) -> Self {
        self.shuffler.contributions = texts.into_iter().map(Into::into).collect();
        self
    }

    /// Each side's score before the first hand. In a line game it must be below the target.
    pub fn scores(self, scores: impl Into<Vec<u32>>) -> Self {
        Self {
            scores: scores.into(),
            ..self
        }
    }

    /// States the first deals in place of the secret's, for records, tests and audits. They are
    /// never thrown in, and where the first-lead rule picks nobody the lead is drawn by lot.
    pub fn deals(self, deals: impl IntoIterator<Item = F::Deal>) -> Self {
        Self {
            deals: deals.into_iter().collect(),
            ..self
        }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        let contributions = &self.shuffler.contributions;
        if self.id.len() > MAX_ID_BYTES {
            return Err(SetupError::IdTooLong);
        }
        if self.names.len() != self.rules.seat_count() {
            return Err(SetupError::Names(self.names.len()));
        }
        self.names.iter().try_for_each(|name| check_name(name))?;
        if contributions.len() > MAX_CONTRIBUTIONS
            || contributions
                .iter()
                .any(|text| text.len() > MAX_CONTRIBUTION_BYTES)
        {
            return Err(SetupError::Contributions);
        }
        F::Hand::check_start(&self.rules, &self.scores)?;
        for (hand, deal) in self.deals.iter().enumerate() {
            deal.check_against(&self.rules, hand as u32)
                .map_err(|error| SetupError::Deal(hand, error))?;
        }
        Ok(())
    }
}

/// Shows no tile and no secret.
impl<F: Family> fmt::Debug for Setup<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Setup")
            .field("id", &self.id)
            .finish_non_exhaustive()
    }
}
