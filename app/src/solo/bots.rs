//! The bots' turns. They are taken at once: the Board shows them at its own steady pace.

use crate::Job;
use dominoes_bot::{Level, decide};
use dominoes_engine::{Action, Seat};
use gloo_timers::future::TimeoutFuture;

use super::Solo;
use crate::worker;

/// The move of the bot on turn, if one is.
pub async fn next_move(solo: &Solo) -> Option<(Seat, Action)> {
    let seat = solo.game.turn().filter(|&seat| seat != solo.seat)?;
    // Each move gets a task of its own, so the page can paint between them.
    TimeoutFuture::new(0).await;
    let view = solo.game.view(seat);
    let seed = solo.bot_seed.wrapping_add(view.version);
    let action = match solo.level {
        // These two answer in microseconds, so they need no worker.
        Level::Easy => decide(&view, Level::Easy, seed.into()),
        Level::Normal => decide(&view, Level::Normal, seed.into()),
        level => {
            let job = Job::Decide {
                view: Box::new(view.clone()),
                level,
                seed,
            };
            // Without the worker, as when offline before it was ever fetched, play still goes on.
            let answer = worker::ask(&job).await;
            answer.unwrap_or_else(|| decide(&view, Level::Normal, seed.into()))
        }
    };
    Some((seat, action?))
}
