//! The coach. It is handed the player's view, and nothing else of the match.

mod line;
mod trains;

use dioxus::prelude::*;
use dominoes_client::family::{Advice, Move};

use super::state::Solo;
use crate::family::AppFamily;
use crate::players::Players;
use crate::text::t;
use crate::ui::{Dialog, Glyph, Icon};

/// A family of games that can be played on this device, with its coach.
pub trait SoloFamily: AppFamily {
    type Coach: Coach<Self>;
}

/// The state of the coach at one table. The provided methods suit a coach that grades no move.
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
    fn is_checking(self) -> bool {
        false
    }

    /// The hinted move, for the Board to draw.
    fn advice(self) -> Option<Advice<F>>;

    /// The tiles that the coach has named on this turn. They stay highlighted after its sheet closes.
    fn highlighted(self, _players: &Players) -> F::TileSet {
        F::TileSet::default()
    }

    /// The dialog that asks whether to take a mistake back, while there is one.
    fn warning_dialog(self, _players: &Players) -> Element {
        VNode::empty()
    }

    /// The button that opens the coach's sheet.
    fn button(self, players: &Players) -> Element;
}

/// The coach's button. It calls `on_open`, and then shows `children` on a sheet.
#[component]
fn CoachButton(on_open: Callback<()>, children: Element) -> Element {
    let mut is_open = use_signal(|| false);
    let open = move |_| {
        on_open(());
        is_open.set(true);
    };
    rsx! {
        button { class: "button quiet table-menu-button", aria_label: t("coach-title"), onclick: open, Icon { glyph: Glyph::BULB } }
        if is_open() {
            Dialog { title: t("coach-title"), on_close: move |()| is_open.set(false), {children} }
        }
    }
}
