//! A bot plays at its level or not at all, and a busy level costs no other table.

use dominoes_bot::Level;
use serde_json::{Value, json};

use crate::support::{BEAT, Client, SECOND, TestServer, with_timeout};

/// How many tables with a master bot one thread has time for.
const MASTER_TABLES: usize = 15;

fn bot(level: &str) -> Value {
    json!({"setSeat": {"seat": "p2", "level": level}})
}

async fn cuban_lobby(server: &TestServer) -> Client {
    let mut person = Client::open(&server.caller, json!({"name": "A", "style": "cuban"})).await;
    for seat in ["p3", "p4"] {
        let easy = json!({"setSeat": {"seat": seat, "level": "easy"}});
        person.send_ok(easy).await;
    }
    person
}

/// Plays until the bot in the second seat is asked for a move.
async fn play_up_to_the_bot(server: &TestServer, person: &mut Client) {
    person.send_ok(json!({"start": {}})).await;
    person.send_ok(person.seal("a")).await;
    person.send_ok(person.contribution("a")).await;
    while person.room()["turn"] != "p2" {
        match person.first_move() {
            Some(act) => person.send_ok(act).await,
            None => {
                let version = person.view().version;
                server.world.advance(BEAT);
                person
                    .read_until(|update| update["view"]["version"] != version)
                    .await;
            }
        }
    }
}

async fn fill_with_masters(server: &TestServer) -> Vec<Client> {
    let mut tables = Vec::new();
    for _ in 0..MASTER_TABLES {
        let mut person = cuban_lobby(server).await;
        person.send_ok(bot("master")).await;
        tables.push(person);
    }
    tables
}

#[tokio::test]
async fn a_new_table_is_told_that_a_level_is_busy_until_another_gives_it_up() {
    let server = TestServer::start(&[]).await;
    let mut tables = fill_with_masters(&server).await;
    let mut late = cuban_lobby(&server).await;
    assert_eq!(late.refusal(bot("master")).await, "LEVEL_BUSY");
    assert_eq!(late.room()["seats"][1]["bot"], json!(null));
    assert_eq!(server.metric("bot_level_busy_total").await, 1);
    late.send_ok(bot("normal")).await;

    tables[0]
        .send_ok(json!({"setRules": {"style": "dominican"}}))
        .await;
    late.send_ok(bot("hard")).await;
    let back = json!({"setRules": {"style": "cuban"}});
    assert_eq!(tables[0].refusal(back).await, "LEVEL_BUSY");
    tables[1].send_ok(bot("easy")).await;
    late.send_ok(bot("master")).await;

    // A lobby with nobody connected reserves no bot's time.
    let mut later = cuban_lobby(&server).await;
    assert_eq!(later.refusal(bot("master")).await, "LEVEL_BUSY");
    tables[2].disconnect().await;
    let path = format!("/api/rooms/{}", tables[2].code);
    assert_eq!(server.caller.get(&path).await.status, 200);
    later.send_ok(bot("master")).await;
}

#[tokio::test]
async fn a_table_that_comes_back_to_a_busy_server_keeps_its_match_and_its_level_but_starts_no_other()
 {
    let mut server = TestServer::start(&[]).await;
    let mut person = cuban_lobby(&server).await;
    person.send_ok(bot("master")).await;
    play_up_to_the_bot(&server, &mut person).await;
    server.restart().await;
    let _tables = fill_with_masters(&server).await;

    person.connect(&server.caller).await.unwrap();
    server.world.advance(BEAT);
    person
        .read_until(|update| update["room"]["turn"] != "p2")
        .await;
    assert!(
        !server
            .world
            .requested_levels
            .borrow()
            .contains(&Level::Normal)
    );
    person.send_ok(json!({"offer": {"to": "concede"}})).await;
    for message in [json!({"start": {}}), json!({"playAgain": {}})] {
        assert_eq!(person.refusal(message).await, "LEVEL_BUSY");
    }
    person.send_ok(bot("normal")).await;
    person.send_ok(json!({"start": {}})).await;
}

#[tokio::test]
async fn a_search_holds_up_no_easier_bot_and_is_made_in_full_however_long_it_waited() {
    let server = TestServer::start(&[]).await;
    let gate = server.world.search_gate.lock().await;
    let mut tables = Vec::new();
    for level in ["master", "hard", "normal"] {
        let mut person = cuban_lobby(&server).await;
        person.send_ok(bot(level)).await;
        play_up_to_the_bot(&server, &mut person).await;
        tables.push(person);
    }
    server.world.advance(2 * SECOND);
    tables[2]
        .read_until(|update| update["room"]["turn"] != "p2")
        .await;

    drop(gate);
    let mut requested_levels = server.world.requested_levels.subscribe();
    let both =
        |levels: &Vec<Level>| levels.contains(&Level::Master) && levels.contains(&Level::Hard);
    drop(with_timeout(requested_levels.wait_for(both)).await);
}
