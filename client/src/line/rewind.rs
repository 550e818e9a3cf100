//! A view as it was at an earlier moment.

use dominoes_engine::{Action, PublicHand, Seat, Status, View};

use super::scene::Scene;
use crate::base::playback::{PlaybackPosition, Timeline};

/// `view` without anything that came after `at`. No move is legal in a past moment.
pub(crate) fn rewind(view: &View, at: PlaybackPosition) -> View {
    let mut then = view.clone();
    if at == view.now() {
        return then;
    }
    let scene = Scene::new(view, at);
    let public = PublicHand::after(&view.rules, &[], scene.log);
    then.version = at.seq;
    then.hand_number = at.hand;
    then.active_player_id = scene.turn;
    then.active_player_index = scene.turn.map(Seat::index);
    then.stock_count = scene.stock;
    then.legal_actions.clear();
    then.log.retain(|entry| entry.seq <= at.seq);
    then.results.retain(|result| result.seq <= at.seq);
    then.deals.retain(|deal| deal.hand <= at.hand);
    if scene.winners.is_empty() {
        then.status = Status::Active;
        then.winner_ids.clear();
    }
    for (player, held) in then.players.iter_mut().zip(&scene.held) {
        player.hand = player.hand.and(held.tiles);
        player.hand_count = held.count;
        player.passed_on = public.passed_on(player.id);
    }
    if let Some(deal) = then.deals.iter_mut().find(|deal| deal.hand == at.hand) {
        // A hand-over changes the leader (R30).
        let first_on_turn = scene.turn.filter(|_| scene.log.is_empty());
        deal.leader_id = first_on_turn.unwrap_or(deal.leader_id);
        for own in &mut deal.own {
            let made = scene
                .log
                .iter()
                .filter(|entry| entry.player_id == own.player_id);
            let draws = made.filter(|entry| entry.action == Action::Draw).count();
            own.drawn.truncate(draws);
        }
    }
    then.line = scene.line;
    then.scores = scene.scores;
    then
}

#[cfg(test)]
mod tests {
    use dominoes_engine::Style;

    use super::*;
    use crate::line::testing::views;

    #[test]
    fn a_past_moment_is_the_view_that_the_engine_gave_then() {
        for (seed, &style) in (0..).zip(Style::ALL) {
            let views = views(style.into(), seed, Seat::ALL[1]);
            for (index, then) in views.iter().enumerate() {
                let reaches = |later: &&View| later.hand_number <= then.hand_number + 1;
                let later = views[index..].iter().take(8).rfind(reaches).unwrap();
                let mut expected = then.clone();
                if later != then {
                    let first = later.deals[0].hand;
                    expected.legal_actions.clear();
                    expected.log.retain(|entry| entry.hand >= first);
                    expected.deals.retain(|deal| deal.hand >= first);
                }
                assert_eq!(rewind(later, then.now()), expected);
            }
        }
    }

    #[test]
    fn a_result_is_of_the_hand_that_ended_and_not_of_the_next_deal() {
        let views = views(Style::Dominican.into(), 1, Seat::ALL[0]);
        let dealt = views.iter().find(|view| view.hand_number == 1).unwrap();
        let shown = rewind(dealt, PlaybackPosition::latest(dealt));
        assert_eq!((shown.hand_number, shown.active_player_id), (0, None));
        assert_eq!(shown.hand_log().len(), dealt.version as usize);
        assert_eq!(shown.players[0].hand, dealt.results[0].showdown[0].tiles);
    }
}
