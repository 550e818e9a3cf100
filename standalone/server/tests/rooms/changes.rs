//! Changes make the very snapshot that they stand for, and are small.

use dominoes_engine::Style;
use dominoes_leak_scan::compare;
use serde_json::{Value, json};

use crate::support::{Caller, Client, Host, Party, TestWorld};

/// A second tab for each person, which asks for changes.
struct Shadows(Vec<Client>);

impl Shadows {
    async fn of(party: &mut Party) -> Self {
        let caller = Caller {
            changes: true,
            ..party.host.caller.clone()
        };
        let mut shadows: Vec<Client> = party.people.iter().map(Client::twin).collect();
        for shadow in &mut shadows {
            shadow.connect(&caller).await.unwrap();
        }
        Self(shadows)
    }

    async fn compare(&mut self, party: &Party) {
        for (shadow, person) in self.0.iter_mut().zip(&party.people) {
            shadow.sync().await;
            assert_eq!(
                compare(&shadow.latest.to_string(), &person.latest.to_string()),
                None
            );
        }
    }

    fn changes(&self) -> impl Iterator<Item = &String> {
        let heard = self.0.iter().flat_map(|it| &it.heard);
        heard.filter(|it| it.starts_with(r#"{"changes""#))
    }
}

#[tokio::test]
async fn in_every_style_the_changes_give_the_snapshot_and_are_small() {
    for (seed, style) in (1..).zip(Style::ALL) {
        let host = Host::in_world(TestWorld::seeded(seed), &[]).await;
        let mut party = Party::gather(host, json!({"style": style}), 2)
            .await
            .dealt()
            .await;
        let mut shadows = Shadows::of(&mut party).await;
        while party.room()["phase"] == "playing" && party.view().hand_number < 2 {
            party.step().await;
            shadows.compare(&party).await;
        }
        let (within_a_hand, ending_one): (Vec<_>, Vec<_>) =
            shadows.changes().partition(|it| !it.contains("results"));
        let largest =
            [within_a_hand, ending_one].map(|all| all.iter().map(|it| it.len()).max().unwrap_or(0));
        assert!(
            (1..1000).contains(&largest[0]) && largest[1] < 1800,
            "{style:?}: {largest:?}"
        );
    }
}

#[tokio::test]
async fn all_that_can_happen_at_a_table_reaches_a_reader_of_changes() {
    let mut party = Party::lobby(2).await;
    party.add(true).await;
    let mut shadows = Shadows::of(&mut party).await;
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
    let mut tell_all = async |party: &mut Party, messages: &[(usize, Value)]| {
        for (person, message) in messages {
            party.tell(*person, message.clone()).await;
            shadows.compare(party).await;
        }
    };
    tell_all(&mut party, &in_the_lobby).await;
    party = party.dealt().await;
    tell_all(&mut party, &in_play).await;
    while party.room()["phase"] == "playing" {
        party.step().await;
        shadows.compare(&party).await;
    }
    party.play_again().await;
    shadows.compare(&party).await;
    assert_eq!(party.room()["matchNumber"], 2);
}

#[tokio::test]
async fn a_socket_that_comes_back_begins_with_a_snapshot() {
    let mut party = Party::playing(2).await;
    party.host.caller.changes = true;
    for _ in 0..2 {
        party.cut(1).await;
        party.people[1].heard.clear();
        party.reconnect(1).await;
        party.step().await;
        let kinds = party.people[1]
            .heard
            .iter()
            .filter_map(|it| it.split('"').nth(1));
        assert_eq!(
            Vec::from_iter(kinds.filter(|&it| it != "pong")),
            ["update", "changes"]
        );
    }
}
