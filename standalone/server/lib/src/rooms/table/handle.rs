//! How routes and sockets talk to a table. It may be on another server, so tokens and codes go
//! only as hashes.

use dominoes_protocol::Problem;
use dominoes_protocol::any::{ClientMessage, RoomInfo};
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot};

use crate::rooms::room::{Namesakes, Newcomer, TurnId};
use crate::rooms::secrets::TokenHash;

const QUEUED_COMMANDS: usize = 32;

pub type Reply<T> = oneshot::Sender<Result<T, Problem>>;
pub type SocketId = u64;

/// How somebody comes by a token.
#[derive(Clone, Serialize, Deserialize)]
pub enum Way {
    Join(Newcomer),
    /// A transfer code, a release code or the recovery key.
    Code(TokenHash),
}

#[derive(Serialize, Deserialize)]
pub struct Overview {
    pub room: RoomInfo,
    pub namesakes: Namesakes,
    /// The tokens that have a seat in a match in progress.
    pub players_tokens: Vec<TokenHash>,
}

/// What a table sends to a socket.
#[derive(Serialize, Deserialize)]
pub enum Outgoing {
    /// For the client, as it is.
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

/// What can be asked by a room's code, of whichever table has it.
pub enum Request {
    Info(Reply<Overview>),
    /// With the hash of the new token.
    Enter(Way, TokenHash, Reply<()>),
    Connect(Hello, mpsc::Sender<Outgoing>, Reply<Uplink>),
}

pub enum Command {
    Request(Request),
    /// With the hash of a fresh code, if it asks for one.
    Message(SocketId, ClientMessage, Option<TokenHash>),
    Disconnect(SocketId),
    /// A bot's action, as JSON.
    BotMove(TurnId, String),
    /// Leave memory, if nobody is connected. The sender is dropped once that is settled.
    Retire(oneshot::Sender<()>),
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

/// The way to a table's task, or to the relay that stands for other servers' tables.
#[derive(Clone)]
pub struct TableHandle(mpsc::Sender<Command>);

/// One socket's place at a table. Whose view it gets was settled by its token, once.
pub struct Connection {
    pub uplink: Uplink,
    /// What to send to the client. It ends when the table is done with this socket.
    pub outgoing: mpsc::Receiver<Outgoing>,
}

pub struct Uplink {
    pub table: TableHandle,
    pub id: SocketId,
}

impl TableHandle {
    pub fn new() -> (Self, mpsc::Receiver<Command>) {
        let (commands, queue) = mpsc::channel(QUEUED_COMMANDS);
        (Self(commands), queue)
    }

    /// A table that has ended gives the request back.
    pub async fn offer(&self, request: Request) -> Result<(), Request> {
        let Ok(place) = self.0.reserve().await else {
            return Err(request);
        };
        place.send(Command::Request(request));
        Ok(())
    }

    /// A table that has ended drops the command.
    pub async fn tell(&self, command: Command) {
        let _ = self.0.send(command).await;
    }
}

impl Uplink {
    pub async fn pass_on(&self, message: ClientMessage, code: Option<TokenHash>) {
        self.table
            .tell(Command::Message(self.id, message, code))
            .await;
    }

    pub async fn hang_up(self) {
        self.table.tell(Command::Disconnect(self.id)).await;
    }
}
