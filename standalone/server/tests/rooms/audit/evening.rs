//! One evening at a table, the same in every world: two matches with every kind of coming and going.

use std::collections::BTreeMap;

use dominoes_engine::{Action, Arm, Record, Tile};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{GRACE, Host, Party, TestWorld};

/// Sits in the first seat throughout.
pub const STEADY: usize = 0;
/// Sits in the second seat, reconnects, and has a bot stand in for a while.
pub const FLAKY: usize = 1;
/// Joins during the first hand, and watches.
pub const WATCHER: usize = 2;
/// Joins during the first hand, and takes the third seat at the second.
pub const LATECOMER: usize = 3;

/// A match, from 0, and a version of it.
pub type Moment = (usize, u32);

pub struct Evening {
    pub party: Party,
    /// The record of each match that has ended.
    pub records: Vec<Record>,
    /// How many messages each person had been sent by each moment.
    marks: BTreeMap<Moment, Vec<usize>>,
}

impl Evening {
    /// Plays both matches, or as far as `stop`.
    pub async fn play(table: &Value, world: TestWorld, stop: Option<Moment>) -> Self {
        let host = Host::in_world(world, &[]).await;
        let mut evening = Self {
            party: Party::gather(host, table.clone(), 2).await,
            records: Vec::new(),
            marks: BTreeMap::new(),
        };
        evening.party.start().await;
        for number in 0..2 {
            evening.party.play_again().await;
            evening.party.contribute().await;
            while evening.party.room()["phase"] == "playing" {
                let moment = (number, evening.party.view().version);
                evening.come_and_go(moment).await;
                evening.make_mistakes(moment.1).await;
                evening.mark(moment).await;
                if stop == Some(moment) {
                    return evening;
                }
                evening.party.step().await;
            }
            let record = &evening.party.people[0].latest["reveal"]["record"];
            evening.records.push(Record::deserialize(record).unwrap());
        }
        evening
    }

    /// All that `person` had been sent by `moment`.
    pub fn heard(&self, person: usize, moment: Moment) -> &[String] {
        &self.party.people[person].heard[..self.marks[&moment][person]]
    }

    async fn come_and_go(&mut self, (number, version): Moment) {
        let party = &mut self.party;
        match (number, version) {
            (0, 1) => assert_eq!(party.add(true).await, WATCHER),
            (0, 2) => {
                assert_eq!(party.add(true).await, LATECOMER);
                party.tell(LATECOMER, json!({"sit": {"seat": "p3"}})).await;
            }
            (_, 3) => {
                for person in [FLAKY, WATCHER, LATECOMER] {
                    party.cut(person).await;
                    party.reconnect(person).await;
                }
                party
                    .tell(WATCHER, json!({"emote": {"emote": "wow"}}))
                    .await;
            }
            _ => {}
        }
        // While a person is on turn no bot moves, so the minute's wait is the same in every world.
        let is_here = party.people[FLAKY].socket.is_some();
        if (4..=9).contains(&version) && is_here && party.on_turn() == Some(FLAKY) {
            party.cut(FLAKY).await;
            party.wait(GRACE).await;
            assert_eq!(party.room()["seats"][FLAKY]["bot"], "normal");
        } else if version >= 10 && !is_here {
            party.reconnect(FLAKY).await;
        }
    }

    /// Everybody tries a move that is not theirs to make, and asks for the room's public face.
    async fn make_mistakes(&mut self, version: u32) {
        let tile: Tile = format!("{}-{}", version % 7, version / 7 % 7)
            .parse()
            .unwrap();
        let arm = Some(Arm::Left);
        let action = Action::Play { tile, arm };
        let public = self.party.host.caller.get(&self.party.path("")).await;
        assert_eq!(public.status, 200);
        for person in self.party.people.iter_mut() {
            if person.socket.is_some() && !person.view().legal_actions.contains(&action) {
                let mistake = json!({"act": {"version": version, "action": action}});
                assert_ne!(person.refusal(mistake).await, "");
            }
            person.heard.push(public.body.to_string());
        }
        // Time for these messages' rate, but less than a bot's beat.
        self.party.host.world.advance(200);
    }

    async fn mark(&mut self, moment: Moment) {
        self.party.sync().await;
        let counts = self.party.people.iter().map(|person| person.heard.len());
        self.marks.insert(moment, counts.collect());
    }
}
