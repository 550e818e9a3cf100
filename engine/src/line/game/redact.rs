//! The one place where a match becomes a view.

use super::{Match, MatchHand};
use crate::base::seat::{Seat, SeatSet};
use crate::line::action::Action;
use crate::line::line_of_play::Line;
use crate::line::public_hand::PublicHand;
use crate::line::view::{DealView, OwnTiles, PlayerView, View};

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
        self.with_results(self.view_without_results(viewer))
    }

    /// As [`Match::view`], but with `results` empty, so that it costs the same however long the
    /// match. It is for code that looks at every version, and reads [`Match::results`] itself.
    pub fn view_without_results(&self, viewer: impl Into<SeatSet>) -> View {
        self.view_for(viewer.into(), 0)
    }

    /// What somebody may know who took `seat` as hand `first_hand` (from 0) was dealt. They only
    /// watched the hands before it, so of those they get a spectator's view.
    pub fn view_since(&self, seat: Seat, first_hand: u32) -> View {
        let is_seated = self.round().number() >= first_hand;
        let viewer = is_seated.then_some(seat).into_iter().collect();
        self.with_results(self.view_for(viewer, first_hand))
    }

    fn with_results(&self, view: View) -> View {
        let results = self.results.clone();
        View { results, ..view }
    }

    fn view_for(&self, viewer: SeatSet, first_hand: u32) -> View {
        let public = PublicHand::after(self.rules(), &[], &self.current.log);
        let rules = self.rules();
        let round = self.round();
        let winner = self.winner();
        let viewer_ids: Vec<Seat> = rules
            .seats()
            .filter(|&seat| viewer.contains(seat))
            .collect();
        let last = self.earlier.last().map(|hand| &**hand);
        let recent = last.into_iter().chain([&self.current]);
        let seats_in = |hand: &MatchHand| {
            if hand.round.number() < first_hand {
                &[][..]
            } else {
                &viewer_ids
            }
        };
        let own_turn = self.turn().filter(|&seat| viewer.contains(seat));
        View {
            id: self.id().to_owned(),
            version: self.version,
            status: self.status(),
            rules: *rules,
            commitment: self.commitment,
            players: rules
                .seats()
                .map(|seat| self.player(seat, viewer, &public))
                .collect(),
            active_player_index: self.turn().map(Seat::index),
            active_player_id: self.turn(),
            hand_number: round.number(),
            scores: round.scores().to_vec(),
            line: Line::from_log(rules, &self.current.log),
            stock_count: public.stock_count(),
            legal_actions: own_turn.map_or_else(Vec::new, |seat| self.legal_actions(seat)),
            deals: recent.map(|hand| deal_view(hand, seats_in(hand))).collect(),
            log: [last.map_or(&[][..], |hand| &hand.log), &self.current.log].concat(),
            results: Vec::new(),
            winner_ids: rules
                .seats()
                .filter(|&seat| Some(rules.side_of(seat)) == winner)
                .collect(),
            viewer_ids,
        }
    }

    fn player(&self, seat: Seat, viewer: SeatSet, public: &PublicHand) -> PlayerView {
        PlayerView {
            id: seat,
            name: self.names()[seat.index()].clone(),
            side: self.rules().side_of(seat),
            hand: viewer.contains(seat).then(|| self.round().hand(seat)),
            hand_count: public.hand_count(seat),
            passed_on: public.passed_on(seat),
        }
    }
}

fn deal_view(hand: &MatchHand, viewer_ids: &[Seat]) -> DealView {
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
        scores: hand.standing_at_deal.scores().to_vec(),
        stake: hand.standing_at_deal.stake(),
        own: own.collect(),
    }
}
