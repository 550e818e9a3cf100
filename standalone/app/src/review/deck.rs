//! The controls under the table: the chart to scrub along, and buttons to step with.

use dioxus::prelude::*;

use super::chart::Chart;
use super::{Desk, Frame, words};
use crate::text::{t, t_with};
use crate::ui::{Glyph, Icon};

#[component]
pub fn Deck() -> Element {
    let desk: Desk = use_context();
    let (timeline, review, frame) = (&desk.timeline, desk.review.read(), desk.frame());
    let (place, side) = (desk.place(), desk.side());
    let choices: Vec<usize> = desk
        .grades()
        .iter()
        .map(|it| timeline.place(Frame::of(it)))
        .collect();
    let earlier = choices.iter().copied().rfind(|&choice| choice < place);
    let later = choices.iter().copied().find(|&choice| choice > place);
    let next = Some(place + 1).filter(|&next| next < timeline.frames.len());
    let reviewed = review.hands.get(frame.hand);
    let chance = reviewed.map(|hand| words::percent(hand.chances[frame.played][side.index()]));
    let side_name = words::side_name(&desk, side);
    rsx! {
        section { class: "paper review-deck", aria_label: t("review-replay"), "data-side": side.index(),
            div { class: "review-steps",
                {step("review-earlier-choice", Glyph::EARLIER, earlier, desk.chosen)}
                {step("review-back", Glyph::BACK, place.checked_sub(1), desk.chosen)}
                p { {whereabouts(frame)} }
                {step("review-forward", Glyph::FORWARD, next, desk.chosen)}
                {step("review-later-choice", Glyph::LATER, later, desk.chosen)}
            }
            p { class: "review-chance",
                span { {t_with("review-chance", &[("side", side_name.into())])} }
                strong { {chance} }
            }
            Chart {}
            if let Some(mistake) = desk.grade().filter(|it| it.mistake) {
                p { class: "review-cost", {words::on_the_chart(&desk, &mistake)} }
            }
        }
    }
}

pub fn whereabouts(frame: Frame) -> String {
    let numbers = [
        ("hand", (frame.hand + 1).into()),
        ("move", frame.played.into()),
    ];
    t_with("review-whereabouts", &numbers)
}

/// With nowhere to go it is not `disabled`, which would drop the keyboard's focus.
fn step(
    label: &str,
    glyph: Glyph,
    target: Option<usize>,
    mut place: Signal<Option<usize>>,
) -> Element {
    rsx! {
        button {
            class: "button quiet",
            aria_label: t(label),
            title: t(label),
            aria_disabled: target.is_none(),
            onclick: move |_| _ = target.inspect(|_| place.set(target)),
            Icon { glyph }
        }
    }
}
