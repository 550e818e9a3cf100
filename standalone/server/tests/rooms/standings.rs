//! Who is credited with a match, and what the matches add up to.

use serde_json::{Value, json};

use crate::support::{Client, GRACE, Party};

async fn get(party: &Party, rest: &str) -> Value {
    party.host.caller.get(&party.path(rest)).await.body
}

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

    let standings = get(&party, "/standings").await;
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

    let past = &get(&party, "/matches").await["past"][0];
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
    let people = &get(&party, "/standings").await["people"];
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
    let own = &get(&party, "/standings").await["people"];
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
        numbers(get(&party, "/matches").await),
        Vec::from_iter((2..=21).rev())
    );
    assert_eq!(numbers(get(&party, "/matches?before=2").await), [1]);
    assert_eq!(
        get(&party, "/matches?before=x").await["error"]["code"],
        "BAD_REQUEST"
    );

    party.people[1].send(json!({"leave": {}})).await;
    party.people[1].closing().await;
    Client::join(
        &party.host.caller,
        &party.people[0].code,
        json!({"name": "person 2"}),
    )
    .await;
    assert_eq!(
        rows(&get(&party, "/standings").await["people"]),
        ["[person 2] 21 21 21 21", "[1] 21 0 0 0"]
    );
}
