#![doc = include_str!("../README.md")]
//!
//! | route | body | reply |
//! |---|---|---|
//! | `POST /api/rooms` | [`NewRoom`] | 201 [`Ticket`] |
//! | `GET /api/rooms/{code}` | | [`RoomInfo`] |
//! | `POST /api/rooms/{code}/join` | [`Join`] | 201 [`Ticket`] |
//! | `GET /api/rooms/{code}/matches/{number}` | | [`Reveal`] of an ended match |
//! | `GET /api/rooms/{code}/socket` | [`ClientMessage`]s | [`ServerMessage`]s |
//!
//! A refusal over HTTP is a [`ServerMessage::Error`] too: `{"error":{"code":…,"message":…}}`.

mod problem;
mod request;
mod update;

pub use problem::{ErrorCode, Problem};
pub use request::{ClientMessage, Emote, Join, MAX_NAME_CHARS, NewRoom, Ticket};
pub use update::{
    Duty, MatchResult, Person, Phase, Presence, RoomInfo, SeatInfo, ServerMessage, Update, You,
};
