//! The people who make the load. They read no more of a message than they need, as they share the
//! machine with the server.

use std::time::Duration;

use dominoes_engine::Seal;
use dominoes_module::apply_change;
use futures_util::{SinkExt, StreamExt, future};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::wire::{Caller, Socket};

#[derive(Deserialize)]
struct Frame {
    update: Option<Update>,
    changes: Option<Changes>,
    error: Option<Value>,
}

#[derive(Deserialize)]
struct Update {
    room: Room,
    view: Option<View>,
}

#[derive(Deserialize)]
struct Room {
    commitment: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub version: u32,
    pub hand_number: u32,
    pub active_player_index: Option<usize>,
    legal_actions: Value,
}

#[derive(Deserialize)]
struct Changes {
    #[serde(default)]
    room: RoomChanges,
    #[serde(default)]
    view: ViewChanges,
}

#[derive(Default, Deserialize)]
struct RoomChanges {
    seals: Option<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ViewChanges {
    #[serde(deserialize_with = "replacement")]
    version: Option<u32>,
    #[serde(deserialize_with = "replacement")]
    hand_number: Option<u32>,
    #[serde(deserialize_with = "replacement")]
    active_player_index: Option<usize>,
    legal_actions: Option<Value>,
}

fn replacement<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    <[T; 1]>::deserialize(from).map(|[value]| Some(value))
}

pub struct Player {
    socket: Socket,
    commitment: Option<String>,
    view: Option<View>,
    are_seals_shown: bool,
    is_level_busy: bool,
    /// The size of the latest message.
    pub last_bytes: usize,
}

impl Player {
    pub async fn send(&mut self, message: Value) {
        self.socket.send(message.to_string().into()).await.unwrap();
    }

    pub async fn until(&mut self, wanted: impl Fn(Option<&View>) -> bool) {
        while !wanted(self.view.as_ref()) {
            self.read().await;
        }
    }

    async fn read(&mut self) {
        let frame = self.socket.next().await.expect("an open socket").unwrap();
        if !frame.is_text() {
            return;
        }
        self.last_bytes = frame.len();
        let Frame {
            update,
            changes,
            error,
        } = serde_json::from_str(frame.to_text().unwrap()).unwrap();
        self.is_level_busy = error.is_some_and(|error| error["code"] == "LEVEL_BUSY");
        match (update, changes, &mut self.view) {
            (Some(update), ..) => {
                (self.commitment, self.view) = (update.room.commitment, update.view)
            }
            (_, Some(Changes { view: new, .. }), Some(view)) => {
                view.version = new.version.unwrap_or(view.version);
                view.hand_number = new.hand_number.unwrap_or(view.hand_number);
                view.active_player_index = new.active_player_index.or(view.active_player_index);
                if let Some(change) = new.legal_actions {
                    apply_change(&mut view.legal_actions, &change).unwrap();
                }
            }
            (_, Some(changes), None) => self.are_seals_shown |= changes.room.seals.is_some(),
            (None, None, _) => assert!(self.is_level_busy, "{frame}"),
        }
    }
}

pub struct Table(pub Vec<Player>);

impl Table {
    /// One person plays with three bots of a `level`, or with no level there are four people. With
    /// several servers, each person calls the next. None if the level is busy.
    pub async fn open(
        callers: &[Caller],
        mut new_room: Value,
        level: Option<&str>,
    ) -> Option<Self> {
        let people = level.map_or(4, |_| 1);
        new_room["name"] = "Player".into();
        let mut ticket = callers[0].post("/api/rooms", new_room).await.body;
        let code = ticket["code"].as_str().expect("a code").to_owned();
        let mut players = Vec::new();
        for (seat, caller) in (0..people).zip(callers.iter().cycle()) {
            if seat > 0 {
                let path = format!("/api/rooms/{code}/join");
                ticket = caller.post(&path, json!({"name": "Player"})).await.body;
            }
            let socket = caller.socket(&code).await.unwrap();
            let mut player = Player {
                socket,
                commitment: None,
                view: None,
                are_seals_shown: false,
                is_level_busy: false,
                last_bytes: 0,
            };
            player
                .send(json!({"hello": {"token": ticket["token"], "changes": true}}))
                .await;
            player.read().await;
            players.push(player);
        }
        for seat in people + 1..=4 {
            players[0]
                .send(json!({"setSeat": {"seat": format!("p{seat}"), "level": level}}))
                .await;
            players[0].read().await;
            if players[0].is_level_busy {
                return None;
            }
        }
        let mut table = Self(players);
        table.start_match().await;
        Some(table)
    }

    async fn start_match(&mut self) {
        self.0[0].send(json!({"start": {}})).await;
        for player in &mut self.0 {
            while player.view.is_some() || player.commitment.is_none() {
                player.read().await;
            }
            let seal = json!({"seal": {"commitment": player.commitment, "seal": Seal::of("load")}});
            player.send(seal).await;
        }
        for player in &mut self.0 {
            while !std::mem::take(&mut player.are_seals_shown) {
                player.read().await;
            }
            let message =
                json!({"contribute": {"commitment": player.commitment, "randomness": "load"}});
            player.send(message).await;
        }
        for player in &mut self.0 {
            player.until(|view| view.is_some()).await;
        }
    }

    pub fn view(&self) -> &View {
        self.0[0].view.as_ref().expect("a match")
    }

    /// Makes one move, or waits for a bot's, and times it until everybody has read it.
    pub async fn play(&mut self) -> Duration {
        let (version, began) = (self.view().version, Instant::now());
        let seat = self.view().active_player_index.expect("a turn");
        if let Some(player) = self.0.get_mut(seat) {
            let action = &player.view.as_ref().expect("a match").legal_actions[0];
            player
                .send(json!({"act": {"version": version, "action": action}}))
                .await;
        }
        for player in &mut self.0 {
            player
                .until(|view| view.is_some_and(|view| view.version > version))
                .await;
        }
        began.elapsed()
    }

    /// Plays, and then does what browsers do at the end of a hand or a match.
    pub async fn play_on(&mut self) -> Duration {
        let hand = self.view().hand_number;
        let took = self.play().await;
        if self.view().active_player_index.is_none() {
            self.start_match().await;
        } else if self.view().hand_number > hand {
            for player in &mut self.0 {
                player.send(json!({"read": {"hand": hand}})).await;
            }
        }
        took
    }

    /// A table that is waiting for the others to be set up must still answer the heartbeat.
    pub async fn idle_until(&mut self, time: Instant) {
        let reading = self.0.iter_mut().map(|player| player.until(|_| false));
        let _ = tokio::time::timeout_at(time, future::join_all(reading)).await;
    }
}
