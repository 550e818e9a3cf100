//! The bots' turns. They are taken at once: the Board shows them at its own steady pace.

use dominoes_bot::{Level, decide};
use dominoes_engine::{Action, Seat, View};
use gloo_timers::future::TimeoutFuture;

use super::Solo;
use crate::{Job, browser, worker};

const RETRY_MS: u32 = 3000;

/// The move of the bot on turn, if one is. It calls `waiting` while master cannot be fetched: no
/// other level plays in its name.
pub async fn next_move(solo: &Solo, waiting: impl FnMut(bool)) -> Option<(Seat, Action)> {
    let seat = solo.game.turn()?;
    let level = solo.level_of(seat)?;
    // Each move gets a task of its own, so the page can paint between them.
    TimeoutFuture::new(0).await;
    let view = Box::new(solo.game.view(seat));
    let seed = solo.bot_seed.wrapping_add(view.version);
    // Each level is named, or master's weights would be in the app's own file.
    let action = match level {
        // These answer in microseconds, so they need no worker.
        Level::Random => decide(&view, Level::Random, seed.into()),
        Level::Easy => decide(&view, Level::Easy, seed.into()),
        Level::Normal => decide(&view, Level::Normal, seed.into()),
        Level::Master => masters_move(view, seed, waiting).await,
        Level::Hard | _ => worker::ask(Job::Hard(view, seed)).await?,
    };
    Some((seat, action?))
}

async fn masters_move(view: Box<View>, seed: u32, mut waiting: impl FnMut(bool)) -> Option<Action> {
    let mut weights = None;
    loop {
        let (is_retry, job) = (
            weights.is_some(),
            Job::Master(view.clone(), seed, weights.take()),
        );
        if let Some(action) = worker::ask::<Option<Action>>(job).await? {
            waiting(false);
            return Some(action);
        }
        if is_retry {
            waiting(true);
            TimeoutFuture::new(RETRY_MS).await;
        }
        let fetched = browser::fetch_asset("optional/master.bin").await;
        weights = Some(hex::encode(fetched.unwrap_or_default()));
    }
}
