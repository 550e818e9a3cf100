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

mod past;
mod problem;
mod reader;
mod request;
mod room;
mod update;

pub use past::{MatchResult, PastMatch, PastMatches, Rivalry, Standing, Standings, Stint};
pub use problem::{ErrorCode, Problem};
pub use reader::{Reader, Unreadable};
pub use request::{
    CLOCK_SECONDS, ClientMessage, Emote, Join, MAX_CHAT_CHARS, MAX_NAME_CHARS, MAX_PASSWORD_CHARS,
    NewRoom, Offer, SeatAnswer, SeatQuestion, TableChange, Ticket, Transfer,
};
pub use room::{
    Animal, Notice, NoticeKind, Person, Phase, Presence, RoomInfo, SeatInfo, TableSettings,
};
pub use update::{Countdown, Duty, ServerMessage, Update, You};
