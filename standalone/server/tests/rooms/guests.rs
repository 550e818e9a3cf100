//! Whatever guests send while no member is connected, the members find all as they left it.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{BEAT, Client, GRACE, SECOND, TestServer, TestTable, TestWorld};

const SEEDS: u64 = 40;
const STEPS: usize = 60;
const MEMBERS: usize = 2;

/// A random number generator that a seed decides.
struct SeededRng(u64);

impl SeededRng {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = u64::from_le_bytes(*Sha256::digest(self.0.to_le_bytes()).first_chunk().unwrap());
        (self.0 % bound as u64) as usize
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

/// Makes a table that has played a match, and is now between matches, in a shuffle or in play. One
/// guest joined while the members were there. At a table in play, another waits in the queue.
async fn table_with_guests(seed: u64) -> TestTable {
    let new_room = json!({"style": "dominican", "table": {"name": "Sundays", "clockSeconds": 10}});
    let server = TestServer::start_in(TestWorld::seeded(seed), &[]).await;
    let mut table = TestTable::open(server, new_room, MEMBERS)
        .await
        .dealt()
        .await;
    table.concede(&[1]).await;
    table.add(true).await;
    match seed % 4 {
        0 => table.send_ok(0, json!({"setSeat": {"seat": "p4"}})).await,
        1 => table.start().await,
        _ => {
            table.rematch().await;
            let version = (seed % 7) as u32;
            table
                .play_until(|table| table.view().version == version)
                .await;
            let waiting = table.add(true).await;
            table.send_ok(waiting, json!({"queue": {}})).await;
        }
    }
    table
}

fn any_message(rng: &mut SeededRng, guest: &Client) -> Value {
    let mut seat = || rng.pick(&["p1", "p2", "p3", "p4"]);
    let (seat, other) = (seat(), seat());
    let person = rng.below(6);
    let name = rng.pick(&["Person 1", "person 2", "Bot 3", "G"]);
    let commitment = &guest.room()["commitment"];
    let version = &guest.latest["view"]["version"];
    let act = json!({"version": version.as_u64().unwrap_or(0), "action": {"type": "pass"}});
    rng.pick(&[
        json!({"act": act}),
        json!({"seal": {"commitment": commitment, "seal": "0".repeat(64)}}),
        guest.contribution("abc"),
        json!({"read": {"hand": 0}}),
        json!({"playAgain": {}}),
        json!({"sit": {"seat": seat}}),
        json!({"stand": {}}),
        json!({"queue": {}}),
        json!({"leave": {}}),
        json!({"rename": {"name": name}}),
        json!({"chat": {"text": name}}),
        json!({"emote": {"emote": "wave"}}),
        json!({"offer": {"to": "concede"}}),
        json!({"offer": {"to": "callOff"}}),
        json!({"standIn": {"seat": seat}}),
        json!({"transfer": {}}),
        json!({"nameTeam": {"side": person % 2, "name": name}}),
        json!({"setSeat": {"seat": seat, "level": "hard"}}),
        json!({"swap": {"a": seat, "b": other}}),
        json!({"setRules": {"style": "cuban"}}),
        json!({"setTable": {"name": name, "winnersStay": true}}),
        json!({"release": {"person": person}}),
        json!({"admit": {"person": person}}),
        json!({"remove": {"person": person}}),
        json!({"handOver": {"person": person}}),
        json!({"newRecoveryKey": {}}),
        json!({"start": {}}),
        json!({"delete": {}}),
    ])
}

async fn act_as_a_guest(rng: &mut SeededRng, table: &mut TestTable, guests: &mut Vec<Client>) {
    guests.retain(|guest| guest.socket.is_some());
    table.server.world.advance(SECOND);
    let chosen = rng.below(guests.len().max(1));
    match rng.below(12) {
        roll if roll == 0 || guests.is_empty() => {
            let name = rng.pick(&["Person 1", "Person 2", "S"]);
            let watch = rng.below(2) == 0;
            let queue = rng.below(2) == 0;
            let join = json!({"name": name, "watch": watch, "queue": queue});
            guests.push(table.join(join).await);
        }
        1 | 2 => {
            for _ in 0..rng.pick(&[1, 2 * GRACE / (10 * BEAT)]) {
                table.server.world.advance(10 * BEAT);
                for guest in guests.iter_mut().filter(|guest| guest.socket.is_some()) {
                    guest.sync().await;
                }
            }
        }
        3 => guests[chosen].disconnect().await,
        4 if rng.below(4) == 0 => {
            // A server that stops waits for its sockets to answer.
            guests.iter_mut().for_each(|guest| guest.socket = None);
            table.server.restart().await;
            for guest in guests {
                guest.connect(&table.server.caller).await.unwrap();
            }
        }
        _ => {
            let message = any_message(rng, &guests[chosen]);
            guests[chosen].refusal(message).await;
        }
    }
}

/// Returns all that the members see, but for who else is there and the time left on a clock.
async fn what_members_see(table: &mut TestTable) -> Value {
    let mut seen = vec![table.get("/standings").await, table.get("/matches").await];
    for member in &mut table.people {
        member.sync().await;
        let mut update = member.latest.clone();
        update["countdown"].take();
        for key in ["spectators", "absent", "queue"] {
            update["room"][key].take();
        }
        seen.push(update);
    }
    seen.into()
}

#[tokio::test]
async fn guests_change_nothing_while_no_member_is_connected() {
    for seed in 0..SEEDS {
        let mut table = table_with_guests(seed).await;
        let mut guests = table.people.split_off(MEMBERS);
        let before = what_members_see(&mut table).await;
        let queue = table.room()["queue"].as_array().unwrap().clone();
        table.disconnect_all().await;
        let mut rng = SeededRng(seed);
        for _ in 0..STEPS {
            act_as_a_guest(&mut rng, &mut table, &mut guests).await;
        }
        for member in 0..MEMBERS {
            table.reconnect(member).await;
        }
        assert_eq!(what_members_see(&mut table).await, before, "seed {seed}");
        let mut waiting = table.room()["queue"].as_array().unwrap().iter();
        assert!(waiting.all(|id| queue.contains(id)), "seed {seed}");
    }
}
