//! Steps through the moves that have yet to be shown, with a pause and sounds for each.

use std::rc::Rc;

use dioxus::core::Task;
use dioxus::prelude::*;

use super::bookmark::Bookmark;
use super::position::{PlaybackPosition, Timeline};
use crate::base::page::{defer, sleep};
use crate::base::preferences::Preferences;
use crate::base::rack_order::RackOrder;
use crate::base::sound::Speaker;

/// Milliseconds that a spectator gets to read a result once the players have moved on.
const SPECTATOR_PAUSE_MS: u32 = 6000;

/// How the Board gets from one view to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Playback {
    /// Plays out what is new, a move at a time, and ignores views older than the newest seen.
    #[default]
    Live,
    /// Shows each view at once, older ones too, with no motion, talk, sound or sheets.
    Still,
    /// Works as `Still` does, but a view whose last action ended a hand shows that hand and its
    /// result.
    StillAtResult,
}

/// The host's part in playback. The Board's props of the same names describe these.
#[derive(Clone, Copy)]
pub(crate) struct PlaybackOptions {
    pub playback: Playback,
    pub preferences: Preferences,
    pub resume: Option<Bookmark>,
    pub on_settled: EventHandler<u32>,
    pub on_shown: EventHandler<Bookmark>,
    pub on_result_read: EventHandler<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct PlaybackState {
    /// The moment to draw.
    pub at: PlaybackPosition,
    /// Dismisses the result on show.
    pub next_hand: Callback<()>,
    /// Ends the current pause, so that one's own move shows at once.
    pub skip_pause: Callback<()>,
}

/// The pause in progress, if any.
#[derive(Clone, Copy)]
struct Pause(Signal<Option<Task>>);

impl Pause {
    fn start(mut self, millis: u32) {
        self.cancel();
        if millis > 0 {
            self.0.set(Some(spawn(async move {
                sleep(millis).await;
                self.0.set(None);
            })));
        }
    }

    fn cancel(mut self) {
        if let Some(task) = self.0.take() {
            task.cancel();
        }
    }
}

pub(crate) fn use_playback(
    timeline: &Rc<dyn Timeline>,
    options: PlaybackOptions,
    order: RackOrder,
) -> PlaybackState {
    let speaker = use_context::<Rc<Speaker>>();
    let view = &**timeline;
    let version = view.now().seq;
    let resumed = || options.resume?.position(view);
    let mut position = use_signal(|| resumed().unwrap_or_else(|| PlaybackPosition::initial(view)));
    let pause = Pause(use_signal(|| None));
    let mut has_started = use_hook(|| CopyValue::new(false));
    let mut reported = use_hook(|| CopyValue::new(None));
    let PlaybackOptions {
        playback,
        preferences,
        on_settled,
        on_shown,
        on_result_read,
        ..
    } = options;

    let newest = timeline.clone();
    let show_moment = use_callback(move |at: PlaybackPosition| {
        let pacing = newest.pacing(at);
        position.set(at);
        on_shown(Bookmark::new(&*newest, at, order.of_hand(at.hand)));
        if preferences.sound {
            // A sound is synthesised when it is first played, which would hold up the drawing.
            for sound in pacing.sounds {
                let speaker = speaker.clone();
                defer(move || speaker.play(sound));
            }
        }
        let is_spectator_at_result = at.shows_result && newest.viewers().is_empty();
        pause.start(if is_spectator_at_result {
            SPECTATOR_PAUSE_MS
        } else {
            preferences.speed.scale(pacing.pause_ms)
        });
    });

    let newest = timeline.clone();
    let next_hand = use_callback(move |()| {
        let at = position.peek().or_latest(&*newest);
        if let Some(next) = at.next_hand(&*newest) {
            show_moment(next);
            on_result_read(at.hand as usize);
        }
    });

    let newest = timeline.clone();
    let advance = use_callback(move |()| {
        let at = position.peek().or_latest(&*newest);
        if at != *position.peek() {
            position.set(at);
        }
        if !has_started.replace(true) && at.seq == 0 {
            show_moment(at);
        } else if let Some(next) = at.next(&*newest) {
            show_moment(next);
        } else if !at.is_settled(&*newest) {
            if newest.viewers().is_empty() && newest.now().seq > at.seq {
                next_hand(());
            }
        } else if reported.replace(Some(at.seq)) != Some(at.seq) {
            on_settled(at.seq);
        }
    });

    // A new view has just cost one render, so the render that shows it waits for another task.
    let mut seen_version = use_signal(|| version);
    use_effect(use_reactive((&version,), move |(version,)| {
        position.read();
        if seen_version() != version {
            defer(move || seen_version.set(version));
        } else if playback == Playback::Live && pause.0.read().is_none() {
            advance(());
        }
    }));

    let at = match playback {
        Playback::Live => position().or_latest(view),
        Playback::Still => view.now(),
        Playback::StillAtResult => PlaybackPosition::latest(view),
    };
    let newest = timeline.clone();
    let arranged = order.of_hand(at.hand);
    let keep_order = use_callback(move |tiles| on_shown(Bookmark::new(&*newest, at, tiles)));
    use_effect(use_reactive((&arranged,), move |(tiles,)| {
        if !tiles.is_empty() {
            keep_order(tiles);
        }
    }));
    PlaybackState {
        at,
        next_hand,
        skip_pause: use_callback(move |()| pause.cancel()),
    }
}
