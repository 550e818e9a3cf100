//! The people at one table, kept in step.

use dominoes_engine::View;
use serde_json::{Value, json};

use super::{BEAT, Client, Host, SECOND, TestWorld, Wiring};

/// The first person opened the table, and is the one who stays connected.
pub struct Party {
    pub host: Host,
    pub people: Vec<Client>,
    /// The server that holds the table, if `host` only relays it.
    pub holder: Option<Host>,
}

impl Party {
    /// A lobby for a short Dominican match, with this many people in its first seats.
    pub async fn lobby(people: usize) -> Self {
        Self::wired(&Wiring::default(), people).await
    }

    pub async fn wired(wiring: &Wiring, people: usize) -> Self {
        let table = json!({"style": "dominican", "options": {"target": 100}});
        let host = Host::in_world(TestWorld::seeded(1).wired(wiring), &[]).await;
        Self::gather(host, table, people).await
    }

    /// The same, with bots in the other seats and the first hand dealt.
    pub async fn playing(people: usize) -> Self {
        Self::lobby(people).await.dealt().await
    }

    pub async fn dealt(mut self) -> Self {
        self.start().await;
        self.contribute().await;
        self
    }

    pub async fn gather(host: Host, mut table: Value, count: usize) -> Self {
        table["name"] = "Person 1".into();
        let people = vec![Client::open(&host.caller, table).await];
        let mut party = Self {
            host,
            people,
            holder: None,
        };
        if party.host.world.wiring.is_relayed {
            let relay = party.host.beside().await.unwrap();
            party.holder = Some(std::mem::replace(&mut party.host, relay));
        }
        for _ in 1..count {
            party.add(false).await;
        }
        party
    }

    /// Lets one more in, and gives their place in `people`.
    pub async fn add(&mut self, watch: bool) -> usize {
        let join = json!({"name": format!("Person {}", self.people.len() + 1), "watch": watch});
        let person = Client::join(&self.host.caller, &self.people[0].code, join).await;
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
        for person in self.people.iter_mut().filter(|it| it.socket.is_some()) {
            assert_eq!(person.sync().await, [""; 0]);
        }
    }

    pub async fn tell(&mut self, person: usize, message: Value) {
        // Enough time goes by to keep everybody within the rate.
        self.host.world.advance(SECOND / 10);
        self.people[person].tell(message).await;
        self.sync().await;
    }

    /// Lets time go by, with everybody's heartbeat going.
    pub async fn wait(&mut self, mut milliseconds: u64) {
        while milliseconds > 0 {
            let step = milliseconds.min(20 * SECOND);
            milliseconds -= step;
            self.host.world.advance(step);
            self.sync().await;
        }
    }

    /// Cuts somebody's connection without a word, and waits for the table to notice.
    pub async fn cut(&mut self, person: usize) {
        let id = self.people[person].latest["you"]["id"].clone();
        self.people[person].socket = None;
        let is_dropped = |it: &Value| it["id"] == id && it["presence"] == "dropped";
        let noticed = |update: &Value| {
            let list = |key: &str| update["room"][key].as_array().unwrap().iter();
            let mut everybody = list("seats")
                .map(|it| &it["person"])
                .chain(list("spectators"));
            everybody.any(is_dropped)
        };
        self.people[0].until(noticed).await;
        self.sync().await;
    }

    /// Moves somebody to a new device by `code`, with all that the old one had heard.
    pub async fn transfer(&mut self, person: usize, code: &str) -> Client {
        let new = self.redeem(code).await;
        let mut old = std::mem::replace(&mut self.people[person], new);
        self.people[person].heard.splice(..0, old.heard.clone());
        assert_eq!(old.closing().await, ["BAD_TOKEN"]);
        self.sync().await;
        old
    }

    /// A new device, which comes in by a release code or the recovery key.
    pub async fn redeem(&self, code: &str) -> Client {
        let body = json!({"code": code});
        Client::enter(&self.host.caller, &self.path("/transfer"), body).await
    }

    /// The code with which the table refuses a code or a key.
    pub async fn refusal_of(&self, code: &str) -> String {
        let (path, body) = (self.path("/transfer"), json!({"code": code}));
        let reply = self.host.caller.post(&path, body).await;
        reply.refusal().1.to_owned()
    }

    pub async fn join(&self, join: Value) -> Client {
        Client::join(&self.host.caller, &self.people[0].code, join).await
    }

    pub async fn get(&self, rest: &str) -> Value {
        self.host.caller.get(&self.path(rest)).await.body
    }

    /// Everybody closes their socket.
    pub async fn go_home(&mut self) {
        for person in &mut self.people {
            person.hang_up().await;
        }
    }

    /// The names in the seats.
    pub fn seated(&self) -> Vec<&str> {
        let seats = self.room()["seats"].as_array().unwrap().iter();
        seats
            .map(|seat| seat["name"].as_str().unwrap_or_default())
            .collect()
    }

    /// Has the seats' people concede.
    pub async fn concede(&mut self, people: &[usize]) {
        for &person in people {
            self.tell(person, json!({"offer": {"to": "concede"}})).await;
        }
    }

    pub async fn rematch(&mut self) {
        self.wait(10 * SECOND).await;
        self.play_again().await;
        self.contribute().await;
    }

    pub async fn reconnect(&mut self, person: usize) {
        self.people[person]
            .connect(&self.host.caller)
            .await
            .unwrap();
        self.sync().await;
    }

    /// Fills the open seats with bots, and has the server commit.
    pub async fn start(&mut self) {
        for seat in self.room()["seats"].as_array().unwrap().clone() {
            if seat["name"].is_null() {
                let bot = json!({"setSeat": {"seat": seat["id"], "level": "easy"}});
                self.tell(0, bot).await;
            }
        }
        self.tell(0, json!({"start": {}})).await;
    }

    /// Seals and then opens everybody's contribution, as the app does.
    pub async fn contribute(&mut self) {
        for person in self.owing("contribute") {
            let message = self.people[person].seal(&format!("from{person}"));
            self.tell(person, message).await;
        }
        for person in self.owing("contribute") {
            let message = self.people[person].contribution(&format!("from{person}"));
            self.tell(person, message).await;
        }
    }

    pub async fn read_result(&mut self) {
        for person in self.owing("read") {
            let hand = self.view().hand_number - 1;
            self.tell(person, json!({"read": {"hand": hand}})).await;
        }
    }

    pub async fn play_again(&mut self) {
        for person in self.owing("playAgain") {
            self.tell(person, json!({"playAgain": {}})).await;
        }
    }

    fn owing(&self, duty: &str) -> Vec<usize> {
        let owes = |it: &Client| it.socket.is_some() && it.duty() == Some(duty);
        (0..self.people.len())
            .filter(|&it| owes(&self.people[it]))
            .collect()
    }

    /// The connected person whose turn it is.
    pub fn on_turn(&self) -> Option<usize> {
        let mut people = self.people.iter();
        people.position(|it| it.socket.is_some() && it.first_move().is_some())
    }

    /// Has one move made, by a person or a bot.
    pub async fn step(&mut self) {
        self.read_result().await;
        let Some(person) = self.on_turn() else {
            self.host.world.advance(BEAT);
            return self.bot_moves().await;
        };
        let mut message = self.people[person].first_move().unwrap();
        if let Some(action) = self.host.world.scripted(&self.view()) {
            message["act"]["action"] = json!(action);
        }
        self.tell(person, message).await;
    }

    /// Waits for the move after the latest that the first person has read.
    pub async fn bot_moves(&mut self) {
        let next = self.view().version + 1;
        self.people[0]
            .until(|it| it["view"]["version"] == next)
            .await;
        self.sync().await;
    }

    pub async fn play_until(&mut self, wanted: impl Fn(&Self) -> bool) {
        while !wanted(self) {
            self.step().await;
        }
    }

    pub async fn finish(&mut self) {
        self.play_until(|it| it.room()["phase"] == "ended").await;
    }
}
