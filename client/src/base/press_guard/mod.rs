//! Guards against double taps: whatever has just appeared under a finger ignores it briefly.
//!
//! The guard lays an invisible shield over a button that has been pressed, over whatever takes
//! its place, and over each sheet as it opens.
//! A shield is a real element, so whatever asks the page what is at a point, as a test's
//! driver does, learns that a press there would be ignored.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod shield;

use dioxus::prelude::*;

/// Tells the components below that their presses are guarded already.
#[derive(Clone)]
struct Guarded;

/// Gives a whole page the guard that the Board has, so that a double tap or Enter twice does one
/// thing. Call it in the root component.
///
/// Fields, buttons with `aria-pressed` and whatever matches the CSS selector `repeating` take
/// every press. Any other button or link takes one, and then none for half a second.
pub fn use_press_guard(repeating: &'static str) {
    use_guard("body", repeating);
}

/// Guards the Board, unless its host guards the whole page.
pub(crate) fn use_board_guard() {
    use_guard(".dm", ":not(*)");
}

#[cfg_attr(not(target_arch = "wasm32"), expect(unused_variables))]
fn use_guard(area: &'static str, repeating: &'static str) {
    let is_needed = use_hook(|| try_consume_context::<Guarded>().is_none());
    use_context_provider(|| Guarded);
    #[cfg(target_arch = "wasm32")]
    browser::use_listeners(is_needed, area, repeating);
}
