//! A match: hands one after another, with the scores, the secret and the log.

mod hand;
mod redact;
mod setup;
mod state;

use std::fmt;
use std::sync::Arc;

pub(crate) use self::hand::MatchHand;
pub use self::setup::{MAX_NAME_CHARS, Setup, SetupError};
pub use self::state::STATE_VERSION;
use crate::base::seat::Seat;
use crate::base::secret::{Commitment, Secret};
use crate::base::status::Status;
use crate::line::action::Action;
use crate::line::log::LogEntry;
use crate::line::proof::Proof;
use crate::line::refusal::Refusal;
use crate::line::result::HandResult;
use crate::line::round::Round;
use crate::line::rules::Rules;
use crate::line::side::Side;
use crate::line::standing::Standing;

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
pub struct Match {
    setup: Setup,
    commitment: Commitment,
    version: u32,
    /// Finished hands are shared, since they never change and a match is often cloned.
    earlier: Vec<Arc<MatchHand>>,
    current: MatchHand,
    results: Vec<HandResult>,
}

impl Match {
    /// Deals the first hand. [`Setup`] has the other ways to start.
    pub fn new(rules: Rules, secret: Secret) -> Self {
        Self::begin(Setup::new(rules, secret))
    }

    fn begin(setup: Setup) -> Self {
        Self {
            commitment: Commitment::new(setup.shuffler.secret, &setup.rules),
            version: 0,
            earlier: Vec::new(),
            current: MatchHand::deal(&setup, Standing::new(&setup.rules, &setup.scores)),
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
    pub const fn rules(&self) -> &Rules {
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
    pub const fn round(&self) -> &Round {
        &self.current.round
    }

    /// Each side's score.
    pub fn scores(&self) -> &[u32] {
        self.round().scores()
    }

    /// The side that has won (R19, R20).
    pub const fn winner(&self) -> Option<Side> {
        self.round().standing().winner()
    }

    /// Whether the match goes on.
    pub fn status(&self) -> Status {
        self.turn().map_or(Status::Ended, |_| Status::Active)
    }

    /// The seat on turn, until the match has ended.
    pub fn turn(&self) -> Option<Seat> {
        self.round()
            .ending()
            .is_none()
            .then_some(self.round().turn())
    }

    /// Every finished hand.
    pub fn results(&self) -> &[HandResult] {
        &self.results
    }

    /// Every action so far. It is all public.
    pub fn log(&self) -> impl Iterator<Item = &LogEntry> {
        self.hands().flat_map(|hand| &hand.log)
    }

    /// What `seat` may do: nothing unless it is on turn.
    pub fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        if self.turn() != Some(seat) {
            return Vec::new();
        }
        self.round().legal_actions().collect()
    }

    /// Plays an action for a seat. If it ends a hand and not the match, it deals the next (R18).
    ///
    /// # Errors
    /// The first [`Refusal`] that holds (R24). The match is then as it was.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.current.apply(seat, action, self.version + 1)?;
        self.version += 1;
        let Some(result) = self.current.result(self.version) else {
            return Ok(());
        };
        if self.winner().is_none() {
            let next = MatchHand::deal(&self.setup, *self.round().standing());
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
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        self.apply(self.round().turn(), action)
    }

    /// The match as it is and then after each of `moves`, until they run out or one is refused.
    pub fn versions(self, moves: impl IntoIterator<Item = Action>) -> impl Iterator<Item = Self> {
        let mut moves = moves.into_iter();
        std::iter::successors(Some(self), move |before| {
            let mut game = before.clone();
            game.play(moves.next()?).ok().map(|()| game)
        })
    }

    /// The secret and what goes with it, once the match has ended (R21).
    pub fn proof(&self) -> Option<Proof> {
        self.winner().map(|_| self.unguarded_proof())
    }

    /// The proof, whether or not the match has ended.
    pub(crate) fn unguarded_proof(&self) -> Proof {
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
        self.hands().position(|hand| {
            let fair = MatchHand::deal(&unstated, hand.standing_at_deal);
            let (fair, stated) = (fair.round.deal(), hand.round.deal());
            fair.hands() != stated.hands()
                || fair.leader() != stated.leader()
                || (stated.stock_is_ordered() && fair.stock() != stated.stock())
        })
    }

    /// Whether the hand on the table got its leader by lot.
    pub(crate) const fn led_by_lot(&self) -> bool {
        self.current.led_by_lot
    }

    /// Each side's score before the first hand.
    pub(crate) fn starting_scores(&self) -> &[u32] {
        &self.setup.scores
    }

    pub(crate) fn hands(&self) -> impl Iterator<Item = &MatchHand> {
        self.earlier.iter().map(Arc::as_ref).chain([&self.current])
    }
}

impl Setup {
    /// Deals the first hand.
    ///
    /// # Errors
    /// Something is past its limit, or does not suit the rules.
    pub fn start(self) -> Result<Match, SetupError> {
        self.check()?;
        Ok(Match::begin(self))
    }
}

/// Shows public facts only, so that a host's logs hold no tile and no secret.
impl fmt::Debug for Match {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Match")
            .field("id", &self.id())
            .field("version", &self.version)
            .field("scores", &self.scores())
            .finish_non_exhaustive()
    }
}
