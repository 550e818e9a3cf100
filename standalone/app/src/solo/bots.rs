//! The bots' turns. They are taken at once, and the Board shows them at its own steady pace.

use dioxus::prelude::*;
use dominoes_bot::{Level, decide};
use dominoes_engine::{Action, Seat, View};
use gloo_timers::future::TimeoutFuture;

use super::state::Solo;
use crate::text::t;
use crate::{browser, worker};

const RETRY_MS: u32 = 3000;

/// Why the table is waiting for the master bot's weights.
#[derive(Clone, Copy, PartialEq)]
pub enum DownloadStatus {
    Slow,
    Failed,
}

impl DownloadStatus {
    pub fn in_words(self) -> String {
        t(match self {
            Self::Slow => "lobby-master-coming",
            Self::Failed => "lobby-master-missing",
        })
    }
}

/// The move of the bot on turn, if a bot is on turn. No other level ever plays in master's name, so
/// this waits for master's weights, and sets `download` meanwhile.
pub async fn next_move(
    solo: &Solo,
    download: Signal<Option<DownloadStatus>>,
) -> Option<(Seat, Action)> {
    let seat = solo.game.turn()?;
    let level = solo.level_of(seat)?;
    // Each move gets a task of its own, so the page can paint between them.
    TimeoutFuture::new(0).await;
    let view = Box::new(solo.game.view(seat));
    let seed = solo.bot_seed.wrapping_add(view.version);
    // The module's `think` takes any level, and so would link master's weights into the app's own
    // file. Each level is named here so that the compiler leaves them out.
    let action = match level {
        // These levels answer in microseconds, so they need no worker.
        Level::Random => decide(&view, Level::Random, seed.into()),
        Level::Easy => decide(&view, Level::Easy, seed.into()),
        Level::Normal => decide(&view, Level::Normal, seed.into()),
        Level::Master => Some(master_move(view, seed, download).await),
        Level::Hard => worker::hard_move(view, seed).await,
    };
    Some((seat, action?))
}

/// Asks for master's move, and fetches its weights for as long as it has none.
async fn master_move(
    view: Box<View>,
    seed: u32,
    mut download: Signal<Option<DownloadStatus>>,
) -> Action {
    let mut weights = None;
    let mut has_fetched = false;
    loop {
        if let Some(action) = worker::master_move(view.clone(), seed, weights.take()).await {
            if download.peek().is_some() {
                download.set(None);
            }
            return action;
        }
        if has_fetched {
            download.set(Some(DownloadStatus::Failed));
            TimeoutFuture::new(RETRY_MS).await;
        }
        let on_slow = || download.set(Some(DownloadStatus::Slow));
        let fetched = browser::warn_if_slow(browser::fetch_asset("optional/master.bin"), on_slow);
        weights = fetched.await.map(hex::encode);
        has_fetched = true;
    }
}
