use std::cell::RefCell;
use std::rc::Rc;

use dioxus::prelude::{Callback, ScopeId, VNode, VirtualDom, WritableExt};
use dominoes_engine::Tile;

use super::{Choice, Controls, Offer, RackOrder};

const ENDS: [&str; 2] = ["L", "R"];
const LEFT: Option<usize> = Some(0);
const RIGHT: Option<usize> = Some(1);

/// A draw, or a tile and the letter of an end.
fn choice(text: &str) -> Choice {
    match ENDS.iter().position(|end| text.ends_with(end)) {
        None => Choice::Draw,
        end => Choice::Play {
            tile: tile(&text[..3]),
            end,
        },
    }
}

/// Offers `legal` at version 1, runs `gestures` with no time passing, and returns what was sent.
fn moves_sent(legal: &[&str], gestures: impl FnOnce(Controls)) -> Vec<Choice> {
    let sent = Rc::new(RefCell::new(Vec::new()));
    let mut dom = VirtualDom::new(VNode::empty);
    dom.rebuild_in_place();
    dom.in_scope(ScopeId::ROOT, || {
        let mut controls = Controls::new(RackOrder::default());
        let sent = sent.clone();
        controls.offer.set(Offer {
            version: 1,
            choices: legal.iter().copied().map(choice).collect(),
            ends: ENDS.map(String::from).into(),
            send: Callback::new(move |choice| sent.borrow_mut().push(choice)),
        });
        gestures(controls);
    });
    sent.take()
}

fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

#[test]
fn a_double_tap_on_an_end_plays_once() {
    let sent = moves_sent(&["6-3L", "6-3R"], |controls| {
        controls.tap(tile("6-3"));
        controls.place(RIGHT);
        controls.place(RIGHT);
    });
    assert_eq!(sent, [choice("6-3R")]);
}

#[test]
fn a_double_tap_on_a_tile_plays_it_once_and_only_if_it_has_one_place() {
    let taps = |controls: Controls| (0..4).for_each(|_| controls.tap(tile("6-3")));
    assert_eq!(moves_sent(&["6-3L", "5-1R"], taps), [choice("6-3L")]);
    assert!(moves_sent(&["6-3L", "6-3R"], taps).is_empty());
}

#[test]
fn two_taps_with_another_press_between_are_no_double_tap() {
    let taps_around = |press: fn(Controls)| {
        moves_sent(&["6-3L"], |mut controls| {
            controls.tap(tile("6-3"));
            press(controls);
            // A move that the host lost is offered again.
            controls.offer.write().choices = vec![choice("6-3L")];
            controls.tap(tile("6-3"));
            assert_eq!(controls.selected(1), Some(tile("6-3")));
        })
    };
    assert!(taps_around(Controls::deselect).is_empty());
    assert!(taps_around(|controls| controls.place(RIGHT)).is_empty());
    assert_eq!(
        taps_around(|controls| controls.place(LEFT)),
        [choice("6-3L")]
    );
}

#[test]
fn a_tile_that_does_not_fit_comes_back() {
    let sent = moves_sent(&["6-3L"], |controls| {
        controls.tap(tile("6-3"));
        controls.place(RIGHT);
        assert_eq!(controls.selected(1), None);
        assert_eq!((controls.refused)(), Some(tile("6-3")));
    });
    assert!(sent.is_empty());
}

#[test]
fn a_selection_never_outlives_its_turn() {
    let sent = moves_sent(&["6-3L"], |mut controls| {
        controls.tap(tile("6-3"));
        assert_eq!(controls.selected(1), Some(tile("6-3")));
        controls.offer.write().version = 5;
        controls.place(LEFT);
    });
    assert!(sent.is_empty());
}

#[test]
fn quick_taps_on_the_boneyard_each_draw_until_something_fits() {
    let sent = moves_sent(&["draw"], |mut controls| {
        let mut answer = |version, legal: &str| {
            controls.offer.write().version = version;
            controls.offer.write().choices = vec![choice(legal)];
            controls.draw_if_queued(legal == "draw");
            controls
        };
        let first = answer(1, "draw");
        (0..5).for_each(|_| first.draw());
        answer(2, "draw");
        answer(3, "draw");
        answer(4, "6-3L");
        answer(9, "draw");
    });
    assert_eq!(sent, [Choice::Draw; 3]);
}
