//! A table that lasts: its name, its invitation, its queue and its waits.

use serde_json::json;

use crate::support::{BEAT, Client, GRACE, SECOND, TestServer, TestTable};

#[tokio::test]
async fn a_named_table_lasts_until_its_owner_deletes_it_between_matches() {
    let new_room = json!({"style": "dominican", "table": {"name": " Los  domingos "}});
    let mut table = TestTable::open(TestServer::start(&[]).await, new_room, 2).await;
    table.server.restart().await;
    table.server.world.advance(400 * 24 * 3600 * SECOND);
    for person in &mut table.people {
        person.connect(&table.server.caller).await.unwrap();
    }
    assert_eq!(table.room()["table"]["name"], "Los domingos");
    table.start().await;
    table.contribute().await;
    let delete = json!({"delete": {}});
    assert_eq!(table.people[0].refusal(&delete).await, "WRONG_PHASE");
    table.concede(&[1]).await;
    table.people[0].send(delete).await;
    for person in &mut table.people {
        assert_eq!(person.errors_until_closed().await, ["ROOM_NOT_FOUND"]);
    }
    assert!(!table.server.is_on_disk("Los domingos") && !table.server.is_on_disk("Person 1"));
}

#[tokio::test]
async fn a_setting_past_its_limit_is_refused_with_the_rest_of_its_change() {
    let mut table = TestTable::lobby(1).await;
    let cases = [
        (json!({"clockSeconds": 9}), "BAD_REQUEST"),
        (json!({"clockSeconds": 601}), "BAD_REQUEST"),
        (json!({"language": "<es>"}), "BAD_REQUEST"),
        (json!({"language": "a".repeat(13)}), "BAD_REQUEST"),
        (json!({"name": "a".repeat(25)}), "BAD_NAME"),
    ];
    for (mut change, code) in cases {
        change["winnersStay"] = true.into();
        assert_eq!(
            table.people[0].refusal(json!({"setTable": change})).await,
            code
        );
        let new_room = json!({"name": "A", "style": "cuban", "table": change});
        assert_eq!(
            table
                .server
                .caller
                .post("/api/rooms", new_room)
                .await
                .refusal(),
            (400, code)
        );
    }
    let usual = json!({"name": "", "language": "", "winnersStay": false, "quietHands": false, "clockSeconds": 0});
    assert_eq!(table.room()["table"], usual);
}

#[tokio::test]
async fn an_invitation_previews_the_tables_name_as_text_in_its_language_and_counts_as_a_guess() {
    let new_room =
        json!({"style": "cuban", "table": {"name": "\"><script>Ña</script>", "language": "es-DO"}});
    let table = TestTable::open(TestServer::start(&[]).await, new_room, 1).await;
    let caller = &table.server.caller;
    let code = &table.people[0].code;
    let page = async |code: &str| {
        caller
            .get(&format!("/t/{code}?fbclid=x"))
            .await
            .body
            .as_str()
            .unwrap()
            .to_owned()
    };
    let named = page(&code.to_lowercase()).await;
    assert!(
        named.contains(r#"og:title" content="&quot;&gt;&lt;script&gt;Ña&lt;/script&gt;">"#),
        "{named}"
    );
    assert!(named.contains("Ven a jugar") && named.contains(&format!("../#/room/{code}")));
    assert!(named.contains(&format!(r#"og:image" content="http://{}/"#, caller.addr)));
    assert!(!named.contains("Person 1"));
    for number in 0..20 {
        let wrong = page(&format!("%22%3E%3Cb%3E{number}")).await;
        assert!(wrong.contains(&format!(r#"href="../#/room/B{number}">"#)));
    }
    assert!(!page(code).await.contains("Ña"));
}

#[tokio::test]
async fn winners_stay_and_the_loser_who_has_sat_longest_goes_to_the_back_of_the_queue() {
    let mut table = TestTable::playing(4).await;
    table
        .send_ok(0, json!({"setTable": {"winnersStay": true}}))
        .await;
    let fifth = json!({"name": "Person 5", "queue": true});
    let fifth = Client::join(&table.server.caller, &table.people[0].code, fifth).await;
    table.people.push(fifth);
    table.add(true).await;
    assert_eq!(table.room()["queue"], json!([5]));

    table.concede(&[1, 3]).await;
    assert_eq!(
        table.seated(),
        ["Person 1", "Person 5", "Person 3", "Person 4"]
    );
    table.rematch().await;
    assert!(table.people[1].view().viewer_ids.is_empty());
    table.concede(&[4, 3]).await;
    assert_eq!(
        table.seated(),
        ["Person 1", "Person 5", "Person 3", "Person 2"]
    );
    table.rematch().await;
    table.send_ok(5, json!({"queue": {}})).await;
    table.concede(&[0, 2]).await;
    assert_eq!(
        table.seated(),
        ["Person 4", "Person 5", "Person 6", "Person 2"]
    );
    assert_eq!(table.room()["queue"], json!([1, 3]));
}

#[tokio::test]
async fn without_winners_stay_the_queue_takes_only_bots_seats_and_passes_over_who_is_away() {
    let mut table = TestTable::playing(3).await;
    table.play_until(|table| table.on_turn().is_some()).await;
    for _ in 0..3 {
        let person = table.add(true).await;
        table.send_ok(person, json!({"queue": {}})).await;
    }
    assert_eq!(
        table.people[0].refusal(json!({"queue": {}})).await,
        "WRONG_PHASE"
    );
    table.drop_connection(3).await;
    table.wait(GRACE).await;
    table.concede(&[1]).await;
    assert_eq!(
        table.seated(),
        ["Person 1", "Person 2", "Person 3", "Person 5"]
    );
    assert_eq!(table.room()["queue"], json!([4, 6]));
    table.send_ok(5, json!({"stand": {}})).await;
    assert_eq!(table.room()["queue"], json!([4]));
}

#[tokio::test]
async fn no_rematch_starts_without_somebody_who_is_away_or_on_an_agreement_to_another_table() {
    let mut table = TestTable::playing(3).await;
    table.concede(&[1]).await;
    table.drop_connection(2).await;
    table.play_again().await;
    table.wait(2 * GRACE).await;
    assert_eq!(table.room()["phase"], "ended");
    let changes = [
        json!({"swap": {"a": "p1", "b": "p2"}}),
        json!({"setRules": {"style": "cuban"}}),
    ];
    for change in changes {
        assert_eq!(table.people[1].duty(), None);
        table.send_ok(0, change).await;
        assert_eq!(table.people[1].duty(), Some("playAgain"));
        table.play_again().await;
    }
    table
        .send_ok(0, json!({"setRules": {"style": "draw", "seats": 2}}))
        .await;
    assert_eq!(table.people[0].notice(), "unseated Person 3");
}

#[tokio::test]
async fn the_wait_for_a_dropped_player_is_counted_down_and_a_seated_person_can_end_it() {
    let mut table = TestTable::playing(2).await;
    let watcher = table.add(true).await;
    table.play_until(|table| table.on_turn() == Some(1)).await;
    assert!(table.people[0].latest["countdown"].is_null());
    let stand_in = json!({"standIn": {"seat": "p2"}});
    table.send_ok(0, stand_in.clone()).await;
    assert!(table.room()["seats"][1]["bot"].is_null());

    table.drop_connection(1).await;
    assert_eq!(
        table.people[0].latest["countdown"],
        json!({"seat": "p2", "seconds": 60})
    );
    assert_eq!(table.people[watcher].refusal(&stand_in).await, "NOT_SEATED");
    table.send_ok(0, stand_in).await;
    table.server.world.advance(BEAT);
    table.wait_for_bot_move().await;
}

#[tokio::test]
async fn when_the_clock_runs_out_a_bot_makes_that_move_and_no_other() {
    let mut table = TestTable::playing(2).await;
    table.play_until(|table| table.on_turn() == Some(1)).await;
    table
        .send_ok(0, json!({"setTable": {"clockSeconds": 20}}))
        .await;
    assert_eq!(
        table.people[0].latest["countdown"],
        json!({"seat": "p2", "seconds": 20})
    );
    table.wait(20 * SECOND - 1).await;
    assert!(table.room()["seats"][1]["bot"].is_null());
    table.wait(1).await;
    assert_eq!(table.people[1].notice(), "timedOut Person 2");
    table.server.world.advance(BEAT);
    table.wait_for_bot_move().await;
    assert!(table.room()["seats"][1]["bot"].is_null());

    // The clock also stops a person from holding the bots up by never closing a hand's result.
    table
        .play_until(|table| table.view().hand_number == 1)
        .await;
    table.wait(20 * SECOND + 8 * BEAT - 1).await;
    assert_eq!(table.people[0].duty(), Some("read"));
    table.wait(1).await;
    table.server.world.advance(BEAT);
    table.wait_for_bot_move().await;
}

#[tokio::test]
async fn nobody_takes_a_bots_seat_that_somebody_ahead_in_the_queue_needs() {
    let mut table = TestTable::playing(2).await;
    table.play_until(|table| table.on_turn().is_some()).await;
    let mut people = [0; 4];
    for person in &mut people {
        *person = table.add(true).await;
    }
    let [first, second, third, watcher] = people;
    let sit = |seat| json!({"sit": {"seat": seat}});
    table.send_ok(first, json!({"queue": {}})).await;
    table.send_ok(watcher, sit("p3")).await;
    table.send_ok(watcher, json!({"stand": {}})).await;

    for person in [second, third] {
        table.send_ok(person, json!({"queue": {}})).await;
    }
    for person in [third, watcher] {
        assert_eq!(table.people[person].refusal(sit("p3")).await, "QUEUE_FIRST");
    }
    table.send_ok(second, sit("p3")).await;
    table.send_ok(second, sit("p4")).await;
    assert_eq!(table.people[third].refusal(sit("p3")).await, "QUEUE_FIRST");
    table.drop_connection(first).await;
    table.wait(GRACE).await;
    table.send_ok(third, sit("p3")).await;
}

#[tokio::test]
async fn after_a_match_the_wait_for_a_dropped_host_is_counted_down_and_a_member_can_end_it() {
    let mut table = TestTable::playing(3).await;
    let guest = table.add(true).await;
    table.send_ok(guest, json!({"sit": {"seat": "p4"}})).await;
    table.concede(&[1]).await;
    assert!(table.people[1].latest["countdown"].is_null());
    table.people[0].disconnect().await;
    let member = &mut table.people[1];
    member
        .read_until(|update| !update["countdown"].is_null())
        .await;
    let countdown = json!({"seat": "p1", "seconds": 60});
    assert_eq!(member.latest["countdown"], countdown);

    let stand_in = json!({"standIn": {"seat": "p1"}});
    let start = json!({"start": {}});
    assert_eq!(member.refusal(&start).await, "NOT_HOST");
    assert_eq!(table.people[guest].refusal(&stand_in).await, "NOT_MEMBER");
    table.send_ok(1, stand_in).await;
    table.send_ok(1, start).await;
    assert_eq!(table.people[1].room()["phase"], "dealing");
}

#[tokio::test]
async fn only_a_token_learns_that_it_is_in_a_match_and_no_question_counts_as_a_guess() {
    let mut table = TestTable::lobby(2).await;
    let watcher = table.add(true).await;
    let caller = table.server.caller.clone();
    let own = table.path("/seat");
    let tokens: Vec<String> = table
        .people
        .iter()
        .map(|person| person.token.clone())
        .collect();
    let ask = async |path: &str, token: &str| {
        let reply = caller.post(path, json!({"token": token})).await;
        (reply.status, reply.body)
    };
    let [no, yes] = [false, true].map(|playing| (200, json!({"playing": playing})));
    assert_eq!(ask(&own, &tokens[1]).await, no);
    let mut table = table.dealt().await;
    assert_eq!(ask(&own, &tokens[1]).await, yes);
    assert_eq!(ask(&own, &tokens[watcher]).await, no);
    for (number, letter) in "ACDEFGHJKMNPQRTUWXY3479".chars().enumerate() {
        assert_eq!(ask(&own, &number.to_string()).await, no);
        let gone = format!("/api/rooms/AAAAA{letter}/seat");
        assert_eq!(ask(&gone, &tokens[1]).await, no);
    }
    assert_eq!(table.get("").await["phase"], "playing");
    table.concede(&[1]).await;
    assert_eq!(ask(&own, &tokens[1]).await, no);
}
