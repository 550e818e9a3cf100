//! The line games in the app.

use dioxus::prelude::*;
use dominoes_bot::review::Grade;
use dominoes_bot::{Level, decide};
use dominoes_engine::{Action, HandResult, LineGames, LogEntry, Seat, View};
use gloo_timers::future::TimeoutFuture;

use super::{AppFamily, DownloadStatus};
use crate::{browser, worker};

const RETRY_MS: u32 = 3000;

impl AppFamily for LineGames {
    /// No other level ever plays in master's name, so this waits for master's weights.
    async fn bot_move(
        view: View,
        level: Level,
        seed: u32,
        download: Signal<Option<DownloadStatus>>,
    ) -> Option<Action> {
        let view = Box::new(view);
        // The module's `think` takes any level, and so would link master's weights into the app's
        // own file. Each level is named here so that the compiler leaves them out.
        match level {
            // These levels answer in microseconds, so they need no worker.
            Level::Random => decide(&view, Level::Random, seed.into()),
            Level::Easy => decide(&view, Level::Easy, seed.into()),
            Level::Normal => decide(&view, Level::Normal, seed.into()),
            Level::Master => Some(master_move(view, seed, download).await),
            Level::Hard => worker::hard_move(view, seed).await,
        }
    }

    async fn grade(view: View, played: Action) -> Option<Grade> {
        worker::grade(Box::new(view), played).await
    }

    fn mover(entry: &LogEntry) -> Seat {
        entry.player_id
    }

    fn ended_at(result: &HandResult) -> u32 {
        result.seq
    }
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
