//! How routes and sockets talk to a table.

use dominoes_engine::Action;
use dominoes_protocol::{ClientMessage, Join, Problem, RoomInfo, Ticket, Transfer};
use tokio::sync::{mpsc, oneshot};

use super::audience::SocketId;
use crate::rooms::limits;
use crate::rooms::problem;
use crate::rooms::room::Turn;
use crate::rooms::text::TokenHash;

pub(super) type Reply<T> = oneshot::Sender<Result<T, Problem>>;

/// How somebody comes by a token.
pub enum Way {
    Join(Join),
    Transfer(Transfer),
}

pub(super) enum Command {
    Info(Reply<RoomInfo>),
    Enter(Way, Reply<Ticket>),
    Connect(TokenHash, mpsc::Sender<String>, Reply<SocketId>),
    Message(SocketId, ClientMessage),
    Disconnect(SocketId),
    Thought(Turn, Action),
}

impl Command {
    pub fn refuse(self, problem: Problem) {
        match self {
            Self::Info(reply) => drop(reply.send(Err(problem))),
            Self::Enter(_, reply) => drop(reply.send(Err(problem))),
            Self::Connect(.., reply) => drop(reply.send(Err(problem))),
            Self::Message(..) | Self::Disconnect(_) | Self::Thought(..) => {}
        }
    }
}

#[derive(Clone)]
pub struct TableHandle(pub(super) mpsc::Sender<Command>);

/// One socket's place at a table. Whose view it gets was settled by its token, once.
pub struct Connection {
    table: TableHandle,
    id: SocketId,
    /// What to send to the client. It ends when the table is done with this socket.
    pub outgoing: mpsc::Receiver<String>,
}

impl TableHandle {
    /// Whether the table's task has ended.
    pub fn is_dead(&self) -> bool {
        self.0.is_closed()
    }

    pub async fn info(&self) -> Result<RoomInfo, Problem> {
        self.ask(Command::Info).await
    }

    pub async fn enter(&self, way: Way) -> Result<Ticket, Problem> {
        self.ask(|reply| Command::Enter(way, reply)).await
    }

    pub async fn connect(self, token: TokenHash) -> Result<Connection, Problem> {
        let (outbox, outgoing) = mpsc::channel(limits::BACKLOG);
        let connect = |reply| Command::Connect(token, outbox, reply);
        Ok(Connection {
            id: self.ask(connect).await?,
            table: self,
            outgoing,
        })
    }

    async fn ask<T>(&self, command: impl FnOnce(Reply<T>) -> Command) -> Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        self.tell(command(reply)).await;
        // Silence is no proof that the room has gone, and a client told so forgets its token.
        answer.await.map_err(|_| problem::not_served())?
    }

    /// A table that is dead drops the command, and with it any reply or outbox.
    pub(super) async fn tell(&self, command: Command) {
        let _ = self.0.send(command).await;
    }
}

impl Connection {
    pub async fn pass_on(&self, message: ClientMessage) {
        self.table.tell(Command::Message(self.id, message)).await;
    }

    pub async fn hang_up(self) {
        self.table.tell(Command::Disconnect(self.id)).await;
    }
}
