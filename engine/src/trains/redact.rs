//! The one place where a match of a train game becomes a view.

use crate::base::game::{Match, MatchHand};
use crate::base::seat::{Seat, SeatSet};
use crate::trains::action::Action;
use crate::trains::family::TrainGames;
use crate::trains::match_hand::TrainHand;
use crate::trains::result::HandResult;
use crate::trains::tableau::Tableau;
use crate::trains::tally::totals;
use crate::trains::view::{DealView, OwnTiles, PlayerView, View};

pub(super) fn view(
    game: &Match<TrainGames>,
    viewer: SeatSet,
    first_hand: u32,
    results: Vec<HandResult>,
) -> View {
    let (rules, current, last) = (game.rules(), game.current_hand(), game.last_hand());
    let replayed = Tableau::from_log(rules, &current.start, current.log());
    let (tableau, public) = replayed.expect("the log was played");
    let viewer_ids = Vec::from_iter(rules.seats().filter(|&seat| viewer.contains(seat)));
    let deals = last.into_iter().chain([current]).map(|hand| {
        let was_seated = hand.number() >= first_hand;
        deal_view(hand, if was_seated { &viewer_ids } else { &[] })
    });
    let players = rules.seats().map(|seat| PlayerView {
        id: seat,
        name: game.names()[seat.index()].clone(),
        hand: viewer.contains(seat).then(|| game.round().hand(seat)),
        hand_count: public.hand_count(seat),
    });
    let own_turn = game.turn().filter(|&seat| viewer.contains(seat));
    View {
        id: game.id().to_owned(),
        version: game.version(),
        status: game.status(),
        rules: *rules,
        commitment: game.commitment(),
        players: players.collect(),
        active_player_index: game.turn().map(Seat::index),
        active_player_id: game.turn(),
        hand_number: game.hand_number(),
        scores: game.scores().to_vec(),
        tableau,
        stock_count: public.stock_count(),
        legal_actions: own_turn.map_or_else(Vec::new, |seat| game.legal_actions(seat)),
        deals: deals.collect(),
        log: [last.map_or(&[][..], TrainHand::log), current.log()].concat(),
        results,
        winner_ids: game.winners().iter().collect(),
        viewer_ids,
    }
}

fn deal_view(hand: &TrainHand, viewer_ids: &[Seat]) -> DealView {
    let (first, log) = (&hand.at_first_move, hand.log().iter());
    let draws = log.filter(|entry| entry.action == Action::Draw);
    let drawers = draws.map(|entry| entry.player_id);
    let own = |&seat: &Seat| OwnTiles::new(seat, first.hand(seat), drawers.clone(), first.stock());
    DealView {
        start: hand.start,
        scores: totals(&hand.tallies_at_deal),
        own: viewer_ids.iter().map(own).collect(),
    }
}
