//! A match with every tile showing, and who may know which.

use std::sync::{Arc, OnceLock};

use dominoes_engine::LineGames;
use dominoes_engine::family::{Family, Match, Record, TableRules};
use game_leak_scan::{Hidden, Moment, Place, Secret, Viewer};

use super::family::{AuditedFamily, PlayedHand, seats};

/// A match's deals and moves, which all of its positions share.
pub(super) struct World<F: Family> {
    pub record: Record<F>,
    /// The hands that were reached. The record may hold later deals too.
    pub hands: Vec<PlayedHand<F>>,
}

/// A match at one step.
#[derive(Clone)]
pub struct Position<F: Family = LineGames> {
    pub(super) world: Arc<World<F>>,
    pub(super) moment: Moment,
    step: usize,
    game: OnceLock<Box<Match<F>>>,
}

/// Whether each position keeps its `Match` from the start, or replays the record when it is asked.
/// A `Match` holds the results of all its hands, so keeping one for every step of a long record takes
/// memory that grows as the square of its length.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Caching {
    Eager,
    Lazy,
}

impl<F: AuditedFamily> World<F> {
    /// Plays `record` from `game`, its opening, and gives the positions from step `from` on.
    ///
    /// A twin's match stands still from the first move that the engine refuses. The viewer can see
    /// that, so an engine whose rules tell more of a hand than the audit allows is reported.
    pub fn play(
        record: Record<F>,
        mut game: Match<F>,
        from: usize,
        caching: Caching,
    ) -> Vec<Position<F>> {
        let mut hands = vec![played_hand(&game)];
        let mut steps = Vec::new();
        let mut add_step = |game: &Match<F>, last: Option<F::Action>| {
            let kept = (caching == Caching::Eager).then(|| Box::new(game.clone()));
            steps.push((moment(game, last), game.version() as usize, kept));
        };
        let (mut last, mut is_refused) = (None, false);
        for (step, action) in record.moves().enumerate() {
            if step >= from {
                add_step(&game, last);
            }
            is_refused = is_refused || !play_move(&mut game, &mut hands, action);
            last = if is_refused { last } else { Some(action) };
        }
        add_step(&game, last);
        let world = Arc::new(Self { record, hands });
        let position = |(moment, step, kept): (_, _, Option<_>)| Position {
            world: Arc::clone(&world),
            moment,
            step,
            game: kept.map_or_else(OnceLock::new, OnceLock::from),
        };
        steps.into_iter().map(position).collect()
    }
}

fn played_hand<F: AuditedFamily>(game: &Match<F>) -> PlayedHand<F> {
    PlayedHand {
        number: game.hand_number(),
        dealt_at: game.version() as usize,
        deal: F::deal(game),
        opening: *game.round(),
        closing: *game.round(),
    }
}

/// Tells whether the move was accepted. A match goes straight on to its next deal, so the last of
/// `hands` is played beside it.
fn play_move<F: AuditedFamily>(
    game: &mut Match<F>,
    hands: &mut Vec<PlayedHand<F>>,
    action: F::Action,
) -> bool {
    let (Some(seat), Some(hand)) = (game.turn(), hands.last_mut()) else {
        return false;
    };
    let played = F::apply(&mut hand.closing, seat, action).and_then(|()| game.apply(seat, action));
    if game.hand_number() != hand.number {
        hands.push(played_hand(game));
    }
    played.is_ok()
}

fn moment<F: AuditedFamily>(game: &Match<F>, last: Option<F::Action>) -> Moment {
    Moment::new(
        F::style_id(game.rules().style()),
        game.rules().seat_count(),
        game.hand_number().into(),
        F::phase(game, last),
    )
    .with_turn(game.turn().map(|seat| seat.index()))
}

impl<F: AuditedFamily> Position<F> {
    /// The engine's state.
    pub fn game(&self) -> &Match<F> {
        self.game.get_or_init(|| {
            let record = &self.world.record;
            let mut game = record.opening().expect("the record has been played");
            for action in record.moves().take(self.step) {
                game.play(action).expect("the record has been played");
            }
            Box::new(game)
        })
    }

    /// The record of the match up to here.
    pub fn record(&self) -> Record<F> {
        let mut record = self.world.record.clone();
        let number = self.hand_number();
        record.hands.truncate(number + 1);
        if let Some(hand) = record.hands.get_mut(number) {
            let played = self.step - self.world.hands[number].dealt_at;
            hand.moves.truncate(played);
        }
        record
    }

    pub(super) fn hand_number(&self) -> usize {
        self.moment.round as usize
    }

    /// Every hand so far, as it was left or as it stands.
    fn rounds(&self) -> impl Iterator<Item = &F::Round> {
        let earlier = &self.world.hands[..self.hand_number()];
        let earlier = earlier.iter().map(|hand| &hand.closing);
        earlier.chain([self.game().round()])
    }

    pub(super) fn hidden(&self, viewer: Viewer) -> Hidden {
        let mut hidden = Hidden::default();
        let others = seats(&self.world.record.rules).filter(|seat| !viewer.holds(seat.index()));
        for (number, round) in (0..).zip(self.rounds()) {
            for seat in others.clone().filter(|_| !F::is_turned_up(round)) {
                for tile in F::hand(round, seat) {
                    hidden.piece(number, tile.index(), Place::Hand(seat.index()));
                }
            }
            for (position, tile) in F::stock(round).iter().enumerate() {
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

#[cfg(test)]
mod tests {
    use dominoes_engine::Secret;
    use dominoes_engine::trains::{Action, Match, Style};

    use super::{Caching, World};

    #[test]
    fn a_twin_stands_still_from_a_move_that_the_engine_refuses() {
        let mut game = Match::new(Style::MexicanTrain.into(), Secret::new([1; 32]));
        for _ in 0..4 {
            let action = game.round().legal_actions().next().unwrap();
            game.play(action).unwrap();
        }
        let (_, mut record) = game.stop();
        record.hands[0].moves.insert(2, Action::Stop);
        let opening = record.opening().unwrap();
        let positions = World::play(record, opening, 0, Caching::Eager);
        let versions = positions.iter().map(|position| position.game().version());
        assert_eq!(Vec::from_iter(versions), [0, 1, 2, 2, 2, 2]);
    }
}
