//! The screen of one score paper, of whichever kind has its id.

use dioxus::prelude::*;

use super::line::SheetScreen;
use super::pad::{PadScreen, ScorePad};
use crate::storage::{self, Key};

#[component]
pub fn ScoreSheetScreen(id: ReadSignal<String>) -> Element {
    let find_pad = move || Key::<ScorePad>::of(&id()).exists();
    let mut is_pad = use_signal(find_pad);
    storage::use_change_in_other_tab::<ScorePad>(move || is_pad.set(find_pad()));
    match is_pad() {
        true => rsx! { PadScreen { id } },
        false => rsx! { SheetScreen { id } },
    }
}
