//! Picking a tile up and putting it down: by tap, drag or key.

mod drag;
mod offer;

use dioxus::prelude::*;
use dominoes_engine::Tile;

pub(crate) use self::offer::{Choice, Offer};
use super::page::{Page, sleep};
use super::rack_order::RackOrder;

/// Pixels that a finger may wander before a tap becomes a drag.
pub(crate) const TAP_SLOP: f64 = 9.0;
/// Pixels from an end, or the tile at its tip, within which a tap or a drop was meant for it.
const REACH: f64 = 36.0;
/// Milliseconds within which the page draws what has just changed.
const FRAME_MS: u32 = 20;
/// Milliseconds within which a second tap belongs to the first.
const DOUBLE_TAP_MS: u32 = 350;
/// Milliseconds after which a finger on an end is no longer taken for a tap.
const LONG_PRESS_MS: u32 = 700;
/// Milliseconds after which a move that brought no new view may be made again.
const ANSWER_TIMEOUT_MS: u32 = 4000;

/// Where a pointer went down on a tile of the rack.
#[derive(Clone, Copy)]
struct DragStart {
    tile: Tile,
    pointer: i32,
    from: (f64, f64),
}

/// The state of the player's input. What belongs to a turn is stored with the turn's version, and
/// so ends with the turn.
#[derive(Clone, Copy)]
pub(crate) struct Controls {
    pub page: CopyValue<Page>,
    offer: CopyValue<Offer>,
    /// Whether the last input was a key, in which case the focus follows the play.
    pub by_keyboard: CopyValue<bool>,
    /// The move that was sent, until it is answered.
    sent: Signal<Option<(u32, Choice)>>,
    /// The tile that has just been tried where it does not fit.
    pub refused: Signal<Option<Tile>>,
    pub dragged: Signal<Option<Tile>>,
    /// The end that a dragged tile is over.
    pub hovered_end: Signal<Option<usize>>,
    selected: Signal<Option<(u32, Tile)>>,
    drag_start: CopyValue<Option<DragStart>>,
    pub order: RackOrder,
    /// Taps on the boneyard that came while the last draw was still on its way.
    queued_draws: CopyValue<u32>,
    /// The first half of a double tap, unless something else has been pressed since.
    just_tapped: CopyValue<Option<Tile>>,
    /// Whether a drag has just ended, so that the click which follows it is no tap.
    just_dragged: CopyValue<bool>,
}

impl Controls {
    pub fn new(order: RackOrder) -> Self {
        Self {
            page: CopyValue::new(Page::default()),
            offer: CopyValue::new(Offer::default()),
            by_keyboard: CopyValue::new(false),
            sent: Signal::new(None),
            refused: Signal::new(None),
            dragged: Signal::new(None),
            hovered_end: Signal::new(None),
            selected: Signal::new(None),
            drag_start: CopyValue::new(None),
            order,
            queued_draws: CopyValue::new(0),
            just_tapped: CopyValue::new(None),
            just_dragged: CopyValue::new(false),
        }
    }

    pub fn selected(self, version: u32) -> Option<Tile> {
        (self.selected)()
            .filter(|&(at, _)| at == version)
            .map(|(_, tile)| tile)
    }

    /// The move that was sent in answer to this version, if the host has yet to reply.
    pub fn sent_at(self, version: u32) -> Option<Choice> {
        (self.sent)()
            .filter(|&(at, _)| at == version)
            .map(|(_, choice)| choice)
    }

    /// Answers a click, after the next frame.
    /// A key is answered at once, since the next one goes to wherever this one takes the focus.
    pub fn press(self, answer: impl FnOnce() + 'static) {
        if *self.by_keyboard.read() {
            answer();
        } else {
            spawn(async move {
                sleep(FRAME_MS).await;
                answer();
            });
        }
    }

    /// Makes a move, if it is on offer, and withdraws the offer.
    pub fn send(mut self, choice: Choice) -> bool {
        if !self.offer.read().choices.contains(&choice) {
            return false;
        }
        let Offer { version, send, .. } = *self.offer.read();
        self.offer.write().choices.clear();
        self.selected.set(None);
        self.just_tapped.set(None);
        self.sent.set(Some((version, choice)));
        if let Choice::Play { tile, end } = choice {
            self.slide_to(tile, end);
        }
        self.page.read().focus(&[".dm-rack"]);
        spawn(async move {
            sleep(ANSWER_TIMEOUT_MS).await;
            if *self.sent.peek() == Some((version, choice)) {
                self.sent.set(None);
            }
        });
        send(choice);
        true
    }

    /// Draws now, or else as soon as the draw before it has been answered.
    pub fn draw(mut self) {
        if !self.send(Choice::Draw) {
            *self.queued_draws.write() += 1;
        }
    }

    /// Answers a queued tap on the boneyard. Any others are dropped once the player need not draw.
    fn draw_if_queued(mut self, is_drawing: bool) {
        let is_answered = self
            .sent
            .peek()
            .is_none_or(|(version, _)| version != self.offer.read().version);
        if !is_drawing && is_answered {
            self.queued_draws.set(0);
        } else if self.queued_draws.cloned() > 0 && self.send(Choice::Draw) {
            *self.queued_draws.write() -= 1;
        }
    }

    /// Picks a tile up or puts it back. A double tap plays it, if it has only one place to go.
    pub fn tap(mut self, tile: Tile) {
        let by_pointer = !*self.by_keyboard.read();
        if self.is_end_of_drag() || self.offer.read().choices.is_empty() {
            return;
        }
        if *self.just_tapped.read() == Some(tile) && by_pointer {
            match self.only_play_of(tile) {
                Some(choice) => _ = self.send(choice),
                None => self.select(tile),
            }
        } else if self.selected_now() == Some(tile) {
            self.deselect();
        } else {
            self.select(tile);
        }
        self.just_tapped.set(Some(tile));
        spawn(async move {
            sleep(DOUBLE_TAP_MS).await;
            self.just_tapped.write().take_if(|tapped| *tapped == tile);
        });
    }

    /// Plays the selected tile on an end, or as the lead. One that does not fit comes back.
    pub fn place(self, end: Option<usize>) {
        if let Some(tile) = self.selected_now()
            && !self.send(Choice::Play { tile, end })
        {
            self.refuse(tile);
        }
    }

    /// Starts sliding the selected tile, if lifting the finger at `at` would play it. The tile
    /// slides back unless it is played soon.
    pub fn touch_felt(self, at: (f64, f64)) {
        let Some(tile) = self.selected_now() else {
            return;
        };
        let end = self.end_at(at);
        let lead = self.offer.read().selector_of(None);
        let is_aimed = end.is_some() || self.page.read().distance_to(&lead, at) == Some(0.0);
        if is_aimed
            && self
                .offer
                .read()
                .plays_of(tile)
                .contains(&Choice::Play { tile, end })
        {
            self.slide_to(tile, end);
            spawn(async move {
                sleep(LONG_PRESS_MS).await;
                if self.selected_now().is_some() && self.dragged.peek().is_none() {
                    self.page.read().offset_captured(None);
                }
            });
        }
    }

    /// Plays the selected tile on the end that was tapped, or else puts it back.
    pub fn tap_felt(self, at: (f64, f64)) {
        match self.end_at(at) {
            Some(end) => self.place(Some(end)),
            None => self.deselect(),
        }
    }

    pub fn deselect(mut self) {
        self.just_tapped.set(None);
        if self.selected_now().is_some() {
            self.page.read().focus(&[".dm-held[aria-pressed=true]"]);
            self.selected.set(None);
        }
    }

    /// Selects a tile, if there is a turn to take. Returns whether that changed anything.
    pub fn pick_up(self, tile: Tile) -> bool {
        let is_new = !self.offer.read().choices.is_empty() && self.selected_now() != Some(tile);
        if is_new {
            self.select(tile);
        }
        is_new
    }

    /// Ends any selection, and leaves the focus where it is.
    pub fn put_back(mut self) {
        if self.selected.peek().is_some() {
            self.selected.set(None);
        }
    }

    fn selected_now(self) -> Option<Tile> {
        let version = self.offer.read().version;
        self.selected(version)
    }

    fn select(mut self, tile: Tile) {
        let version = self.offer.read().version;
        self.page.read().offset_captured(None);
        self.selected.set(Some((version, tile)));
        self.refused.set(None);
    }

    fn refuse(mut self, tile: Tile) {
        self.deselect();
        self.refused.set(Some(tile));
    }

    fn only_play_of(self, tile: Tile) -> Option<Choice> {
        self.offer.read().only_play_of(tile)
    }

    fn slide_to(mut self, tile: Tile, end: Option<usize>) {
        let target = self.offer.read().selector_of(end);
        self.page.write().slide_tile_to(tile, &target);
    }

    /// The nearest end within reach, whether or not the selected tile fits it.
    fn end_at(self, at: (f64, f64)) -> Option<usize> {
        let page = self.page.read();
        let offer = self.offer.read();
        let within_reach = (0..offer.ends.len()).filter_map(|end| {
            let selector = offer.selector_of(Some(end));
            let socket = page.distance_to(&selector, at)?;
            let nearest = socket.min(page.distance_to(&format!("{selector} .dm-tip"), at)?);
            // Two ends may share a tip, and then the nearer socket decides.
            (nearest < REACH).then_some((nearest as u32, socket as u32, end))
        });
        within_reach.min().map(|(.., end)| end)
    }
}

/// Offers a turn, and returns the choices that the player can make now. There are none while the
/// host is `busy` or has yet to answer a move. `is_drawing` says that a draw must follow a draw.
pub(crate) fn use_offer(
    mut controls: Controls,
    mut offer: Offer,
    busy: bool,
    is_drawing: bool,
) -> Vec<Choice> {
    let version = offer.version;
    // A host that was busy and no longer is has given its answer.
    use_effect(use_reactive((&busy,), move |(busy,)| {
        if !busy {
            controls.sent.set(None);
        }
    }));
    use_effect(use_reactive((&version,), move |_| {
        controls.refused.set(None)
    }));
    if busy || controls.sent_at(version).is_some() {
        offer.choices.clear();
    }
    let choices = offer.choices.clone();
    controls.offer.set(offer);
    use_effect(use_reactive(
        (&is_drawing, &version, &choices.len()),
        move |(is_drawing, ..)| controls.draw_if_queued(is_drawing),
    ));
    choices
}

#[cfg(test)]
mod tests;
