//! A team's name goes with its people, and stays in the result of their match.

use serde_json::{Value, json};

use crate::support::TestTable;

fn name_team(side: usize, name: &str) -> Value {
    json!({"nameTeam": {"side": side, "name": name}})
}

fn swap(a: &str, b: &str) -> Value {
    json!({"swap": {"a": a, "b": b}})
}

#[tokio::test]
async fn a_name_follows_its_people_and_goes_when_they_part() {
    let mut table = TestTable::lobby(2).await;
    table.send_ok(0, name_team(0, "Ours")).await;
    table.send_ok(1, name_team(1, "Theirs")).await;
    table.send_ok(0, swap("p1", "p2")).await;
    assert_eq!(table.room()["teams"], json!(["Theirs", "Ours"]));

    table.add(false).await;
    table.add(false).await;
    let mut table = table.dealt().await;
    table.concede(&[1, 2]).await;
    table.disconnect_all().await;
    table.server.restart().await;
    for person in 0..4 {
        table.reconnect(person).await;
    }
    table.send_ok(0, swap("p1", "p3")).await;
    assert_eq!(table.room()["teams"], json!(["Theirs", "Ours"]));
    table.send_ok(0, swap("p3", "p4")).await;
    assert_eq!(table.room()["teams"], json!(["", ""]));
}

#[tokio::test]
async fn a_name_for_an_empty_side_waits_for_its_people() {
    let mut table = TestTable::lobby(1).await;
    table.send_ok(0, name_team(0, "Ours")).await;
    table.send_ok(0, name_team(1, "Theirs")).await;
    table.send_ok(0, json!({"sit": {"seat": "p2"}})).await;
    assert_eq!(table.room()["teams"], json!(["Theirs", "Ours"]));
    table.add(false).await;
    assert_eq!(table.room()["teams"], json!(["Theirs", "Ours"]));
}

#[tokio::test]
async fn a_result_keeps_its_names_when_the_losers_make_way_and_the_winners_are_renamed() {
    let mut table = TestTable::playing(4).await;
    let winners_stay = json!({"setTable": {"winnersStay": true}});
    table.send_ok(0, winners_stay).await;
    table.send_ok(0, name_team(0, "Ours")).await;
    table.send_ok(1, name_team(1, "Theirs")).await;
    let fifth = table.add(true).await;
    table.send_ok(fifth, json!({"queue": {}})).await;
    table.concede(&[1, 3]).await;
    assert_eq!(table.room()["teams"], json!(["Ours", ""]));

    table.send_ok(0, name_team(0, "Champions")).await;
    let played_as = json!(["Ours", "Theirs"]);
    assert_eq!(table.room()["history"][0]["teams"], played_as);
    let past = table.get("/matches").await;
    assert_eq!(past["past"][0]["result"]["teams"], played_as);
}

#[tokio::test]
async fn a_name_outlasts_somebody_who_stands_up_until_the_match_ends() {
    let mut table = TestTable::playing(3).await;
    table.send_ok(0, name_team(0, "Ours")).await;
    table.send_ok(2, json!({"stand": {}})).await;
    assert_eq!(table.room()["teams"], json!(["Ours", ""]));
    table.concede(&[1]).await;
    assert_eq!(table.room()["teams"], json!(["", ""]));
}
