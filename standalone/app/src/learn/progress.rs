//! The player's progress over their history.

use dioxus::prelude::*;
use dominoes_bot::coach::Theme;

use super::lessons::lesson_topic;
use super::summary::{Summary, use_summaries};
use super::topics::topic_link;
use super::train_results::TrainResults;
use crate::route::Route;
use crate::text::{t, t_with, tenths};
use crate::ui::Page;

/// With more matches than this, each bar stands for several.
const MAX_BARS: usize = 40;
/// At most this many matches count as recent.
const MAX_RECENT: usize = 10;

#[component]
pub fn ProgressScreen() -> Element {
    let summaries = use_summaries();
    let trains = use_resource(TrainResults::load);
    let trains = trains.read();
    let summaries = summaries.read();
    let matches: Vec<&Summary> = summaries.list.iter().map(|(_, summary)| summary).collect();
    rsx! {
        Page { title: t("progress-title"),
            {summaries.progress_bar()}
            if !matches.is_empty() {
                {losses(&matches)}
                {luck(&matches)}
                {commonest_mistake(&matches)}
            } else if summaries.progress.is_none() && trains.as_ref().is_some_and(Vec::is_empty) {
                p { class: "paper", {t("progress-empty")} }
            }
            for (style, results) in trains.iter().flatten() {
                {results.section(*style)}
            }
        }
    }
}

/// The mean cost of a choice, as a percentage chance of winning. Styles count points differently.
fn loss(matches: &[&Summary]) -> f32 {
    let choices: u32 = matches.iter().map(|summary| summary.choices).sum();
    100.0 * matches.iter().map(|summary| summary.cost).sum::<f32>() / choices.max(1) as f32
}

fn losses(matches: &[&Summary]) -> Element {
    let (lately, before) = matches.split_at(MAX_RECENT.min(matches.len().div_ceil(2)));
    let percent = |loss| t_with("review-percent", &[("n", tenths(loss).into())]);
    let sentence = |id, matches| t_with(id, &[("loss", percent(loss(matches)).into())]);
    let matches_per_bar = matches.len().div_ceil(MAX_BARS);
    let bars: Vec<&[&Summary]> = matches.chunks(matches_per_bar).rev().collect();
    let top = bars.iter().map(|bar| loss(bar)).fold(0.1, f32::max);
    rsx! {
        section { class: "paper",
            h2 { {t("progress-loss")} }
            p {
                strong { {sentence("progress-loss-lately", lately)} }
                if !before.is_empty() { " " {sentence("progress-loss-before", before)} }
            }
            div { class: "progress-chart", aria_hidden: "true",
                small { {percent(top)} }
                div {
                    for bar in bars {
                        span { height: "{(100.0 * loss(bar) / top) as u32}%", "data-coached": bar.iter().any(|summary| summary.coached) }
                    }
                }
                small { {t("progress-oldest")} }
                small { {t("progress-newest")} }
            }
            p { class: "hint",
                {t("progress-loss-about")}
                if matches.iter().any(|summary| summary.coached) { " " {t("progress-coached")} }
            }
        }
    }
}

fn luck(matches: &[&Summary]) -> Element {
    let sum = |figure: fn(&Summary) -> f32| {
        matches.iter().copied().map(figure).sum::<f32>().round() as usize
    };
    let hands = sum(|summary| summary.hands as f32);
    let matches_won = sum(|summary| summary.won.into());
    let hands_won = sum(|summary| summary.hands_won as f32);
    let rows = [
        ("progress-matches", matches_won, matches.len()),
        ("progress-hands", hands_won, hands),
        ("progress-promised", sum(|summary| summary.promised), hands),
    ];
    rsx! {
        section { class: "paper",
            h2 { {t("progress-luck")} }
            dl { class: "learn-figures",
                for (name, part, whole) in rows {
                    div { dt { {t(name)} } dd { {t_with("learn-step", &[("step", part.into()), ("steps", whole.into())])} } }
                }
            }
            p { class: "hint", {t("progress-luck-about")} }
        }
    }
}

fn commonest_mistake(matches: &[&Summary]) -> Element {
    let all = matches.iter().flat_map(|summary| &summary.mistakes);
    let count = |id| all.clone().filter(|(_, theme)| theme == id).count();
    let themes = Theme::ALL.iter().rev().map(|theme| theme.id());
    let commonest = themes.max_by_key(|&id| count(id));
    rsx! {
        section { class: "paper",
            h2 { {t("progress-mistakes")} }
            if let Some(theme) = commonest.filter(|&id| count(id) > 0) {
                p { {t_with("progress-mistakes-count", &[("count", count(theme).into()), ("all", all.count().into())])} }
                {topic_link(&lesson_topic(theme))}
                a { class: "button", href: Route::Puzzles.href(), {t("puzzles-own")} }
            } else {
                p { {t("progress-no-mistakes")} }
            }
        }
    }
}
