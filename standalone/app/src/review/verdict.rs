//! What the review opens on: how the seat played, in a sentence.

use dioxus::prelude::*;

use super::Desk;
use super::analysis::Analysis;
use crate::text::t_with;

#[component]
pub fn Verdict() -> Element {
    let desk: Desk = use_context();
    let (grades, seat) = (desk.grades(), desk.seat.cloned());
    let best = grades.iter().filter(|it| it.best == it.played).count();
    let counts = [
        ("name", desk.players().name(seat).into()),
        ("best", best.into()),
        ("choices", grades.len().into()),
        ("mistakes", desk.mistakes().len().into()),
    ];
    rsx! {
        div { class: "review-summary",
            Analysis {}
            p { role: "status",
                if desk.is_reviewed() {
                    strong { {t_with("review-verdict", &counts)} " " }
                    {t_with("review-verdict-best", &counts)}
                }
            }
        }
    }
}
