//! The Board of the line games, and its types under their own names.

use dioxus::prelude::*;
use dominoes_engine::LineGames;

use crate::base::board;

/// The props of [`Board`]. Only `view` is required.
pub type BoardProps = board::BoardProps<LineGames>;
/// A move that the player made. Its action is one of the view's legal actions.
pub type Move = board::Move<LineGames>;
/// Two moves for the seat on turn, to be drawn on the felt for comparison.
pub type Advice = board::Advice<LineGames>;
/// The moment on the screen, for the host's components within the Board.
pub type Shown = board::Shown<LineGames>;

/// A dominoes table: a view in, moves out. The [crate's example](crate) shows it in use.
#[allow(non_snake_case)]
pub fn Board(props: BoardProps) -> Element {
    board::Board(props)
}
