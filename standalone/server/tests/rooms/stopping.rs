//! Conceding, and calling a match off.

use dominoes_module::Reveal;
use serde::Deserialize;
use serde_json::json;

use crate::support::{GRACE, Host, Party};

#[tokio::test]
async fn r41_a_side_concedes_when_both_its_people_agree_and_the_secret_is_shown_and_kept() {
    let mut party = Party::playing(4).await;
    party.play_until(|party| party.view().version == 3).await;
    let commitment = party.view().commitment;
    party.concede(&[0, 1]).await;
    assert_eq!(party.room()["seats"][1]["offer"], "concede");
    assert!(party.people[0].latest["reveal"].is_null());
    party.concede(&[3]).await;

    let result = &party.room()["history"][0];
    assert_eq!(
        (&result["conceded"], &result["winnerIds"]),
        (&json!(["p2", "p4"]), &json!(["p1", "p3"]))
    );
    let kept = party.host.caller.get(&party.path("/matches/1")).await.body;
    assert_eq!(kept, party.people[2].latest["reveal"]);
    let reveal = Reveal::deserialize(kept).unwrap();
    assert_eq!(
        (
            reveal.record.replay().unwrap().commitment(),
            reveal.record.moves().count()
        ),
        (commitment, 3)
    );

    party.host.restart().await;
    for person in &mut party.people {
        person.connect(&party.host.caller).await.unwrap();
        assert_eq!(
            (person.room()["phase"].as_str(), person.first_move()),
            (Some("ended"), None)
        );
        let late = json!({"act": {"version": 3, "action": {"type": "pass"}}});
        assert_eq!(person.refusal(late).await, "WRONG_PHASE");
    }
    party.sync().await;
    party.rematch().await;
    assert_ne!(party.view().commitment, commitment);
}

#[tokio::test]
async fn calling_off_needs_every_seated_person_even_one_who_is_away_and_lapses_with_the_hand() {
    let mut party = Party::playing(2).await;
    let call_off = json!({"offer": {"to": "callOff"}});
    let watcher = party.add(true).await;
    assert_eq!(party.people[watcher].refusal(&call_off).await, "NOT_SEATED");
    party.tell(0, call_off.clone()).await;
    party
        .play_until(|party| party.view().hand_number == 1)
        .await;
    assert!(party.room()["seats"][0]["offer"].is_null());

    party.cut(1).await;
    party.wait(GRACE).await;
    party.tell(0, call_off.clone()).await;
    assert_eq!(party.room()["phase"], "playing");
    party.reconnect(1).await;
    party.tell(1, call_off).await;
    assert_eq!(party.room()["history"][0]["calledOff"], true);
    assert!(party.people[watcher].latest["reveal"]["proof"]["secret"].is_string());
    let standings = party.host.caller.get(&party.path("/standings")).await.body;
    assert_eq!(standings, json!({"people": [], "pairs": [], "rivals": []}));
}

#[tokio::test]
async fn among_three_sides_play_goes_on_while_two_are_left_and_one_has_a_person() {
    for (people, winners) in [(2, json!(["p3"])), (1, json!([]))] {
        let table = json!({"style": "all-fives", "seats": 3});
        let mut party = Party::gather(Host::start(&[]).await, table, people).await;
        party.start().await;
        party.contribute().await;
        for person in 0..people {
            assert_eq!(party.room()["phase"], "playing");
            party.concede(&[person]).await;
        }
        assert_eq!(party.room()["history"][0]["winnerIds"], winners);
    }
}

#[tokio::test]
async fn one_of_three_people_concedes_and_the_match_ends_once_the_others_agree() {
    let table = json!({"style": "all-fives", "seats": 3});
    let party = Party::gather(Host::start(&[]).await, table, 3).await;
    let mut party = party.dealt().await;
    party.concede(&[0]).await;
    for person in [1, 2] {
        assert_eq!(party.people[person].room()["seats"][0]["offer"], "concede");
        party
            .tell(person, json!({"offer": {"to": "callOff"}}))
            .await;
    }
    let result = &party.room()["history"][0];
    assert_eq!(
        (&result["conceded"], &result["winnerIds"]),
        (&json!(["p1"]), &json!([]))
    );
    let people = &party.get("/standings").await["people"];
    assert_eq!(people.as_array().unwrap().len(), 1);
    assert_eq!(people[0]["names"], json!(["Person 1"]));
}
