//! Waiting for a bot that is not part of the app's own file.

use crate::text::t;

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
