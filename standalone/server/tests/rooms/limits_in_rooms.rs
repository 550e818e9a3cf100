//! The limits on messages, names, people and sockets.

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Client, GRACE, SECOND, TestTable, with_timeout};

fn padded(json: &str, bytes: usize) -> String {
    format!("{json:bytes$}")
}

#[tokio::test]
async fn a_message_or_a_body_is_at_most_4096_bytes() {
    let mut table = TestTable::lobby(1).await;
    let path = table.path("/join");
    let join = r#"{"name":"B"}"#;
    let caller = &table.server.caller;
    let fits = caller.request("POST", &path, &padded(join, 4096)).await;
    assert_eq!(fits.status, 201);
    let over = caller.request("POST", &path, &padded(join, 4097)).await;
    assert_eq!(over.refusal(), (413, "TOO_LARGE"));

    let person = &mut table.people[0];
    let stand = r#"{"stand":{}}"#;
    assert_eq!(person.refusal(padded(stand, 4096)).await, "");
    let nested = format!(r#"{{"act":{{"action":{{"x":{}"#, "[".repeat(4000));
    assert_eq!(person.refusal(nested).await, "BAD_REQUEST");
    person.send(padded(stand, 4097)).await;
    assert_eq!(person.errors_until_closed().await, ["TOO_LARGE"]);
}

#[tokio::test]
async fn every_name_is_1_to_24_visible_characters() {
    let mut table = TestTable::lobby(1).await;
    let (longest, too_long) = ("ñ".repeat(24), "ñ".repeat(25));
    for name in [
        &longest,
        &too_long,
        "\u{200B}",
        "\u{3164}",
        "\u{2800}",
        "\u{AD}",
        "\u{FE0F}",
        "\u{2063}",
        "a\u{0}",
        "a\u{202E}b",
    ] {
        let (status, code) = match name == longest {
            true => (201, ""),
            false => (400, "BAD_NAME"),
        };
        let open = json!({"name": name, "style": "cuban"});
        let join = json!({"name": name});
        for (path, body) in [("/api/rooms", open), (&table.path("/join"), join)] {
            let reply = table.server.caller.post(path, body).await;
            assert_eq!(reply.refusal(), (status, code), "{name:?}");
        }
        let team = json!({"nameTeam": {"side": 0, "name": name}});
        let bot = json!({"setSeat": {"seat": "p4", "level": "easy", "name": name}});
        for message in [team, bot] {
            assert_eq!(table.people[0].refusal(message).await, code, "{name:?}");
        }
    }
    let path = table.path("/join");
    let blank = json!({"name": " "});
    let reply = table.server.caller.post(&path, blank).await;
    assert_eq!(reply.refusal(), (400, "BAD_NAME"));
}

#[tokio::test]
async fn a_socket_over_its_rate_is_warned_and_then_closed() {
    let mut table = TestTable::lobby(1).await;
    table.server.world.advance(5 * SECOND);
    let person = &mut table.people[0];
    let ping = json!({"ping": {}});
    for _ in 0..60 {
        assert_eq!(person.sync().await, [""; 0]);
    }
    person.send(&ping).await;
    let warning = person.next().await.unwrap();
    assert_eq!(warning["error"]["code"], "RATE_LIMITED");

    table.server.world.advance(SECOND);
    for _ in 0..25 {
        assert_eq!(person.sync().await, [""; 0]);
    }
    for _ in 0..21 {
        person.send(&ping).await;
    }
    assert_eq!(person.errors_until_closed().await, ["RATE_LIMITED"; 21]);
}

#[tokio::test]
async fn emotes_reach_everybody_and_spectators_have_fewer() {
    let mut table = TestTable::lobby(1).await;
    let spectator = table.add(true).await;
    let clap = json!({"emote": {"emote": "clap"}});
    for (person, at_once, every) in [(0, 3, 3 * SECOND), (spectator, 1, 15 * SECOND)] {
        for _ in 0..at_once {
            table.people[person].send_ok(clap.clone()).await;
        }
        table.wait(every - 1).await;
        assert_eq!(table.people[person].refusal(&clap).await, "RATE_LIMITED");
        table.wait(1).await;
        table.send_ok(person, clap.clone()).await;
    }
    let emotes = |person: &Client| -> Vec<String> {
        let emotes = person
            .received
            .iter()
            .filter(|message| message.contains("clap"));
        emotes.cloned().collect()
    };
    let seen = emotes(&table.people[spectator]);
    assert_eq!((seen.len(), &seen), (6, &emotes(&table.people[0])));
    let from = r#"{"id":1,"name":"Person 1","animal":"cat","presence":"connected"}"#;
    let first = format!(r#"{{"emote":{{"from":{from},"seat":"p1","emote":"clap"}}}}"#);
    assert_eq!(seen[0], first);
}

#[tokio::test]
async fn a_room_has_sixteen_guests_watching_and_gives_away_the_place_of_one_who_has_gone() {
    let mut table = TestTable::playing(1).await;
    table.concede(&[0]).await;
    for seat in ["p2", "p3", "p4"] {
        table.send_ok(0, json!({"setSeat": {"seat": seat}})).await;
    }
    for _ in 0..16 {
        table.add(true).await;
    }
    let caller = table.server.caller.clone();
    let path = table.path("/join");
    let watch = async || {
        caller
            .post(&path, json!({"name": "W", "watch": true}))
            .await
    };
    assert_eq!(watch().await.refusal(), (409, "ROOM_FULL"));

    // Sitting down and standing up again is no way round the limit.
    let mut last = 0;
    for _ in 0..4 {
        last = table.add(false).await;
        table.send_ok(last, json!({"stand": {}})).await;
        table.send_ok(0, json!({"setSeat": {"seat": "p2"}})).await;
    }
    let reply = caller.post(&path, json!({"name": "S"})).await;
    assert_eq!(reply.refusal(), (409, "ROOM_FULL"));

    table.drop_connection(last).await;
    assert_eq!(watch().await.refusal(), (409, "ROOM_FULL"));
    table.wait(GRACE).await;
    assert_eq!(watch().await.status, 201);
    let back = table.people[last].connect(&caller).await;
    assert_eq!(back.unwrap_err(), "BAD_TOKEN");
}

#[tokio::test]
async fn a_table_has_twenty_members_whom_no_newcomer_pushes_out() {
    let mut table = TestTable::lobby(20).await;
    table.drop_connection(19).await;
    table.wait(GRACE).await;
    let guest = table.add(true).await;
    let watching = table.room()["spectators"].as_array().unwrap();
    assert_eq!(watching.last().unwrap()["guest"], true);
    let admit = json!({"admit": {"person": table.people[guest].latest["you"]["id"]}});
    assert_eq!(table.people[0].refusal(admit).await, "ROOM_FULL");
    table.reconnect(19).await;
}

#[tokio::test]
async fn a_fourth_socket_replaces_a_persons_oldest() {
    let mut table = TestTable::lobby(1).await;
    let mut tabs = [(); 3].map(|()| table.people[0].another_tab());
    for tab in &mut tabs {
        assert_eq!(table.people[0].sync().await, [""; 0]);
        tab.connect(&table.server.caller).await.unwrap();
    }
    assert_eq!(table.people[0].errors_until_closed().await, ["REPLACED"]);
    for tab in &mut tabs {
        tab.send_ok(json!({"stand": {}})).await;
        assert!(tab.socket.is_some());
    }
}

#[tokio::test]
async fn a_socket_is_told_nothing_before_its_hello_and_has_ten_seconds_for_it() {
    let table = TestTable::lobby(1).await;
    let caller = &table.server.caller;
    let mut stranger = table.people[0].another_tab();
    stranger.socket = caller.socket(&stranger.code).await.ok();
    stranger.send(json!({"ping": {}})).await;
    assert_eq!(stranger.errors_until_closed().await, ["BAD_REQUEST"]);

    let mut socket = caller.socket(&stranger.code).await.unwrap();
    socket.send(Message::Ping("".into())).await.unwrap();
    assert!(
        with_timeout(socket.next())
            .await
            .unwrap()
            .unwrap()
            .is_pong()
    );
    stranger.socket = Some(socket);
    table.server.world.advance(10 * SECOND);
    assert_eq!(stranger.errors_until_closed().await, ["BAD_REQUEST"]);
    assert_eq!(stranger.received.len(), 2);
}

#[tokio::test]
async fn a_silent_socket_is_pinged_and_is_dropped_only_if_it_does_not_answer() {
    let mut table = TestTable::lobby(3).await;
    let _asleep = table.people.pop();
    let mut background_tab = table.people.pop().unwrap().socket.unwrap();
    for _ in 0..4 {
        table.wait(10 * SECOND).await;
        while !with_timeout(background_tab.next())
            .await
            .unwrap()
            .unwrap()
            .is_ping()
        {}
        // The answer to the tab's own ping shows that the server has read the tab's pong.
        background_tab.send(Message::Ping("".into())).await.unwrap();
        while !with_timeout(background_tab.next())
            .await
            .unwrap()
            .unwrap()
            .is_pong()
        {}
    }
    let dropped =
        |update: &serde_json::Value| update["room"]["seats"][2]["person"]["presence"] == "dropped";
    table.people[0].read_until(dropped).await;
    assert_eq!(table.room()["seats"][1]["person"]["presence"], "connected");
}

#[tokio::test]
async fn a_client_that_does_not_read_is_dropped_and_its_table_never_waits() {
    let mut table = TestTable::playing(4).await;
    table
        .play_until(|table| table.view().hand_number == 1)
        .await;
    let mut stalled = table.people.remove(1);
    table.people.truncate(1);
    let mut changes = 0;
    while table.room()["seats"][1]["person"]["presence"] == "connected" {
        changes += 1;
        assert!(changes < 10_000, "it was never dropped");
        let rename = json!({"nameTeam": {"side": 0, "name": changes.to_string()}});
        table.server.world.advance(SECOND / 10);
        table.people[0].send_ok(rename).await;
        // The client keeps sending, so that the server does not drop it for silence.
        stalled.send(json!({"read": {"hand": 99}})).await;
    }
    stalled.connect(&table.server.caller).await.unwrap();
    assert_eq!(stalled.room()["teams"][0], changes.to_string());
}
