//! Conceding, and calling a match off.

use dominoes_module::Reveal;
use serde::Deserialize;
use serde_json::json;

use crate::support::{GRACE, TestServer, TestTable};

#[tokio::test]
async fn r41_a_side_concedes_when_both_its_people_agree_and_the_secret_is_shown_and_kept() {
    let mut table = TestTable::playing(4).await;
    table.play_until(|table| table.view().version == 3).await;
    let commitment = table.view().commitment;
    table.concede(&[0, 1]).await;
    assert_eq!(table.room()["seats"][1]["offer"], "concede");
    assert!(table.people[0].latest["reveal"].is_null());
    table.concede(&[3]).await;

    let result = &table.room()["history"][0];
    assert_eq!(
        (&result["conceded"], &result["winnerIds"]),
        (&json!(["p2", "p4"]), &json!(["p1", "p3"]))
    );
    let kept = table
        .server
        .caller
        .get(&table.path("/matches/1"))
        .await
        .body;
    assert_eq!(kept, table.people[2].latest["reveal"]);
    let reveal = Reveal::deserialize(kept).unwrap();
    assert_eq!(
        (
            reveal.record.replay().unwrap().commitment(),
            reveal.record.moves().count()
        ),
        (commitment, 3)
    );

    table.server.restart().await;
    for person in &mut table.people {
        person.connect(&table.server.caller).await.unwrap();
        assert_eq!(
            (person.room()["phase"].as_str(), person.first_move()),
            (Some("ended"), None)
        );
        let late = json!({"act": {"version": 3, "action": {"type": "pass"}}});
        assert_eq!(person.refusal(late).await, "WRONG_PHASE");
    }
    table.sync().await;
    table.rematch().await;
    assert_ne!(table.view().commitment, commitment);
}

#[tokio::test]
async fn calling_off_needs_every_seated_person_even_one_who_is_away_and_lapses_with_the_hand() {
    let mut table = TestTable::playing(2).await;
    let call_off = json!({"offer": {"to": "callOff"}});
    let watcher = table.add(true).await;
    assert_eq!(table.people[watcher].refusal(&call_off).await, "NOT_SEATED");
    table.send_ok(0, call_off.clone()).await;
    table
        .play_until(|table| table.view().hand_number == 1)
        .await;
    assert!(table.room()["seats"][0]["offer"].is_null());

    table.drop_connection(1).await;
    table.wait(GRACE).await;
    table.send_ok(0, call_off.clone()).await;
    assert_eq!(table.room()["phase"], "playing");
    table.reconnect(1).await;
    table.send_ok(1, call_off).await;
    assert_eq!(table.room()["history"][0]["calledOff"], true);
    assert!(table.people[watcher].latest["reveal"]["proof"]["secret"].is_string());
    let standings = table
        .server
        .caller
        .get(&table.path("/standings"))
        .await
        .body;
    assert_eq!(standings, json!({"people": [], "pairs": [], "rivals": []}));
}

#[tokio::test]
async fn among_three_sides_play_goes_on_while_two_are_left_and_one_has_a_person() {
    for (people, winners) in [(2, json!(["p3"])), (1, json!([]))] {
        let new_room = json!({"style": "all-fives", "seats": 3});
        let mut table = TestTable::open(TestServer::start(&[]).await, new_room, people).await;
        table.start().await;
        table.contribute().await;
        for person in 0..people {
            assert_eq!(table.room()["phase"], "playing");
            table.concede(&[person]).await;
        }
        assert_eq!(table.room()["history"][0]["winnerIds"], winners);
    }
}

#[tokio::test]
async fn one_of_three_people_concedes_and_the_match_ends_once_the_others_agree() {
    let new_room = json!({"style": "all-fives", "seats": 3});
    let table = TestTable::open(TestServer::start(&[]).await, new_room, 3).await;
    let mut table = table.dealt().await;
    table.concede(&[0]).await;
    for person in [1, 2] {
        assert_eq!(table.people[person].room()["seats"][0]["offer"], "concede");
        table
            .send_ok(person, json!({"offer": {"to": "callOff"}}))
            .await;
    }
    let result = &table.room()["history"][0];
    assert_eq!(
        (&result["conceded"], &result["winnerIds"]),
        (&json!(["p1"]), &json!([]))
    );
    let people = &table.get("/standings").await["people"];
    assert_eq!(people.as_array().unwrap().len(), 1);
    assert_eq!(people[0]["names"], json!(["Person 1"]));
}
