//! Mexican Train and Chicken Foot in the app.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_bot::trains::decide;
use dominoes_bot::trains::review::Grade;
use dominoes_engine::Seat;
use dominoes_engine::trains::{Action, HandResult, LogEntry, TrainGames, View};

use super::{AppFamily, DownloadStatus};
use crate::worker;

impl AppFamily for TrainGames {
    async fn bot_move(
        view: View,
        level: Level,
        seed: u32,
        _download: Signal<Option<DownloadStatus>>,
    ) -> Option<Action> {
        match level {
            // These levels answer at once, so they need no worker.
            Level::Random | Level::Easy | Level::Normal => decide(&view, level, seed.into()),
            // No form offers master at these games, whose strongest level is hard.
            Level::Hard | Level::Master => worker::hard_train_move(Box::new(view), seed).await,
        }
    }

    async fn grade(view: View, played: Action) -> Option<Grade> {
        worker::grade_train_move(Box::new(view), played).await
    }

    fn mover(entry: &LogEntry) -> Seat {
        entry.player_id
    }

    fn ended_at(result: &HandResult) -> u32 {
        result.seq
    }
}
