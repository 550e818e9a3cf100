//! The score, on paper.

use dioxus::prelude::*;
use dominoes_engine::{EndsRule, PublicHand};

use super::Render;
use crate::base::art::{Marks, PegBoard, Tally};

/// The highest targets that are drawn as a peg board, and as a mark for each point.
const MOST_HOLES: u32 = 121;
const MOST_MARKS: u32 = 12;

/// The paper on the table, and the whole sheet that opens from it.
pub(super) fn use_paper(table: &Render) -> (Element, Element) {
    let mut open = use_signal(|| false);
    let (language, page) = (table.language, table.controls.page);
    use_effect(move || {
        if open() {
            page.read().focus(&["[data-close]"]);
        }
    });
    let close = move || {
        open.set(false);
        page.read().focus(&[".dm-open-paper"]);
    };
    let stake = (table.scene.stake > 1 && !table.scene.at.counting)
        .then(|| language.format("why-stake", &[("stake", table.scene.stake.into())]));
    let label = format!(
        "{}. {}{}",
        language.text("score-sheet"),
        table.narrator().standing(table.scene),
        stake
            .as_ref()
            .map(|stake| format!(" {stake}."))
            .unwrap_or_default()
    );
    let paper = rsx! {
        div { class: "dm-paper", "data-sides": table.scene.scores.len(),
            for side in table.sides() {
                {column(table, side)}
            }
            span { class: "dm-goal", {goal(table)} }
            if let Some(stake) = stake {
                span { class: "dm-stake", title: stake, "×{table.scene.stake}" }
            }
            button {
                class: "dm-open-paper",
                r#type: "button",
                aria_label: label,
                aria_expanded: open(),
                onclick: move |_| open.toggle(),
            }
        }
    };
    (
        paper,
        if open() {
            score_sheet(table, close)
        } else {
            VNode::empty()
        },
    )
}

fn goal(table: &Render) -> String {
    table
        .language
        .format("goal", &[("target", table.view.rules.target().into())])
}

fn column(table: &Render, side: usize) -> Element {
    let points = table.scene.scores[side];
    let (rules, target) = (&table.view.rules, table.view.rules.target());
    let gains = table.scene.finished.iter().map(|result| result.gains[side]);
    let gains: Vec<u32> = gains.chain(gain_in_play(table, side)).collect();
    rsx! {
        div {
            class: "dm-column",
            "data-side": side,
            "data-colour": table.side_colour(side),
            "aria-hidden": "true",
            span { class: "dm-side", "{table.names.sides[side]}" }
            span { class: "dm-total", "{points}" }
            if rules.ends() == EndsRule::FivesAndThrees && target <= MOST_HOLES {
                PegBoard { points, before: score_before(table, side), target }
            } else if rules.ends() == EndsRule::Fives {
                Tally { points, target }
            } else if !rules.counts_pips() && target <= MOST_MARKS {
                Marks { points, target }
            } else {
                // Newest first, so that it is the oldest that run off the paper.
                div { class: "dm-strip",
                    for gain in gains.into_iter().rev() {
                        span { {written(gain)} }
                    }
                }
            }
        }
    }
}

/// A side's score before its last gain, in play or at the end of a hand. It is 0 after a reset.
/// Of a hand that the log no longer holds, only the result is known.
fn score_before(table: &Render, side: usize) -> u32 {
    let (view, scene) = (table.view, table.scene);
    let mut scores = Vec::new();
    for hand in 0..=scene.at.hand {
        if let Some(deal) = view.deals.iter().find(|deal| deal.hand == hand) {
            let mut public = PublicHand::after(&view.rules, &deal.scores, []);
            scores.push(deal.scores[side]);
            let shown = view.log.iter().filter(|it| it.seq <= scene.at.seq);
            for entry in shown.filter(|it| it.hand == hand) {
                public.follow(entry);
                scores.push(public.standing().scores()[side]);
            }
        }
        scores.extend(scene.finished.get(hand as usize).map(|it| it.scores[side]));
    }
    let now = scene.scores[side];
    let before = scores.into_iter().rfind(|&score| score != now);
    before.filter(|&score| score < now).unwrap_or(0)
}

/// What a side has scored in the unfinished hand, if any side has.
fn gain_in_play(table: &Render, side: usize) -> Option<u32> {
    let scored = table.scene.log.iter().flat_map(|entry| &entry.scored);
    let any = !table.scene.at.counting && scored.clone().next().is_some();
    any.then(|| {
        scored
            .filter(|score| score.side.index() == side)
            .map(|score| score.points)
            .sum()
    })
}

fn written(gain: u32) -> String {
    if gain == 0 {
        "–".to_owned()
    } else {
        gain.to_string()
    }
}

fn score_sheet(table: &Render, mut close: impl FnMut() + Copy + 'static) -> Element {
    let (scene, language) = (table.scene, table.language);
    let in_play: Option<Vec<u32>> = (0..scene.scores.len())
        .map(|side| gain_in_play(table, side))
        .collect();
    let title = language.text("score-sheet");
    rsx! {
        div { class: "dm-veil", "data-paper": true,
            div {
                class: "dm-sheet",
                role: "dialog",
                aria_label: "{title}",
                onkeydown: move |event| {
                    if event.key() == Key::Escape {
                        close();
                    }
                },
                h2 { class: "dm-title", "{title}, {goal(table)}" }
                div { class: "dm-pages", tabindex: "0",
                    table { class: "dm-sums", "data-by-hand": true,
                        thead {
                            tr {
                                th { scope: "col", {language.text("hand")} }
                                for side in table.sides() {
                                    th { scope: "col", "data-side": side, "data-colour": table.side_colour(side), "{table.names.sides[side]}" }
                                }
                            }
                        }
                        tbody {
                            for result in scene.finished {
                                {row(table, format!("{}", result.hand + 1), &result.gains)}
                                if result.before_reset.is_some() {
                                    tr { class: "dm-reset",
                                        th { scope: "row", {language.text("back-to")} }
                                        for side in table.sides() {
                                            td { "{result.scores[side]}" }
                                        }
                                    }
                                }
                            }
                            if let Some(gains) = &in_play {
                                {row(table, format!("{}", scene.at.hand + 1), gains)}
                            }
                        }
                        tfoot { {row(table, language.text("total"), &scene.scores)} }
                    }
                }
                button {
                    class: "dm-button",
                    r#type: "button",
                    "data-close": true,
                    onclick: move |_| close(),
                    {language.text("close")}
                }
            }
        }
    }
}

fn row(table: &Render, heading: String, points: &[u32]) -> Element {
    rsx! {
        tr {
            th { scope: "row", "{heading}" }
            for side in table.sides() {
                td { {written(points[side])} }
            }
        }
    }
}
