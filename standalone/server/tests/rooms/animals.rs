//! People's faces.

use std::collections::BTreeSet;

use dominoes_protocol::Animal;
use serde_json::{Value, json};

use crate::support::{Host, Party};

fn pick(animal: &str) -> Value {
    json!({"pickAnimal": {"animal": animal}})
}

/// Everybody's, those in seats first.
fn animals(party: &Party) -> Vec<String> {
    let list = |key: &str| party.room()[key].as_array().unwrap().iter();
    let people = list("seats").map(|it| &it["person"]);
    let people = people.chain(list("spectators")).filter(|it| !it.is_null());
    people
        .map(|it| it["animal"].as_str().unwrap().to_owned())
        .collect()
}

fn are_distinct(animals: &[String]) -> bool {
    BTreeSet::from_iter(animals).len() == animals.len()
}

#[tokio::test]
async fn a_face_is_picked_at_the_door_or_later_and_is_kept() {
    let table = json!({"style": "dominican", "animal": "owl"});
    let mut party = Party::gather(Host::start(&[]).await, table, 1).await;
    let second = party.join(json!({"name": "East", "animal": "owl"})).await;
    party.people.push(second);
    party.sync().await;
    assert_eq!(animals(&party), ["owl", "owl"]);

    party.tell(1, pick("pig")).await;
    assert_eq!(party.people[1].refusal(pick("yeti")).await, "BAD_REQUEST");
    party.go_home().await;
    party.host.restart().await;
    party.reconnect(0).await;
    assert_eq!(animals(&party), ["owl", "pig"]);
}

#[tokio::test]
async fn a_match_keeps_the_faces_that_it_ended_with() {
    let mut party = Party::playing(2).await;
    party.tell(0, pick("owl")).await;
    party.play_until(|it| it.view().version == 4).await;
    party.tell(0, pick("pig")).await;
    party.concede(&[1]).await;
    party.tell(0, pick("dog")).await;
    let past = party.get("/matches").await;
    for stints in [&party.room()["stints"], &past["past"][0]["stints"]] {
        let mut stints = stints.as_array().unwrap().iter();
        let own = stints.find(|it| it["personId"] == 1).unwrap();
        assert_eq!(own["animal"], "pig");
    }
}

#[tokio::test]
async fn those_who_pick_none_differ_and_change_only_to_make_way_for_a_pick() {
    let mut party = Party::lobby(Animal::ALL.len() - 1).await;
    let before = animals(&party);
    assert!(are_distinct(&before), "{before:?}");
    party.people.pop().unwrap().leave().await;
    party.sync().await;
    assert_eq!(animals(&party), before[..6]);

    party.tell(5, pick(&before[0])).await;
    let after = animals(&party);
    assert!(are_distinct(&after), "{after:?}");
    assert_eq!((&after[1..5], &after[5]), (&before[1..5], &before[0]));
}

#[tokio::test]
async fn with_more_people_than_animals_those_in_seats_still_differ() {
    let mut party = Party::lobby(2 * Animal::ALL.len()).await;
    for watcher in 4..party.people.len() {
        let id = party.room()["seats"][3]["person"]["id"].as_u64().unwrap();
        party.tell(id as usize - 1, json!({"stand": {}})).await;
        party.tell(watcher, json!({"sit": {"seat": "p4"}})).await;
        assert!(are_distinct(&animals(&party)[..4]), "{watcher}");
    }
}
