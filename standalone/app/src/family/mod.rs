//! What the app needs of each family of games, besides the Board and the words that the client
//! gives it.
//!
//! Whatever is generic over [`AppFamily`] is compiled once for each family. Such code therefore
//! turns its match into plain values early, and leaves the drawing to components that are not
//! generic. Styles, rules and their words need no match, and are in `game` and `text`.

mod download;
mod line;
mod trains;

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_bot::family::{BotFamily, Grade};
use dominoes_client::family::BoardFamily;
use dominoes_engine::Seat;

pub use self::download::DownloadStatus;
use crate::game::AnyRules;

/// A family of games that the app plays.
pub trait AppFamily: BoardFamily<Rules: Into<AnyRules>> + BotFamily {
    /// The move of a bot of `level`, from the view of the seat on turn. A level that must first be
    /// fetched sets `download` meanwhile.
    async fn bot_move(
        view: Self::View,
        level: Level,
        seed: u32,
        download: Signal<Option<DownloadStatus>>,
    ) -> Option<Self::Action>;

    /// The grade of a move of the seat on turn, if it had a choice.
    async fn grade(view: Self::View, played: Self::Action) -> Option<Grade<Self>>;

    /// The seat that made a move.
    fn mover(entry: &Self::LogEntry) -> Seat;

    /// The match's version when a hand ended.
    fn ended_at(result: &Self::HandResult) -> u32;
}
