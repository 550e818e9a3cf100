//! A client that stands in for one person's browser.

use dominoes_engine::{Seal, View};
use dominoes_protocol::any::Reader;
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::wire::Socket;
use super::{Caller, with_timeout};

pub struct Client {
    pub code: String,
    pub token: String,
    /// The recovery key, which is empty for all but the person who opened the table.
    pub recovery_key: String,
    pub socket: Option<Socket>,
    /// The latest update that the server sent.
    pub latest: Value,
    /// Every message that any of this person's sockets was sent.
    pub received: Vec<String>,
    reads_changes: bool,
    reader: Reader,
}

impl Client {
    /// Makes a client that has a ticket and has yet to connect.
    pub fn from_ticket(ticket: &Value) -> Self {
        Self {
            code: ticket["code"].as_str().expect("a ticket").to_owned(),
            token: ticket["token"].as_str().unwrap().to_owned(),
            recovery_key: ticket["recoveryKey"]
                .as_str()
                .unwrap_or_default()
                .to_owned(),
            socket: None,
            latest: Value::Null,
            received: Vec::new(),
            reads_changes: false,
            reader: Reader::default(),
        }
    }

    pub async fn open(caller: &Caller, new_room: Value) -> Self {
        Self::enter(caller, "/api/rooms", new_room).await
    }

    pub async fn join(caller: &Caller, code: &str, join: Value) -> Self {
        Self::enter(caller, &format!("/api/rooms/{code}/join"), join).await
    }

    pub async fn transfer_code(&mut self) -> String {
        self.secret(json!({"transfer": {}}), "transfer", "code")
            .await
    }

    pub async fn release_code(&mut self, person: u32) -> String {
        let release = json!({"release": {"person": person}});
        self.secret(release, "release", "code").await
    }

    pub async fn new_recovery_key(&mut self) -> String {
        self.secret(json!({"newRecoveryKey": {}}), "recoveryKey", "key")
            .await
    }

    /// Asks for a code or a key. The reply is left out of `received`, where an audit would take it
    /// for a leak.
    async fn secret(&mut self, message: Value, kind: &str, key: &str) -> String {
        self.send_ok(message).await;
        let start = format!(r#"{{"{kind}""#);
        let frame = self
            .received
            .iter()
            .rposition(|message| message.starts_with(&start));
        let frame: Value = serde_json::from_str(&self.received.remove(frame.unwrap())).unwrap();
        frame[kind][key].as_str().unwrap().to_owned()
    }

    /// Closes the socket. The server has noticed by the time of the next request.
    pub async fn disconnect(&mut self) {
        if let Some(socket) = &mut self.socket {
            let _ = socket.close(None).await;
            self.errors_until_closed().await;
        }
    }

    pub async fn leave(&mut self) {
        self.send(json!({"leave": {}})).await;
        assert_eq!(self.errors_until_closed().await, ["BAD_TOKEN"]);
    }

    /// Returns the kind of the latest notice and the name in it.
    pub fn notice(&self) -> String {
        let last = self.room()["notices"]
            .as_array()
            .unwrap()
            .last()
            .expect("a notice");
        format!(
            "{} {}",
            last["kind"].as_str().unwrap(),
            last["name"].as_str().unwrap()
        )
    }

    pub async fn enter(caller: &Caller, path: &str, body: Value) -> Self {
        let reply = caller.post(path, body).await;
        assert_eq!(reply.status, 201, "{}", reply.body);
        let mut client = Self::from_ticket(&reply.body);
        client.connect(caller).await.unwrap();
        client
    }

    /// Makes a second client for the same person, which has yet to connect.
    pub fn another_tab(&self) -> Self {
        Self::from_ticket(&json!({"code": self.code, "token": self.token}))
    }

    /// Opens a socket and says hello. An error is the refusal's code.
    pub async fn connect(&mut self, caller: &Caller) -> Result<(), String> {
        self.socket = Some(caller.socket(&self.code).await.unwrap());
        let mut hello = json!({"hello": {"token": self.token}});
        self.reads_changes = caller.changes;
        if caller.changes {
            hello["hello"]["changes"] = true.into();
        }
        self.send(hello).await;
        let answer = self.next().await.expect("an answer");
        code_of(&answer).map_or(Ok(()), Err)
    }

    /// Sends a message. If the socket has closed, the message is lost, as it is in a browser.
    pub async fn send(&mut self, message: impl ToString) {
        let socket = self.socket.as_mut().expect("a socket");
        let _ = socket.send(message.to_string().into()).await;
    }

    /// Returns the next message, or `None` once the socket has closed.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            match with_timeout(self.socket.as_mut()?.next()).await {
                Some(Ok(Message::Text(text))) => {
                    self.received.push(text.to_string());
                    let mut message: Value = serde_json::from_str(&text).unwrap();
                    if self.reads_changes {
                        message = json!(self.reader.read(&text).unwrap());
                    }
                    if let Some(update) = message.get("update") {
                        self.latest = update.clone();
                    }
                    return Some(message);
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => self.socket = None,
            }
        }
    }

    /// Reads all that has been sent so far, and gives the codes of its errors.
    pub async fn sync(&mut self) -> Vec<String> {
        self.send(json!({"ping": {}})).await;
        self.errors_until(|message| message.get("pong").is_some())
            .await
    }

    /// Reads until the server closes the socket, and gives the codes of the errors on the way.
    pub async fn errors_until_closed(&mut self) -> Vec<String> {
        self.errors_until(|_| false).await
    }

    async fn errors_until(&mut self, is_last: impl Fn(&Value) -> bool) -> Vec<String> {
        let mut errors = Vec::new();
        while let Some(message) = self.next().await.filter(|message| !is_last(message)) {
            errors.extend(code_of(&message));
        }
        errors
    }

    /// Sends a message that must be accepted.
    pub async fn send_ok(&mut self, message: Value) {
        assert_eq!(self.refusal(&message).await, "", "{message}");
    }

    /// Sends a message, and returns the code that refused it, or "" if it was accepted.
    pub async fn refusal(&mut self, message: impl ToString) -> String {
        self.send(message).await;
        self.sync().await.concat()
    }

    pub async fn read_until(&mut self, wanted: impl Fn(&Value) -> bool) {
        while !wanted(&self.latest) {
            self.next().await.expect("an open socket");
        }
    }

    pub fn room(&self) -> &Value {
        &self.latest["room"]
    }

    pub fn duty(&self) -> Option<&str> {
        self.latest["you"]["duty"].as_str()
    }

    pub fn view(&self) -> View {
        View::deserialize(&self.latest["view"]).expect("a view")
    }

    /// Returns the message for this person's first legal move, if it is their turn.
    pub fn first_move(&self) -> Option<Value> {
        let view = &self.latest["view"];
        let action = view["legalActions"].get(0)?;
        Some(json!({"act": {"version": view["version"], "action": action}}))
    }

    pub fn seal(&self, randomness: &str) -> Value {
        let commitment = &self.room()["commitment"];
        json!({"seal": {"commitment": commitment, "seal": Seal::of(randomness)}})
    }

    pub fn contribution(&self, randomness: &str) -> Value {
        let commitment = &self.room()["commitment"];
        json!({"contribute": {"commitment": commitment, "randomness": randomness}})
    }
}

fn code_of(message: &Value) -> Option<String> {
    message["error"]["code"].as_str().map(str::to_owned)
}
