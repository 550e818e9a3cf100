//! The controls under the table: the chart to scrub along, and buttons to step with.

use dioxus::prelude::*;

use super::chart::Chart;
use super::{ReviewState, labels};
use crate::text::{t, t_with};
use crate::ui::{Glyph, Icon};

#[component]
pub fn Controls() -> Element {
    let state: ReviewState = use_context();
    let timeline = &state.timeline;
    let review = state.review.read();
    let frame = state.frame();
    let index = state.frame_index();
    let side = state.side();
    let grades = state.grades();
    let mut choices = grades.iter().map(|grade| timeline.index_of(grade.frame));
    let earlier = choices.clone().rfind(|&choice| choice < index);
    let later = choices.find(|&choice| choice > index);
    let next = Some(index + 1).filter(|&next| next < timeline.frames.len());
    let chance = review.chance(frame, side).map(labels::percent);
    let side_name = labels::side_name(&state, side);
    rsx! {
        section { class: "paper review-deck", aria_label: t("review-replay"), "data-side": side,
            div { class: "review-steps",
                {step_button("review-earlier-choice", Glyph::EARLIER, earlier, &state)}
                {step_button("review-back", Glyph::BACK, index.checked_sub(1), &state)}
                p { {labels::frame(frame)} }
                {step_button("review-forward", Glyph::FORWARD, next, &state)}
                {step_button("review-later-choice", Glyph::LATER, later, &state)}
            }
            p { class: "review-chance",
                span { {t_with("review-chance", &[("side", side_name.into())])} }
                strong { {chance} }
            }
            Chart {}
            if let Some(mistake) = state.grade().filter(|grade| grade.mistake) {
                p { class: "review-cost", {labels::on_the_chart(&state, &mistake)} }
            }
        }
    }
}

/// A button with no `target` is not `disabled`, because that would drop the keyboard's focus.
fn step_button(label: &str, glyph: Glyph, target: Option<usize>, state: &ReviewState) -> Element {
    let mut chosen_index = state.chosen_index;
    rsx! {
        button {
            class: "button quiet",
            aria_label: t(label),
            title: t(label),
            aria_disabled: target.is_none(),
            onclick: move |_| if target.is_some() { chosen_index.set(target) },
            Icon { glyph }
        }
    }
}
