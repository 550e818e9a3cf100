//! Dragging a tile, to an end or to another place in the rack.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::{Choice, Controls, DOUBLE_TAP_MS, DragStart, TAP_SLOP};
use crate::base::page::sleep;

impl Controls {
    pub fn grab(mut self, tile: Tile, event: &Event<PointerData>) {
        self.just_dragged.set(false);
        if event.is_primary() {
            self.page.write().capture(event);
            self.page
                .read()
                .raise(!self.offer.read().choices.is_empty() && self.selected_now() != Some(tile));
            self.drag_start.set(Some(DragStart {
                tile,
                pointer: event.pointer_id(),
                from: point(event),
            }));
        }
    }

    pub fn drag(self, event: &Event<PointerData>) {
        let has_begun = self.dragged.peek().is_some();
        if let Some((tile, _)) = self.dragged_to(event) {
            if !has_begun {
                self.select(tile);
            }
            self.follow_pointer(event, true);
        }
    }

    /// The tile that a pointer drags and where the pointer is, once it has gone too far for a tap.
    pub fn dragged_to(mut self, event: &Event<PointerData>) -> Option<(Tile, (f64, f64))> {
        let DragStart { tile, from, .. } = self.drag_start_of(event)?;
        let (x, y) = point(event);
        if self.dragged.peek().is_none() {
            if (x - from.0).abs().max((y - from.1).abs()) < TAP_SLOP {
                return None;
            }
            self.dragged.set(Some(tile));
        }
        Some((tile, (x, y)))
    }

    /// Moves the dragged tile with the pointer, and marks the end under it if it `seeks_end`.
    pub fn follow_pointer(mut self, event: &Event<PointerData>, seeks_end: bool) {
        let Some(DragStart { from, .. }) = self.drag_start_of(event) else {
            return;
        };
        let (x, y) = point(event);
        self.page
            .read()
            .offset_captured(Some((x - from.0, y - from.1)));
        let hovered_end = seeks_end.then(|| self.end_at((x, y))).flatten();
        if *self.hovered_end.peek() != hovered_end {
            self.hovered_end.set(hovered_end);
        }
    }

    /// Ends a press. Returns the tile and where it was dropped, if the press was a drag.
    pub fn finish_drag(mut self, event: &Event<PointerData>) -> Option<(Tile, (f64, f64))> {
        let DragStart { tile, .. } = self.drag_start_of(event)?;
        let dragged = self.dragged.peek().is_some();
        self.end_drag();
        self.just_dragged.set(dragged);
        dragged.then(|| (tile, point(event)))
    }

    /// Whether a click is only the one that follows a drag. It says so once.
    pub fn is_end_of_drag(mut self) -> bool {
        self.just_dragged.replace(false) && !*self.by_keyboard.read()
    }

    /// Whether a point is on the felt, past the strip onto which a drag along the rack may stray.
    pub fn is_among_ends(self, at: (f64, f64)) -> bool {
        let page = self.page.read();
        page.is_on_felt(at) && page.distance_to(".dm-bar", at) != Some(0.0)
    }

    /// Plays the selected tile if it was dropped on an end, and otherwise puts it back.
    pub fn drop_on_end(self, at: (f64, f64)) {
        match self.end_at(at).filter(|_| self.is_among_ends(at)) {
            Some(end) => self.place(Some(end)),
            None => self.put_back(),
        }
    }

    pub fn release(mut self, event: &Event<PointerData>) {
        let Some((tile, at)) = self.finish_drag(event) else {
            return;
        };
        let under = self
            .page
            .read()
            .rack_tile_at(at)
            .filter(|&other| other != tile);
        if let Some(other) = under {
            self.selected.set(None);
            return self.order.put(tile, other);
        }
        // A tile that is released short of the felt stays selected, as after a tap.
        if self.offer.read().choices.is_empty() || !self.page.read().is_on_felt(at) {
            return;
        }
        let choice = match self.end_at(at) {
            Some(end) => Some(Choice::Play {
                tile,
                end: Some(end),
            }),
            None => self.only_play_of(tile),
        };
        let is_meant = choice.is_some() || self.offer.read().plays_of(tile).is_empty();
        if is_meant && !choice.is_some_and(|choice| self.send(choice)) {
            self.refuse(tile);
        }
    }

    pub fn end_drag(mut self) {
        self.drag_start.set(None);
        if self.dragged.peek().is_some() {
            self.dragged.set(None);
            self.hovered_end.set(None);
            self.page.read().offset_captured(None);
        }
        spawn(async move {
            sleep(DOUBLE_TAP_MS).await;
            self.page.read().raise(false);
        });
    }

    fn drag_start_of(self, event: &Event<PointerData>) -> Option<DragStart> {
        self.drag_start
            .read()
            .filter(|start| start.pointer == event.pointer_id())
    }
}

fn point(event: &Event<PointerData>) -> (f64, f64) {
    event.client_coordinates().to_tuple()
}
