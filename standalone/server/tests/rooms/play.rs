//! Moves, races, spectators and playing again.

use dominoes_engine::{Action, Seat};
use serde_json::json;

use crate::support::Party;

#[tokio::test]
async fn each_socket_is_shown_its_own_hand_and_no_other() {
    let mut party = Party::playing(4).await;
    party.add(true).await;
    for (index, person) in party.people.iter().enumerate() {
        let players = person.view().players;
        let shown = players.iter().filter(|player| player.hand.is_some());
        let shown: Vec<Seat> = shown.map(|player| player.id).collect();
        assert_eq!(shown, Vec::from_iter(Seat::new(index)));
    }
}

#[tokio::test]
async fn only_the_seat_on_turn_can_move_whatever_the_message_says() {
    let mut party = Party::playing(4).await;
    let spectator = party.add(true).await;
    let leader = party.on_turn().unwrap();
    let lead = party.people[leader].first_move().unwrap();
    let mut forged = lead.clone();
    forged["act"]["seat"] = Seat::ALL[leader].id().into();

    let other = &mut party.people[(leader + 1) % 4];
    assert_eq!(other.refusal(forged).await, "BAD_REQUEST");
    assert_eq!(other.refusal(&lead).await, "NOT_YOUR_TURN");
    assert_eq!(party.people[spectator].refusal(&lead).await, "NOT_SEATED");
    let pass = json!({"act": {"version": 0, "action": Action::Pass}});
    assert_eq!(party.people[leader].refusal(pass).await, "CANNOT_PASS");
    party.tell(leader, lead).await;
    assert_eq!(party.view().version, 1);
}

/// Drawing twice running is legal, so only the version stops a double tap from drawing two.
#[tokio::test]
async fn a_double_tap_or_two_tabs_at_once_make_one_move() {
    let mut party = Party::lobby(2).await;
    let rules = json!({"setRules": {"style": "all-fives", "seats": 2}});
    party.tell(0, rules).await;
    party.start().await;
    party.contribute().await;
    let mut draws = 0;
    for version in 0..40 {
        let on_turn = party.on_turn().unwrap();
        let person = &mut party.people[on_turn];
        let message = person.first_move().unwrap();
        draws += usize::from(message["act"]["action"]["type"] == "draw");
        let mut tab = person.twin();
        tab.connect(&party.host.caller).await.unwrap();

        tokio::join!(person.send(&message), tab.send(&message));
        tokio::join!(person.send(&message), tab.send(&message));
        let refusals = [person.sync().await, tab.sync().await].concat();
        assert_eq!(refusals, ["STALE_VERSION"; 3]);

        tab.socket.as_mut().unwrap().close(None).await.unwrap();
        tab.closing().await;
        party.wait(1000).await;
        assert_eq!(party.view().version, version + 1);
    }
    assert!(draws > 1, "{draws} draws");
}

#[tokio::test]
async fn of_two_who_reach_for_one_seat_one_gets_it() {
    let mut party = Party::lobby(3).await;
    let sit = json!({"sit": {"seat": "p4"}});
    let [_, first, second] = &mut party.people[..] else {
        unreachable!()
    };
    let (one, other) = tokio::join!(first.refusal(&sit), second.refusal(&sit));
    assert_eq!(one + &other, "SEAT_TAKEN");
}

#[tokio::test]
async fn somebody_who_reconnects_has_their_seat_and_all_that_they_missed() {
    let mut party = Party::playing(4).await;
    party.play_until(|it| it.on_turn() == Some(2)).await;
    let before = party.people[1].view();
    party.cut(1).await;
    party.play_until(|it| it.on_turn().is_none()).await;
    party.reconnect(1).await;

    let after = party.people[1].view();
    assert_eq!(after.players[1].hand, before.players[1].hand);
    assert_eq!(after.version, before.version + 3);
    assert_eq!(after.log, party.view().log);
    assert_eq!(party.on_turn(), Some(1));
}

#[tokio::test]
async fn a_seat_taken_in_a_match_shows_nothing_until_the_next_deal() {
    let mut party = Party::playing(2).await;
    let (late, later) = (party.add(true).await, party.add(true).await);
    let sit = json!({"sit": {"seat": "p3"}});
    party.tell(late, sit.clone()).await;
    assert_eq!(party.room()["seats"][2]["claimedBy"]["name"], "Person 3");
    assert_eq!(party.people[later].refusal(&sit).await, "SEAT_TAKEN");
    let move_over = json!({"sit": {"seat": "p4"}});
    assert_eq!(party.people[1].refusal(move_over).await, "WRONG_PHASE");

    while party.view().hand_number == 0 {
        assert_eq!(party.people[late].view(), party.people[later].view());
        party.step().await;
    }
    let view = party.people[late].view();
    assert_eq!(view.viewer_ids, [Seat::ALL[2]]);
    assert_eq!(view.players[2].name, "Person 3");
    assert_eq!((view.deals[0].own.len(), view.deals[1].own.len()), (0, 1));
    assert_eq!(party.room()["seats"][2]["bot"], json!(null));
}

#[tokio::test]
async fn somebody_who_stands_up_sees_no_more_and_a_bot_plays_on() {
    let mut party = Party::playing(2).await;
    party.tell(1, json!({"stand": {}})).await;
    assert_eq!(party.people[1].view().viewer_ids, []);
    party.tell(1, json!({"sit": {"seat": "p2"}})).await;
    assert_eq!(party.people[1].view().viewer_ids, []);
    assert_eq!(party.room()["seats"][1]["bot"], "normal");
    party.play_until(|it| it.view().version == 5).await;
}

#[tokio::test]
async fn leaving_erases_no_result() {
    let mut party = Party::playing(3).await;
    party.play_until(|it| it.view().hand_number == 1).await;
    let results = party.view().results;
    party.people[2].leave().await;
    party.sync().await;
    assert_eq!(party.view().results, results);

    party.finish().await;
    let (view, reveal) = (party.view(), party.people[0].latest["reveal"].clone());
    party.people[1].leave().await;
    party.play_again().await;
    let result = json!([{
        "number": 1, "names": ["Person 1", "Person 2", "Person 3", "Bot 4"],
        "scores": view.scores, "winnerIds": view.winner_ids,
        "personIds": [1, 2, 3, null], "botFinished": ["p3"],
    }]);
    assert_eq!(party.room()["matchNumber"], 2);
    assert_eq!(party.room()["history"], result);
    let kept = party.host.caller.get(&party.path("/matches/1")).await;
    assert_eq!(kept.body, reveal);
}

#[tokio::test]
async fn a_rematch_waits_for_everybody_and_keeps_people_seats_and_rules() {
    let mut party = Party::playing(2).await;
    party.add(true).await;
    let (first, room) = (party.view(), party.room().clone());
    party.finish().await;
    party.tell(0, json!({"playAgain": {}})).await;
    assert_eq!(party.room()["phase"], "ended");
    assert_eq!(party.room()["seats"][1]["duty"], "playAgain");
    party.tell(1, json!({"playAgain": {}})).await;
    party.contribute().await;

    let second = party.view();
    assert_eq!((second.version, &second.scores), (0, &vec![0, 0]));
    assert_ne!(second.id, first.id);
    for kept in ["rules", "seats", "spectators", "teams"] {
        assert_eq!(party.room()[kept], room[kept]);
    }
}
