//! The Board of the train games, and its types under their own names.

use dioxus::prelude::*;
use dominoes_engine::trains::TrainGames;

use crate::base::{board, fair};

/// The props of [`Board`]. Only `view` is required.
pub type BoardProps = board::BoardProps<TrainGames>;
/// A move that the player made. Its action is one of the view's legal actions.
pub type Move = board::Move<TrainGames>;
/// Two moves for the seat on turn, to be drawn on the felt for comparison.
pub type Advice = board::Advice<TrainGames>;
/// The moment on the screen, for the host's components within the Board.
pub type Shown = board::Shown<TrainGames>;
/// What this browser was shown of a match, for the fair-play check. It is used as
/// [the line games'](crate::Witness) is.
pub type Witness = fair::Witness<TrainGames>;

/// A table of Mexican Train or Chicken Foot: a view in, moves out. The [module's example](super)
/// shows it in use.
#[allow(non_snake_case)]
pub fn Board(props: BoardProps) -> Element {
    board::Board(props)
}
