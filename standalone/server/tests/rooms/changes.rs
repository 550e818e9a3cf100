//! A client that applies changes ends with the same snapshot as one that is sent snapshots.

use dominoes_engine::Style;
use dominoes_leak_scan::compare;
use serde_json::{Value, json};

use crate::support::{Caller, Client, TestServer, TestTable, TestWorld};

/// A second tab for each person, which asks for changes.
struct ChangeReaders(Vec<Client>);

impl ChangeReaders {
    async fn of(table: &mut TestTable) -> Self {
        let caller = Caller {
            changes: true,
            ..table.server.caller.clone()
        };
        let mut readers: Vec<Client> = table.people.iter().map(Client::another_tab).collect();
        for reader in &mut readers {
            reader.connect(&caller).await.unwrap();
        }
        Self(readers)
    }

    async fn compare(&mut self, table: &TestTable) {
        for (reader, person) in self.0.iter_mut().zip(&table.people) {
            reader.sync().await;
            assert_eq!(
                compare(&reader.latest.to_string(), &person.latest.to_string()),
                None
            );
        }
    }

    fn changes(&self) -> impl Iterator<Item = &String> {
        let received = self.0.iter().flat_map(|reader| &reader.received);
        received.filter(|message| message.starts_with(r#"{"changes""#))
    }
}

#[tokio::test]
async fn in_every_style_the_changes_give_the_snapshot_and_are_small() {
    for (seed, style) in (1..).zip(Style::ALL) {
        let server = TestServer::start_in(TestWorld::seeded(seed), &[]).await;
        let mut table = TestTable::open(server, json!({"style": style}), 2)
            .await
            .dealt()
            .await;
        let mut readers = ChangeReaders::of(&mut table).await;
        while table.room()["phase"] == "playing" && table.view().hand_number < 2 {
            table.step().await;
            readers.compare(&table).await;
        }
        let (within_a_hand, ending_one): (Vec<_>, Vec<_>) = readers
            .changes()
            .partition(|message| !message.contains("results"));
        let largest = [within_a_hand, ending_one].map(|messages| {
            messages
                .iter()
                .map(|message| message.len())
                .max()
                .unwrap_or(0)
        });
        assert!(
            (1..1000).contains(&largest[0]) && largest[1] < 1800,
            "{style:?}: {largest:?}"
        );
    }
}

#[tokio::test]
async fn all_that_can_happen_at_a_table_reaches_a_reader_of_changes() {
    let mut table = TestTable::lobby(2).await;
    table.add(true).await;
    let mut readers = ChangeReaders::of(&mut table).await;
    let in_the_lobby = [
        (0, json!({"setRules": {"style": "all-fives", "seats": 3}})),
        (
            0,
            json!({"setRules": {"style": "cuban", "options": {"target": 100}}}),
        ),
        (
            0,
            json!({"setTable": {"name": "Sundays", "winnersStay": true, "clockSeconds": 600}}),
        ),
        (0, json!({"nameTeam": {"side": 1, "name": "Them"}})),
        (0, json!({"swap": {"a": "p2", "b": "p4"}})),
        (1, json!({"rename": {"name": "West"}})),
    ];
    let in_play = [
        (2, json!({"sit": {"seat": "p2"}})),
        (1, json!({"offer": {"to": "callOff"}})),
        (1, json!({"stand": {}})),
        (1, json!({"queue": {}})),
    ];
    let mut send_all = async |table: &mut TestTable, messages: &[(usize, Value)]| {
        for (person, message) in messages {
            table.send_ok(*person, message.clone()).await;
            readers.compare(table).await;
        }
    };
    send_all(&mut table, &in_the_lobby).await;
    table = table.dealt().await;
    send_all(&mut table, &in_play).await;
    while table.room()["phase"] == "playing" {
        table.step().await;
        readers.compare(&table).await;
    }
    table.play_again().await;
    readers.compare(&table).await;
    assert_eq!(table.room()["matchNumber"], 2);
}

#[tokio::test]
async fn a_socket_that_comes_back_begins_with_a_snapshot() {
    let mut table = TestTable::playing(2).await;
    table.server.caller.changes = true;
    for _ in 0..2 {
        table.drop_connection(1).await;
        table.people[1].received.clear();
        table.reconnect(1).await;
        table.step().await;
        let kinds = table.people[1]
            .received
            .iter()
            .filter_map(|message| message.split('"').nth(1));
        assert_eq!(
            Vec::from_iter(kinds.filter(|&kind| kind != "pong")),
            ["update", "changes"]
        );
    }
}
