//! The animal that each person has as a face.

use std::collections::BTreeSet;

use dominoes_protocol::Animal;
use serde_json::{Value, json};

use crate::support::{TestServer, TestTable};

fn pick(animal: &str) -> Value {
    json!({"pickAnimal": {"animal": animal}})
}

/// Returns everybody's animal, those of the seated people first.
fn animals(table: &TestTable) -> Vec<String> {
    let list = |key: &str| table.room()[key].as_array().unwrap().iter();
    let people = list("seats").map(|seat| &seat["person"]);
    let people = people
        .chain(list("spectators"))
        .filter(|person| !person.is_null());
    people
        .map(|person| person["animal"].as_str().unwrap().to_owned())
        .collect()
}

fn are_distinct(animals: &[String]) -> bool {
    BTreeSet::from_iter(animals).len() == animals.len()
}

#[tokio::test]
async fn a_face_is_picked_on_joining_or_later_and_is_kept() {
    let new_room = json!({"style": "dominican", "animal": "owl"});
    let mut table = TestTable::open(TestServer::start(&[]).await, new_room, 1).await;
    let second = table.join(json!({"name": "East", "animal": "owl"})).await;
    table.people.push(second);
    table.sync().await;
    assert_eq!(animals(&table), ["owl", "owl"]);

    table.send_ok(1, pick("pig")).await;
    assert_eq!(table.people[1].refusal(pick("yeti")).await, "BAD_REQUEST");
    table.disconnect_all().await;
    table.server.restart().await;
    table.reconnect(0).await;
    assert_eq!(animals(&table), ["owl", "pig"]);
}

#[tokio::test]
async fn a_match_keeps_the_faces_that_it_ended_with() {
    let mut table = TestTable::playing(2).await;
    table.send_ok(0, pick("owl")).await;
    table.play_until(|table| table.view().version == 4).await;
    table.send_ok(0, pick("pig")).await;
    table.concede(&[1]).await;
    table.send_ok(0, pick("dog")).await;
    let past = table.get("/matches").await;
    for stints in [&table.room()["stints"], &past["past"][0]["stints"]] {
        let mut stints = stints.as_array().unwrap().iter();
        let own = stints.find(|stint| stint["personId"] == 1).unwrap();
        assert_eq!(own["animal"], "pig");
    }
}

#[tokio::test]
async fn those_who_pick_none_differ_and_change_only_to_make_way_for_a_pick() {
    let mut table = TestTable::lobby(Animal::ALL.len() - 1).await;
    let before = animals(&table);
    assert!(are_distinct(&before), "{before:?}");
    table.people.pop().unwrap().leave().await;
    table.sync().await;
    assert_eq!(animals(&table), before[..6]);

    table.send_ok(5, pick(&before[0])).await;
    let after = animals(&table);
    assert!(are_distinct(&after), "{after:?}");
    assert_eq!((&after[1..5], &after[5]), (&before[1..5], &before[0]));
}

#[tokio::test]
async fn with_more_people_than_animals_those_in_seats_still_differ() {
    let mut table = TestTable::lobby(2 * Animal::ALL.len()).await;
    for watcher in 4..table.people.len() {
        let id = table.room()["seats"][3]["person"]["id"].as_u64().unwrap();
        table.send_ok(id as usize - 1, json!({"stand": {}})).await;
        table.send_ok(watcher, json!({"sit": {"seat": "p4"}})).await;
        assert!(are_distinct(&animals(&table)[..4]), "{watcher}");
    }
}
