//! A match written down: its rules, its deals and its moves.

mod error;
#[cfg(feature = "files")]
mod file;
mod format;
mod from_match;
mod link;
mod position;
mod read;
mod verify;
mod write;

pub use self::error::RecordError;
#[cfg(feature = "files")]
pub use self::file::{FileEntry, FromRecordJson, RecordFile};
pub use self::format::{LinkFormat, RecordFormat, WrittenHand};
#[cfg(feature = "trains")]
pub(crate) use self::read::{parse_record, unreadable};
pub use self::verify::VerifyError;
use crate::base::deal_error::DealError;
use crate::base::family::{Family, TableRules};
use crate::base::game::{MAX_NAME_CHARS, Match, MatchHand, Setup, SetupError};
use crate::base::secret::{Commitment, Secret};

/// The version of a record's JSON, which it carries as `format`.
const FORMAT: u32 = 1;

/// This stands in for a record's missing secret, since a [`Match`] always has a hand on the table.
/// What it deals is no part of the record, so [`Record::position`] refuses it.
const PLACEHOLDER_SECRET: Secret = Secret::new([0; 32]);

/// A whole match, or the first part of one. It shows every tile.
///
/// ```
/// use dominoes_engine::Record;
///
/// let record = Record::from_json(r#"{"format":1,"style":"all-fives","seats":2,
///     "options":{"tiles":"5"},"hands":[{"moves":["5-5","5-0R"],
///     "deal":[["5-5","1-0","2-0","3-0","4-0"],["5-0","2-1","3-1","4-1","5-1"]]}]}"#)?;
/// assert_eq!(record.replay()?.scores(), [10, 10]);
/// # Ok::<(), dominoes_engine::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<F: Family> {
    /// The table's rules.
    pub rules: F::Rules,
    /// The players' names in seat order, or none.
    pub names: Vec<String>,
    /// Each side's name, or none. An empty one leaves its side unnamed.
    pub teams: Vec<String>,
    /// Each side's score before the first hand.
    pub start: Vec<u32>,
    /// The hands. The last may stop anywhere.
    pub hands: Vec<RecordedHand<F>>,
    /// The secret of a played match.
    pub secret: Option<Secret>,
    /// The randomness that its players added.
    pub contributions: Vec<String>,
    /// The commitment that its views carried.
    pub commitment: Option<Commitment>,
}

/// One hand of a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordedHand<F: Family> {
    /// The tiles, and the leader where the lead rules do not give one.
    pub deal: F::Deal,
    /// The moves, each by the seat on turn.
    pub moves: Vec<F::Action>,
}

impl<F: Family> RecordedHand<F> {
    /// A deal and the moves played on it.
    pub const fn new(deal: F::Deal, moves: Vec<F::Action>) -> Self {
        Self { deal, moves }
    }
}

impl<F: Family> Record<F> {
    /// A record with no hands yet, from no score.
    pub fn new(rules: F::Rules) -> Self {
        Self {
            rules,
            names: Vec::new(),
            teams: Vec::new(),
            start: vec![0; rules.side_count()],
            hands: Vec::new(),
            secret: None,
            contributions: Vec::new(),
            commitment: None,
        }
    }

    /// The match before its first move, which will take its deals from the record.
    ///
    /// # Errors
    /// `BAD_RECORD` if the names, the starting scores or a deal do not suit the rules.
    pub fn opening(&self) -> Result<Match<F>, RecordError> {
        self.check_teams()?;
        let setup = Setup::new(self.rules, self.secret.unwrap_or(PLACEHOLDER_SECRET))
            .id("record")
            .contributions(&self.contributions)
            .scores(self.start.clone())
            .deals(self.hands.iter().map(|hand| hand.deal));
        let setup = if self.names.is_empty() {
            setup
        } else {
            setup.names(&self.names)
        };
        setup.start().map_err(|error| {
            if let SetupError::Deal(hand, cause) = error {
                RecordError::bad(cause).in_hand(hand)
            } else {
                RecordError::bad(error)
            }
        })
    }

    fn check_teams(&self) -> Result<(), RecordError> {
        let count = self.teams.len();
        if count != 0 && count != self.rules.side_count() {
            let cause = format!("there are {count} `teams`, which is not one for each side");
            return Err(RecordError::bad(cause));
        }
        let is_too_long = |name: &String| name.chars().count() > MAX_NAME_CHARS;
        if self.teams.iter().any(is_too_long) {
            return Err(RecordError::bad(SetupError::NameTooLong));
        }
        Ok(())
    }

    /// Every move, hand after hand.
    pub fn moves(&self) -> impl Iterator<Item = F::Action> {
        self.hands.iter().flat_map(|hand| &hand.moves).copied()
    }

    /// The match before the first move, and after each one.
    ///
    /// # Errors
    /// As [`Record::replay`].
    pub fn versions(&self) -> Result<impl Iterator<Item = Match<F>>, RecordError> {
        self.replay()?;
        Ok(self.opening()?.versions(self.moves()))
    }

    /// Plays the record through, and gives the match after its last move, for its scores, results
    /// and log. The hand on its table may be one that the record does not hold: for a view, use
    /// [`Record::position`], and to play on, [`Record::play_on`].
    ///
    /// # Errors
    /// The first move that the rules refuse, or `BAD_RECORD`.
    pub fn replay(&self) -> Result<Match<F>, RecordError> {
        let mut game = self.opening()?;
        for (number, hand) in self.hands.iter().enumerate() {
            if game.turn().is_none() {
                return Err(RecordError::bad("the match was over before this hand").in_hand(number));
            }
            if game.results().len() < number {
                let cause = "the hand is unfinished, but another follows it";
                return Err(RecordError::bad(cause).in_hand(number - 1));
            }
            replay_hand(&mut game, &hand.moves).map_err(|error| error.in_hand(number))?;
        }
        Ok(game)
    }
}

fn replay_hand<F: Family>(game: &mut Match<F>, moves: &[F::Action]) -> Result<(), RecordError> {
    if game.current_hand().is_led_by_lot() {
        return Err(RecordError::bad(DealError::NoLeader));
    }
    let number = game.hand_number();
    for (index, &action) in moves.iter().enumerate() {
        if game.hand_number() != number {
            let cause = format!("{action} comes after the hand has ended");
            return Err(RecordError::bad(cause).at_move(index));
        }
        let seat = game.turn();
        if let Err(refusal) = game.play(action) {
            let mut error = RecordError::refused(refusal, seat, action).at_move(index);
            error.message += &F::Deal::note_on_refusal(game.round());
            return Err(error);
        }
    }
    Ok(())
}
