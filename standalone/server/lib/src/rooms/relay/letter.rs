//! What servers say to each other. A call is one request or one socket, numbered by its caller.
//! Servers of two releases meet during an upgrade, so add to these and change none. PostgreSQL
//! may log them, so none holds a token or a code.

use dominoes_protocol::{ClientMessage, Problem};
use serde::{Deserialize, Serialize};

use crate::rooms::table::{Hello, Outgoing, Overview, SocketId, Way};
use crate::rooms::text::TokenHash;

#[derive(Serialize, Deserialize)]
pub(super) enum Letter {
    /// Begins a call to the room with a code.
    Ask(SocketId, String, Question),
    Say(SocketId, ClientMessage, Option<TokenHash>),
    HangUp(SocketId),
    Answer(SocketId, Answer),
    Send(SocketId, Outgoing),
    Closed(SocketId),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Question {
    Info,
    Enter(Way, TokenHash),
    Connect(Hello),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    Info(Box<Overview>),
    Entered,
    Connected,
    Refused(Problem),
}
