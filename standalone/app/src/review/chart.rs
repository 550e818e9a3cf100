//! The chance of winning across the match, drawn under the slider that moves through it.

use std::fmt::Write;

use dioxus::prelude::*;

use super::deck::whereabouts;
use super::report::turning_frames;
use super::{Desk, Frame, words};
use crate::text::t;

#[component]
pub fn Chart() -> Element {
    let desk: Desk = use_context();
    let (mut place, mut width) = (desk.chosen, use_signal(|| 0.0));
    let last = desk.timeline.frames.len() - 1;
    let measure = move |event: ResizeEvent| {
        width.set(event.get_content_box_size().map_or(0.0, |size| size.width));
    };
    // Some phones move a slider only by its thumb, so the thumb follows a finger from anywhere.
    let touch = move |event: PointerEvent| {
        if !event.held_buttons().is_empty() {
            let along = event.element_coordinates().x / width();
            place.set(Some(((along * last as f64).round() as usize).min(last)));
        }
    };
    let slide = move |event: FormEvent| {
        if let Ok(slid) = event.value().parse() {
            place.set(Some(last.min(slid)));
        }
    };
    rsx! {
        div { class: "review-chart",
            Plot {}
            span { class: "review-cursor", left: across(desk.place(), last) }
            input {
                r#type: "range",
                aria_label: t("review-scrub"),
                aria_valuetext: whereabouts(desk.frame()),
                max: "{last}",
                value: "{desk.place()}",
                onresize: measure,
                onpointerdown: touch,
                onpointermove: touch,
                oninput: slide,
            }
        }
    }
}

/// It does not read the place, so scrubbing does not draw it again.
#[component]
fn Plot() -> Element {
    let desk: Desk = use_context();
    let (timeline, review, side) = (&desk.timeline, desk.review.read(), desk.side());
    let last = timeline.frames.len() - 1;
    let chances = review.hands.iter().flat_map(|hand| &hand.chances);
    let depths: Vec<i32> = chances
        .map(|sides| words::whole(100.0 - 100.0 * sides[side.index()]))
        .collect();
    let (mut line, mut deals) = (String::new(), String::new());
    for (place, depth) in depths.iter().enumerate() {
        let _ = write!(line, "{place},{depth} ");
    }
    for hand in 1..timeline.record.hands.len() {
        let _ = write!(
            deals,
            "M{} 0v100",
            timeline.place(Frame { hand, played: 0 })
        );
    }
    let marker = |class: &str, frame: Frame, label: String| {
        let place = timeline.place(frame);
        rsx! {
            span { class, left: across(place, last), top: "{depths[place]}%", "{label}" }
        }
    };
    let even = 100 - 100 / timeline.rules().side_count();
    rsx! {
        div { class: "review-plot", "aria-hidden": "true",
            svg { view_box: "0 0 {last.max(1)} 100", preserve_aspect_ratio: "none",
                polygon { points: "0,100 {line}{depths.len().saturating_sub(1)},100" }
                path { d: deals }
                path { class: "review-even", d: "M0 {even}H{last}" }
                polyline { points: line }
            }
            for grade in &desk.mistakes() {
                {marker("review-blot", Frame::of(grade), String::new())}
            }
            for (number, (frame, _)) in (1..).zip(turning_frames(&desk)) {
                {marker("review-badge", frame, format!("{number}"))}
            }
        }
    }
}

fn across(place: usize, last: usize) -> String {
    let hundredths = 10_000 * place / last.max(1);
    format!("{}.{:02}%", hundredths / 100, hundredths % 100)
}
