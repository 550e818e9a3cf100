//! What the review opens on: how the seat played, in a sentence.

use dioxus::prelude::*;

use super::ReviewState;
use super::analysis::Analysis;
use crate::text::t_with;

#[component]
pub fn Verdict() -> Element {
    let state: ReviewState = use_context();
    let grades = state.grades();
    let best = grades.iter().filter(|grade| grade.best == grade.played);
    let counts = [
        ("name", state.players().name(state.seat.cloned()).into()),
        ("best", best.count().into()),
        ("choices", grades.len().into()),
        ("mistakes", state.mistakes().len().into()),
    ];
    rsx! {
        div { class: "review-summary",
            Analysis {}
            p { role: "status",
                if state.is_reviewed() {
                    strong { {t_with("review-verdict", &counts)} " " }
                    {t_with("review-verdict-best", &counts)}
                }
            }
        }
    }
}
