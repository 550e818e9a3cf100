//! What servers say to each other. A call is one request or one socket, numbered by its caller.
//! Servers of two releases meet during an upgrade, so add to these and change none.

use dominoes_protocol::{ClientMessage, Problem, RoomInfo, Ticket};
use serde::{Deserialize, Serialize};

use crate::rooms::table::{Hello, SocketId, Way};

#[derive(Serialize, Deserialize)]
pub(super) enum Letter {
    /// Begins a call to the room with a code.
    Ask(SocketId, String, Question),
    Say(SocketId, ClientMessage),
    HangUp(SocketId),
    Answer(SocketId, Answer),
    /// For the caller's client, as it is.
    Text(SocketId, String),
    Closed(SocketId),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Question {
    Info,
    Enter(Way),
    Connect(Hello),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    Info(Box<RoomInfo>),
    Ticket(Ticket),
    Connected,
    Refused(Problem),
}
