//! Tells the host's components within the Board what the table shows.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_engine::View;

use super::rewind::rewind;
use crate::base::playback::PlaybackPosition;

/// The moment on the screen, which is behind the Board's `view` while moves are played out or a
/// result is being read. A component that reads it is drawn again at each moment.
#[derive(Clone, Copy)]
pub struct Shown(Memo<(Rc<View>, PlaybackPosition)>);

impl Shown {
    /// The moment on the Board whose `tools` or children hold the calling component, if one does.
    pub fn get() -> Option<Self> {
        try_consume_context()
    }

    /// The view as it was at this moment. It has legal actions only if nothing is left to show.
    /// From a hand's last move until its result is dismissed, it is that hand's, with nobody on
    /// turn.
    pub fn view(self) -> View {
        let (view, at) = &*self.0.read();
        rewind(view, *at)
    }

    /// Whether every move of the Board's `view` has been shown.
    pub fn is_latest(self) -> bool {
        let (view, at) = &*self.0.read();
        at.seq == view.version
    }
}

pub(super) fn use_shown(view: &Rc<View>, at: PlaybackPosition) {
    let moment = use_memo(use_reactive((view, &at), |moment| moment));
    use_context_provider(|| Shown(moment));
}
