//! Opening a table, joining it and arranging it.

use serde_json::{Value, json};

use crate::support::{Client, GRACE, TestServer, TestTable};

fn names(table: &TestTable) -> Value {
    let seats = table.room()["seats"].as_array().unwrap();
    seats.iter().map(|seat| seat["name"].clone()).collect()
}

#[tokio::test]
async fn a_table_is_opened_with_house_rules_and_found_however_its_code_is_typed() {
    let server = TestServer::start(&[]).await;
    let new_room = json!({"name": "  Ana \t María ", "animal": "owl", "style": "cuban", "options": {"target": "200"}});
    let ticket = server.caller.post("/api/rooms", new_room).await;
    assert_eq!(ticket.status, 201);
    let code = &ticket.body["code"];
    let token = ticket.body["token"].as_str().unwrap();
    assert_eq!(token.len(), 64);

    let typed = code.as_str().unwrap().to_lowercase();
    let path = format!("/api/rooms/%20{}-{}", &typed[..3], &typed[3..]);
    let room = server.caller.get(&path).await.body;
    assert_eq!(room["rules"]["settings"]["target"], "200");
    let open = |id| json!({"id": id, "name": null, "person": null, "bot": null, "claimedBy": null, "duty": null, "offer": null});
    let mut first = open("p1");
    first["name"] = "Ana María".into();
    first["person"] = json!({"id": 1, "name": "Ana María", "animal": "owl", "presence": "dropped"});
    let expected = json!({
        "code": code, "phase": "lobby", "rules": room["rules"],
        "seats": [first, open("p2"), open("p3"), open("p4")],
        "spectators": [], "teams": ["", ""], "hostId": 1,
        "matchNumber": 0, "commitment": null, "seals": null, "withheld": [], "history": [],
        "table": room["table"], "absent": [], "queue": [], "ownerId": 1, "paused": false, "turn": null, "stints": [], "notices": [],
    });
    assert_eq!(room, expected);
    assert_eq!(server.caller.get("/healthz").await.body["status"], "ok");
}

#[tokio::test]
async fn a_table_that_cannot_be_made_is_refused_with_its_cause() {
    let server = TestServer::start(&[]).await;
    let cases = [
        (r#"{"name":"A"}"#, "BAD_REQUEST", "style"),
        (r#"{"name":"A","style":"chess"}"#, "BAD_REQUEST", "chess"),
        ("name=A", "BAD_REQUEST", "cannot be read"),
        (
            r#"{"name":"A","style":"cuban","seats":3}"#,
            "INVALID_PLAYER_COUNT",
            "pairs",
        ),
        (
            r#"{"name":"A","style":"cuban","options":{"target":"0"}}"#,
            "INVALID_TABLE_OPTION",
            "target",
        ),
    ];
    for (body, code, cause) in cases {
        let reply = server.caller.request("POST", "/api/rooms", body).await;
        assert_eq!(reply.refusal(), (400, code));
        assert!(reply.body.to_string().contains(cause), "{}", reply.body);
    }
    assert_eq!(server.rows("rooms"), 0);
}

#[tokio::test]
async fn people_choose_seats_partners_teams_and_bots() {
    let mut table = TestTable::lobby(2).await;
    table.send_ok(1, json!({"sit": {"seat": "p4"}})).await;
    table
        .send_ok(0, json!({"swap": {"a": "p4", "b": "p3"}}))
        .await;
    let bot = json!({"setSeat": {"seat": "p2", "level": "hard", "name": "Tía"}});
    table.send_ok(0, bot).await;
    assert_eq!(names(&table), json!(["Person 1", "Tía", "Person 2", null]));
    assert_eq!(table.room()["seats"][1]["bot"], "hard");

    let late = json!({"setSeat": {"seat": "p3", "level": "easy", "ifOpen": true}});
    table.send_ok(0, late).await;
    assert_eq!(names(&table)[2], "Person 2");

    let name_team = |side, name| json!({"nameTeam": {"side": side, "name": name}});
    table.send_ok(1, name_team(0, "<b>Us</b>")).await;
    table.send_ok(0, name_team(1, "Them")).await;
    assert_eq!(table.room()["teams"], json!(["<b>Us</b>", "Them"]));

    let refusals = [
        (1, name_team(1, "Losers"), "NOT_HOST"),
        (0, name_team(2, "Third"), "BAD_REQUEST"),
        (1, json!({"sit": {"seat": "p1"}}), "SEAT_TAKEN"),
        (1, json!({"start": {}}), "NOT_HOST"),
        (1, json!({"swap": {"a": "p1", "b": "p2"}}), "NOT_HOST"),
        (1, json!({"setSeat": {"seat": "p1"}}), "NOT_HOST"),
        (1, json!({"setRules": {"style": "cuban"}}), "NOT_HOST"),
        (0, json!({"start": {}}), "SEATS_OPEN"),
        (0, json!({"playAgain": {}}), "WRONG_PHASE"),
        (0, json!({"hello": {"token": ""}}), "BAD_REQUEST"),
        (0, json!({"shuffle": {}}), "BAD_REQUEST"),
    ];
    let before = table.room().clone();
    for (person, message, code) in refusals {
        let refusal = table.people[person].refusal(&message).await;
        assert_eq!(refusal, code, "{message}");
    }
    table.sync().await;
    assert_eq!(*table.room(), before);
}

#[tokio::test]
async fn a_smaller_table_keeps_its_people_before_its_bots() {
    let mut table = TestTable::lobby(2).await;
    table.send_ok(1, json!({"sit": {"seat": "p4"}})).await;
    let bot = json!({"setSeat": {"seat": "p2", "level": "easy"}});
    table.send_ok(0, bot).await;
    let rules = json!({"setRules": {"style": "all-fives", "seats": 2}});
    table.send_ok(0, rules).await;
    assert_eq!(names(&table), json!(["Person 1", "Person 2"]));
    for message in [
        json!({"sit": {"seat": "p3"}}),
        json!({"swap": {"a": "p3", "b": "p1"}}),
        json!({"setSeat": {"seat": "p3"}}),
    ] {
        assert_eq!(table.people[0].refusal(message).await, "BAD_REQUEST");
    }
}

#[tokio::test]
async fn the_fifth_to_come_watches_and_can_take_a_seat_that_is_left() {
    let mut table = TestTable::lobby(5).await;
    assert_eq!(table.room()["spectators"][0]["name"], "Person 5");

    table.people[1].send(json!({"leave": {}})).await;
    assert_eq!(table.people[1].errors_until_closed().await, ["BAD_TOKEN"]);
    let again = table.people[1]
        .another_tab()
        .connect(&table.server.caller)
        .await;
    assert_eq!(again.unwrap_err(), "BAD_TOKEN");

    table.send_ok(4, json!({"sit": {"seat": "p2"}})).await;
    assert_eq!(table.people[4].latest["you"]["seat"], "p2");
    assert_eq!(table.room()["spectators"], json!([]));
}

#[tokio::test]
async fn another_is_host_only_while_the_first_is_away() {
    let mut table = TestTable::lobby(2).await;
    table.people.swap(0, 1);
    table.drop_connection(1).await;
    assert_eq!(table.room()["hostId"], 1);
    table.wait(GRACE).await;
    assert_eq!(table.room()["hostId"], 2);
    table.reconnect(1).await;
    assert_eq!(table.room()["hostId"], 1);
}

#[tokio::test]
async fn a_token_opens_only_its_own_room() {
    let table = TestTable::lobby(1).await;
    let caller = &table.server.caller;
    let mut other = Client::open(caller, json!({"name": "B", "style": "cuban"})).await;
    other.code.clone_from(&table.people[0].code);
    assert_eq!(other.connect(caller).await.unwrap_err(), "BAD_TOKEN");
    other.code = "NOWHERE".to_owned();
    assert_eq!(other.connect(caller).await.unwrap_err(), "ROOM_NOT_FOUND");
    assert_eq!(other.errors_until_closed().await, [""; 0]);
}
