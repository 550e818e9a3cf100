//! Tells the host's components within the Board what the table shows.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::base::family::BoardFamily;
use crate::base::playback::{PlaybackPosition, Timeline};

/// The moment on the screen, which is behind the Board's `view` while moves are played out or a
/// result is being read. A component that reads it is drawn again at each moment.
pub struct Shown<F: BoardFamily>(Memo<(Rc<F::View>, PlaybackPosition)>);

// A derived `Copy` would ask it of the view too.
impl<F: BoardFamily> Clone for Shown<F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: BoardFamily> Copy for Shown<F> {}

impl<F: BoardFamily> Shown<F> {
    /// The moment on the Board whose `tools` or children hold the calling component, if one does.
    pub fn get() -> Option<Self> {
        try_consume_context()
    }

    /// The view as it was at this moment. It has legal actions only if nothing is left to show.
    /// From a hand's last move until its result is dismissed, it is that hand's, with nobody on
    /// turn.
    pub fn view(self) -> F::View {
        let (view, at) = &*self.0.read();
        F::rewind(view, *at)
    }

    /// Whether every move of the Board's `view` has been shown.
    pub fn is_latest(self) -> bool {
        let (view, at) = &*self.0.read();
        at.seq == view.now().seq
    }
}

pub(super) fn use_shown<F: BoardFamily>(view: &Rc<F::View>, at: PlaybackPosition) {
    let moment = use_memo(use_reactive((view, &at), |moment| moment));
    use_context_provider(|| Shown::<F>(moment));
}
