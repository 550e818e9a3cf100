use std::cell::RefCell;
use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::editor::{ChainOffer, Note, RunEditor};
use super::keys::press;
use crate::base::controls::{Choice, Controls, Offer, use_offer};
use crate::base::language::Language;
use crate::base::rack_order::RackOrder;
use crate::base::runs::tests::{runs, tiles};

const HAND: &str = "9-5 12-5 3-1";

fn tile(name: &str) -> Tile {
    name.parse().unwrap()
}

/// Runs `gestures` on `HAND`, whose 12-5 can be played if it `is_turn`, and returns the moves made.
fn moves_sent(is_turn: bool, gestures: fn(RunEditor)) -> Vec<Choice> {
    let sent = Rc::new(RefCell::new(Vec::new()));
    let made = Rc::new(RefCell::new(None));
    let (log, slot) = (sent.clone(), made.clone());
    let table = move |()| {
        let controls = Controls::new(RackOrder::default());
        controls.order.arrange_in_runs(0, &tiles(HAND), &[]);
        let play = Choice::Play {
            tile: tile("12-5"),
            end: Some(0),
        };
        let log = log.clone();
        let offer = Offer {
            version: 1,
            choices: Vec::from_iter(is_turn.then_some(play)),
            ends: vec!["own".to_owned()],
            send: Callback::new(move |choice| log.borrow_mut().push(choice)),
        };
        use_offer(controls, offer, false, false);
        let search = |_: &[Tile], from| tiles(if from == 12 { "12-5 9-5" } else { "" });
        slot.replace(Some(RunEditor {
            controls,
            language: Language::English,
            chain: Some(ChainOffer {
                from: 12,
                search,
                icon: VNode::empty,
            }),
            layout: CopyValue::default(),
            drop_slot: Signal::new(None),
            is_splitting: Signal::new(false),
            note: Signal::new(Note::default()),
            undo: Signal::new(None),
        }));
        VNode::empty()
    };
    let mut dom = VirtualDom::new_with_props(table, ());
    dom.rebuild_in_place();
    dom.in_scope(ScopeId::ROOT, || gestures(made.take().unwrap()));
    sent.take()
}

#[track_caller]
fn assert_rack(editor: RunEditor, expected: &str, note: &str) {
    assert_eq!(editor.controls.order.runs(), runs(expected));
    assert_eq!(editor.note.peek().text, note);
}

#[test]
fn off_turn_a_tap_flips_and_on_turn_so_does_one_on_a_tile_that_cannot_be_played() {
    moves_sent(false, |editor| {
        editor.tap(tile("12-5"), true);
        assert_rack(editor, "9-5 5-12 3-1", "Flipped to 5-12.");
    });
    moves_sent(true, |editor| {
        editor.tap(tile("3-1"), false);
        assert_rack(editor, "9-5 12-5 1-3", "Flipped to 1-3.");
    });
}

#[test]
fn a_tile_is_picked_up_and_then_flipped_and_only_an_end_plays_it() {
    let sent = moves_sent(true, |editor| {
        editor.tap(tile("12-5"), true);
        assert_rack(editor, HAND, "");
        editor.tap(tile("12-5"), true);
        assert_rack(editor, "9-5 5-12 3-1", "Flipped to 5-12.");
        editor.controls.place(Some(0));
    });
    assert!(sent.is_empty());
    let sent = moves_sent(true, |editor| {
        editor.tap(tile("12-5"), true);
        editor.controls.place(Some(0));
    });
    assert_eq!(sent.len(), 1);
}

#[test]
fn after_the_scissors_one_tap_splits_and_picks_nothing_up() {
    moves_sent(true, |editor| {
        editor.toggle_splitting();
        editor.tap(tile("12-5"), true);
        assert_rack(editor, "9-5 / 12-5 3-1", "12-5 is tile 1 of run 2.");
        assert_eq!(editor.controls.selected(1), None);
        assert!(!editor.is_splitting.cloned());
    });
}

#[test]
fn keys_move_flip_and_split() {
    moves_sent(false, |editor| {
        press(editor, tile("9-5"), "arrowright", true);
        assert_rack(editor, "12-5 5-9 3-1", "5-9 is tile 2 of run 1.");
        press(editor, tile("12-5"), "arrowdown", true);
        press(editor, tile("3-1"), "f", false);
        press(editor, tile("3-1"), "s", false);
        assert_rack(editor, "5-9 / 1-3 / 12-5", "1-3 is tile 1 of run 2.");
        assert_eq!(press(editor, tile("3-1"), "arrowright", false), None);
    });
}

#[test]
fn the_longest_chain_is_laid_out_and_can_be_taken_back_until_the_rack_changes() {
    moves_sent(false, |mut editor| {
        editor.lay_out_chain();
        let note = "Longest train from 12: 2 tiles, 1 spare.";
        assert_rack(editor, "12-5 5-9 / 3-1", note);
        editor.lay_out_chain();
        assert_rack(editor, HAND, "Your tiles are back as they were.");
        editor.lay_out_chain();
        editor.flip(tile("3-1"));
        assert!(!editor.can_undo());
        editor.chain.as_mut().unwrap().from = 7;
        editor.lay_out_chain();
        assert_rack(
            editor,
            "12-5 5-9 / 1-3",
            "No tile of yours has the number 7.",
        );
    });
}
