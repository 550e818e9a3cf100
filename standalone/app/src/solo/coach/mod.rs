//! The coach. It is handed the player's view, and nothing else of the match.

mod line;

use dioxus::prelude::*;
use dominoes_client::family::{Advice, Move};

use super::state::Solo;
use crate::family::AppFamily;
use crate::players::Players;

/// A family of games that can be played on this device, with its coach.
pub trait SoloFamily: AppFamily {
    type Coach: Coach<Self>;
}

/// The state of the coach at one table.
pub trait Coach<F: AppFamily>: Copy + 'static {
    /// A hook that makes a coach for `solo`. It plays a move through `play_move`, and calls
    /// `mark_coached` once it has given any help.
    fn use_coach(
        solo: ReadSignal<Solo<F>>,
        play_move: Callback<Move<F>>,
        mark_coached: Callback<()>,
    ) -> Self;

    /// Plays the player's move, unless they take it back after a warning.
    fn check(self, chosen: Move<F>);

    /// Whether a move is being graded, or waits for the player to answer a warning.
    fn is_checking(self) -> bool;

    /// The hinted move, for the Board to draw.
    fn advice(self) -> Option<Advice<F>>;

    /// The tiles that the coach has named on this turn. They stay highlighted after its sheet closes.
    fn highlighted(self, players: &Players) -> F::TileSet;

    /// The dialog that asks whether to take a mistake back, while there is one.
    fn warning_dialog(self, players: &Players) -> Element;

    /// The button that opens the coach's sheet.
    fn button(self, players: &Players) -> Element;
}
