//! The samples against the log, and against the real hands.

use dominoes_engine::trains::{Action, Match, PublicHand, Round, Rules, Style, TileSet, View};
use dominoes_engine::{Seat, Secret};

use super::Sampler;
use super::slots::hidden_slots;
use crate::base::matching::match_tiles;
use crate::base::rng::Rng;
use crate::trains::seat_view::SeatView;

/// Every position of a hand of random moves, at tables where much is drawn and the boneyard runs out.
fn positions() -> impl Iterator<Item = Match> {
    let tables = [
        (Style::MexicanTrain, 3),
        (Style::MexicanTrain, 8),
        (Style::ChickenFoot, 5),
    ];
    tables.into_iter().flat_map(|(style, seats)| {
        let rules = Rules::new(style, seats, [("rounds", "1"), ("set", "double-nine")]).unwrap();
        let mut rng = Rng::new(1, 0);
        let first = Match::new(rules, Secret::new([3; 32]));
        std::iter::successors(Some(first), move |game| {
            let mut next = game.clone();
            next.play(rng.pick_counted(game.round().legal_actions())?)
                .unwrap();
            next.turn().map(|_| next)
        })
    })
}

/// Whether a seat that holds `hand` now could have made its draws and passes: every tile that was
/// playable at one of them must have been drawn since.
fn fits_the_log(view: &View, seat: Seat, hand: TileSet) -> bool {
    let (start, log) = (&view.deals[0].start, view.hand_log());
    (0..log.len()).all(|at| {
        let entry = log[at];
        if entry.player_id != seat || !matches!(entry.action, Action::Draw | Action::Pass) {
            return true;
        }
        let then = PublicHand::after(&view.rules, start, &log[..at]).unwrap();
        let since = log[at..].iter().filter(|entry| entry.player_id == seat);
        let laid: TileSet = since.clone().filter_map(|it| it.action.tile()).collect();
        let draws = since.filter(|entry| entry.action == Action::Draw).count();
        ((hand | laid) & then.playable()).len() <= draws
    })
}

#[test]
fn each_sample_is_a_deal_that_fits_the_draws_and_passes() {
    let mut draws_seen = 0;
    for game in positions().step_by(3) {
        let view = game.view(game.turn().unwrap());
        let own = SeatView::new(&view).unwrap();
        let mut sampler = Sampler::new(&own, 1).unwrap();
        for _ in 0..5 {
            let sample = sampler.next_sample();
            let hands = &sample.hands[..view.rules.seat_count()];
            let round = Round::resume(&own.public, hands, &sample.stock).unwrap();
            assert_eq!(round.hand(own.seat), own.hand);
            for seat in view.rules.seats() {
                assert!(fits_the_log(&view, seat, round.hand(seat)), "{view:?}");
            }
        }
        draws_seen += view
            .log
            .iter()
            .filter(|it| it.action == Action::Draw)
            .count();
    }
    assert!(draws_seen > 100);
}

#[test]
fn the_real_hands_are_never_ruled_out() {
    for game in positions() {
        let view = game.view(game.turn().unwrap());
        let own = SeatView::new(&view).unwrap();
        let slots = hidden_slots(&own).unwrap();
        for seat in view.rules.seats().filter(|&seat| seat != own.seat) {
            let its_slots = slots.iter().filter(|slot| slot.seat == seat);
            let allowed = Vec::from_iter(its_slots.map(|slot| slot.allowed));
            let hand = game.round().hand(seat);
            let placed = match_tiles(&allowed, TileSet::contains, hand, &mut Rng::new(1, 0));
            assert!(placed.is_some(), "{view:?}");
        }
    }
}

#[test]
fn before_any_draw_each_unseen_tile_is_as_likely_as_another() {
    let game = Match::new(Style::MexicanTrain.into(), Secret::new([3; 32]));
    let view = game.view(game.turn().unwrap());
    let own = SeatView::new(&view).unwrap();
    let mut sampler = Sampler::new(&own, 1).unwrap();
    let next = view.rules.next_seat(own.seat).index();
    let hands = Vec::from_iter((0..3_000).map(|_| sampler.next_sample().hands[next]));
    for tile in own.public.unlaid() - own.hand {
        // The hand has 15 of the 75 unseen tiles. The range is over four standard deviations each way.
        let times = hands.iter().filter(|hand| hand.contains(tile)).count();
        assert!((500..700).contains(&times), "{tile}: {times}");
    }
}
