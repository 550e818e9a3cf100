//! A match with every tile showing, and who may know which.

use std::sync::{Arc, OnceLock};

use dominoes_engine::{Action, Match, Outcome, Record, RecordError, Round, Showdown};
use game_leak_scan::{Hidden, Moment, Place, Secret, Viewer};

use super::manifest::{DREW, ENDED, OPENING, PASSED, PLAYED, SHOWDOWN};

/// A match's deals and moves, which all of its positions share.
pub(super) struct World {
    pub record: Record,
    /// The hands that were reached. The record may hold later deals too.
    pub hands: Vec<PlayedHand>,
}

pub(super) struct PlayedHand {
    /// The step at which the hand was dealt.
    pub dealt_at: usize,
    /// The hand before its first move.
    pub opening: Round,
    /// The hand after its last recorded move.
    pub closing: Round,
}

/// A match at one step.
#[derive(Clone)]
pub struct Position {
    pub(super) world: Arc<World>,
    pub(super) moment: Moment,
    step: usize,
    game: OnceLock<Match>,
}

/// Whether each position keeps its `Match` from the start, or replays the record when it is asked.
/// A `Match` holds the results of all its hands, so keeping one for every step of a long record takes
/// memory that grows as the square of its length.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Caching {
    Eager,
    Lazy,
}

impl World {
    /// Plays `record` from `game`, its opening, and gives the positions from step `from` on.
    pub fn play(
        record: Record,
        mut game: Match,
        from: usize,
        caching: Caching,
    ) -> Result<Vec<Position>, RecordError> {
        let mut hands = Vec::new();
        let mut steps = Vec::new();
        let mut last = None;
        let mut add_step = |game: &Match, last: Option<Action>| {
            let kept = (caching == Caching::Eager).then(|| game.clone());
            steps.push((moment(game, last), game.version() as usize, kept));
        };
        for (number, recorded) in record.hands.iter().enumerate() {
            if game.round().number() as usize != number {
                break;
            }
            let dealt_at = game.version() as usize;
            let opening = *game.round();
            let mut closing = opening;
            for &action in &recorded.moves {
                if game.version() as usize >= from {
                    add_step(&game, last);
                }
                let seat = closing.turn();
                closing.apply(seat, action).map_err(RecordError::bad)?;
                game.play(action).map_err(RecordError::bad)?;
                last = Some(action);
            }
            hands.push(PlayedHand {
                dealt_at,
                opening,
                closing,
            });
        }
        add_step(&game, last);
        let world = Arc::new(Self { record, hands });
        let position = |(moment, step, kept): (_, _, Option<Match>)| Position {
            world: Arc::clone(&world),
            moment,
            step,
            game: kept.map_or_else(OnceLock::new, OnceLock::from),
        };
        Ok(steps.into_iter().map(position).collect())
    }
}

fn moment(game: &Match, last: Option<Action>) -> Moment {
    let (rules, round) = (game.rules(), game.round());
    let phase = match last {
        None => OPENING,
        Some(_) if game.turn().is_none() => ENDED,
        // Like the deal, a hand-over leaves nothing on the table.
        Some(Action::HandOver) => OPENING,
        Some(_) if round.ends().is_empty() => SHOWDOWN,
        Some(Action::Draw) => DREW,
        Some(Action::Pass) => PASSED,
        Some(_) => PLAYED,
    };
    Moment::new(
        rules.style().id(),
        rules.seat_count(),
        round.number().into(),
        phase,
    )
    .with_turn(game.turn().map(|seat| seat.index()))
}

impl Position {
    /// The engine's state.
    pub fn game(&self) -> &Match {
        self.game.get_or_init(|| {
            let record = &self.world.record;
            let mut game = record.opening().expect("the record has been played");
            for action in record.moves().take(self.step) {
                game.play(action).expect("the record has been played");
            }
            game
        })
    }

    /// The record of the match up to here.
    pub fn record(&self) -> Record {
        let mut record = self.world.record.clone();
        let number = self.hand_number();
        record.hands.truncate(number + 1);
        let played = self.step - self.world.hands[number].dealt_at;
        record.hands[number].moves.truncate(played);
        record
    }

    pub(super) fn hand_number(&self) -> usize {
        self.moment.round as usize
    }

    /// Every hand so far, as it was left or as it stands.
    pub(super) fn rounds(&self) -> impl Iterator<Item = &Round> {
        let earlier = &self.world.hands[..self.hand_number()];
        let earlier = earlier.iter().map(|hand| &hand.closing);
        earlier.chain([self.game().round()])
    }

    pub(super) fn hidden(&self, viewer: Viewer) -> Hidden {
        let mut hidden = Hidden::default();
        for round in self.rounds() {
            let number = round.number().into();
            let others = round
                .rules()
                .seats()
                .filter(|seat| !viewer.holds(seat.index()));
            for seat in others.filter(|_| !is_turned_up(round)) {
                for tile in round.hand(seat).iter() {
                    hidden.piece(number, tile.index(), Place::Hand(seat.index()));
                }
            }
            for (position, tile) in round.stock().iter().enumerate() {
                hidden.piece(number, tile.index(), Place::Stock(position));
            }
        }
        if let Some(secret) = self.world.record.secret {
            hidden.secret(Secret::new("the match's secret", secret.reveal()));
        }
        hidden.mask(self.game().commitment().to_string());
        hidden.mask(self.game().commitment().fingerprint());
        hidden
    }
}

/// R18, R19: whether the hand has ended in a count, at which each seat's pips are told.
pub(super) fn is_counted(round: &Round) -> bool {
    let ending = round.ending();
    ending.is_some_and(|ending| ending.outcome != Outcome::Target)
}

/// R18: whether the tiles left in the hands have been shown.
pub(super) fn is_turned_up(round: &Round) -> bool {
    is_counted(round) && round.rules().showdown() == Showdown::Tiles
}
