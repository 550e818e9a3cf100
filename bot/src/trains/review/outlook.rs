//! What a position is worth to each seat, with every hand showing.

use dominoes_engine::SeatSet;
use dominoes_engine::trains::{Action, MAX_SEATS, Match};

use crate::base::review::outlook::{Outlook, playout_stream, playouts_after, rounded};
use crate::base::rng::Rng;
use crate::trains::normal::weights_of;
use crate::trains::position::Position;
use crate::trains::win_chance::Standing;

/// The outlook after `moves`, where `dealt` is the match before the hand's first move. Each bot sees
/// only its own tiles, and the boneyard is shuffled every time, so a lucky draw shows when it is
/// drawn. `None` if the rules refuse a move.
pub fn outlook(dealt: &Match, moves: &[Action], seed: u64) -> Option<Outlook> {
    let (rules, mut round) = (dealt.rules(), *dealt.round());
    for &action in moves {
        round.apply(round.public().turn()?, action).ok()?;
    }
    let standing = Standing::of(&dealt.view(SeatSet::NONE));
    let start = Position::of_round(&round, round.stock());
    let playouts = playouts_after(moves.len());
    let [mut chances, mut points, mut hands_won] = [[0.0; MAX_SEATS]; 3];
    for playout in 0..playouts {
        let mut stock = dealt.round().stock().to_vec();
        Rng::new(seed, playout_stream(dealt.hand_number(), playout)).shuffle(&mut stock);
        stock.retain(|tile| round.stock().contains(tile));
        let mut position = Position::new(&start.public, start.hands, &stock);
        position.plans = start.plans;
        position.play_to_end(weights_of(rules.style()));
        let scores = position.scores();
        for (seat, chance) in standing.chances_after(&scores).into_iter().enumerate() {
            chances[seat] += chance;
            points[seat] += scores[seat] as f32;
        }
        if let Some(winner) = position.public.first_out() {
            hands_won[winner.index()] += 1.0;
        }
    }
    let means = |sums: [f32; MAX_SEATS]| {
        let sums = sums.into_iter().take(rules.seat_count());
        sums.map(|sum| rounded(sum / playouts as f32)).collect()
    };
    Some(Outlook {
        chances: means(chances),
        points: means(points),
        hands_won: means(hands_won),
    })
}
