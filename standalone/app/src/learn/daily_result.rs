//! The result of a daily deal, beside what the hard bot made of the same deal.

use dioxus::prelude::*;
use dominoes_bot::decide;
use dominoes_engine::Match;

use super::daily_deal::{BOT_LEVEL, SEAT, margin};
use super::dates::date_in_words;
use super::day::DailyHand;
use super::exercise::fixed_players;
use crate::route::Route;
use crate::storage::original_name;
use crate::text::{t, t_with, you};
use crate::ui::{Glyph, Icon};
use crate::{browser, worker};

const HARD_SEED: u32 = 1;

/// The hard bot's margin from the player's seat. It is worked out once, and saved with the day.
async fn hard_margin(id: &str) -> Option<i32> {
    let day = DailyHand::load(id)?;
    if day.hard.is_some() {
        return day.hard;
    }
    let proof = day.game.proof()?;
    let mut game = Match::new(proof.rules, proof.secret);
    while let Some(seat) = game.turn() {
        let view = Box::new(game.view(seat));
        let action = match seat {
            SEAT => worker::hard_move(view, HARD_SEED).await?,
            _ => decide(&view, BOT_LEVEL, 0)?,
        };
        game.play(action)
            .map_err(|error| browser::log_warning(&error))
            .ok()?;
    }
    // Another tab may have saved a margin meanwhile.
    let mut day = DailyHand::load(id)?;
    day.hard = day.hard.or(margin(&game));
    day.save(id);
    day.hard
}

/// The result of the day `id`, on which the player's margin was `own`.
#[component]
pub fn DailyResult(id: ReadSignal<String>, game: Match, own: i32, streak: String) -> Element {
    let hard = use_resource(move || async move { hard_margin(&id()).await });
    let mut copied = use_signal(|| None);
    let Some(hard) = hard().flatten() else {
        return VNode::empty();
    };
    let messages = ["daily-behind", "daily-level", "daily-ahead"];
    let message = messages[((own - hard).signum() + 1) as usize];
    let verdict = t_with(message, &[("n", own.abs_diff(hard).into())]);
    // The line to share does not say who won, which would give away what the deal is like.
    let line = format!(
        "{} · {} · {verdict} · {streak} · {}",
        t("daily-title"),
        date_in_words(original_name(&id.read()), "long"),
        browser::address(&Route::Daily.href())
    );
    let (_, mut record) = game.stop();
    record.names = fixed_players(&record.rules, SEAT).names;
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
