//! Whatever guests send while no member is connected, the members find all as they left it.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{BEAT, Client, GRACE, Host, Party, SECOND, TestWorld};

const SEEDS: u64 = 40;
const STEPS: usize = 60;
const MEMBERS: usize = 2;

/// Seeded choices.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = u64::from_le_bytes(*Sha256::digest(self.0.to_le_bytes()).first_chunk().unwrap());
        (self.0 % bound as u64) as usize
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

/// A table with a match behind it, left between matches, in a shuffle or in play. One guest came
/// while the members were there, and in play another waits in the queue.
async fn family(seed: u64) -> Party {
    let table = json!({"style": "dominican", "table": {"name": "Sundays", "clockSeconds": 10}});
    let host = Host::in_world(TestWorld::seeded(seed), &[]).await;
    let mut party = Party::gather(host, table, MEMBERS).await.dealt().await;
    party.concede(&[1]).await;
    party.add(true).await;
    match seed % 4 {
        0 => party.tell(0, json!({"setSeat": {"seat": "p4"}})).await,
        1 => party.start().await,
        _ => {
            party.rematch().await;
            let version = (seed % 7) as u32;
            party.play_until(|it| it.view().version == version).await;
            let waiting = party.add(true).await;
            party.tell(waiting, json!({"queue": {}})).await;
        }
    }
    party
}

fn any_message(dice: &mut Dice, guest: &Client) -> Value {
    let mut seat = || dice.pick(&["p1", "p2", "p3", "p4"]);
    let (seat, other) = (seat(), seat());
    let (person, name) = (
        dice.below(6),
        dice.pick(&["Person 1", "person 2", "Bot 3", "G"]),
    );
    let (commitment, version) = (
        &guest.room()["commitment"],
        &guest.latest["view"]["version"],
    );
    let act = json!({"version": version.as_u64().unwrap_or(0), "action": {"type": "pass"}});
    dice.pick(&[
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

async fn meddle(dice: &mut Dice, party: &mut Party, guests: &mut Vec<Client>) {
    guests.retain(|it| it.socket.is_some());
    party.host.world.advance(SECOND);
    let chosen = dice.below(guests.len().max(1));
    match dice.below(12) {
        roll if roll == 0 || guests.is_empty() => {
            let name = dice.pick(&["Person 1", "Person 2", "S"]);
            let (watch, queue) = (dice.below(2) == 0, dice.below(2) == 0);
            let join = json!({"name": name, "watch": watch, "queue": queue});
            guests.push(party.join(join).await);
        }
        1 | 2 => {
            for _ in 0..dice.pick(&[1, 2 * GRACE / (10 * BEAT)]) {
                party.host.world.advance(10 * BEAT);
                for guest in guests.iter_mut().filter(|it| it.socket.is_some()) {
                    guest.sync().await;
                }
            }
        }
        3 => guests[chosen].hang_up().await,
        4 if dice.below(4) == 0 => {
            party.host.restart().await;
            for guest in guests {
                guest.connect(&party.host.caller).await.unwrap();
            }
        }
        _ => {
            let message = any_message(dice, &guests[chosen]);
            guests[chosen].refusal(message).await;
        }
    }
}

/// All that the members see, but for who else is watching and the time left on a clock.
async fn what_members_find(party: &mut Party) -> Value {
    let mut found = vec![party.get("/standings").await, party.get("/matches").await];
    for member in &mut party.people {
        member.sync().await;
        let mut update = member.latest.clone();
        update["countdown"].take();
        for key in ["spectators", "absent", "queue"] {
            update["room"][key].take();
        }
        found.push(update);
    }
    found.into()
}

#[tokio::test]
async fn guests_change_nothing_while_no_member_is_connected() {
    for seed in 0..SEEDS {
        let mut party = family(seed).await;
        let mut guests = party.people.split_off(MEMBERS);
        let left = what_members_find(&mut party).await;
        let queue = party.room()["queue"].as_array().unwrap().clone();
        party.go_home().await;
        let mut dice = Dice(seed);
        for _ in 0..STEPS {
            meddle(&mut dice, &mut party, &mut guests).await;
        }
        for member in 0..MEMBERS {
            party.reconnect(member).await;
        }
        assert_eq!(what_members_find(&mut party).await, left, "seed {seed}");
        let mut waiting = party.room()["queue"].as_array().unwrap().iter();
        assert!(waiting.all(|id| queue.contains(id)), "seed {seed}");
    }
}
