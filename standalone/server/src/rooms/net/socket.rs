//! One WebSocket, from its hello to its close.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use dominoes_protocol::{ClientMessage, ErrorCode, Problem, ServerMessage};

use super::Shared;
use super::caller::{read_json, too_large};
use super::gate::Address;
use crate::rooms::limits::{self, Allowance};
use crate::rooms::problem;
use crate::rooms::table::Connection;
use crate::rooms::text::TokenHash;
use crate::rooms::world::World;

/// How long a client is given to take the last message and answer the close.
const GOODBYE: Duration = Duration::from_secs(2);

/// Why a socket ends, if the client can still be told.
type Farewell = Option<Problem>;

struct Client {
    socket: WebSocket,
    world: Arc<dyn World>,
    last_heard: u64,
    messages: Allowance,
    warnings: Allowance,
}

pub async fn serve(socket: WebSocket, shared: Shared, address: Address, code: String) {
    let world = Arc::clone(&shared.tables.world);
    let mut client = Client {
        socket,
        last_heard: world.now(),
        world,
        messages: Allowance::default(),
        warnings: Allowance::default(),
    };
    let stopping = &shared.tables.stopping;
    let visit = client.visit(&shared, address, &code);
    let mut farewell = stopping.run_until_cancelled(visit).await.flatten();
    if stopping.is_cancelled() {
        farewell = Some(problem::shutting_down());
    }
    let _ = tokio::time::timeout(GOODBYE, client.close(farewell)).await;
}

/// A right token gets in even from an address that has guessed too often: on a shared network, one
/// person's typing must not keep another from their seat.
async fn enter(
    shared: &Shared,
    address: Address,
    code: &str,
    token: TokenHash,
) -> Result<Connection, Problem> {
    let entered = match shared.tables.find(code) {
        Some(table) => table.connect(token).await,
        None => Err(problem::no_room()),
    };
    entered.map_err(|problem| {
        let is_miss = matches!(problem.code, ErrorCode::RoomNotFound | ErrorCode::BadToken);
        if is_miss {
            shared.gate.count_miss(address, problem)
        } else {
            problem
        }
    })
}

impl Client {
    async fn visit(&mut self, shared: &Shared, address: Address, code: &str) -> Farewell {
        let entered = match self.hello().await {
            Ok(token) => enter(shared, address, code, token).await,
            Err(farewell) => return farewell,
        };
        let mut connection = match entered {
            Ok(connection) => connection,
            Err(problem) => return Some(problem),
        };
        let Err(farewell) = self.converse(&mut connection).await;
        connection.hang_up().await;
        farewell
    }

    async fn hello(&mut self) -> Result<TokenHash, Farewell> {
        let no_hello = || ErrorCode::BadRequest.because("a socket begins with a hello, at once");
        let mut deadline = self.world.sleep_until(self.last_heard + limits::PATIENCE);
        loop {
            let frame = tokio::select! {
                frame = self.socket.recv() => frame,
                () = &mut deadline => return Err(Some(no_hello())),
            };
            match self.hear(frame)? {
                Some(Ok(ClientMessage::Hello { token })) => return Ok(TokenHash::of(&token)),
                Some(other) => return Err(Some(other.err().unwrap_or_else(no_hello))),
                None => {}
            }
        }
    }

    async fn converse(&mut self, connection: &mut Connection) -> Result<Infallible, Farewell> {
        let mut heartbeat = self.world.sleep_until(self.last_heard + limits::HEARTBEAT);
        loop {
            tokio::select! {
                biased;
                text = connection.outgoing.recv() => self.send(Message::text(text.ok_or(None)?)).await?,
                frame = self.socket.recv() => match self.hear(frame)? {
                    Some(Ok(message)) => connection.pass_on(message).await,
                    Some(Err(problem)) => self.send(error(problem)).await?,
                    None => {}
                },
                () = &mut heartbeat => {
                    self.check_pulse().await?;
                    heartbeat = self.world.sleep_until(self.world.now() + limits::HEARTBEAT);
                }
            }
        }
    }

    /// A browser answers a WebSocket ping even in a background tab, whose timers it slows.
    async fn check_pulse(&mut self) -> Result<(), Farewell> {
        match self.world.now() - self.last_heard {
            limits::SILENCE.. => Err(None),
            limits::HEARTBEAT.. => self.send(Message::Ping(Vec::new().into())).await,
            _ => Ok(()),
        }
    }

    /// What a frame says, if anything. An inner error refuses the message; an outer, the socket.
    fn hear(
        &mut self,
        frame: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<Result<ClientMessage, Problem>>, Farewell> {
        let frame = frame.ok_or(None)?.map_err(|_| too_large())?;
        let now = self.world.now();
        self.last_heard = now;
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

    async fn send(&mut self, message: Message) -> Result<(), Farewell> {
        let world = &self.world;
        tokio::select! {
            biased;
            sent = self.socket.send(message) => sent.map_err(|_| None),
            () = async { world.sleep_until(world.now() + limits::PATIENCE).await } => Err(None),
        }
    }

    async fn close(mut self, farewell: Farewell) {
        if let Some(problem) = farewell {
            let _ = self.socket.send(error(problem)).await;
        }
        let _ = self.socket.send(Message::Close(None)).await;
        // Closing with input unread would reset the connection, and could lose the farewell.
        while let Some(Ok(_)) = self.socket.recv().await {}
    }
}

fn error(problem: Problem) -> Message {
    Message::text(ServerMessage::Error(problem).to_json())
}
