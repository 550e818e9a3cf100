//! The player's progress over their history.

use dioxus::prelude::*;
use dominoes_bot::coach::Theme;

use super::lessons::lesson_stop;
use super::path::stop_link;
use super::summary::{Summary, use_summaries};
use crate::route::Route;
use crate::text::{t, t_with, tenths};
use crate::ui::Page;

/// With more matches than this, each bar stands for several.
const BARS: usize = 40;
/// The most matches that count as lately.
const LATELY: usize = 10;

#[component]
pub fn ProgressScreen() -> Element {
    let summaries = use_summaries();
    let summaries = summaries.read();
    let matches: Vec<&Summary> = summaries.list.iter().map(|it| &it.1).collect();
    rsx! {
        Page { title: t("progress-title"),
            {summaries.progress()}
            if !matches.is_empty() {
                {losses(&matches)}
                {luck(&matches)}
                {commonest_mistake(&matches)}
            } else if summaries.work.is_none() {
                p { class: "paper", {t("progress-empty")} }
            }
        }
    }
}

/// In points of the chance of winning, since styles count their scores differently.
fn loss(matches: &[&Summary]) -> f32 {
    let choices: u32 = matches.iter().map(|it| it.choices).sum();
    100.0 * matches.iter().map(|it| it.cost).sum::<f32>() / choices.max(1) as f32
}

fn losses(matches: &[&Summary]) -> Element {
    let (lately, before) = matches.split_at(LATELY.min(matches.len().div_ceil(2)));
    let percent = |loss| t_with("review-percent", &[("n", tenths(loss).into())]);
    let say = |id, matches| t_with(id, &[("loss", percent(loss(matches)).into())]);
    let bars: Vec<&[&Summary]> = matches.chunks(matches.len().div_ceil(BARS)).rev().collect();
    let top = bars.iter().map(|it| loss(it)).fold(0.1, f32::max);
    rsx! {
        section { class: "paper",
            h2 { {t("progress-loss")} }
            p {
                strong { {say("progress-loss-lately", lately)} }
                if !before.is_empty() { " " {say("progress-loss-before", before)} }
            }
            div { class: "progress-chart", aria_hidden: "true",
                small { {percent(top)} }
                div {
                    for bar in bars {
                        span { height: "{(100.0 * loss(bar) / top) as u32}%", "data-coached": bar.iter().any(|it| it.coached) }
                    }
                }
                small { {t("progress-oldest")} }
                small { {t("progress-newest")} }
            }
            p { class: "hint",
                {t("progress-loss-about")}
                if matches.iter().any(|it| it.coached) { " " {t("progress-coached")} }
            }
        }
    }
}

fn luck(matches: &[&Summary]) -> Element {
    let sum =
        |part: fn(&Summary) -> f32| matches.iter().map(|it| part(it)).sum::<f32>().round() as usize;
    let hands = sum(|it| it.hands as f32);
    let rows = [
        ("progress-matches", sum(|it| it.won.into()), matches.len()),
        ("progress-hands", sum(|it| it.hands_won as f32), hands),
        ("progress-promised", sum(|it| it.promised), hands),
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
    let all = matches.iter().flat_map(|it| &it.mistakes);
    let counted = Theme::ALL.iter().rev().map(|theme| {
        (
            theme.id(),
            all.clone().filter(|it| it.1 == theme.id()).count(),
        )
    });
    let commonest = counted.max_by_key(|it| it.1).filter(|it| it.1 > 0);
    rsx! {
        section { class: "paper",
            h2 { {t("progress-mistakes")} }
            if let Some((theme, count)) = commonest {
                p { {t_with("progress-mistakes-count", &[("count", count.into()), ("all", all.count().into())])} }
                {stop_link(&lesson_stop(theme))}
                a { class: "button", href: Route::Puzzles.href(), {t("puzzles-own")} }
            } else {
                p { {t("progress-no-mistakes")} }
            }
        }
    }
}
