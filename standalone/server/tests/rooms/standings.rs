//! Who is credited with a match, and what the matches add up to.

use serde_json::{Value, json};

use crate::support::{GRACE, Party};

/// Names, then matches, wins, streak and best streak.
fn rows(list: &Value) -> Vec<String> {
    let row = |it: &Value| {
        format!(
            "{} {} {} {} {}",
            it["names"], it["matches"], it["wins"], it["streak"], it["bestStreak"]
        )
    };
    list.as_array()
        .unwrap()
        .iter()
        .map(|it| row(it).replace("Person ", "").replace('"', ""))
        .collect()
}

#[tokio::test]
async fn people_and_pairs_have_wins_streaks_and_rivals_that_follow_them_through_a_change_of_name() {
    let mut party = Party::playing(4).await;
    party.concede(&[1, 3]).await;
    party.rematch().await;
    party.concede(&[1, 3]).await;
    party.tell(0, json!({"swap": {"a": "p2", "b": "p3"}})).await;
    party.rematch().await;
    party.concede(&[0, 1]).await;
    party.tell(3, json!({"rename": {"name": "D"}})).await;

    let standings = party.get("/standings").await;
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
    let mut party = Party::playing(3).await;
    party.play_until(|it| it.view().version == 8).await;
    party.cut(1).await;
    party.tell(0, json!({"standIn": {"seat": "p2"}})).await;
    party.tell(2, json!({"stand": {}})).await;
    assert_eq!(party.people[0].notice(), "stood Person 3");
    party.finish().await;
    let late = party.add(true).await;
    party.tell(late, json!({"sit": {"seat": "p4"}})).await;

    let past = &party.get("/matches").await["past"][0];
    assert_eq!(past["result"]["personIds"], json!([1, 2, 3, null]));
    assert_eq!(past["result"]["botFinished"], json!(["p2", "p3"]));
    let second = past["stints"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["seat"] == "p2");
    let second: Vec<_> = second
        .map(|it| {
            (
                it["name"].as_str().unwrap(),
                it["from"].as_u64().unwrap() > 8,
            )
        })
        .collect();
    assert_eq!(second, [("Person 2", false), ("Bot 2", true)]);
    let people = &party.get("/standings").await["people"];
    let by_a_bot = people
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["botFinished"].as_u64().unwrap());
    assert_eq!((by_a_bot.clone().count(), by_a_bot.sum::<u64>()), (3, 2));
}

#[tokio::test]
async fn somebody_who_never_moved_wins_nothing_and_a_shutout_is_a_rival_left_on_zero() {
    let mut party = Party::lobby(2).await;
    party
        .tell(
            0,
            json!({"setRules": {"style": "dominican", "options": {"target": 1}}}),
        )
        .await;
    party.start().await;
    party.contribute().await;
    party.cut(1).await;
    party.tell(0, json!({"standIn": {"seat": "p2"}})).await;
    party.finish().await;
    party.wait(GRACE).await;
    assert_eq!(
        party.room()["history"][0]["personIds"],
        json!([1, null, null, null])
    );
    let own = &party.get("/standings").await["people"];
    let won = u64::from(party.view().winner_ids[0].index() == 0);
    assert!(party.view().scores.contains(&0));
    assert_eq!(
        (own.as_array().unwrap().len(), &own[0]["shutouts"]),
        (1, &json!(won))
    );
}

#[tokio::test]
async fn every_match_is_listed_twenty_at_a_time_and_counts_for_somebody_who_left_and_came_back() {
    let mut party = Party::playing(2).await;
    for _ in 0..21 {
        party.concede(&[0]).await;
        party.rematch().await;
    }
    let numbers = |page: Value| {
        Vec::from_iter(
            page["past"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["result"]["number"].clone()),
        )
    };
    assert_eq!(
        numbers(party.get("/matches").await),
        Vec::from_iter((2..=21).rev())
    );
    assert_eq!(numbers(party.get("/matches?before=2").await), [1]);
    assert_eq!(
        party.get("/matches?before=x").await["error"]["code"],
        "BAD_REQUEST"
    );

    party.people[1].leave().await;
    let former = &party.people[1].token;
    let mut back = party
        .join(json!({"name": "person 2", "formerToken": former}))
        .await;
    assert_eq!(
        rows(&party.get("/standings").await["people"]),
        ["[person 2] 21 21 21 21", "[1] 21 0 0 0"]
    );

    party.concede(&[0]).await;
    back.tell(json!({"sit": {"seat": "p2"}})).await;
    party.people[1] = back;
    party.sync().await;
    party.rematch().await;
    party.concede(&[0]).await;
    party.tell(1, json!({"rename": {"name": "B"}})).await;
    assert_eq!(
        rows(&party.get("/standings").await["people"]),
        ["[B] 22 22 22 22", "[1] 23 0 0 0"]
    );
}

#[tokio::test]
async fn the_name_of_somebody_who_left_brings_nothing_of_theirs() {
    let mut party = Party::playing(2).await;
    party.concede(&[0]).await;
    party.people[1].leave().await;
    let before = party.get("/standings").await;
    let join = json!({"name": "Person 2", "formerToken": "0".repeat(64), "watch": true});
    let mut namesake = party.join(join).await;
    assert_eq!(namesake.room()["spectators"][0]["name"], "Person 2 2");
    let rename = json!({"rename": {"name": "person 2"}});
    assert_eq!(namesake.refusal(rename).await, "NAME_TAKEN");
    assert_eq!(party.get("/standings").await, before);
}

#[tokio::test]
async fn one_move_wins_nothing_and_leaving_escapes_no_loss() {
    let mut party = Party::playing(3).await;
    let late = party.add(true).await;
    party.tell(late, json!({"sit": {"seat": "p4"}})).await;
    for person in [1, 2, late] {
        party.play_until(|it| it.on_turn() == Some(person)).await;
        party.step().await;
        party.people[person].leave().await;
        party.sync().await;
    }
    let end = party.view().version + 12;
    party.play_until(|it| it.view().version >= end).await;
    party.concede(&[0]).await;
    // The second and fourth seats have won, and the third has lost.
    assert_eq!(
        party.room()["history"][0]["personIds"],
        json!([1, null, 3, null])
    );
}

#[tokio::test]
async fn conceding_to_somebody_who_is_away_gives_them_no_win() {
    let mut party = Party::lobby(2).await;
    party.cut(1).await;
    party.wait(GRACE).await;
    let mut party = party.dealt().await;
    party.concede(&[0]).await;
    assert_eq!(
        rows(&party.get("/standings").await["people"]),
        ["[1] 1 0 0 0"]
    );
}
