//! The scenario that is played in every world: two matches, in which people join, drop and return.

use std::collections::BTreeMap;

use dominoes_engine::{Action, Arm, Record, Tile};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{GRACE, TestServer, TestTable, TestWorld};

/// This person sits in the first seat throughout.
pub const STEADY: usize = 0;
/// This person sits in the second seat, reconnects, and has a bot stand in for a while.
pub const FLAKY: usize = 1;
/// This person joins during the first hand, and watches.
pub const WATCHER: usize = 2;
/// This person joins during the first hand, and takes the third seat for the second.
pub const LATECOMER: usize = 3;

/// The index of a match, and a version of that match.
pub type Moment = (usize, u32);

pub struct Scenario {
    pub table: TestTable,
    /// The record of each match that has ended.
    pub records: Vec<Record>,
    /// How many messages each person had been sent by each moment.
    received_counts: BTreeMap<Moment, Vec<usize>>,
}

impl Scenario {
    /// Plays both matches, or as far as `stop`.
    pub async fn play(new_room: &Value, world: TestWorld, stop: Option<Moment>) -> Self {
        let server = TestServer::start_in(world, &[]).await;
        let mut scenario = Self {
            table: TestTable::open(server, new_room.clone(), 2).await,
            records: Vec::new(),
            received_counts: BTreeMap::new(),
        };
        scenario.table.start().await;
        for number in 0..2 {
            scenario.table.play_again().await;
            scenario.table.contribute().await;
            while scenario.table.room()["phase"] == "playing" {
                let moment = (number, scenario.table.view().version);
                scenario.join_and_drop(moment).await;
                scenario.try_illegal_moves(moment.1).await;
                scenario.count_received(moment).await;
                if stop == Some(moment) {
                    return scenario;
                }
                scenario.table.step().await;
            }
            let record = &scenario.table.people[0].latest["reveal"]["record"];
            scenario.records.push(Record::deserialize(record).unwrap());
        }
        scenario
    }

    /// Returns all that `person` had been sent by `moment`.
    pub fn received(&self, person: usize, moment: Moment) -> &[String] {
        &self.table.people[person].received[..self.received_counts[&moment][person]]
    }

    async fn join_and_drop(&mut self, (number, version): Moment) {
        let table = &mut self.table;
        match (number, version) {
            (0, 1) => assert_eq!(table.add(true).await, WATCHER),
            (0, 2) => {
                assert_eq!(table.add(true).await, LATECOMER);
                table
                    .send_ok(LATECOMER, json!({"sit": {"seat": "p3"}}))
                    .await;
            }
            (_, 3) => {
                for person in [FLAKY, WATCHER, LATECOMER] {
                    table.drop_connection(person).await;
                    table.reconnect(person).await;
                }
                table
                    .send_ok(WATCHER, json!({"emote": {"emote": "wow"}}))
                    .await;
            }
            _ => {}
        }
        // While a person is on turn no bot moves, so the minute's wait is the same in every world.
        let is_here = table.people[FLAKY].socket.is_some();
        if (4..=9).contains(&version) && is_here && table.on_turn() == Some(FLAKY) {
            table.drop_connection(FLAKY).await;
            table.wait(GRACE).await;
            assert_eq!(table.room()["seats"][FLAKY]["bot"], "normal");
        } else if version >= 10 && !is_here {
            table.reconnect(FLAKY).await;
        }
    }

    /// Has everybody try an illegal move, and fetch the room's public description.
    async fn try_illegal_moves(&mut self, version: u32) {
        let tile: Tile = format!("{}-{}", version % 7, version / 7 % 7)
            .parse()
            .unwrap();
        let arm = Some(Arm::Left);
        let action = Action::Play { tile, arm };
        let public = self.table.server.caller.get(&self.table.path("")).await;
        assert_eq!(public.status, 200);
        for person in self.table.people.iter_mut() {
            if person.socket.is_some() && !person.view().legal_actions.contains(&action) {
                let mistake = json!({"act": {"version": version, "action": action}});
                assert_ne!(person.refusal(mistake).await, "");
            }
            person.received.push(public.body.to_string());
        }
        // This is enough time for the rate limit, but less than a bot's beat.
        self.table.server.world.advance(200);
    }

    async fn count_received(&mut self, moment: Moment) {
        self.table.sync().await;
        let counts = self.table.people.iter().map(|person| person.received.len());
        self.received_counts.insert(moment, counts.collect());
    }
}
