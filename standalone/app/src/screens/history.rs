//! The history, with a card for each finished match.

use dioxus::prelude::*;

use super::match_card::MatchCard;
use crate::backup::BackupForm;
use crate::history::HistoryEntry;
use crate::learn::forget_match;
use crate::review::Import;
use crate::route::Route;
use crate::storage::{self, Key};
use crate::text::t;
use crate::ui::{Glyph, Icon, Page};

/// Each card replays its match, so a long history is shown a part at a time.
const PAGE_SIZE: usize = 10;

#[component]
pub fn HistoryScreen() -> Element {
    let mut stored_ids = use_resource(HistoryEntry::ids);
    let mut shown = use_signal(|| PAGE_SIZE);
    storage::use_change_in_other_tab::<HistoryEntry>(move || stored_ids.restart());
    let remove = move |id: String| {
        Key::<HistoryEntry>::of(&id).remove();
        forget_match(&id);
        stored_ids.restart();
    };
    rsx! {
        Page { title: t("history-title"),
            if let Some(ids) = stored_ids() {
                if ids.is_empty() {
                    p { class: "paper", {t("history-empty")} }
                } else {
                    a { class: "button", href: Route::Progress.href(), Icon { glyph: Glyph::CHART } {t("progress-title")} }
                }
                for id in ids.iter().take(shown()) {
                    MatchCard { key: "{id}", id: id.clone(), on_remove: remove }
                }
                if shown() < ids.len() {
                    button { class: "button", onclick: move |_| shown += PAGE_SIZE, {t("history-more")} }
                }
            }
            Import { on_added: move |()| stored_ids.restart() }
            section { class: "paper",
                h2 { {t("backup-title")} }
                BackupForm { on_restored: move |()| stored_ids.restart() }
            }
        }
    }
}
