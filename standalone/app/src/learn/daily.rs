//! The daily deal's screens, and what is kept of each day.

use dioxus::prelude::*;
use dominoes_bot::decide;
use dominoes_engine::{Action, Match};
use js_sys::Date;
use serde::{Deserialize, Serialize};

use super::daily_deal::{BOTS, SEAT, deal, margin};
use super::exercise::regulars;
use crate::route::Route;
use crate::solo::{Solo, SoloTable};
use crate::text::{t, t_with, you};
use crate::ui::{Glyph, Icon, Page};
use crate::{Job, browser, storage, worker};

const HARD_SEED: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
struct Day {
    /// With a space between.
    moves: String,
    done: bool,
}

/// The device's own date, as `2027-01-31`.
fn date(days_ago: i32) -> String {
    let now = Date::new_0();
    let day = Date::new_with_year_month_day_hr(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32 - days_ago,
        12,
    );
    format!(
        "{}-{:02}-{:02}",
        day.get_full_year(),
        day.get_month() + 1,
        day.get_date()
    )
}

fn day(date: &str) -> Day {
    storage::load(&format!("daily.{date}")).unwrap_or_default()
}

fn load(date: &str) -> Match {
    let moves = day(date).moves;
    let moves = moves.split_whitespace().map_while(|it| it.parse().ok());
    deal(date)
        .versions(moves)
        .last()
        .expect("there is always the deal")
}

fn save(game: &Match) {
    let moves = Vec::from_iter(game.log().map(|entry| entry.action.to_string())).join(" ");
    storage::save(
        &format!("daily.{}", game.id()),
        &Day {
            moves,
            done: game.turn().is_none(),
        },
    );
}

/// Today has yet to break it.
fn streak() -> usize {
    let is_done = |days_ago: &i32| day(&date(*days_ago)).done;
    usize::from(is_done(&0)) + (1..).take_while(is_done).count()
}

async fn hards_margin(date: &str) -> Option<i32> {
    let mut game = deal(date);
    while let Some(seat) = game.turn() {
        let view = Box::new(game.view(seat));
        let action: Option<Action> = match seat {
            SEAT => worker::ask(Job::Hard(view, HARD_SEED)).await?,
            _ => decide(&view, BOTS, 0),
        };
        game.play(action?).ok()?;
    }
    margin(&game)
}

#[component]
pub fn DailyScreen() -> Element {
    let (game, streak) = (use_hook(|| load(&date(0))), use_hook(streak));
    let streak = (streak > 0).then(|| t_with("daily-streak", &[("n", streak.into())]));
    rsx! {
        Page { title: t("daily-title"),
            section { class: "paper daily",
                h2 { {game.id()} }
                if let Some(own) = margin(&game) {
                    Outcome { game: game.clone(), own, streak: streak.clone().unwrap_or_default() }
                } else {
                    p { {t("daily-intro")} }
                    a { class: "button primary big", href: Route::DailyTable.href(), {t(if game.version() > 0 { "lobby-continue" } else { "daily-play" })} }
                    {streak.map(|streak| rsx! { p { "{streak}" } })}
                }
            }
            p { class: "hint", {t("daily-computable")} }
        }
    }
}

#[component]
fn Outcome(game: ReadSignal<Match>, own: i32, streak: String) -> Element {
    let hard = use_resource(move || async move { hards_margin(game().id()).await });
    let mut copied = use_signal(|| None);
    let Some(hard) = hard().flatten() else {
        return VNode::empty();
    };
    let id = ["daily-behind", "daily-level", "daily-ahead"][((own - hard).signum() + 1) as usize];
    let verdict = t_with(id, &[("n", own.abs_diff(hard).into())]);
    // It does not say who won, which would tell what the deal is like.
    let line = format!(
        "{} {} · {verdict} · {streak} · {}",
        t("daily-title"),
        game.read().id(),
        browser::address(&Route::Daily.href())
    );
    let (_, mut record) = game().stop();
    record.names = regulars(&record.rules, SEAT).names;
    let signed = |points: i32| format!("{points:+}").replace('-', "−");
    rsx! {
        dl { class: "learn-figures",
            div { dt { {you()} } dd { {signed(own)} } }
            div { dt { {t("daily-hard")} } dd { {signed(hard)} } }
        }
        p { strong { "{verdict}" } }
        p { class: "daily-line hint", "{line}" }
        div { class: "row",
            button { class: "button primary", onclick: move |_| { let line = line.clone(); async move { copied.set(Some(browser::copy(&line).await)) } }, {t("daily-share")} }
            a { class: "button", href: Route::Replay(SEAT, record.to_link()).href(), Icon { glyph: Glyph::CHART } {t("history-review")} }
        }
        p { role: "status", {copied().map(|copied| t(if copied { "daily-copied" } else { "daily-not-copied" }))} }
        p { {t("daily-tomorrow")} }
    }
}

#[component]
pub fn DailyTable() -> Element {
    let sit = |game| Solo::practice(game, SEAT, BOTS);
    let mut solo = use_signal(|| sit(load(&date(0))));
    // Another tab that has gone further is followed, so that no hand is played twice.
    let on_move = move |after: Solo| {
        let stored = load(after.game.id());
        if stored.version() >= after.game.version() {
            solo.set(sit(stored));
        } else {
            save(&after.game);
            solo.set(after);
        }
    };
    let cast = regulars(solo.read().game.rules(), SEAT);
    rsx! {
        SoloTable { solo: solo(), cast, on_move,
            a { class: "button primary", href: Route::Daily.href(), {t("daily-result")} }
        }
    }
}
