//! The daily deal's page, which offers today's hand and shows a date's result.

use dioxus::prelude::*;
use dominoes_engine::Match;
use gloo_timers::future::TimeoutFuture;

use super::daily_deal::margin;
use super::daily_result::DailyResult;
use super::dates::{date_in_words, today};
use super::day::{DailyHand, DailyHands};
use crate::route::Route;
use crate::storage::{self, original_name};
use crate::text::{t, t_with};
use crate::ui::Page;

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

/// Shows the deal of `date` if that has been begun, or else today's.
#[component]
pub fn DailyScreen(#[props(default)] date: String) -> Element {
    let today = use_today();
    let mut days = use_signal(DailyHands::load);
    storage::use_change_in_other_tab::<DailyHand>(move || days.set(DailyHands::load()));
    let days = days.read();
    let is_begun = days.is_done(&date).is_some();
    let date = if is_begun { date } else { today.clone() };
    let begun = days.on(&date);
    let streak = days.streak(&date);
    let streak = (streak > 0).then(|| t_with("daily-streak", &[("n", streak.into())]));
    let is_done = days.is_done(&date) == Some(true);
    let other_day = match date == today {
        true => days.latest_besides(&today).and_then(|other| {
            let id = match days.is_done(other)? {
                true => "daily-result-of",
                false => "daily-continue-of",
            };
            let label = t_with(id, &[("date", date_in_words(other, "long").into())]);
            Some((Route::DailyOf(other.to_owned()), label))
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
                    {result_or_link(id, day.game, streak.clone().unwrap_or_default())}
                }
                if !is_done {
                    {streak.map(|streak| rsx! { p { "{streak}" } })}
                } else if date == today {
                    p { {t("daily-tomorrow")} }
                }
            }
            if let Some((route, label)) = other_day {
                a { class: "button", href: route.href(), "{label}" }
            }
            p { class: "hint", {t("daily-computable")} }
        }
    }
}

fn result_or_link(id: String, game: Match, streak: String) -> Element {
    rsx! {
        if id != original_name(&id) {
            p { class: "hint", {t("backup-copy")} }
        }
        if let Some(own) = margin(&game) {
            DailyResult { id, game, own, streak }
        } else {
            a { class: "button primary big", href: Route::DailyTable(id).href(), {t("lobby-continue")} }
        }
    }
}
