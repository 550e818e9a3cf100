//! The bots' turns. They are taken at once: the Board shows them at its own steady pace.

use dioxus::prelude::*;
use dominoes_bot::{Level, decide};
use dominoes_engine::{Action, Seat, View};
use gloo_timers::future::TimeoutFuture;

use super::Solo;
use crate::text::t;
use crate::{Job, browser, worker};

const RETRY_MS: u32 = 3000;

/// Why the table is waiting for what master has learned.
#[derive(Clone, Copy, PartialEq)]
pub enum Download {
    Slow,
    Failed,
}

impl Download {
    pub fn in_words(self) -> String {
        t(match self {
            Self::Slow => "lobby-master-coming",
            Self::Failed => "lobby-master-missing",
        })
    }
}

/// The move of the bot on turn, if one is. It sets `waiting` until master has been fetched: no other
/// level plays in its name.
pub async fn next_move(solo: &Solo, waiting: Signal<Option<Download>>) -> Option<(Seat, Action)> {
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
        Level::Hard => worker::ask(Job::Hard(view, seed)).await?,
    };
    Some((seat, action?))
}

async fn masters_move(
    view: Box<View>,
    seed: u32,
    mut waiting: Signal<Option<Download>>,
) -> Option<Action> {
    let mut weights = None;
    loop {
        let (is_retry, job) = (
            weights.is_some(),
            Job::Master(view.clone(), seed, weights.take()),
        );
        if let Some(action) = worker::ask::<Option<Action>>(job).await? {
            if waiting.peek().is_some() {
                waiting.set(None);
            }
            return Some(action);
        }
        if is_retry {
            waiting.set(Some(Download::Failed));
            TimeoutFuture::new(RETRY_MS).await;
        }
        let download = browser::fetch_asset("optional/master.bin");
        let on_slow = || waiting.set(Some(Download::Slow));
        let fetched = browser::telling_if_slow(download, on_slow).await;
        weights = Some(hex::encode(fetched.unwrap_or_default()));
    }
}
