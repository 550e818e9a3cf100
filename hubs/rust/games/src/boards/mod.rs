//! How the page draws each game.

mod dice;
mod dominoes;

use dioxus::prelude::*;
use dominoes_module::engine::LineGames;
use dominoes_module::engine::trains::TrainGames;
use game_module_contract::BotSeats;
use serde_json::Value;

/// What the page hands to any game's board.
#[derive(Clone, PartialEq, Props)]
pub struct BoardProps {
    /// The game's id.
    pub game: String,
    /// The game's own view.
    pub view: Value,
    /// The seats that bots play.
    pub bots: BotSeats,
    /// The board calls this handler with the game's own action.
    pub on_action: EventHandler<Value>,
}

/// The board of any game in the list.
#[allow(non_snake_case)]
pub fn GameBoard(props: BoardProps) -> Element {
    match props.game.as_str() {
        "dominoes" => dominoes::board::<LineGames>(&props),
        "trains" => dominoes::board::<TrainGames>(&props),
        "liars-dice" => dice::board(&props),
        other => rsx! { p { "There is no board for {other}." } },
    }
}
