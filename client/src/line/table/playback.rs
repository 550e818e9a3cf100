//! Moves the playhead through what is new, a beat at a time.

use std::rc::Rc;

use dioxus::core::Task;
use dioxus::prelude::*;
use dominoes_engine::View;

use super::later;
use super::order::Order;
use super::page::sleep;
use crate::base::sound::Speaker;
use crate::line::narration::{DEAL_PAUSE, OPENING_PAUSE, Playhead, Scene, pause_after, sounds_of};
use crate::{BoardProps, Bookmark, Playback, Sound};

/// How long a spectator gets to read a result once the players have moved on.
const SPECTATOR_PAUSE: u32 = 6000;

#[derive(Clone, Copy)]
pub(super) struct Player {
    /// The moment to draw.
    pub at: Playhead,
    /// Dismisses the result on show.
    pub next_hand: Callback<()>,
    /// Ends the current pause, so that one's own move shows at once.
    pub hurry: Callback<()>,
}

/// The pause in progress, if any.
#[derive(Clone, Copy)]
struct Beat(Signal<Option<Task>>);

impl Beat {
    fn rest(mut self, millis: u32) {
        self.cut();
        if millis > 0 {
            self.0.set(Some(spawn(async move {
                sleep(millis).await;
                self.0.set(None);
            })));
        }
    }

    fn cut(mut self) {
        if let Some(task) = self.0.take() {
            task.cancel();
        }
    }
}

pub(super) fn use_playback(props: &BoardProps, view: &Rc<View>, order: Order) -> Player {
    let speaker = use_context::<Rc<Speaker>>();
    let resumed = || props.resume.and_then(|it| it.playhead(view));
    let mut playhead = use_signal(|| resumed().unwrap_or_else(|| Playhead::join(view)));
    let beat = Beat(use_signal(|| None));
    let mut opened = use_hook(|| CopyValue::new(false));
    let mut reported = use_hook(|| CopyValue::new(None));
    let BoardProps {
        playback,
        preferences,
        on_settled,
        on_shown,
        on_result_read,
        ..
    } = *props;

    let newest = view.clone();
    let show = use_callback(move |at: Playhead| {
        let (pause, sounds) = staging(&newest, at);
        playhead.set(at);
        on_shown(Bookmark::new(&newest, at, order.of_hand(at.hand)));
        if preferences.sound {
            // A sound is made when it is first heard, which is too much to add to the drawing.
            for sound in sounds {
                let speaker = speaker.clone();
                later(move || speaker.play(sound));
            }
        }
        let watching = at.counting && newest.viewer_ids.is_empty();
        beat.rest(if watching {
            SPECTATOR_PAUSE
        } else {
            preferences.speed.scale(pause)
        });
    });

    let newest = view.clone();
    let next_hand = use_callback(move |()| {
        let at = playhead.peek().within(&newest);
        if let Some(next) = at.next_hand(&newest) {
            show(next);
            on_result_read(at.hand as usize);
        }
    });

    let newest = view.clone();
    let advance = use_callback(move |()| {
        let at = playhead.peek().within(&newest);
        if at != *playhead.peek() {
            playhead.set(at);
        }
        if !opened.replace(true) && at.seq == 0 {
            show(at);
        } else if let Some(next) = at.next(&newest) {
            show(next);
        } else if !at.is_settled(&newest) {
            if newest.viewer_ids.is_empty() && newest.version > at.seq {
                next_hand(());
            }
        } else if reported.replace(Some(at.seq)) != Some(at.seq) {
            on_settled(at.seq);
        }
    });

    // A new view has just cost one render, so the render that shows it waits for another task.
    let mut taken_in = use_signal(|| view.version);
    use_effect(use_reactive((&view.version,), move |(version,)| {
        playhead.read();
        if taken_in() != version {
            later(move || taken_in.set(version));
        } else if playback == Playback::Live && beat.0.read().is_none() {
            advance(());
        }
    }));

    let at = match playback {
        Playback::Live => playhead().within(view),
        Playback::Still => Playhead::now(view),
        Playback::StillAtResult => Playhead::latest(view),
    };
    let (newest, arranged) = (view.clone(), order.of_hand(at.hand));
    let keep_order = use_callback(move |tiles| on_shown(Bookmark::new(&newest, at, tiles)));
    use_effect(use_reactive((&arranged,), move |(tiles,)| {
        if !tiles.is_empty() {
            keep_order(tiles);
        }
    }));
    Player {
        at,
        next_hand,
        hurry: use_callback(move |()| beat.cut()),
    }
}

/// How long a moment stays, and what is heard as it comes.
fn staging(view: &View, at: Playhead) -> (u32, Vec<Sound>) {
    let scene = Scene::new(view, at);
    match scene.last() {
        _ if at.counting => {
            let award = scene.result.and_then(|result| result.award);
            (
                0,
                Vec::from_iter(award.and_then(|award| Sound::pencil(award.total))),
            )
        }
        Some(entry) => (
            pause_after(entry, scene.result),
            sounds_of(entry, scene.result),
        ),
        None if at.seq == 0 => (OPENING_PAUSE, vec![Sound::Shuffle]),
        None => (DEAL_PAUSE, vec![Sound::Shuffle]),
    }
}
