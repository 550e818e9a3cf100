//! Who is credited with a match, and what the matches add up to.

use serde_json::{Value, json};

use crate::support::{GRACE, TestTable};

/// Formats each row of standings as its names, matches, wins, streak and best streak.
fn rows(list: &Value) -> Vec<String> {
    let format_row = |row: &Value| {
        format!(
            "{} {} {} {} {}",
            row["names"], row["matches"], row["wins"], row["streak"], row["bestStreak"]
        )
    };
    list.as_array()
        .unwrap()
        .iter()
        .map(|row| format_row(row).replace("Person ", "").replace('"', ""))
        .collect()
}

#[tokio::test]
async fn people_and_pairs_have_wins_streaks_and_rivals_that_follow_them_through_a_change_of_name() {
    let mut table = TestTable::playing(4).await;
    table.concede(&[1, 3]).await;
    table.rematch().await;
    table.concede(&[1, 3]).await;
    table
        .send_ok(0, json!({"swap": {"a": "p2", "b": "p3"}}))
        .await;
    table.rematch().await;
    table.concede(&[0, 1]).await;
    table.send_ok(3, json!({"rename": {"name": "D"}})).await;

    let standings = table.get("/standings").await;
    assert_eq!(
        rows(&standings["people"]),
        ["[3] 3 3 3 3", "[1] 3 2 0 2", "[D] 3 1 1 1", "[2] 3 0 0 0"]
    );
    assert_eq!(
        rows(&standings["pairs"]),
        [
            "[1,3] 2 2 2 2",
            "[3,D] 1 1 1 1",
            "[1,2] 1 0 0 0",
            "[2,D] 2 0 0 0"
        ]
    );
    let rivals = standings["rivals"].as_array().unwrap();
    assert!(rivals.contains(&json!({"names": [["Person 1"], ["D"]], "wins": [2, 1]})));
    assert!(rivals.contains(
        &json!({"names": [["Person 1", "Person 3"], ["Person 2", "D"]], "wins": [2, 0]})
    ));
    assert_eq!(standings["people"][0]["shutouts"], 0);
}

#[tokio::test]
async fn a_match_goes_to_whoever_made_the_moves_and_says_if_a_bot_finished_it() {
    let mut table = TestTable::playing(3).await;
    let is_nearly_over = |table: &TestTable| table.view().scores.iter().any(|&score| score >= 70);
    table.play_until(is_nearly_over).await;
    let version = u64::from(table.view().version);
    table.drop_connection(1).await;
    table.send_ok(0, json!({"standIn": {"seat": "p2"}})).await;
    table.send_ok(2, json!({"stand": {}})).await;
    assert_eq!(table.people[0].notice(), "stood Person 3");
    table.finish().await;
    let late = table.add(true).await;
    table.send_ok(late, json!({"sit": {"seat": "p4"}})).await;

    let past = &table.get("/matches").await["past"][0];
    assert_eq!(past["result"]["personIds"], json!([1, 2, 3, null]));
    assert_eq!(past["result"]["botFinished"], json!(["p2", "p3"]));
    let second = past["stints"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|stint| stint["seat"] == "p2");
    let second: Vec<_> = second
        .map(|stint| {
            (
                stint["name"].as_str().unwrap(),
                stint["from"].as_u64().unwrap() > version,
            )
        })
        .collect();
    assert_eq!(second, [("Person 2", false), ("Bot 2", true)]);
    let people = &table.get("/standings").await["people"];
    let by_a_bot = people
        .as_array()
        .unwrap()
        .iter()
        .map(|person| person["botFinished"].as_u64().unwrap());
    assert_eq!((by_a_bot.clone().count(), by_a_bot.sum::<u64>()), (3, 2));
}

#[tokio::test]
async fn somebody_who_never_moved_wins_nothing_and_a_shutout_is_a_rival_left_on_zero() {
    let mut table = TestTable::lobby(2).await;
    table
        .send_ok(
            0,
            json!({"setRules": {"style": "dominican", "options": {"target": 1}}}),
        )
        .await;
    table.start().await;
    table.contribute().await;
    table.drop_connection(1).await;
    table.send_ok(0, json!({"standIn": {"seat": "p2"}})).await;
    table.finish().await;
    table.wait(GRACE).await;
    assert_eq!(
        table.room()["history"][0]["personIds"],
        json!([1, null, null, null])
    );
    let own = &table.get("/standings").await["people"];
    let won = u64::from(table.view().winner_ids[0].index() == 0);
    assert!(table.view().scores.contains(&0));
    assert_eq!(
        (own.as_array().unwrap().len(), &own[0]["shutouts"]),
        (1, &json!(won))
    );
}

#[tokio::test]
async fn every_match_is_listed_twenty_at_a_time_and_counts_for_somebody_who_left_and_came_back() {
    let mut table = TestTable::playing(2).await;
    for _ in 0..21 {
        table.concede(&[0]).await;
        table.rematch().await;
    }
    let numbers = |page: Value| {
        Vec::from_iter(
            page["past"]
                .as_array()
                .unwrap()
                .iter()
                .map(|past| past["result"]["number"].clone()),
        )
    };
    assert_eq!(
        numbers(table.get("/matches").await),
        Vec::from_iter((2..=21).rev())
    );
    assert_eq!(numbers(table.get("/matches?before=2").await), [1]);
    assert_eq!(
        table.get("/matches?before=x").await["error"]["code"],
        "BAD_REQUEST"
    );

    table.people[1].leave().await;
    let former = &table.people[1].token;
    let mut back = table
        .join(json!({"name": "person 2", "formerToken": former}))
        .await;
    assert_eq!(
        rows(&table.get("/standings").await["people"]),
        ["[person 2] 21 21 21 21", "[1] 21 0 0 0"]
    );

    table.concede(&[0]).await;
    back.send_ok(json!({"sit": {"seat": "p2"}})).await;
    table.people[1] = back;
    table.sync().await;
    table.rematch().await;
    table.concede(&[0]).await;
    table.send_ok(1, json!({"rename": {"name": "B"}})).await;
    assert_eq!(
        rows(&table.get("/standings").await["people"]),
        ["[B] 22 22 22 22", "[1] 23 0 0 0"]
    );
}

#[tokio::test]
async fn the_name_of_somebody_who_left_brings_nothing_of_theirs() {
    let mut table = TestTable::playing(2).await;
    table.concede(&[0]).await;
    table.people[1].leave().await;
    let before = table.get("/standings").await;
    let join = json!({"name": "Person 2", "formerToken": "0".repeat(64), "watch": true});
    let mut namesake = table.join(join).await;
    assert_eq!(namesake.room()["spectators"][0]["name"], "Person 2 2");
    let rename = json!({"rename": {"name": "person 2"}});
    assert_eq!(namesake.refusal(rename).await, "NAME_TAKEN");
    assert_eq!(table.get("/standings").await, before);
}

#[tokio::test]
async fn one_move_wins_nothing_and_leaving_escapes_no_loss() {
    let mut table = TestTable::playing(3).await;
    let late = table.add(true).await;
    table.send_ok(late, json!({"sit": {"seat": "p4"}})).await;
    for person in [1, 2, late] {
        table
            .play_until(|table| table.on_turn() == Some(person))
            .await;
        table.step().await;
        table.people[person].leave().await;
        table.sync().await;
    }
    let end = table.view().version + 12;
    table.play_until(|table| table.view().version >= end).await;
    table.concede(&[0]).await;
    // The second and fourth seats have won, and the third has lost.
    assert_eq!(
        table.room()["history"][0]["personIds"],
        json!([1, null, 3, null])
    );
}

#[tokio::test]
async fn conceding_to_somebody_who_is_away_gives_them_no_win() {
    let mut table = TestTable::lobby(2).await;
    table.drop_connection(1).await;
    table.wait(GRACE).await;
    let mut table = table.dealt().await;
    table.concede(&[0]).await;
    assert_eq!(
        rows(&table.get("/standings").await["people"]),
        ["[1] 1 0 0 0"]
    );
}
