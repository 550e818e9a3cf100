//! The bots' turns. They are taken at once: the Board shows them at its own steady pace.

use crate::Job;
use dominoes_bot::{Level, decide};
use dominoes_engine::{Action, Seat};
use gloo_timers::future::TimeoutFuture;

use super::Solo;
use crate::worker;

/// The move of the bot on turn, if one is.
pub async fn next_move(solo: &Solo) -> Option<(Seat, Action)> {
    let seat = solo.game.turn()?;
    let level = solo.level_of(seat)?;
    // Each move gets a task of its own, so the page can paint between them.
    TimeoutFuture::new(0).await;
    let view = solo.game.view(seat);
    let seed = solo.bot_seed.wrapping_add(view.version);
    let action = match level {
        // These two answer in microseconds, so they need no worker.
        Level::Easy | Level::Normal => decide(&view, level, seed.into()),
        Level::Random | Level::Hard | _ => {
            let view = Box::new(view);
            worker::ask(Job::Decide { view, level, seed }).await?
        }
    };
    Some((seat, action?))
}
