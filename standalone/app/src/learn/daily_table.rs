//! The daily deal's table. Its address names the date, so midnight changes no hand in play.

use std::cmp::Ordering;

use dioxus::prelude::*;
use dominoes_engine::{LineGames, Match};

use super::daily_deal::{BOT_LEVEL, SEAT, deal};
use super::dates::{days_before, today};
use super::day::{DailyHand, DailyHands};
use super::exercise::fixed_players;
use crate::route::Route;
use crate::solo::{Solo, SoloTable, compare_play};
use crate::storage::original_name;
use crate::text::t;

/// Returns the hand of `id`, or else where to go. Only today's hand can be begun, and it is saved
/// as soon as it is shown.
fn open(id: &str) -> Result<Match, Route> {
    let days = DailyHands::load();
    let today = today();
    if id.is_empty() {
        let yesterday = days_before(&today, 1);
        let goes_on = days.is_done(&yesterday) == Some(false) && days.is_done(&today).is_none();
        return Err(Route::DailyTable(if goes_on { yesterday } else { today }));
    }
    let begun = days.on(original_name(id));
    if begun.is_empty() && id == today {
        let game = deal(id);
        DailyHand::new(game.clone()).save(id);
        return Ok(game);
    }
    let found = begun.into_iter().find(|(begun_id, _)| begun_id == id);
    let (_, day) = found.ok_or(Route::DailyOf(original_name(id).to_owned()))?;
    Ok(day.game)
}

/// An empty `id` leads to today's table, or to yesterday's if that hand is still in play.
#[component]
pub fn DailyTable(id: ReadSignal<String>) -> Element {
    let new_solo = |game| Solo::practice(game, SEAT, BOT_LEVEL);
    let mut solo = use_signal(|| {
        let opened = open(&id.peek()).map(new_solo);
        opened.map_err(|route| route.redirect()).ok()
    });
    // Another tab that has gone further is followed, so that no hand is played twice.
    let on_move = move |after: Solo| match DailyHand::load(&id()) {
        Some(stored) if compare_play(&after.game, &stored.game) != Some(Ordering::Greater) => {
            solo.set(Some(new_solo(stored.game)));
        }
        _ => {
            DailyHand::new(after.game.clone()).save(&id());
            solo.set(Some(after));
        }
    };
    let result = Route::DailyOf(original_name(&id.read()).to_owned());
    rsx! {
        if let Some(solo) = solo() {
            SoloTable::<LineGames> { players: fixed_players(solo.game.rules(), SEAT), solo, on_move,
                a { class: "button primary", href: result.href(), {t("daily-result")} }
            }
        }
    }
}
