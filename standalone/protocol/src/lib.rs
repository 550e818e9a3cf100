#![doc = include_str!("../README.md")]
//!
//! | route | body | reply |
//! |---|---|---|
//! | `POST /api/rooms` | [`NewRoom`] | 201 [`Ticket`] |
//! | `GET /api/rooms/{code}` | | [`RoomInfo`] |
//! | `POST /api/rooms/{code}/join` | [`Join`] | 201 [`Ticket`] |
//! | `POST /api/rooms/{code}/transfer` | [`Transfer`] | 201 [`Ticket`] |
//! | `POST /api/rooms/{code}/seat` | [`SeatQuestion`] | [`SeatAnswer`] |
//! | `GET /api/rooms/{code}/standings` | | [`Standings`] |
//! | `GET /api/rooms/{code}/matches?before={number}` | | [`PastMatches`] |
//! | `GET /api/rooms/{code}/matches/{number}` | | [`Reveal`](dominoes_module::Reveal) of an ended match |
//! | `GET /api/rooms/{code}/socket` | [`ClientMessage`]s | [`ServerMessage`]s |
//!
//! A refusal over HTTP is a [`ServerMessage::Error`] too: `{"error":{"code":…,"message":…}}`.

mod game;
mod past;
mod person;
mod problem;
mod reader;
mod request;
mod room;
mod update;

pub use game::{AnyGame, DEFAULT_GAME, GameTypes, Payload, RawJson};
pub use past::{MatchResult, PastMatch, PastMatches, Rivalry, Standings, StandingsRow, Stint};
pub use person::{Animal, Person, Presence};
pub use problem::{ErrorCode, Problem};
pub use reader::Unreadable;
pub use request::{
    CLOCK_SECONDS, Emote, Join, MAX_CHAT_CHARS, MAX_NAME_CHARS, MAX_PASSWORD_CHARS, Offer,
    SeatAnswer, SeatQuestion, TableChange, Ticket, Transfer,
};
pub use room::{Duty, Notice, NoticeKind, Phase, TableSettings};
pub use update::{Countdown, You};

/// The messages that hold parts of a game, for any [`GameTypes`].
pub mod generic {
    pub use crate::reader::Reader;
    pub use crate::request::{ClientMessage, NewRoom};
    pub use crate::room::{RoomInfo, SeatInfo};
    pub use crate::update::{ServerMessage, Update};
}

macro_rules! messages_of {
    ($game:ty) => {
        /// Opens a table: see [`generic::NewRoom`](crate::generic::NewRoom).
        pub type NewRoom = crate::generic::NewRoom<$game>;
        /// What a client sends: see [`generic::ClientMessage`](crate::generic::ClientMessage).
        pub type ClientMessage = crate::generic::ClientMessage<$game>;
        /// What the server sends: see [`generic::ServerMessage`](crate::generic::ServerMessage).
        pub type ServerMessage = crate::generic::ServerMessage<$game>;
        /// A whole snapshot for one viewer: see [`generic::Update`](crate::generic::Update).
        pub type Update = crate::generic::Update<$game>;
        /// The public face of a room: see [`generic::RoomInfo`](crate::generic::RoomInfo).
        pub type RoomInfo = crate::generic::RoomInfo<$game>;
        /// One seat: see [`generic::SeatInfo`](crate::generic::SeatInfo).
        pub type SeatInfo = crate::generic::SeatInfo<$game>;
        /// Reads one socket's messages: see [`generic::Reader`](crate::generic::Reader).
        pub type Reader = crate::generic::Reader<$game>;
    };
}

messages_of!(dominoes_module::Dominoes);

/// The same messages for [`AnyGame`].
pub mod any {
    messages_of!(crate::AnyGame);
}
