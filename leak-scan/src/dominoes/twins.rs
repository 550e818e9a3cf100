//! Twin worlds: other tiles or another secret, the same public moves, the real engine.

use dominoes_engine::{Commitment, Match, Record, RecordedHand, Secret};
use game_leak_scan::{Dice, Twin, Vary, Viewer};

use super::{
    solver::{Solution, Solver},
    world::{Caching, Position, World},
};

/// How many deals beyond the one in play a twin replaces.
const LATER_DEALS: usize = 2;

pub(super) fn twin(
    position: &Position,
    viewer: Viewer,
    vary: Vary,
    rng: &mut Dice,
) -> Twin<Position> {
    // A record states its deals and any leader drawn by lot, so a new secret changes neither.
    let mut record = position.record();
    let first_changed = match vary {
        Vary::Round => position.hand_number(),
        Vary::Match | Vary::Secret => 0,
    };
    if vary == Vary::Secret {
        let secret = Secret::new(rng.bytes());
        record.secret = Some(secret);
        record.commitment = Some(Commitment::new(secret, &record.rules));
    } else if let Err(no_twin) = rearrange(&mut record, &position.world, first_changed, viewer, rng)
    {
        return no_twin;
    }
    if vary != Vary::Secret {
        for _ in 0..LATER_DEALS {
            let other = Match::new(record.rules, Secret::new(rng.bytes()));
            let deal = other.round().deal().with_leader(None);
            record.hands.push(RecordedHand::new(deal, Vec::new()));
        }
    }
    let from = position.world.hands[first_changed].dealt_at;
    let played = record
        .opening()
        .and_then(|game| World::play(record, game, from, Caching::Eager));
    played.map_or(Twin::NotFound, Twin::Found)
}

/// Deals each hand from `first` on in another way, where there is one. Fails if none changed.
fn rearrange(
    record: &mut Record,
    real: &World,
    first: usize,
    viewer: Viewer,
    rng: &mut Dice,
) -> Result<(), Twin<Position>> {
    let mut outcome = Err(Twin::Deduced);
    for (hand, played) in record.hands.iter_mut().zip(&real.hands).skip(first) {
        match Solver::new(played.opening, &hand.moves, viewer).solve(rng) {
            Solution::Another(deal) => {
                hand.deal = deal.with_leader(hand.deal.leader());
                outcome = Ok(());
            }
            Solution::Unknown => outcome = outcome.or(Err(Twin::NotFound)),
            Solution::Unique => {}
        }
    }
    outcome
}
