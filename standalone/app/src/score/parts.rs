//! The parts that every kind of score paper is drawn from. `paper-picture.js` reads their markup.

use dioxus::prelude::*;

use super::back_button::use_back_closes_dialogs;
use crate::route::Route;
use crate::text::t;
use crate::ui::{Glyph, Icon, Page, use_wake_lock};

/// The minus sign, which is easier to see across a table than a hyphen.
pub const MINUS: &str = "−";

/// The score of one side or player.
pub struct Total {
    pub name: String,
    pub points: i64,
    pub has_won: bool,
}

pub fn number_text(number: i64) -> String {
    number.to_string().replace('-', MINUS)
}

/// The page of the paper with this `id`. The screen stays awake, and Back closes an open dialog.
#[component]
pub fn PaperPage(id: String, title: String, children: Element) -> Element {
    use_wake_lock();
    let on_press = use_back_closes_dialogs(Route::ScoreSheet(id).href());
    rsx! {
        Page { title, back: Route::Score,
            div { class: "score-screen", onclick: move |_| on_press(()), {children} }
        }
    }
}

/// The page of a paper that this device does not have.
pub fn not_kept() -> Element {
    rsx! {
        Page { title: t("score-title"), back: Route::Score,
            p { class: "notice", role: "alert", {t("score-not-kept")} }
        }
    }
}

/// The totals, large enough to read across a table.
pub fn large_totals(totals: &[Total]) -> Element {
    rsx! {
        div { class: "score-totals",
            for (index, total) in totals.iter().enumerate() {
                p { "data-side": index, "data-won": total.has_won,
                    span { "{total.name} " }
                    strong { {number_text(total.points)} }
                }
            }
        }
    }
}

/// A button for each entry, with the latest first. `on_pick` gets the entry's index.
#[component]
pub fn EntryList(texts: Vec<String>, open: bool, on_pick: EventHandler<usize>) -> Element {
    rsx! {
        if !texts.is_empty() {
            details { class: "paper rule-group", open,
                summary { {t("score-entries")} }
                for (index, text) in texts.iter().enumerate().rev() {
                    button { class: "score-entry", onclick: move |_| on_pick(index),
                        span { "{text}" }
                        Icon { glyph: Glyph::PENCIL }
                    }
                }
            }
        }
    }
}

/// Says `why` an entry that was counted cannot be right, and offers to correct it.
#[component]
pub fn CountedAsWritten(why: String, on_correct: EventHandler) -> Element {
    rsx! {
        div { class: "notice", role: "alert",
            p { {t("score-counted-as-written")} " {why}" }
            button { class: "button", onclick: move |_| on_correct(()), {t("score-correct")} }
        }
    }
}
