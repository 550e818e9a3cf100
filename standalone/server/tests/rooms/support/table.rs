//! One table on a test's server, with a client for each person.

use dominoes_engine::View;
use serde_json::{Value, json};

use super::{BEAT, Client, Deployment, SECOND, TestServer, TestWorld};

/// A table and its people. The first person opened the table, and is the one who stays connected.
pub struct TestTable {
    pub server: TestServer,
    pub people: Vec<Client>,
    /// The server that holds the table, if `server` only relays its sockets.
    pub holder: Option<TestServer>,
}

impl TestTable {
    /// Opens a lobby for a short Dominican match, with this many people in its first seats.
    pub async fn lobby(people: usize) -> Self {
        Self::lobby_on(&Deployment::default(), people).await
    }

    pub async fn lobby_on(deployment: &Deployment, people: usize) -> Self {
        let new_room = json!({"style": "dominican", "options": {"target": 100}});
        let server =
            TestServer::start_in(TestWorld::seeded(1).with_deployment(deployment), &[]).await;
        Self::open(server, new_room, people).await
    }

    /// Opens such a lobby, fills the other seats with bots and deals the first hand.
    pub async fn playing(people: usize) -> Self {
        Self::lobby(people).await.dealt().await
    }

    pub async fn dealt(mut self) -> Self {
        self.start().await;
        self.contribute().await;
        self
    }

    /// Opens a table with the request `new_room`, and has people join until there are `count`.
    pub async fn open(server: TestServer, mut new_room: Value, count: usize) -> Self {
        new_room["name"] = "Person 1".into();
        let people = vec![Client::open(&server.caller, new_room).await];
        let mut table = Self {
            server,
            people,
            holder: None,
        };
        if table.server.world.deployment.is_relayed {
            let relay = table.server.start_another().await.unwrap();
            table.holder = Some(std::mem::replace(&mut table.server, relay));
        }
        for _ in 1..count {
            table.add(false).await;
        }
        table
    }

    /// Has one more person join, and returns their index in `people`.
    pub async fn add(&mut self, watch: bool) -> usize {
        let join = json!({"name": format!("Person {}", self.people.len() + 1), "watch": watch});
        let person = Client::join(&self.server.caller, &self.people[0].code, join).await;
        self.people.push(person);
        self.sync().await;
        self.people.len() - 1
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/rooms/{}{rest}", self.people[0].code)
    }

    pub fn room(&self) -> &Value {
        self.people[0].room()
    }

    pub fn view(&self) -> View {
        self.people[0].view()
    }

    pub async fn sync(&mut self) {
        for person in self
            .people
            .iter_mut()
            .filter(|person| person.socket.is_some())
        {
            assert_eq!(person.sync().await, [""; 0]);
        }
    }

    /// Has a person send a message that must be accepted, and brings every client up to date.
    pub async fn send_ok(&mut self, person: usize, message: Value) {
        // Enough time goes by to keep everybody within the rate limit.
        self.server.world.advance(SECOND / 10);
        self.people[person].send_ok(message).await;
        self.sync().await;
    }

    /// Advances the clock in steps short enough that no socket is dropped for silence.
    pub async fn wait(&mut self, mut milliseconds: u64) {
        while milliseconds > 0 {
            let step = milliseconds.min(20 * SECOND);
            milliseconds -= step;
            self.server.world.advance(step);
            self.sync().await;
        }
    }

    /// Drops a person's connection without a close frame, and waits for the server to notice.
    pub async fn drop_connection(&mut self, person: usize) {
        let id = self.people[person].latest["you"]["id"].clone();
        self.people[person].socket = None;
        let is_dropped = |person: &Value| person["id"] == id && person["presence"] == "dropped";
        let noticed = |update: &Value| {
            let list = |key: &str| update["room"][key].as_array().unwrap().iter();
            let mut everybody = list("seats")
                .map(|seat| &seat["person"])
                .chain(list("spectators"));
            everybody.any(is_dropped)
        };
        self.people[0].read_until(noticed).await;
        self.sync().await;
    }

    /// Moves a person to a new device by `code`, and returns the old client. The new client
    /// inherits the messages that the old one received.
    pub async fn transfer(&mut self, person: usize, code: &str) -> Client {
        let new = self.redeem(code).await;
        let mut old = std::mem::replace(&mut self.people[person], new);
        self.people[person]
            .received
            .splice(..0, old.received.clone());
        assert_eq!(old.errors_until_closed().await, ["BAD_TOKEN"]);
        self.sync().await;
        old
    }

    /// Connects a new device with a transfer code, a release code or the recovery key.
    pub async fn redeem(&self, code: &str) -> Client {
        let body = json!({"code": code});
        Client::enter(&self.server.caller, &self.path("/transfer"), body).await
    }

    /// Returns the error code with which the server refuses a code or a key.
    pub async fn refusal_of(&self, code: &str) -> String {
        let path = self.path("/transfer");
        let body = json!({"code": code});
        let reply = self.server.caller.post(&path, body).await;
        reply.refusal().1.to_owned()
    }

    pub async fn join(&self, join: Value) -> Client {
        Client::join(&self.server.caller, &self.people[0].code, join).await
    }

    pub async fn get(&self, rest: &str) -> Value {
        self.server.caller.get(&self.path(rest)).await.body
    }

    /// Everybody closes their socket.
    pub async fn disconnect_all(&mut self) {
        for person in &mut self.people {
            person.disconnect().await;
        }
    }

    /// Returns the name in each seat.
    pub fn seated(&self) -> Vec<&str> {
        let seats = self.room()["seats"].as_array().unwrap().iter();
        seats
            .map(|seat| seat["name"].as_str().unwrap_or_default())
            .collect()
    }

    /// Has each of these people offer to concede.
    pub async fn concede(&mut self, people: &[usize]) {
        for &person in people {
            self.send_ok(person, json!({"offer": {"to": "concede"}}))
                .await;
        }
    }

    pub async fn rematch(&mut self) {
        self.wait(10 * SECOND).await;
        self.play_again().await;
        self.contribute().await;
    }

    pub async fn reconnect(&mut self, person: usize) {
        self.people[person]
            .connect(&self.server.caller)
            .await
            .unwrap();
        self.sync().await;
    }

    /// Fills the open seats with bots, and has the server commit.
    pub async fn start(&mut self) {
        for seat in self.room()["seats"].as_array().unwrap().clone() {
            if seat["name"].is_null() {
                let bot = json!({"setSeat": {"seat": seat["id"], "level": "easy"}});
                self.send_ok(0, bot).await;
            }
        }
        self.send_ok(0, json!({"start": {}})).await;
    }

    /// Seals and then opens everybody's contribution, as the app does.
    pub async fn contribute(&mut self) {
        for person in self.people_with_duty("contribute") {
            let message = self.people[person].seal(&format!("from{person}"));
            self.send_ok(person, message).await;
        }
        for person in self.people_with_duty("contribute") {
            let message = self.people[person].contribution(&format!("from{person}"));
            self.send_ok(person, message).await;
        }
    }

    pub async fn read_result(&mut self) {
        for person in self.people_with_duty("read") {
            let hand = self.view().hand_number - 1;
            self.send_ok(person, json!({"read": {"hand": hand}})).await;
        }
    }

    pub async fn play_again(&mut self) {
        for person in self.people_with_duty("playAgain") {
            self.send_ok(person, json!({"playAgain": {}})).await;
        }
    }

    fn people_with_duty(&self, duty: &str) -> Vec<usize> {
        let owes = |person: &Client| person.socket.is_some() && person.duty() == Some(duty);
        (0..self.people.len())
            .filter(|&index| owes(&self.people[index]))
            .collect()
    }

    /// Returns the index of the connected person whose turn it is.
    pub fn on_turn(&self) -> Option<usize> {
        let mut people = self.people.iter();
        people.position(|person| person.socket.is_some() && person.first_move().is_some())
    }

    /// Has one move made, by a person or a bot.
    pub async fn step(&mut self) {
        self.read_result().await;
        let Some(person) = self.on_turn() else {
            self.server.world.advance(BEAT);
            return self.wait_for_bot_move().await;
        };
        let mut message = self.people[person].first_move().unwrap();
        if let Some(action) = self.server.world.scripted(&self.view()) {
            message["act"]["action"] = json!(action);
        }
        self.send_ok(person, message).await;
    }

    /// Waits until the first person receives one more move.
    pub async fn wait_for_bot_move(&mut self) {
        let next = self.view().version + 1;
        self.people[0]
            .read_until(|update| update["view"]["version"] == next)
            .await;
        self.sync().await;
    }

    pub async fn play_until(&mut self, wanted: impl Fn(&Self) -> bool) {
        while !wanted(self) {
            self.step().await;
        }
    }

    pub async fn finish(&mut self) {
        self.play_until(|table| table.room()["phase"] == "ended")
            .await;
    }
}
