//! The limits on messages, names, people and sockets.

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Client, GRACE, Party, SECOND, soon};

fn padded(json: &str, bytes: usize) -> String {
    format!("{json:bytes$}")
}

#[tokio::test]
async fn a_message_or_a_body_is_at_most_4096_bytes() {
    let mut party = Party::lobby(1).await;
    let (path, join) = (party.path("/join"), r#"{"name":"B"}"#);
    let caller = &party.host.caller;
    let fits = caller.request("POST", &path, &padded(join, 4096)).await;
    assert_eq!(fits.status, 201);
    let over = caller.request("POST", &path, &padded(join, 4097)).await;
    assert_eq!(over.refusal(), (413, "TOO_LARGE"));

    let (person, stand) = (&mut party.people[0], r#"{"stand":{}}"#);
    assert_eq!(person.refusal(padded(stand, 4096)).await, "");
    let nested = format!(r#"{{"act":{{"action":{{"x":{}"#, "[".repeat(4000));
    assert_eq!(person.refusal(nested).await, "BAD_REQUEST");
    person.send(padded(stand, 4097)).await;
    assert_eq!(person.closing().await, ["TOO_LARGE"]);
}

#[tokio::test]
async fn every_name_is_1_to_24_visible_characters() {
    let mut party = Party::lobby(1).await;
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
        for (path, body) in [("/api/rooms", open), (&party.path("/join"), join)] {
            let reply = party.host.caller.post(path, body).await;
            assert_eq!(reply.refusal(), (status, code), "{name:?}");
        }
        let team = json!({"nameTeam": {"side": 0, "name": name}});
        let bot = json!({"setSeat": {"seat": "p4", "level": "easy", "name": name}});
        for message in [team, bot] {
            assert_eq!(party.people[0].refusal(message).await, code, "{name:?}");
        }
    }
    let (path, blank) = (party.path("/join"), json!({"name": " "}));
    let reply = party.host.caller.post(&path, blank).await;
    assert_eq!(reply.refusal(), (400, "BAD_NAME"));
}

#[tokio::test]
async fn a_socket_over_its_rate_is_warned_and_then_closed() {
    let mut party = Party::lobby(1).await;
    party.host.world.advance(5 * SECOND);
    let (person, ping) = (&mut party.people[0], json!({"ping": {}}));
    for _ in 0..60 {
        assert_eq!(person.sync().await, [""; 0]);
    }
    person.send(&ping).await;
    let warning = person.next().await.unwrap();
    assert_eq!(warning["error"]["code"], "RATE_LIMITED");

    party.host.world.advance(SECOND);
    for _ in 0..25 {
        assert_eq!(person.sync().await, [""; 0]);
    }
    for _ in 0..21 {
        person.send(&ping).await;
    }
    assert_eq!(person.closing().await, ["RATE_LIMITED"; 21]);
}

#[tokio::test]
async fn emotes_reach_everybody_and_spectators_have_fewer() {
    let mut party = Party::lobby(1).await;
    let spectator = party.add(true).await;
    let clap = json!({"emote": {"emote": "clap"}});
    for (person, at_once, every) in [(0, 3, 3 * SECOND), (spectator, 1, 15 * SECOND)] {
        for _ in 0..at_once {
            party.people[person].tell(clap.clone()).await;
        }
        party.wait(every - 1).await;
        assert_eq!(party.people[person].refusal(&clap).await, "RATE_LIMITED");
        party.wait(1).await;
        party.tell(person, clap.clone()).await;
    }
    let emotes = |person: &Client| -> Vec<String> {
        let emotes = person.heard.iter().filter(|it| it.contains("clap"));
        emotes.cloned().collect()
    };
    let seen = emotes(&party.people[spectator]);
    assert_eq!((seen.len(), &seen), (6, &emotes(&party.people[0])));
    let from = r#"{"id":1,"name":"Person 1","animal":"cat","presence":"connected"}"#;
    let first = format!(r#"{{"emote":{{"from":{from},"seat":"p1","emote":"clap"}}}}"#);
    assert_eq!(seen[0], first);
}

#[tokio::test]
async fn a_room_has_sixteen_guests_watching_and_gives_away_the_place_of_one_who_has_gone() {
    let mut party = Party::playing(1).await;
    party.concede(&[0]).await;
    for seat in ["p2", "p3", "p4"] {
        party.tell(0, json!({"setSeat": {"seat": seat}})).await;
    }
    for _ in 0..16 {
        party.add(true).await;
    }
    let (caller, path) = (party.host.caller.clone(), party.path("/join"));
    let watch = async || {
        caller
            .post(&path, json!({"name": "W", "watch": true}))
            .await
    };
    assert_eq!(watch().await.refusal(), (409, "ROOM_FULL"));

    // Sitting down and standing up again is no way round it.
    let mut last = 0;
    for _ in 0..4 {
        last = party.add(false).await;
        party.tell(last, json!({"stand": {}})).await;
        party.tell(0, json!({"setSeat": {"seat": "p2"}})).await;
    }
    let reply = caller.post(&path, json!({"name": "S"})).await;
    assert_eq!(reply.refusal(), (409, "ROOM_FULL"));

    party.cut(last).await;
    assert_eq!(watch().await.refusal(), (409, "ROOM_FULL"));
    party.wait(GRACE).await;
    assert_eq!(watch().await.status, 201);
    let back = party.people[last].connect(&caller).await;
    assert_eq!(back.unwrap_err(), "BAD_TOKEN");
}

#[tokio::test]
async fn a_table_has_twenty_members_whom_no_newcomer_pushes_out() {
    let mut party = Party::lobby(20).await;
    party.cut(19).await;
    party.wait(GRACE).await;
    let guest = party.add(true).await;
    let watching = party.room()["spectators"].as_array().unwrap();
    assert_eq!(watching.last().unwrap()["guest"], true);
    let admit = json!({"admit": {"person": party.people[guest].latest["you"]["id"]}});
    assert_eq!(party.people[0].refusal(admit).await, "ROOM_FULL");
    party.reconnect(19).await;
}

#[tokio::test]
async fn a_fourth_socket_replaces_a_persons_oldest() {
    let mut party = Party::lobby(1).await;
    let mut tabs = [(); 3].map(|()| party.people[0].twin());
    for tab in &mut tabs {
        assert_eq!(party.people[0].sync().await, [""; 0]);
        tab.connect(&party.host.caller).await.unwrap();
    }
    assert_eq!(party.people[0].closing().await, ["REPLACED"]);
    for tab in &mut tabs {
        tab.tell(json!({"stand": {}})).await;
        assert!(tab.socket.is_some());
    }
}

#[tokio::test]
async fn a_socket_is_told_nothing_before_its_hello_and_has_ten_seconds_for_it() {
    let party = Party::lobby(1).await;
    let caller = &party.host.caller;
    let mut stranger = party.people[0].twin();
    stranger.socket = caller.socket(&stranger.code).await.ok();
    stranger.send(json!({"ping": {}})).await;
    assert_eq!(stranger.closing().await, ["BAD_REQUEST"]);

    let mut socket = caller.socket(&stranger.code).await.unwrap();
    socket.send(Message::Ping("".into())).await.unwrap();
    assert!(soon(socket.next()).await.unwrap().unwrap().is_pong());
    stranger.socket = Some(socket);
    party.host.world.advance(10 * SECOND);
    assert_eq!(stranger.closing().await, ["BAD_REQUEST"]);
    assert_eq!(stranger.heard.len(), 2);
}

#[tokio::test]
async fn a_silent_socket_is_pinged_and_is_dropped_only_if_it_does_not_answer() {
    let mut party = Party::lobby(3).await;
    let _asleep = party.people.pop();
    let mut background_tab = party.people.pop().unwrap().socket.unwrap();
    for _ in 0..4 {
        party.wait(10 * SECOND).await;
        while !soon(background_tab.next())
            .await
            .unwrap()
            .unwrap()
            .is_ping()
        {}
        // The answer to a ping of its own shows that the server has read its pong.
        background_tab.send(Message::Ping("".into())).await.unwrap();
        while !soon(background_tab.next())
            .await
            .unwrap()
            .unwrap()
            .is_pong()
        {}
    }
    let dropped =
        |it: &serde_json::Value| it["room"]["seats"][2]["person"]["presence"] == "dropped";
    party.people[0].until(dropped).await;
    assert_eq!(party.room()["seats"][1]["person"]["presence"], "connected");
}

#[tokio::test]
async fn a_client_that_does_not_read_is_dropped_and_its_table_never_waits() {
    let mut party = Party::playing(4).await;
    party.play_until(|it| it.view().hand_number == 1).await;
    let mut deaf = party.people.remove(1);
    party.people.truncate(1);
    let mut changes = 0;
    while party.room()["seats"][1]["person"]["presence"] == "connected" {
        changes += 1;
        assert!(changes < 10_000, "it was never dropped");
        let rename = json!({"nameTeam": {"side": 0, "name": changes.to_string()}});
        party.host.world.advance(SECOND / 10);
        party.people[0].tell(rename).await;
        // It keeps talking, so it is not dropped for silence.
        deaf.send(json!({"read": {"hand": 99}})).await;
    }
    deaf.connect(&party.host.caller).await.unwrap();
    assert_eq!(deaf.room()["teams"][0], changes.to_string());
}
