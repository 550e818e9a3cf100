//! A bot plays at its level or not at all, and a busy level costs no other table.

use dominoes_bot::Level;
use serde_json::{Value, json};

use crate::support::{BEAT, Client, Host, SECOND, soon};

/// What one thread has time for.
const MASTER_TABLES: usize = 15;

fn bot(level: &str) -> Value {
    json!({"setSeat": {"seat": "p2", "level": level}})
}

async fn cuban_lobby(host: &Host) -> Client {
    let mut person = Client::open(&host.caller, json!({"name": "A", "style": "cuban"})).await;
    for seat in ["p3", "p4"] {
        let easy = json!({"setSeat": {"seat": seat, "level": "easy"}});
        person.tell(easy).await;
    }
    person
}

/// Plays until the bot in the second seat is asked for a move.
async fn play_up_to_the_bot(host: &Host, person: &mut Client) {
    person.tell(json!({"start": {}})).await;
    person.tell(person.seal("a")).await;
    person.tell(person.contribution("a")).await;
    while person.room()["turn"] != "p2" {
        match person.first_move() {
            Some(act) => person.tell(act).await,
            None => {
                let version = person.view().version;
                host.world.advance(BEAT);
                person.until(|it| it["view"]["version"] != version).await;
            }
        }
    }
}

async fn fill_with_masters(host: &Host) -> Vec<Client> {
    let mut tables = Vec::new();
    for _ in 0..MASTER_TABLES {
        let mut person = cuban_lobby(host).await;
        person.tell(bot("master")).await;
        tables.push(person);
    }
    tables
}

#[tokio::test]
async fn a_new_table_is_told_that_a_level_is_busy_until_another_gives_it_up() {
    let host = Host::start(&[]).await;
    let mut tables = fill_with_masters(&host).await;
    let mut late = cuban_lobby(&host).await;
    assert_eq!(late.refusal(bot("master")).await, "LEVEL_BUSY");
    assert_eq!(late.room()["seats"][1]["bot"], json!(null));
    assert_eq!(host.metric("bot_level_busy_total").await, 1);
    late.tell(bot("normal")).await;

    tables[0]
        .tell(json!({"setRules": {"style": "dominican"}}))
        .await;
    late.tell(bot("hard")).await;
    let back = json!({"setRules": {"style": "cuban"}});
    assert_eq!(tables[0].refusal(back).await, "LEVEL_BUSY");
    tables[1].tell(bot("easy")).await;
    late.tell(bot("master")).await;

    // An empty lobby keeps nothing from the others.
    let mut later = cuban_lobby(&host).await;
    assert_eq!(later.refusal(bot("master")).await, "LEVEL_BUSY");
    tables[2].hang_up().await;
    let path = format!("/api/rooms/{}", tables[2].code);
    assert_eq!(host.caller.get(&path).await.status, 200);
    later.tell(bot("master")).await;
}

#[tokio::test]
async fn a_table_that_comes_back_to_a_busy_server_keeps_its_match_and_its_level_but_starts_no_other()
 {
    let mut host = Host::start(&[]).await;
    let mut person = cuban_lobby(&host).await;
    person.tell(bot("master")).await;
    play_up_to_the_bot(&host, &mut person).await;
    host.restart().await;
    let _tables = fill_with_masters(&host).await;

    person.connect(&host.caller).await.unwrap();
    host.world.advance(BEAT);
    person.until(|it| it["room"]["turn"] != "p2").await;
    assert!(!host.world.thoughts.borrow().contains(&Level::Normal));
    person.tell(json!({"offer": {"to": "concede"}})).await;
    for message in [json!({"start": {}}), json!({"playAgain": {}})] {
        assert_eq!(person.refusal(message).await, "LEVEL_BUSY");
    }
    person.tell(bot("normal")).await;
    person.tell(json!({"start": {}})).await;
}

#[tokio::test]
async fn a_search_holds_up_no_easier_bot_and_is_made_in_full_however_long_it_waited() {
    let host = Host::start(&[]).await;
    let searching = host.world.searches.lock().await;
    let mut tables = Vec::new();
    for level in ["master", "hard", "normal"] {
        let mut person = cuban_lobby(&host).await;
        person.tell(bot(level)).await;
        play_up_to_the_bot(&host, &mut person).await;
        tables.push(person);
    }
    host.world.advance(2 * SECOND);
    tables[2].until(|it| it["room"]["turn"] != "p2").await;

    drop(searching);
    let mut thoughts = host.world.thoughts.subscribe();
    let both = |all: &Vec<Level>| all.contains(&Level::Master) && all.contains(&Level::Hard);
    drop(soon(thoughts.wait_for(both)).await);
}
