//! The one place where a match becomes a view.

use super::{Hand, Match};
use crate::action::Action;
use crate::line::Line;
use crate::seat::{Seat, SeatSet};
use crate::view::{DealView, OwnTiles, PlayerView, View};

impl Match {
    /// What a seat, or a set of seats, may know. [`SeatSet::NONE`] is a spectator.
    ///
    /// ```
    /// use dominoes_engine::{Match, Seat, Secret, Style};
    ///
    /// let game = Match::new(Style::Dominican.into(), Secret::random());
    /// let view = game.view(Seat::ALL[0]);
    /// assert_eq!(view.players[0].hand.map(|hand| hand.len()), Some(7));
    /// assert_eq!(view.players[1].hand, None);
    /// ```
    pub fn view(&self, viewer: impl Into<SeatSet>) -> View {
        self.view_for(viewer.into())
    }

    fn view_for(&self, viewer: SeatSet) -> View {
        let (rules, round, winner) = (self.rules(), self.round(), self.winner());
        let viewer_ids: Vec<Seat> = rules
            .seats()
            .filter(|&seat| viewer.contains(seat))
            .collect();
        let last = self.earlier.last().map(|hand| &**hand);
        let recent = last.into_iter().chain([&self.current]);
        let own_turn = self.turn().filter(|&seat| viewer.contains(seat));
        View {
            id: self.id().to_owned(),
            version: self.version,
            status: self.status(),
            rules: *rules,
            commitment: self.commitment,
            players: rules
                .seats()
                .map(|seat| self.player(seat, viewer))
                .collect(),
            active_player_index: self.turn().map(Seat::index),
            active_player_id: self.turn(),
            hand_number: round.number(),
            scores: round.scores().to_vec(),
            line: Line::from_log(rules, &self.current.log),
            stock_count: round.stock().len(),
            legal_actions: own_turn.map_or_else(Vec::new, |seat| self.legal_actions(seat)),
            deals: recent.map(|hand| deal_view(hand, &viewer_ids)).collect(),
            log: [last.map_or(&[][..], |hand| &hand.log), &self.current.log].concat(),
            results: self.results.clone(),
            winner_ids: rules
                .seats()
                .filter(|&seat| Some(rules.side_of(seat)) == winner)
                .collect(),
            viewer_ids,
        }
    }

    fn player(&self, seat: Seat, viewer: SeatSet) -> PlayerView {
        let (hand, passed_on) = (
            self.round().hand(seat),
            self.current.passed_on[seat.index()],
        );
        PlayerView {
            id: seat,
            name: self.names()[seat.index()].clone(),
            side: self.rules().side_of(seat),
            hand: viewer.contains(seat).then_some(hand),
            hand_count: hand.len(),
            passed_on: (0..10)
                .filter(|number| passed_on >> number & 1 == 1)
                .collect(),
        }
    }
}

fn deal_view(hand: &Hand, viewer_ids: &[Seat]) -> DealView {
    let deal = hand.round.deal();
    let draws = hand
        .log
        .iter()
        .filter(|entry| entry.action == Action::Draw)
        .zip(deal.stock());
    let own = viewer_ids.iter().map(|&seat| {
        let own_draws = draws.clone().filter(|(entry, _)| entry.player_id == seat);
        OwnTiles {
            player_id: seat,
            dealt: deal.hands()[seat.index()],
            drawn: own_draws.map(|(_, &tile)| tile).collect(),
        }
    });
    DealView {
        hand: hand.round.number(),
        leader_id: hand.round.leader(),
        forced_lead: deal.leader().is_none(),
        scores: hand.scores_before.clone(),
        own: own.collect(),
    }
}
