//! Twin worlds: other tiles or another secret, the same public moves, the real engine.

use dominoes_engine::family::{Record, RecordedHand};
use dominoes_engine::{Commitment, Secret};
use game_leak_scan::{Dice, Twin, Vary, Viewer};

use super::{
    family::AuditedFamily,
    solver::Solution,
    world::{Caching, Position, World},
};

/// How many deals beyond the one in play a twin replaces.
const LATER_DEALS: usize = 2;

pub(super) fn twin<F: AuditedFamily>(
    position: &Position<F>,
    viewer: Viewer,
    vary: Vary,
    rng: &mut Dice,
) -> Twin<Position<F>> {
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
            let deal = F::random_deal(&record.rules, record.hands.len() as u32, rng);
            let unplayed = deal.map(|deal| RecordedHand::new(deal, Vec::new()));
            record.hands.extend(unplayed);
        }
    }
    let from = position.world.hands[first_changed].dealt_at;
    record.opening().map_or(Twin::NotFound, |game| {
        Twin::Found(World::play(record, game, from, Caching::Eager))
    })
}

/// Deals each hand from `first` on in another way, where there is one. Fails if none changed.
fn rearrange<F: AuditedFamily>(
    record: &mut Record<F>,
    real: &World<F>,
    first: usize,
    viewer: Viewer,
    rng: &mut Dice,
) -> Result<(), Twin<Position<F>>> {
    let mut outcome = Err(Twin::Deduced);
    for (hand, played) in record.hands.iter_mut().zip(&real.hands).skip(first) {
        match F::another_deal(played, hand, viewer, rng) {
            Solution::Another(deal) => {
                hand.deal = deal;
                outcome = Ok(());
            }
            Solution::Unknown => outcome = outcome.or(Err(Twin::NotFound)),
            Solution::Unique => {}
        }
    }
    outcome
}
