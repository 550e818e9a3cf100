//! A match: hands one after another, with the scores, the secret and the log.

mod hand;
mod setup;
mod state;
mod view;

use std::fmt;
use std::sync::Arc;

pub use self::hand::MatchHand;
pub use self::setup::{MAX_NAME_CHARS, Setup, SetupError};
pub use self::state::STATE_VERSION;
use crate::base::family::Family;
use crate::base::proof::Proof;
use crate::base::refusal::Refusal;
use crate::base::seat::{Seat, SeatSet};
use crate::base::secret::{Commitment, Secret};
use crate::base::status::Status;

/// A whole match, secret included. It stays with the host; players get [`Match::view`].
///
/// Its JSON is the secret, the rules and the moves. Loading plays those moves again, so a damaged
/// state is an error and can never be a position that the rules do not allow.
///
/// ```
/// use dominoes_engine::{Match, Secret, Style, from_json};
///
/// let mut game = Match::new(Style::Cuban.into(), Secret::random());
/// let seat = game.turn().expect("a new match has a leader");
/// game.apply(seat, game.legal_actions(seat)[0])?;
///
/// let saved = serde_json::to_string(&game)?;
/// assert_eq!(from_json::<Match>(&saved)?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Match<F: Family> {
    setup: Setup<F>,
    pub(crate) commitment: Commitment,
    version: u32,
    /// Finished hands are shared, since they never change and a match is often cloned.
    earlier: Vec<Arc<F::Hand>>,
    current: F::Hand,
    results: Vec<F::HandResult>,
}

impl<F: Family> Match<F> {
    /// Deals the first hand. [`Setup`] has the other ways to start.
    pub fn new(rules: F::Rules, secret: Secret) -> Self {
        Self::begin(Setup::new(rules, secret))
    }

    fn begin(setup: Setup<F>) -> Self {
        Self {
            commitment: Commitment::new(setup.shuffler.secret, &setup.rules),
            version: 0,
            earlier: Vec::new(),
            current: F::Hand::first(&setup),
            results: Vec::new(),
            setup,
        }
    }

    /// The id that the host gave the match.
    pub fn id(&self) -> &str {
        &self.setup.id
    }

    /// The players' names, in seat order.
    pub fn names(&self) -> &[String] {
        &self.setup.names
    }

    /// Gives a seat another name, as when somebody takes over from a bot.
    ///
    /// # Errors
    /// The seat is not at the table, or the name is over [`MAX_NAME_CHARS`].
    pub fn rename(&mut self, seat: Seat, name: &str) -> Result<(), SetupError> {
        setup::check_name(name)?;
        let slot = self.setup.names.get_mut(seat.index());
        name.clone_into(slot.ok_or(SetupError::NoSuchSeat(seat))?);
        Ok(())
    }

    /// The table's rules.
    pub const fn rules(&self) -> &F::Rules {
        &self.setup.rules
    }

    /// The commitment to the secret and the rules (R27).
    pub const fn commitment(&self) -> Commitment {
        self.commitment
    }

    /// How many actions have been played.
    pub const fn version(&self) -> u32 {
        self.version
    }

    /// The hand on the table with every tile showing. It is for referees and audits only.
    pub fn round(&self) -> &F::Round {
        self.current.round()
    }

    /// Each side's score.
    pub fn scores(&self) -> &[u32] {
        self.current.scores()
    }

    /// Which hand of the match is on the table, from 0.
    pub fn hand_number(&self) -> u32 {
        self.current.number()
    }

    /// The seats that have won. There are none until the match has ended.
    pub fn winners(&self) -> SeatSet {
        self.current.winners()
    }

    /// Whether the match goes on.
    pub fn status(&self) -> Status {
        self.turn().map_or(Status::Ended, |_| Status::Active)
    }

    /// The seat on turn, until the match has ended.
    pub fn turn(&self) -> Option<Seat> {
        self.current.turn()
    }

    /// Every finished hand.
    pub fn results(&self) -> &[F::HandResult] {
        &self.results
    }

    /// Every action so far. It is all public.
    pub fn log(&self) -> impl Iterator<Item = &F::LogEntry> {
        self.hands().flat_map(MatchHand::log)
    }

    /// Every move so far, each by the seat that was on turn.
    pub fn moves(&self) -> impl Iterator<Item = F::Action> {
        self.hands().flat_map(MatchHand::actions)
    }

    /// What `seat` may do: nothing unless it is on turn.
    pub fn legal_actions(&self, seat: Seat) -> Vec<F::Action> {
        if self.turn() != Some(seat) {
            return Vec::new();
        }
        self.current.legal_actions()
    }

    /// Plays an action for a seat. If it ends a hand and not the match, it deals the next (R18).
    ///
    /// # Errors
    /// The first [`Refusal`] that holds (R24). The match is then as it was.
    pub fn apply(&mut self, seat: Seat, action: F::Action) -> Result<(), Refusal> {
        self.current.apply(seat, action, self.version + 1)?;
        self.version += 1;
        let Some(result) = self.current.result(self.version) else {
            return Ok(());
        };
        if self.winners() == SeatSet::NONE {
            let next = self.current.next(&self.setup);
            self.earlier
                .push(Arc::new(std::mem::replace(&mut self.current, next)));
        }
        self.results.push(result);
        Ok(())
    }

    /// Plays an action for the seat on turn, as a record's moves are played.
    ///
    /// # Errors
    /// As [`Match::apply`].
    pub fn play(&mut self, action: F::Action) -> Result<(), Refusal> {
        self.apply(self.turn().ok_or(Refusal::GameOver)?, action)
    }

    /// The match as it is and then after each of `moves`, until they run out or one is refused.
    pub fn versions(
        self,
        moves: impl IntoIterator<Item = F::Action>,
    ) -> impl Iterator<Item = Self> {
        let mut moves = moves.into_iter();
        std::iter::successors(Some(self), move |before| {
            let mut game = before.clone();
            game.play(moves.next()?).ok().map(|()| game)
        })
    }

    /// The secret and what goes with it, once the match has ended (R21).
    pub fn proof(&self) -> Option<Proof<F::Rules>> {
        self.turn().is_none().then(|| self.unguarded_proof())
    }

    /// The proof, whether or not the match has ended.
    pub(crate) fn unguarded_proof(&self) -> Proof<F::Rules> {
        Proof {
            secret: self.setup.shuffler.secret,
            contributions: self.setup.shuffler.contributions.clone(),
            rules: *self.rules(),
            commitment: self.commitment,
        }
    }

    /// The first hand whose stated tiles or leader are not what the secret gives.
    pub(crate) fn first_hand_not_from_secret(&self) -> Option<usize> {
        let unstated = self.setup.clone().deals([]);
        self.hands().position(|hand| !hand.is_dealt_by(&unstated))
    }

    /// The hand on the table.
    pub(crate) const fn current_hand(&self) -> &F::Hand {
        &self.current
    }

    /// The hand before the one on the table.
    pub(crate) fn last_hand(&self) -> Option<&F::Hand> {
        self.earlier.last().map(Arc::as_ref)
    }

    /// Each side's score before the first hand.
    pub(crate) fn starting_scores(&self) -> &[u32] {
        &self.setup.scores
    }

    pub(crate) fn hands(&self) -> impl Iterator<Item = &F::Hand> {
        self.earlier.iter().map(Arc::as_ref).chain([&self.current])
    }
}

impl<F: Family> Setup<F> {
    /// Deals the first hand.
    ///
    /// # Errors
    /// Something is past its limit, or does not suit the rules.
    pub fn start(self) -> Result<Match<F>, SetupError> {
        self.check()?;
        Ok(Match::begin(self))
    }
}

/// Shows public facts only, so that a host's logs hold no tile and no secret.
impl<F: Family> fmt::Debug for Match<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Match")
            .field("id", &self.id())
            .field("version", &self.version)
            .field("scores", &self.scores())
            .finish_non_exhaustive()
    }
}
