//! The coach. It is handed the player's view, and nothing else of the match.

mod line;
mod move_check;
mod trains;

use dioxus::prelude::*;
use dominoes_bot::family::Grade;
use dominoes_client::family::Advice;

use self::move_check::MoveCheck;
pub use self::move_check::use_move_check;
use super::state::Solo;
use crate::family::AppFamily;
use crate::players::Players;
use crate::text::t;
use crate::ui::{Dialog, Glyph, Icon};

/// A family of games that can be played on this device, with its coach.
pub trait SoloFamily: AppFamily {
    type Coach: Coach<Self>;
}

/// The state of the coach at one table.
pub trait Coach<F: AppFamily>: Copy + 'static {
    /// A hook that makes a coach for `solo`.
    fn use_coach(solo: ReadSignal<Solo<F>>, move_check: MoveCheck<F>) -> Self;

    /// The hinted move, for the Board to draw.
    fn advice(self) -> Option<Advice<F>>;

    /// The tiles that the coach has named on this turn. They stay highlighted after its sheet closes.
    fn highlighted(self, _players: &Players) -> F::TileSet {
        F::TileSet::default()
    }

    /// What is wrong with a move, without naming the best one.
    fn warning(self, mistake: Grade<F>, players: &Players) -> Element;

    /// What the coach's sheet holds.
    fn sheet(self, players: &Players) -> Element;
}

/// The coach's button. It calls `on_open`, and then shows `children` on a sheet.
#[component]
pub fn CoachButton(on_open: Callback<()>, children: Element) -> Element {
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
