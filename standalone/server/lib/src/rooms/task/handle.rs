//! How routes and sockets talk to a room's task. The room may be on another server, so tokens and codes go
//! only as hashes.

use dominoes_protocol::Problem;
use dominoes_protocol::any::{ClientMessage, RoomInfo};
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot};

use crate::rooms::room::{NamesBeforeIds, Newcomer, TurnId};
use crate::rooms::secrets::TokenHash;

const QUEUED_COMMANDS: usize = 32;

pub type Reply<T> = oneshot::Sender<Result<T, Problem>>;
pub type SocketId = u64;

/// How somebody comes by a token.
#[derive(Clone, Serialize, Deserialize)]
pub enum EntryMethod {
    Join(Newcomer),
    /// A transfer code, a release code or the recovery key.
    Code(TokenHash),
}

#[derive(Serialize, Deserialize)]
pub struct RoomOverview {
    pub room: RoomInfo,
    pub names_before_ids: NamesBeforeIds,
    /// The tokens that have a seat in a match in progress.
    pub players_tokens: Vec<TokenHash>,
}

/// What a room sends to a socket.
#[derive(Serialize, Deserialize)]
pub enum Outgoing {
    /// This goes to the client as it is.
    Text(String),
    /// The code with this hash has been stored, and the client may have it.
    Code(TokenHash),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Hello {
    pub token: TokenHash,
    /// Whether the client can read what changed, in place of a snapshot.
    pub changes: bool,
}

/// What can be asked by a room's code, of whichever server has the room.
pub enum Request {
    Info(Reply<RoomOverview>),
    /// The hash is that of the new token.
    Enter(EntryMethod, TokenHash, Reply<()>),
    Connect(Hello, mpsc::Sender<Outgoing>, Reply<SocketHandle>),
}

pub enum Command {
    Request(Request),
    /// The hash is that of a new transfer code, release code or recovery key, if the message asks for one.
    Message(SocketId, ClientMessage, Option<TokenHash>),
    Disconnect(SocketId),
    /// A bot's action, as JSON.
    BotMove(TurnId, String),
    /// Leave memory, if nobody is connected. The sender is dropped once that is settled.
    Unload(oneshot::Sender<()>),
}

impl Request {
    pub fn refuse(self, problem: Problem) {
        match self {
            Self::Info(reply) => drop(reply.send(Err(problem))),
            Self::Enter(.., reply) => drop(reply.send(Err(problem))),
            Self::Connect(.., reply) => drop(reply.send(Err(problem))),
        }
    }
}

/// The sender to a room's task, or to the task that stands in for a room on another server.
#[derive(Clone)]
pub struct RoomHandle(mpsc::Sender<Command>);

/// One socket's connection to a room. Its token decided, once, whose view it gets.
pub struct Connection {
    pub handle: SocketHandle,
    /// What to send to the client. It ends when the room is done with this socket.
    pub outgoing: mpsc::Receiver<Outgoing>,
}

/// The sending half of a [`Connection`].
pub struct SocketHandle {
    pub room: RoomHandle,
    pub id: SocketId,
}

impl RoomHandle {
    pub fn new() -> (Self, mpsc::Receiver<Command>) {
        let (commands, queue) = mpsc::channel(QUEUED_COMMANDS);
        (Self(commands), queue)
    }

    /// A task that has ended gives the request back.
    pub async fn deliver(&self, request: Request) -> Result<(), Request> {
        let Ok(permit) = self.0.reserve().await else {
            return Err(request);
        };
        permit.send(Command::Request(request));
        Ok(())
    }

    /// A task that has ended drops the command.
    pub async fn send(&self, command: Command) {
        let _ = self.0.send(command).await;
    }
}

impl SocketHandle {
    pub async fn forward(&self, message: ClientMessage, code: Option<TokenHash>) {
        self.room
            .send(Command::Message(self.id, message, code))
            .await;
    }

    pub async fn disconnect(self) {
        self.room.send(Command::Disconnect(self.id)).await;
    }
}
