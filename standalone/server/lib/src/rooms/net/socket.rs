//! One WebSocket, from its hello to its close.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use dominoes_protocol::any::{ClientMessage, ServerMessage};
use dominoes_protocol::{ErrorCode, Problem};

use super::address::Address;
use super::caller::{read_json, too_large};
use super::codes::PendingCodes;
use super::limiter::Permit;
use super::state::Shared;
use crate::rooms::limits::{self, Allowance};
use crate::rooms::metrics::Metrics;
use crate::rooms::problem;
use crate::rooms::secrets::{TokenHash, normalize_code};
use crate::rooms::task::{Connection, Hello, Outgoing};
use crate::rooms::world::World;

/// How long a client is given to take the last message and answer the close.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// Why a socket ends, if the client can still be told.
type CloseReason = Option<Problem>;

struct Client {
    socket: WebSocket,
    world: Arc<dyn World>,
    metrics: Arc<Metrics>,
    last_received: u64,
    messages: Allowance,
    warnings: Allowance,
}

pub async fn serve(
    socket: WebSocket,
    shared: Shared,
    mut permit: Permit,
    address: Address,
    code: String,
) {
    let world = Arc::clone(&shared.services.world);
    let mut client = Client {
        socket,
        last_received: world.now(),
        world,
        metrics: Arc::clone(&shared.services.metrics),
        messages: Allowance::default(),
        warnings: Allowance::default(),
    };
    // Each socket has its own token, or all would contend for one lock each time that they woke.
    let stopping = shared.services.stopping.child_token();
    let mut reason = tokio::select! {
        reason = client.run(&shared, &mut permit, address, &code) => reason,
        () = stopping.cancelled() => None,
    };
    if shared.services.stopping.is_cancelled() {
        reason = Some(problem::shutting_down());
    }
    let _ = Box::pin(tokio::time::timeout(CLOSE_TIMEOUT, client.close(reason))).await;
}

/// A right token gets in even from an address that has guessed too often: on a shared network, one
/// person's typing must not keep another from their seat.
async fn connect(
    shared: &Shared,
    address: Address,
    code: &str,
    hello: Hello,
) -> Result<Connection, Problem> {
    let (code, token) = (normalize_code(code), hello.token.clone());
    match shared.registry.connect(&code, hello).await {
        Err(refusal) if matches!(refusal.code, ErrorCode::RoomNotFound | ErrorCode::BadToken) => {
            Err(shared
                .guesses
                .count_wrong(address, (code, token), refusal)
                .await)
        }
        connected => connected,
    }
}

impl Client {
    async fn run(
        &mut self,
        shared: &Shared,
        permit: &mut Permit,
        address: Address,
        code: &str,
    ) -> CloseReason {
        let connecting = async {
            let hello = self.hello().await?;
            let evicted = permit.count_by_token(&hello.token)?;
            Ok((evicted, connect(shared, address, code, hello).await?))
        };
        // The future is boxed so that a socket does not carry its memory for its whole life.
        let (evicted, mut connection) = match Box::pin(connecting).await {
            Ok(connected) => connected,
            Err(reason) => return reason,
        };
        let reason = tokio::select! {
            Err(reason) = self.exchange_messages(&mut connection, shared, address) => reason,
            () = evicted.cancelled() => Some(problem::replaced()),
        };
        connection.handle.disconnect().await;
        reason
    }

    async fn hello(&mut self) -> Result<Hello, CloseReason> {
        let no_hello = || ErrorCode::BadRequest.because("a socket begins with a hello, at once");
        let mut deadline = self
            .world
            .sleep_until(self.last_received + limits::IO_TIMEOUT);
        loop {
            let frame = tokio::select! {
                frame = self.socket.recv() => frame,
                () = &mut deadline => return Err(Some(no_hello())),
            };
            match self.read_frame(frame)? {
                Some(Ok(ClientMessage::Hello { token, changes })) => {
                    return Ok(Hello {
                        token: TokenHash::of(&token),
                        changes,
                    });
                }
                Some(other) => return Err(Some(other.err().unwrap_or_else(no_hello))),
                None => {}
            }
        }
    }

    async fn exchange_messages(
        &mut self,
        connection: &mut Connection,
        shared: &Shared,
        address: Address,
    ) -> Result<Infallible, CloseReason> {
        let mut heartbeat = self
            .world
            .sleep_until(self.last_received + limits::HEARTBEAT_INTERVAL);
        let mut codes = PendingCodes::default();
        loop {
            tokio::select! {
                biased;
                outgoing = connection.outgoing.recv() => {
                    let text = match outgoing.ok_or(None)? {
                        Outgoing::Text(text) => text,
                        Outgoing::Code(stored) => codes.take(&stored).ok_or(None)?.to_json(),
                    };
                    self.send(Message::text(text)).await?;
                }
                frame = self.socket.recv() => match self.read_frame(frame)? {
                    // A hello holds a token, which must not go on to another server.
                    Some(Ok(ClientMessage::Hello { .. })) => self.send(error(problem::second_hello())).await?,
                    Some(Ok(message)) => match shared.services.capacity.check_message(&message, address.0) {
                        Ok(()) => {
                            let code = codes.draw_for(&message, &*self.world);
                            connection.handle.forward(message, code).await;
                        }
                        Err(problem) => self.send(error(problem)).await?,
                    },
                    Some(Err(problem)) => self.send(error(problem)).await?,
                    None => {}
                },
                () = &mut heartbeat => {
                    self.check_heartbeat().await?;
                    heartbeat = self.world.sleep_until(self.world.now() + limits::HEARTBEAT_INTERVAL);
                }
            }
        }
    }

    /// A browser answers a WebSocket ping even in a background tab, whose timers it slows.
    async fn check_heartbeat(&mut self) -> Result<(), CloseReason> {
        match self.world.now() - self.last_received {
            limits::SILENCE_TIMEOUT.. => Err(None),
            limits::HEARTBEAT_INTERVAL.. => self.send(Message::Ping(Vec::new().into())).await,
            _ => Ok(()),
        }
    }

    /// What a frame says, if anything. An inner error refuses the message, and an outer one closes the socket.
    fn read_frame(
        &mut self,
        frame: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<Result<ClientMessage, Problem>>, CloseReason> {
        let frame = frame.ok_or(None)?.map_err(|_| too_large())?;
        let now = self.world.now();
        self.last_received = now;
        if !self.messages.take(limits::MESSAGES, now) {
            let problem = ErrorCode::RateLimited.because("too many messages; this one is ignored");
            let is_warning = self.warnings.take(limits::WARNINGS, now);
            return match is_warning {
                true => Ok(Some(Err(problem))),
                false => Err(Some(problem)),
            };
        }
        match frame {
            Message::Text(_) | Message::Binary(_) => Ok(Some(read_json(&frame.into_data()))),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
            Message::Close(_) => Err(None),
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), CloseReason> {
        if let Message::Text(text) = &message {
            self.metrics.sent_bytes.inc_by(text.len() as u64);
        }
        let world = &self.world;
        tokio::select! {
            biased;
            sent = self.socket.send(message) => sent.map_err(|_| None),
            () = async { world.sleep_until(world.now() + limits::IO_TIMEOUT).await } => Err(None),
        }
    }

    async fn close(mut self, reason: CloseReason) {
        if let Some(problem) = reason {
            let _ = self.socket.send(error(problem)).await;
        }
        let _ = self.socket.send(Message::Close(None)).await;
        // Closing with input unread would reset the connection, and the client could lose the reason.
        while let Some(Ok(_)) = self.socket.recv().await {}
    }
}

fn error(problem: Problem) -> Message {
    Message::text(ServerMessage::Error(problem).to_json())
}
