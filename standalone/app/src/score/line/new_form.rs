//! The form for a new paper of a line game.

use dioxus::prelude::*;
use dominoes_engine::Rules;

use super::messages::seat_labels;
use super::sheet::ScoreSheet;
use crate::game::{AnyRules, AnyStyle};
use crate::lobby::{LastTable, TableDraft, TablePicker, UseMyTable};
use crate::score::names::NameFields;
use crate::text::t;

/// The form starts with the `last` paper's rules, or else with those of the last match.
#[component]
pub fn NewSheetForm(last: Option<Rules>, names: Signal<Vec<String>>) -> Element {
    let draft = use_signal(|| TableDraft::from(last.unwrap_or_else(LastTable::line_rules)));
    let rules = draft.read().rules().ok().and_then(AnyRules::line);
    let submit = move |event: FormEvent| {
        event.prevent_default();
        if let Some(rules) = rules {
            ScoreSheet::start(rules, names.read()[..rules.seat_count()].to_vec());
        }
    };
    rsx! {
        form { class: "score-new", onsubmit: submit,
            TablePicker { draft, styles: AnyStyle::of_line_games(),
                UseMyTable { draft }
                if let Some(rules) = rules {
                    NameFields { labels: seat_labels(&rules), names }
                }
                button { class: "button primary big", disabled: rules.is_none(), {t("score-start")} }
            }
        }
    }
}
