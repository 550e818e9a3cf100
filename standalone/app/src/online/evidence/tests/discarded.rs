//! Deals that were not played out: which are counted, and what the check says of a stopped match.

use dominoes_protocol::Offer;

use super::scene::{
    called_off, conceded_by, discarded_in_words, make_first_move, played_by_bots, verdict_of,
};
use super::*;

/// What a server, or the player, does with a deal that has just been shuffled.
type Fate = fn(&mut Scene);

/// Everybody has had two turns, in the first hand.
fn is_under_way(game: &Match) -> bool {
    game.version() == 8
}

/// The verdict on an honest rematch that the player plays out, and the count that it tells.
fn rematch(scene: &mut Scene) -> (Verdict, u32) {
    scene.rematch();
    let record = scene.play(scene.deal());
    let finished = scene.finish(&record);
    (verdict_of(&finished), discarded_in_words(&finished))
}

#[test]
fn every_deal_that_is_thrown_away_is_counted_until_one_is_played() {
    let disguises: [Fate; 14] = [
        |_| {},
        |scene| scene.room.match_number += 1,
        |scene| {
            scene.room.phase = Phase::Lobby;
            scene.room.commitment = None;
            scene.send(None, None);
        },
        |scene| scene.show(&scene.deal()),
        |scene| {
            let empty = Record::new(scene.room.rules);
            assert_eq!(scene.verdict(&empty), Verdict::Failed)
        },
        |scene| _ = scene.end(&scene.deal(), &conceded_by(1)),
        |scene| {
            scene.seat = None;
            scene.end(&scene.deal(), &called_off());
        },
        |scene| _ = scene.end(&played_by_bots(scene.deal()), &MatchResult::default()),
        |scene| {
            let game = scene.play_until(is_under_way);
            scene.end(&game, &conceded_by(1));
        },
        |scene| {
            let game = scene.play_until(is_under_way);
            scene.end(&played_by_bots(game), &MatchResult::default());
        },
        // The server says that the others want to call it off, and the player agrees.
        |scene| {
            scene.show(&scene.deal());
            scene.offer(Some(Offer::CallOff));
            scene.end(&scene.deal(), &called_off());
        },
        |scene| {
            let game = scene.play_until(is_under_way);
            scene.offer(Some(Offer::CallOff));
            scene.offer(None);
            scene.end(&game, &called_off());
        },
        // An offer lapses with its hand.
        |scene| {
            scene.offer(Some(Offer::CallOff));
            let game = scene.play_until(|game| game.results().len() == 1);
            scene.end(&game, &called_off());
        },
        // A move that is asked for again and again is one move.
        |scene| {
            let game = scene.play_until(|game| game.turn() == Some(P1));
            (0..100).for_each(|_| scene.show_and_move(&game));
            scene.end(&played_by_bots(game), &MatchResult::default());
        },
    ];
    for (index, disguise) in disguises.into_iter().enumerate() {
        let mut scene = Scene::new(Style::Dominican);
        (1..=5).for_each(|secret| scene.shuffle(secret));
        disguise(&mut scene);
        // A deal that got no contribution from the browser neither adds to the count nor clears it.
        scene.seat = Some(P1);
        scene.commit(6);
        assert_eq!(rematch(&mut scene), (Verdict::Unproven, 5), "{index}");
        assert_eq!(rematch(&mut scene), (Verdict::Fair, 0), "{index}");
    }
}

#[test]
fn a_match_that_is_only_watched_does_not_clear_the_count() {
    let mut scene = Scene::shuffled();
    scene.seat = None;
    let update = scene.commitment_update(2);
    scene.deliver(&update);
    assert_eq!(scene.verdict_on(scene.deal()), Verdict::Unproven);
    assert_eq!(rematch(&mut scene), (Verdict::Unproven, 1));
}

#[test]
fn the_browser_gives_nothing_to_a_deal_that_it_was_told_had_ended() {
    let mut scene = Scene::new(Style::Dominican);
    let seals = scene.commit(1);
    scene.finish(&Record::new(scene.room.rules));
    assert!(!scene.show_seals(seals));
}

#[test]
fn a_table_that_breaks_before_the_first_move_is_counted_once_at_the_next() {
    let mut broken = Scene::shuffled();
    broken.shuffle(2);
    let mut next = Scene::new(Style::Dominican);
    next.discarded_elsewhere = broken.saved.pass_on_discarded();
    assert_eq!(rematch(&mut next), (Verdict::Unproven, 2));
    assert_eq!(broken.saved.pass_on_discarded(), 0);
    assert_eq!(next.saved.pass_on_discarded(), 0);

    broken.shuffle(3);
    assert_eq!(broken.saved.pass_on_discarded(), 3);
}

#[test]
fn a_match_that_is_paused_at_one_table_is_nothing_to_another() {
    let mut paused = Scene::shuffled();
    paused.play_until(is_under_way);
    assert_eq!(paused.saved.pass_on_discarded(), 0);
}

#[test]
fn a_match_that_the_player_gives_up_is_fair_and_so_is_the_next() {
    let offer = |to| ClientMessage::Offer { to: Some(to) };
    let cases = [
        (offer(Offer::CallOff), called_off()),
        (offer(Offer::Concede), conceded_by(0)),
        // The queue has given the seat back by the time that the browser hears of the end.
        (ClientMessage::Stand {}, called_off()),
        (ClientMessage::Stand {}, conceded_by(0)),
    ];
    for (message, result) in cases {
        let mut scene = Scene::shuffled();
        let game = scene.play_until(is_under_way);
        scene.act(&message);
        let finished = scene.end(&game, &result);
        assert_eq!(verdict_of(&finished), Verdict::Fair, "{result:?}");
        assert_eq!(finished.seen(), Some(game.stop().1));
        assert_eq!(rematch(&mut scene), (Verdict::Fair, 0), "{result:?}");
    }
}

#[test]
fn a_bot_that_stands_in_for_a_while_costs_neither_match_its_proof() {
    let mut scene = Scene::shuffled();
    let record = play_out(scene.deal(), <[_]>::first, |game| {
        if !(8..16).contains(&game.version()) {
            scene.show_and_move(game);
        }
    });
    assert_eq!(scene.verdict(&record), Verdict::Fair);
    assert_eq!(rematch(&mut scene), (Verdict::Fair, 0));
}

#[test]
fn a_match_that_others_stop_never_fails_and_can_be_reviewed() {
    let cases = [
        (conceded_by(1), Verdict::Fair),
        (conceded_by(0), Verdict::Unproven),
        (called_off(), Verdict::Unproven),
    ];
    // The player was released, removed, away or on another device, and comes back in any seat.
    for seat in [None, Some(P1), Some(Seat::ALL[1])] {
        for (result, verdict) in &cases {
            let mut scene = Scene::shuffled();
            let mut game = scene.play_until(is_under_way);
            make_first_move(&mut game);
            scene.seat = seat;
            let finished = scene.end(&game, result);
            assert_eq!(verdict_of(&finished), *verdict, "{result:?}");
            assert_eq!(finished.seen(), Some(game.stop().1));
        }
    }
}

#[test]
fn a_match_that_is_stopped_before_the_player_moves_is_not_called_fair() {
    for result in [conceded_by(1), called_off()] {
        let mut scene = Scene::shuffled();
        let finished = scene.end(&scene.deal(), &result);
        assert_eq!(verdict_of(&finished), Verdict::Unproven);
    }
}

#[test]
fn a_seat_that_is_taken_in_mid_match_never_fails() {
    for (seat, verdict) in [(P1, Verdict::Fair), (Seat::ALL[2], Verdict::Unproven)] {
        let mut scene = Scene::shuffled();
        let record = play_out(scene.deal(), <[_]>::first, |game| {
            // The player sees the deal, stands, and sits again from the second hand.
            scene.show_view(match game.version() {
                0 => game.view(P1),
                _ => game.view_since(seat, 1),
            });
        });
        assert!(record.hands.len() > 1);
        assert_eq!(scene.verdict(&record), verdict);
    }
}
