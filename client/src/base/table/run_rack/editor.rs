//! Rearranging a rack of runs. Nothing here plays a tile, except a drop on an end.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::layout::RunLayout;
use crate::base::controls::Controls;
use crate::base::language::Language;
use crate::base::page::sleep;
use crate::base::runs::{Runs, Slot};
use crate::base::table::keyboard::focus_tile;

/// Milliseconds for which a note is on the screen.
const NOTE_MS: u32 = 2600;

/// A game's offer to lay out the longest chain in the hand.
#[derive(Clone, Copy)]
pub(crate) struct ChainOffer {
    /// The number that the chain starts from.
    pub from: u8,
    /// Finds the chain among a hand's tiles.
    pub search: fn(&[Tile], u8) -> Vec<Tile>,
    /// Draws the picture on the button.
    pub icon: fn() -> Element,
}

/// What the player is told of a change.
#[derive(Clone, Default)]
pub(super) struct Note {
    /// How many notes there have been, so that the same words can be read again.
    pub count: u32,
    pub text: String,
    /// Whether it is on the screen, and not only read aloud.
    pub is_visible: bool,
}

/// The state of the player's rearranging.
#[derive(Clone, Copy)]
pub(super) struct RunEditor {
    pub controls: Controls,
    pub language: Language,
    pub chain: Option<ChainOffer>,
    pub layout: CopyValue<RunLayout>,
    /// Where the dragged tile would go.
    pub drop_slot: Signal<Option<Slot>>,
    /// Whether the next tap on a tile splits or joins runs.
    pub is_splitting: Signal<bool>,
    pub note: Signal<Note>,
    /// The runs before the longest chain was laid out, and after.
    pub undo: Signal<Option<(Runs, Runs)>>,
}

impl RunEditor {
    /// Flips a tile, unless it `may_be_played` and has yet to be picked up. Two taps never play it.
    pub fn tap(mut self, tile: Tile, may_be_played: bool) {
        if self.controls.is_end_of_drag() {
            return;
        }
        if self.is_splitting.replace(false) {
            self.split_or_join(tile);
        } else if *self.controls.by_keyboard.read() {
            // Enter would go on to play the tile if a turn began between two presses.
            self.controls.tap(tile);
        } else if !(may_be_played && self.controls.pick_up(tile)) {
            self.flip(tile);
        }
    }

    pub fn drag(mut self, event: &Event<PointerData>) {
        let Some((tile, at)) = self.controls.dragged_to(event) else {
            return;
        };
        let slot = self.slot_at(tile, at);
        if *self.drop_slot.peek() != slot {
            self.drop_slot.set(slot);
        }
        let is_aimed = slot.is_none() && self.controls.is_among_ends(at);
        match is_aimed {
            true => _ = self.controls.pick_up(tile),
            false => self.controls.put_back(),
        }
        self.controls.follow_pointer(event, is_aimed);
    }

    pub fn release(mut self, event: &Event<PointerData>) {
        self.drop_slot.set(None);
        if let Some((tile, at)) = self.controls.finish_drag(event) {
            match self.slot_at(tile, at) {
                Some(slot) => {
                    self.move_to(tile, |_, _| slot);
                    focus_tile(self.controls, tile);
                }
                None => self.controls.drop_on_end(at),
            }
        }
    }

    pub fn flip(self, tile: Tile) {
        self.edit(tile, "rack-flipped", Runs::flip);
    }

    pub fn split_or_join(self, tile: Tile) {
        self.edit(tile, "rack-moved", Runs::split_or_join);
    }

    pub fn move_to(self, tile: Tile, slot: impl FnOnce(&Runs, usize) -> Slot) {
        self.edit(tile, "rack-moved", |runs, index| {
            runs.move_to(index, slot(runs, index));
        });
    }

    pub fn toggle_splitting(mut self) {
        self.controls.put_back();
        self.note.set(Note::default());
        self.is_splitting.toggle();
    }

    pub fn dismiss_note(mut self) {
        self.is_splitting.set(false);
        self.note.write().is_visible = false;
    }

    /// Whether the rack is still as the longest chain left it.
    pub fn can_undo(self) -> bool {
        let undo = self.undo.read();
        let after = undo.as_ref().map(|(_, after)| after);
        after == Some(&self.controls.order.runs())
    }

    /// Lays out the longest chain, or takes back the one that has just been laid out.
    pub fn lay_out_chain(mut self) {
        let Some(ChainOffer { from, search, .. }) = self.chain else {
            return;
        };
        if self.can_undo()
            && let Some((before, _)) = self.undo.take()
        {
            self.set_runs(before);
            return self.tell(self.language.text("rack-undone"), true);
        }
        let before = self.controls.order.runs();
        let hand: Vec<Tile> = before.tiles().iter().map(|held| held.tile).collect();
        let chain = search(&hand, from);
        if !chain.is_empty() {
            let after = before.with_chain(&chain, from);
            self.undo
                .set((before != after).then(|| (before, after.clone())));
            self.set_runs(after);
        }
        let counts = [
            ("from", usize::from(from).into()),
            ("count", chain.len().into()),
            ("spare", (hand.len() - chain.len()).into()),
        ];
        self.tell(self.language.format("rack-chain", &counts), true);
    }

    /// Changes the runs at a tile, and says the message `id` about where that tile now is.
    fn edit(self, tile: Tile, id: &str, change: impl FnOnce(&mut Runs, usize)) {
        let mut runs = self.controls.order.runs();
        let Some(index) = runs.index_of(tile) else {
            return;
        };
        change(&mut runs, index);
        let index = runs.index_of(tile).unwrap_or(index);
        let (run, place) = runs.position(index);
        let facts = [
            ("tile", runs.tiles()[index].name().into()),
            ("run", run.into()),
            ("place", place.into()),
        ];
        self.tell(self.language.format(id, &facts), false);
        self.set_runs(runs);
    }

    /// No tile stays picked up after a change, so that a stray tap on an end plays nothing.
    fn set_runs(mut self, runs: Runs) {
        self.is_splitting.set(false);
        self.controls.put_back();
        self.controls.order.set_runs(runs);
    }

    fn tell(mut self, text: String, is_visible: bool) {
        let count = self.note.peek().count + 1;
        self.note.set(Note {
            count,
            text,
            is_visible,
        });
        if is_visible {
            spawn(async move {
                sleep(NOTE_MS).await;
                if self.note.peek().count == count {
                    self.note.write().is_visible = false;
                }
            });
        }
    }

    fn slot_at(self, tile: Tile, at: (f64, f64)) -> Option<Slot> {
        let runs = self.controls.order.runs();
        let point = self.controls.page.read().point_in(".dm-runs", at)?;
        self.layout
            .read()
            .slot_at(&runs, runs.index_of(tile)?, point)
    }
}
