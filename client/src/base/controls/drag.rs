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

    pub fn drag(mut self, event: &Event<PointerData>) {
        let Some(DragStart { tile, from, .. }) = self.drag_start_of(event) else {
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
        self.page.read().offset_captured(Some(by));
        let hovered_end = self.end_at((x, y));
        if *self.hovered_end.peek() != hovered_end {
            self.hovered_end.set(hovered_end);
        }
    }

    pub fn release(mut self, event: &Event<PointerData>) {
        let Some(DragStart { tile, .. }) = self.drag_start_of(event) else {
            return;
        };
        let at = point(event);
        let dragged = self.dragged.peek().is_some();
        self.end_drag();
        self.just_dragged.set(dragged);
        if !dragged {
            return;
        }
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
