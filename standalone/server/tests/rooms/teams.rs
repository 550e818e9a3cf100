//! A team's name goes with its people, and stays in the result of their match.

use serde_json::{Value, json};

use crate::support::Party;

fn name_team(side: usize, name: &str) -> Value {
    json!({"nameTeam": {"side": side, "name": name}})
}

fn swap(a: &str, b: &str) -> Value {
    json!({"swap": {"a": a, "b": b}})
}

#[tokio::test]
async fn a_name_follows_its_people_and_goes_when_they_part() {
    let mut party = Party::lobby(2).await;
    party.tell(0, name_team(0, "Ours")).await;
    party.tell(1, name_team(1, "Theirs")).await;
    party.tell(0, swap("p1", "p2")).await;
    assert_eq!(party.room()["teams"], json!(["Theirs", "Ours"]));

    party.add(false).await;
    party.add(false).await;
    let mut party = party.dealt().await;
    party.concede(&[1, 2]).await;
    party.go_home().await;
    party.host.restart().await;
    for person in 0..4 {
        party.reconnect(person).await;
    }
    party.tell(0, swap("p1", "p3")).await;
    assert_eq!(party.room()["teams"], json!(["Theirs", "Ours"]));
    party.tell(0, swap("p3", "p4")).await;
    assert_eq!(party.room()["teams"], json!(["", ""]));
}

#[tokio::test]
async fn a_name_for_an_empty_side_waits_for_its_people() {
    let mut party = Party::lobby(1).await;
    party.tell(0, name_team(0, "Ours")).await;
    party.tell(0, name_team(1, "Theirs")).await;
    party.tell(0, json!({"sit": {"seat": "p2"}})).await;
    assert_eq!(party.room()["teams"], json!(["Theirs", "Ours"]));
    party.add(false).await;
    assert_eq!(party.room()["teams"], json!(["Theirs", "Ours"]));
}

#[tokio::test]
async fn a_result_keeps_its_names_when_the_losers_make_way_and_the_winners_are_renamed() {
    let mut party = Party::playing(4).await;
    let winners_stay = json!({"setTable": {"winnersStay": true}});
    party.tell(0, winners_stay).await;
    party.tell(0, name_team(0, "Ours")).await;
    party.tell(1, name_team(1, "Theirs")).await;
    let fifth = party.add(true).await;
    party.tell(fifth, json!({"queue": {}})).await;
    party.concede(&[1, 3]).await;
    assert_eq!(party.room()["teams"], json!(["Ours", ""]));

    party.tell(0, name_team(0, "Champions")).await;
    let played_as = json!(["Ours", "Theirs"]);
    assert_eq!(party.room()["history"][0]["teams"], played_as);
    let past = party.get("/matches").await;
    assert_eq!(past["past"][0]["result"]["teams"], played_as);
}

#[tokio::test]
async fn a_name_outlasts_somebody_who_stands_up_until_the_match_ends() {
    let mut party = Party::playing(3).await;
    party.tell(0, name_team(0, "Ours")).await;
    party.tell(2, json!({"stand": {}})).await;
    assert_eq!(party.room()["teams"], json!(["Ours", ""]));
    party.concede(&[1]).await;
    assert_eq!(party.room()["teams"], json!(["", ""]));
}
