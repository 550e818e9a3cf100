//! The chance of winning across the match, drawn under the slider that moves through it.

use dioxus::prelude::*;

use super::{Frame, ReviewState, labels};
use crate::text::t;

#[component]
pub fn Chart() -> Element {
    let state: ReviewState = use_context();
    let mut chosen_index = state.chosen_index;
    let mut width = use_signal(|| 0.0);
    let last = state.timeline.frames.len() - 1;
    let measure = move |event: ResizeEvent| {
        width.set(event.get_content_box_size().map_or(0.0, |size| size.width));
    };
    // Some phones move a slider only by its thumb, so the thumb follows a finger from anywhere.
    let touch = move |event: PointerEvent| {
        if !event.held_buttons().is_empty() {
            let along = event.element_coordinates().x / width();
            chosen_index.set(Some(((along * last as f64).round() as usize).min(last)));
        }
    };
    let slide = move |event: FormEvent| {
        if let Ok(index) = event.value().parse() {
            chosen_index.set(Some(last.min(index)));
        }
    };
    rsx! {
        div { class: "review-chart",
            Plot {}
            span { class: "review-cursor", left: css_left(state.frame_index(), last) }
            input {
                r#type: "range",
                aria_label: t("review-scrub"),
                aria_valuetext: labels::frame(state.frame()),
                max: "{last}",
                value: "{state.frame_index()}",
                onresize: measure,
                onpointerdown: touch,
                onpointermove: touch,
                oninput: slide,
            }
        }
    }
}

/// The curve and its markers. This does not read the frame on show, so the slider never redraws it.
#[component]
fn Plot() -> Element {
    let state: ReviewState = use_context();
    let timeline = &state.timeline;
    let review = state.review.read();
    let side = state.side();
    let last = timeline.frames.len() - 1;
    let chances = timeline
        .frames
        .iter()
        .map_while(|&frame| review.chance(frame, side));
    let ys = Vec::from_iter(chances.map(|chance| labels::whole(100.0 - 100.0 * chance)));
    let point = |(x, y)| format!("{x},{y} ");
    let line: String = ys.iter().enumerate().map(point).collect();
    let divider = |hand| format!("M{} 0v100", timeline.index_of(Frame { hand, played: 0 }));
    let dividers: String = (1..timeline.hand_count()).map(divider).collect();
    let marker = |class: &str, frame: Frame, label: String| {
        let index = timeline.index_of(frame);
        rsx! {
            span { class, left: css_left(index, last), top: "{ys[index]}%", "{label}" }
        }
    };
    let even = 100 - 100 / timeline.rules.sides().len();
    rsx! {
        div { class: "review-plot", "aria-hidden": "true",
            svg { view_box: "0 0 {last.max(1)} 100", preserve_aspect_ratio: "none",
                polygon { points: "0,100 {line}{ys.len().saturating_sub(1)},100" }
                path { d: dividers }
                path { class: "review-even", d: "M0 {even}H{last}" }
                polyline { points: line }
            }
            for grade in &state.mistakes() {
                {marker("review-blot", grade.frame, String::new())}
            }
            for (number, (frame, _)) in (1..).zip(state.turning_points()) {
                {marker("review-badge", frame, format!("{number}"))}
            }
        }
    }
}

fn css_left(index: usize, last: usize) -> String {
    let hundredths = 10_000 * index / last.max(1);
    format!("{}.{:02}%", hundredths / 100, hundredths % 100)
}
