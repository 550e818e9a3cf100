//! The daily deal's screens. Their addresses name the date, so midnight changes no hand in play.

use std::cmp::Ordering;

use dioxus::prelude::*;
use dominoes_bot::decide;
use dominoes_engine::{Action, Match};
use gloo_timers::future::TimeoutFuture;

use super::daily_deal::{BOTS, SEAT, deal, margin};
use super::day::{Day, Days, date_in_words, days_before, today};
use super::exercise::regulars;
use crate::route::Route;
use crate::solo::{Solo, SoloTable, compare_play};
use crate::storage::original;
use crate::text::{t, t_with, you};
use crate::ui::{Glyph, Icon, Page};
use crate::{browser, storage, worker};

const HARD_SEED: u32 = 1;
/// The clock is read this often, since a timer set for midnight stops while the device sleeps.
const CLOCK_MS: u32 = 1000;

fn use_today() -> String {
    let mut date = use_signal(today);
    use_future(move || async move {
        loop {
            TimeoutFuture::new(CLOCK_MS).await;
            if *date.peek() != today() {
                date.set(today());
            }
        }
    });
    date()
}

/// What the hard bot makes of a finished day's deal. It is worked out once, and kept with the day.
async fn hards_margin(id: &str) -> Option<i32> {
    let day = Day::load(id)?;
    if day.hard.is_some() {
        return day.hard;
    }
    let proof = day.game.proof()?;
    let mut game = Match::new(proof.rules, proof.secret);
    while let Some(seat) = game.turn() {
        let view = Box::new(game.view(seat));
        let action: Option<Action> = match seat {
            SEAT => worker::hard_move(view, HARD_SEED).await,
            _ => decide(&view, BOTS, 0),
        };
        game.play(action?).ok()?;
    }
    // Another tab may have kept one meanwhile.
    let mut day = Day::load(id)?;
    day.hard = day.hard.or(margin(&game));
    day.save(id);
    day.hard
}

/// The deal of `date` if it has been begun, or else today's.
#[component]
pub fn DailyScreen(#[props(default)] date: String) -> Element {
    let today = use_today();
    let mut days = use_signal(Days::load);
    storage::use_other_tabs::<Day>(move || days.set(Days::load()));
    let days = days.read();
    let date = if days.is_done(&date).is_some() {
        date
    } else {
        today.clone()
    };
    let (begun, streak) = (days.on(&date), days.streak(&date));
    let streak = (streak > 0).then(|| t_with("daily-streak", &[("n", streak.into())]));
    let is_done = days.is_done(&date) == Some(true);
    let other = match date == today {
        true => days.latest_besides(&today).and_then(|other| {
            let id = if days.is_done(other)? {
                "daily-result-of"
            } else {
                "daily-continue-of"
            };
            Some((
                Route::DailyOf(other.to_owned()),
                t_with(id, &[("date", date_in_words(other, "long").into())]),
            ))
        }),
        false => Some((Route::Daily, t("daily-today"))),
    };
    rsx! {
        Page { title: t("daily-title"),
            section { class: "paper daily",
                h2 { {date_in_words(&date, "full")} }
                if begun.is_empty() {
                    p { {t("daily-intro")} }
                    a { class: "button primary big", href: Route::DailyTable(date.clone()).href(), {t("daily-play")} }
                }
                for (id, day) in begun {
                    {hand(id, day.game, streak.clone().unwrap_or_default())}
                }
                if !is_done {
                    {streak.map(|streak| rsx! { p { "{streak}" } })}
                } else if date == today {
                    p { {t("daily-tomorrow")} }
                }
            }
            if let Some((route, words)) = other {
                a { class: "button", href: route.href(), "{words}" }
            }
            p { class: "hint", {t("daily-computable")} }
        }
    }
}

fn hand(id: String, game: Match, streak: String) -> Element {
    rsx! {
        if id != original(&id) {
            p { class: "hint", {t("backup-copy")} }
        }
        if let Some(own) = margin(&game) {
            Outcome { day: id, game, own, streak }
        } else {
            a { class: "button primary big", href: Route::DailyTable(id).href(), {t("lobby-continue")} }
        }
    }
}

#[component]
fn Outcome(day: ReadSignal<String>, game: Match, own: i32, streak: String) -> Element {
    let hard = use_resource(move || async move { hards_margin(&day()).await });
    let mut copied = use_signal(|| None);
    let Some(hard) = hard().flatten() else {
        return VNode::empty();
    };
    let id = ["daily-behind", "daily-level", "daily-ahead"][((own - hard).signum() + 1) as usize];
    let verdict = t_with(id, &[("n", own.abs_diff(hard).into())]);
    // It does not say who won, which would tell what the deal is like.
    let line = format!(
        "{} · {} · {verdict} · {streak} · {}",
        t("daily-title"),
        date_in_words(original(&day.read()), "long"),
        browser::address(&Route::Daily.href())
    );
    let (_, mut record) = game.stop();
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
    }
}

/// The hand of `id`. Only today's can be begun, and it is kept from the moment that it is shown.
fn open(id: &str) -> Result<Match, Route> {
    let (days, today) = (Days::load(), today());
    if id.is_empty() {
        let yesterday = days_before(&today, 1);
        let goes_on = (days.is_done(&yesterday), days.is_done(&today)) == (Some(false), None);
        return Err(Route::DailyTable(if goes_on { yesterday } else { today }));
    }
    let begun = days.on(original(id));
    if begun.is_empty() && id == today {
        let day = Day {
            game: deal(id),
            hard: None,
        };
        day.save(id);
        return Ok(day.game);
    }
    let own = begun.into_iter().find(|it| it.0 == id);
    own.map(|it| it.1.game)
        .ok_or(Route::DailyOf(original(id).to_owned()))
}

/// With no `id` it goes to today's table, or to yesterday's if that is the one in play.
#[component]
pub fn DailyTable(id: ReadSignal<String>) -> Element {
    let sit = |game| Solo::practice(game, SEAT, BOTS);
    let mut solo = use_signal(|| {
        open(&id.peek())
            .map(sit)
            .map_err(|route| route.redirect())
            .ok()
    });
    // Another tab that has gone further is followed, so that no hand is played twice.
    let on_move = move |after: Solo| match Day::load(&id()) {
        Some(stored) if compare_play(&after.game, &stored.game) != Some(Ordering::Greater) => {
            solo.set(Some(sit(stored.game)));
        }
        _ => {
            Day {
                game: after.game.clone(),
                hard: None,
            }
            .save(&id());
            solo.set(Some(after));
        }
    };
    let result = Route::DailyOf(original(&id.read()).to_owned());
    rsx! {
        if let Some(solo) = solo() {
            SoloTable { players: regulars(solo.game.rules(), SEAT), solo, on_move,
                a { class: "button primary", href: result.href(), {t("daily-result")} }
            }
        }
    }
}
