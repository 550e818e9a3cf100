//! The one place where a match of a line game becomes a view.

use crate::base::game::Match;
use crate::base::seat::{Seat, SeatSet};
use crate::line::action::Action;
use crate::line::family::LineGames;
use crate::line::line_of_play::Line;
use crate::line::match_hand::LineHand;
use crate::line::public_hand::PublicHand;
use crate::line::result::HandResult;
use crate::line::view::{DealView, OwnTiles, PlayerView, View};

pub(super) fn view(
    game: &Match<LineGames>,
    viewer: SeatSet,
    first_hand: u32,
    results: Vec<HandResult>,
) -> View {
    let current = game.current_hand();
    let public = PublicHand::after(game.rules(), &[], &current.log);
    let rules = game.rules();
    let round = game.round();
    let viewer_ids: Vec<Seat> = rules
        .seats()
        .filter(|&seat| viewer.contains(seat))
        .collect();
    let last = game.last_hand();
    let recent = last.into_iter().chain([current]);
    let seats_in = |hand: &LineHand| {
        if hand.round.number() < first_hand {
            &[][..]
        } else {
            &viewer_ids
        }
    };
    let own_turn = game.turn().filter(|&seat| viewer.contains(seat));
    View {
        id: game.id().to_owned(),
        version: game.version(),
        status: game.status(),
        rules: *rules,
        commitment: game.commitment(),
        players: rules
            .seats()
            .map(|seat| player(game, seat, viewer, &public))
            .collect(),
        active_player_index: game.turn().map(Seat::index),
        active_player_id: game.turn(),
        hand_number: round.number(),
        scores: round.scores().to_vec(),
        line: Line::from_log(rules, &current.log),
        stock_count: public.stock_count(),
        legal_actions: own_turn.map_or_else(Vec::new, |seat| game.legal_actions(seat)),
        deals: recent.map(|hand| deal_view(hand, seats_in(hand))).collect(),
        log: [last.map_or(&[][..], |hand| &hand.log), &current.log].concat(),
        results,
        winner_ids: game.winners().iter().collect(),
        viewer_ids,
    }
}

fn player(game: &Match<LineGames>, seat: Seat, viewer: SeatSet, public: &PublicHand) -> PlayerView {
    PlayerView {
        id: seat,
        name: game.names()[seat.index()].clone(),
        side: game.rules().side_of(seat),
        hand: viewer.contains(seat).then(|| game.round().hand(seat)),
        hand_count: public.hand_count(seat),
        passed_on: public.passed_on(seat),
    }
}

fn deal_view(hand: &LineHand, viewer_ids: &[Seat]) -> DealView {
    let deal = hand.round.deal();
    let draws = hand.log.iter().filter(|entry| entry.action == Action::Draw);
    let drawers = draws.map(|entry| entry.player_id);
    let own = viewer_ids.iter().map(|&seat| {
        let dealt = deal.hands()[seat.index()];
        OwnTiles::new(seat, dealt, drawers.clone(), deal.stock())
    });
    DealView {
        hand: hand.round.number(),
        leader_id: hand.round.leader(),
        forced_lead: deal.leader().is_none(),
        scores: hand.standing_at_deal.scores().to_vec(),
        stake: hand.standing_at_deal.stake(),
        own: own.collect(),
    }
}
