//! The buttons on which a tile is played. An end's index is its place in the tableau's list.

use dioxus::prelude::*;
use dominoes_engine::trains::{Action, End, Place, Tableau};

use super::render::Render;
use crate::base::controls::Choice;
use crate::trains::art::outward_face;

pub(crate) fn choice_of(tableau: &Tableau, action: Action) -> Choice {
    match action {
        Action::Play { tile, on } => Choice::Play {
            tile,
            end: index_of(tableau, on),
        },
        Action::Draw => Choice::Draw,
        Action::Pass => Choice::Pass,
        Action::Stop => Choice::Special,
    }
}

fn index_of(tableau: &Tableau, place: Place) -> Option<usize> {
    tableau.ends.iter().position(|end| end.on == place)
}

/// The button of the end at `place`, and any advice about it. Its `.dm-tip` is the area in which a
/// dropped tile is meant for it. Once the hand has ended there is none.
pub(super) fn end_button(render: &Render, place: Place) -> Element {
    let Render { table, scene, .. } = *render;
    let Some(index) = index_of(&scene.tableau, place).filter(|_| scene.result.is_none()) else {
        return VNode::empty();
    };
    let end = scene.tableau.ends[index];
    let controls = table.controls;
    let fits = |tile| {
        let end = Some(index);
        table.choices.contains(&Choice::Play { tile, end })
    };
    let state = match table.selected() {
        None => "idle",
        Some(tile) if !scene.is_open(place) || table.hints && !fits(tile) => "idle",
        Some(_) if (controls.hovered_end)() == Some(index) => "near",
        Some(_) if table.hints => "fits",
        Some(_) => "open",
    };
    let mut label = render.narrator().end(end);
    if state != "idle" {
        let end = [("end", label.into())];
        label = table.language.format("trains-end-play", &end);
    }
    rsx! {
        {advice(render, end)}
        button {
            class: "dm-end",
            r#type: "button",
            aria_label: label,
            disabled: state == "idle",
            "data-arm": "{place}",
            "data-state": state,
            onclick: move |event| {
                event.stop_propagation();
                controls.press(move || controls.place(Some(index)));
            },
            span { class: "dm-tip" }
            span { class: "dm-socket", "{end.number}" }
        }
    }
}

/// A tap on an advised tile makes its move.
fn advice(render: &Render, end: End) -> Element {
    let controls = render.table.controls;
    let ghost = |(tile, on, mark)| {
        let action = Action::Play { tile, on };
        let choice = choice_of(&render.scene.tableau, action);
        rsx! {
            span {
                class: "dm-advised",
                "data-mark": mark,
                "data-move": "{action}",
                onclick: move |event| {
                    event.stop_propagation();
                    controls.press(move || _ = controls.send(choice));
                },
                {outward_face(tile, tile.other_half(end.number), false)}
                span { class: "dm-verdict", "aria-hidden": "true", if mark == "best" { "✓" } else { "✕" } }
            }
        }
    };
    let here = render.advised().filter(|&(_, on, _)| on == end.on);
    let ghosts = Vec::from_iter(here.map(ghost));
    rsx! {
        if !ghosts.is_empty() {
            span { class: "dm-advice", {ghosts.into_iter()} }
        }
    }
}

/// The sign on a double that waits, which says what it needs.
pub(super) fn needs_sign(render: &Render, place: Place) -> Element {
    rsx! {
        if let Some(needs) = render.narrator().needs(place) {
            strong { class: "dm-needs", "{needs}" }
        }
    }
}
