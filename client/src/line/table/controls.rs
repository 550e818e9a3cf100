//! Picking a tile up and putting it down: by tap, drag or key.

use dioxus::prelude::*;
use dominoes_engine::{Action, Arm, Tile};

use super::order::Order;
use super::page::{Page, sleep};

/// Pixels that a finger may wander before a tap becomes a drag.
pub(super) const TAP_SLOP: f64 = 9.0;
/// Pixels from an end, or the tile at its tip, within which a tap or a drop was meant for it.
const REACH: f64 = 36.0;
/// Milliseconds within which the page draws what has just changed.
const FRAME: u32 = 20;
/// Milliseconds within which a second tap belongs to the first.
const DOUBLE_TAP: u32 = 350;
/// Milliseconds after which a finger on an end is no longer taken for a tap.
const LONG_PRESS: u32 = 700;
/// Milliseconds after which a move that brought no new view may be made again.
const NO_ANSWER: u32 = 4000;

/// The turn being offered to the player.
#[derive(Default)]
pub(super) struct Offer {
    pub version: u32,
    pub legal: Vec<Action>,
    pub send: Callback<Action>,
}

#[derive(Clone, Copy)]
struct Grip {
    tile: Tile,
    pointer: i32,
    from: (f64, f64),
}

/// The player's hands. What belongs to a turn is stored with its version, and so ends with it.
#[derive(Clone, Copy)]
pub(super) struct Controls {
    pub page: CopyValue<Page>,
    pub offer: CopyValue<Offer>,
    /// Whether the last input was a key, in which case the focus follows the play.
    pub by_keyboard: CopyValue<bool>,
    /// The move that was sent, until it is answered.
    pub sent: Signal<Option<(u32, Action)>>,
    /// The tile that just came back.
    pub refused: Signal<Option<Tile>>,
    pub dragged: Signal<Option<Tile>>,
    /// The end that a dragged tile is over.
    pub near: Signal<Option<Arm>>,
    selected: Signal<Option<(u32, Tile)>>,
    grip: CopyValue<Option<Grip>>,
    pub order: Order,
    /// Taps on the boneyard that came while the last draw was still on its way.
    draws_asked: CopyValue<u32>,
    /// The first half of a double tap, unless something else has been pressed since.
    just_tapped: CopyValue<Option<Tile>>,
    /// The click that ends a drag is not a tap.
    just_dragged: CopyValue<bool>,
}

impl Controls {
    pub fn new(order: Order) -> Self {
        Self {
            page: CopyValue::new(Page::default()),
            offer: CopyValue::new(Offer::default()),
            by_keyboard: CopyValue::new(false),
            sent: Signal::new(None),
            refused: Signal::new(None),
            dragged: Signal::new(None),
            near: Signal::new(None),
            selected: Signal::new(None),
            grip: CopyValue::new(None),
            order,
            draws_asked: CopyValue::new(0),
            just_tapped: CopyValue::new(None),
            just_dragged: CopyValue::new(false),
        }
    }

    pub fn selected(self, version: u32) -> Option<Tile> {
        (self.selected)()
            .filter(|&(at, _)| at == version)
            .map(|(_, tile)| tile)
    }

    /// Answers a click, after the next frame.
    /// A key is answered at once, since the next one goes to wherever this one takes the focus.
    pub fn press(self, answer: impl FnOnce() + 'static) {
        if *self.by_keyboard.read() {
            answer();
        } else {
            spawn(async move {
                sleep(FRAME).await;
                answer();
            });
        }
    }

    /// Makes a move, if it is on offer, and withdraws the offer.
    pub fn send(mut self, action: Action) -> bool {
        if !self.offer.read().legal.contains(&action) {
            return false;
        }
        let Offer { version, send, .. } = *self.offer.read();
        self.offer.write().legal.clear();
        self.selected.set(None);
        self.just_tapped.set(None);
        self.sent.set(Some((version, action)));
        if let Action::Play { tile, arm } = action {
            self.page.write().throw(tile, &place_of(arm));
        }
        self.page.read().focus(&[".dm-rack"]);
        spawn(async move {
            sleep(NO_ANSWER).await;
            if *self.sent.peek() == Some((version, action)) {
                self.sent.set(None);
            }
        });
        send(action);
        true
    }

    /// Draws now, or else as soon as the draw before it has been answered.
    pub fn draw(mut self) {
        if !self.send(Action::Draw) {
            *self.draws_asked.write() += 1;
        }
    }

    /// Answers a tap that was kept. Those left over are dropped once the player need not draw.
    pub fn draw_if_asked(mut self, is_drawing: bool) {
        let is_answered = self
            .sent
            .peek()
            .is_none_or(|(version, _)| version != self.offer.read().version);
        if !is_drawing && is_answered {
            self.draws_asked.set(0);
        } else if self.draws_asked.cloned() > 0 && self.send(Action::Draw) {
            *self.draws_asked.write() -= 1;
        }
    }

    /// Picks a tile up or puts it back. A double tap plays it, if it has only one place to go.
    pub fn tap(mut self, tile: Tile) {
        let by_pointer = !*self.by_keyboard.read();
        if self.just_dragged.replace(false) && by_pointer || self.offer.read().legal.is_empty() {
            return;
        }
        if *self.just_tapped.read() == Some(tile) && by_pointer {
            match self.only_play(tile) {
                Some(action) => _ = self.send(action),
                None => self.select(tile),
            }
        } else if self.in_hand() == Some(tile) {
            self.put_back();
        } else {
            self.select(tile);
        }
        self.just_tapped.set(Some(tile));
        spawn(async move {
            sleep(DOUBLE_TAP).await;
            self.just_tapped.write().take_if(|tapped| *tapped == tile);
        });
    }

    /// Plays the tile in hand on an arm, or as the lead. One that does not fit comes back.
    pub fn place(self, arm: Option<Arm>) {
        if let Some(tile) = self.in_hand()
            && !self.send(Action::Play { tile, arm })
        {
            self.refuse(tile);
        }
    }

    /// A finger has come down on the felt. If lifting it would play the tile in hand, the tile
    /// sets off now, and comes back unless it has been played soon.
    pub fn touch_felt(mut self, at: (f64, f64)) {
        let Some(tile) = self.in_hand() else {
            return;
        };
        let arm = self.end_at(at);
        let is_aimed =
            arm.is_some() || self.page.read().distance_to(&place_of(None), at) == Some(0.0);
        if is_aimed && self.plays(tile).contains(&Action::Play { tile, arm }) {
            self.page.write().throw(tile, &place_of(arm));
            spawn(async move {
                sleep(LONG_PRESS).await;
                if self.in_hand().is_some() && self.dragged.peek().is_none() {
                    self.page.read().carry(None);
                }
            });
        }
    }

    /// Plays the tile in hand on the end that was tapped, or else puts it back.
    pub fn tap_felt(self, at: (f64, f64)) {
        match self.end_at(at) {
            Some(arm) => self.place(Some(arm)),
            None => self.put_back(),
        }
    }

    pub fn put_back(mut self) {
        self.just_tapped.set(None);
        if self.in_hand().is_some() {
            self.page.read().focus(&[".dm-held[aria-pressed=true]"]);
            self.selected.set(None);
        }
    }

    pub fn grab(mut self, tile: Tile, event: &Event<PointerData>) {
        self.just_dragged.set(false);
        if event.is_primary() {
            self.page.write().capture(event);
            self.page
                .read()
                .raise(!self.offer.read().legal.is_empty() && self.in_hand() != Some(tile));
            self.grip.set(Some(Grip {
                tile,
                pointer: event.pointer_id(),
                from: point(event),
            }));
        }
    }

    pub fn drag(mut self, event: &Event<PointerData>) {
        let Some(Grip { tile, from, .. }) = self.grip_of(event) else {
            return;
        };
        let (x, y) = point(event);
        let by = (x - from.0, y - from.1);
        if self.dragged.peek().is_none() {
            if by.0.abs().max(by.1.abs()) < TAP_SLOP {
                return;
            }
            self.dragged.set(Some(tile));
            self.select(tile);
        }
        self.page.read().carry(Some(by));
        let near = self.end_at((x, y));
        if *self.near.peek() != near {
            self.near.set(near);
        }
    }

    pub fn release(mut self, event: &Event<PointerData>) {
        let Some(Grip { tile, .. }) = self.grip_of(event) else {
            return;
        };
        let (at, dragged) = (point(event), self.dragged.peek().is_some());
        self.let_go();
        self.just_dragged.set(dragged);
        if !dragged {
            return;
        }
        let under = self.page.read().held_at(at).filter(|&other| other != tile);
        if let Some(other) = under {
            self.selected.set(None);
            return self.order.put(tile, other);
        }
        // Let go short of the felt, it stays picked up, as after a tap.
        if self.offer.read().legal.is_empty() || !self.page.read().is_on_felt(at) {
            return;
        }
        let action = match self.end_at(at) {
            Some(arm) => Some(Action::Play {
                tile,
                arm: Some(arm),
            }),
            None => self.only_play(tile),
        };
        let is_meant = action.is_some() || self.plays(tile).is_empty();
        if is_meant && !action.is_some_and(|action| self.send(action)) {
            self.refuse(tile);
        }
    }

    pub fn let_go(mut self) {
        self.grip.set(None);
        if self.dragged.peek().is_some() {
            self.dragged.set(None);
            self.near.set(None);
            self.page.read().carry(None);
        }
        spawn(async move {
            sleep(DOUBLE_TAP).await;
            self.page.read().raise(false);
        });
    }

    fn grip_of(self, event: &Event<PointerData>) -> Option<Grip> {
        self.grip
            .read()
            .filter(|grip| grip.pointer == event.pointer_id())
    }

    fn in_hand(self) -> Option<Tile> {
        let version = self.offer.read().version;
        self.selected(version)
    }

    fn select(mut self, tile: Tile) {
        let version = self.offer.read().version;
        self.page.read().carry(None);
        self.selected.set(Some((version, tile)));
        self.refused.set(None);
    }

    fn refuse(mut self, tile: Tile) {
        self.put_back();
        self.refused.set(Some(tile));
    }

    fn plays(self, tile: Tile) -> Vec<Action> {
        let offer = self.offer.read();
        offer
            .legal
            .iter()
            .copied()
            .filter(|action| action.tile() == Some(tile))
            .collect()
    }

    fn only_play(self, tile: Tile) -> Option<Action> {
        let plays = self.plays(tile);
        (plays.len() == 1).then(|| plays[0])
    }

    /// The nearest end within reach, whether or not the tile in hand fits it.
    fn end_at(self, at: (f64, f64)) -> Option<Arm> {
        let page = self.page.read();
        let within_reach = Arm::ALL.into_iter().filter_map(|arm| {
            let end = place_of(Some(arm));
            let socket = page.distance_to(&end, at)?;
            let nearest = socket.min(page.distance_to(&format!("{end} .dm-tip"), at)?);
            // Two arms may share a tip, and then the nearer socket decides.
            (nearest < REACH).then_some((nearest as u32, socket as u32, arm))
        });
        within_reach.min().map(|(.., arm)| arm)
    }
}

/// The selector of an arm's open end, or of the place for the lead.
fn place_of(arm: Option<Arm>) -> String {
    arm.map_or(".dm-lead".to_owned(), |arm| {
        format!("[data-arm={}]", arm.letter())
    })
}

fn point(event: &Event<PointerData>) -> (f64, f64) {
    event.client_coordinates().to_tuple()
}

#[cfg(test)]
mod tests;
