//! Moves, races, spectators and playing again.

use dominoes_engine::{Action, Seat};
use serde_json::json;

use crate::support::TestTable;

#[tokio::test]
async fn each_socket_is_shown_its_own_hand_and_no_other() {
    let mut table = TestTable::playing(4).await;
    table.add(true).await;
    for (index, person) in table.people.iter().enumerate() {
        let players = person.view().players;
        let shown = players.iter().filter(|player| player.hand.is_some());
        let shown: Vec<Seat> = shown.map(|player| player.id).collect();
        assert_eq!(shown, Vec::from_iter(Seat::ALL.get(index).copied()));
    }
}

#[tokio::test]
async fn only_the_seat_on_turn_can_move_whatever_the_message_says() {
    let mut table = TestTable::playing(4).await;
    let spectator = table.add(true).await;
    let leader = table.on_turn().unwrap();
    let lead = table.people[leader].first_move().unwrap();
    let mut forged = lead.clone();
    forged["act"]["seat"] = Seat::ALL[leader].id().into();

    let other = &mut table.people[(leader + 1) % 4];
    assert_eq!(other.refusal(forged).await, "BAD_REQUEST");
    assert_eq!(other.refusal(&lead).await, "NOT_YOUR_TURN");
    assert_eq!(table.people[spectator].refusal(&lead).await, "NOT_SEATED");
    let pass = json!({"act": {"version": 0, "action": Action::Pass}});
    assert_eq!(table.people[leader].refusal(pass).await, "CANNOT_PASS");
    table.send_ok(leader, lead).await;
    assert_eq!(table.view().version, 1);
}

/// Drawing twice running is legal, so only the version stops a double tap from drawing two.
#[tokio::test]
async fn a_double_tap_or_two_tabs_at_once_make_one_move() {
    let mut table = TestTable::lobby(2).await;
    let rules = json!({"setRules": {"style": "all-fives", "seats": 2}});
    table.send_ok(0, rules).await;
    table.start().await;
    table.contribute().await;
    let mut draws = 0;
    for version in 0..40 {
        let on_turn = table.on_turn().unwrap();
        let person = &mut table.people[on_turn];
        let message = person.first_move().unwrap();
        draws += usize::from(message["act"]["action"]["type"] == "draw");
        let mut tab = person.another_tab();
        tab.connect(&table.server.caller).await.unwrap();

        tokio::join!(person.send(&message), tab.send(&message));
        tokio::join!(person.send(&message), tab.send(&message));
        let refusals = [person.sync().await, tab.sync().await].concat();
        assert_eq!(refusals, ["STALE_VERSION"; 3]);

        tab.socket.as_mut().unwrap().close(None).await.unwrap();
        tab.errors_until_closed().await;
        table.wait(1000).await;
        assert_eq!(table.view().version, version + 1);
    }
    assert!(draws > 1, "{draws} draws");
}

#[tokio::test]
async fn of_two_who_reach_for_one_seat_one_gets_it() {
    let mut table = TestTable::lobby(3).await;
    let sit = json!({"sit": {"seat": "p4"}});
    let [_, first, second] = &mut table.people[..] else {
        unreachable!()
    };
    let (one, other) = tokio::join!(first.refusal(&sit), second.refusal(&sit));
    assert_eq!(one + &other, "SEAT_TAKEN");
}

#[tokio::test]
async fn somebody_who_reconnects_has_their_seat_and_all_that_they_missed() {
    let mut table = TestTable::playing(4).await;
    table.play_until(|table| table.on_turn() == Some(2)).await;
    let before = table.people[1].view();
    table.drop_connection(1).await;
    table.play_until(|table| table.on_turn().is_none()).await;
    table.reconnect(1).await;

    let after = table.people[1].view();
    assert_eq!(after.players[1].hand, before.players[1].hand);
    assert_eq!(after.version, before.version + 3);
    assert_eq!(after.log, table.view().log);
    assert_eq!(table.on_turn(), Some(1));
}

#[tokio::test]
async fn a_seat_taken_in_a_match_shows_nothing_until_the_next_deal() {
    let mut table = TestTable::playing(2).await;
    let (late, later) = (table.add(true).await, table.add(true).await);
    let sit = json!({"sit": {"seat": "p3"}});
    table.send_ok(late, sit.clone()).await;
    assert_eq!(table.room()["seats"][2]["claimedBy"]["name"], "Person 3");
    assert_eq!(table.people[later].refusal(&sit).await, "SEAT_TAKEN");
    let move_over = json!({"sit": {"seat": "p4"}});
    assert_eq!(table.people[1].refusal(move_over).await, "WRONG_PHASE");

    while table.view().hand_number == 0 {
        assert_eq!(table.people[late].view(), table.people[later].view());
        table.step().await;
    }
    let view = table.people[late].view();
    assert_eq!(view.viewer_ids, [Seat::ALL[2]]);
    assert_eq!(view.players[2].name, "Person 3");
    assert_eq!((view.deals[0].own.len(), view.deals[1].own.len()), (0, 1));
    assert_eq!(table.room()["seats"][2]["bot"], json!(null));
}

#[tokio::test]
async fn somebody_who_stands_up_sees_no_more_and_a_bot_plays_on() {
    let mut table = TestTable::playing(2).await;
    table.send_ok(1, json!({"stand": {}})).await;
    assert_eq!(table.people[1].view().viewer_ids, []);
    table.send_ok(1, json!({"sit": {"seat": "p2"}})).await;
    assert_eq!(table.people[1].view().viewer_ids, []);
    assert_eq!(table.room()["seats"][1]["bot"], "normal");
    table.play_until(|table| table.view().version == 5).await;
}

#[tokio::test]
async fn leaving_erases_no_result() {
    let mut table = TestTable::playing(3).await;
    table
        .play_until(|table| table.view().hand_number == 1)
        .await;
    let results = table.view().results;
    table.people[2].leave().await;
    table.sync().await;
    assert_eq!(table.view().results, results);

    table.finish().await;
    let view = table.view();
    let reveal = table.people[0].latest["reveal"].clone();
    table.people[1].leave().await;
    table.play_again().await;
    let result = json!([{
        "number": 1, "names": ["Person 1", "Person 2", "Person 3", "Bot 4"],
        "scores": view.scores, "winnerIds": view.winner_ids,
        "personIds": [1, 2, 3, null], "botFinished": ["p3"],
    }]);
    assert_eq!(table.room()["matchNumber"], 2);
    assert_eq!(table.room()["history"], result);
    let kept = table.server.caller.get(&table.path("/matches/1")).await;
    assert_eq!(kept.body, reveal);
}

#[tokio::test]
async fn a_rematch_waits_for_everybody_and_keeps_people_seats_and_rules() {
    let mut table = TestTable::playing(2).await;
    table.add(true).await;
    let first = table.view();
    let room = table.room().clone();
    table.finish().await;
    table.send_ok(0, json!({"playAgain": {}})).await;
    assert_eq!(table.room()["phase"], "ended");
    assert_eq!(table.room()["seats"][1]["duty"], "playAgain");
    table.send_ok(1, json!({"playAgain": {}})).await;
    table.contribute().await;

    let second = table.view();
    assert_eq!((second.version, &second.scores), (0, &vec![0, 0]));
    assert_ne!(second.id, first.id);
    for kept in ["rules", "seats", "spectators", "teams"] {
        assert_eq!(table.room()[kept], room[kept]);
    }
}
