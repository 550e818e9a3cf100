//! Counting what is left in each hand, with one thumb: by digits, or by tapping the tiles.

use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::{BySeat, Seat, Tile, TileSet};

use crate::text::t;
use crate::ui::{Glyph, Icon};

/// No set has a thousand pips.
const MOST_BEFORE_A_DIGIT: u32 = 99;

/// `hands` are the seats to count, with their names and their pips so far. It is never empty.
#[component]
pub fn PipsPad(
    tiles: TileSet,
    hands: Vec<(Seat, String, Option<u32>)>,
    on_change: EventHandler<(Seat, Option<u32>)>,
) -> Element {
    let mut chosen = use_signal(|| None::<Seat>);
    let mut by_tiles = use_signal(|| false);
    let mut tapped = use_signal(BySeat::<TileSet>::default);
    // The first digit for a seat replaces its number, as on a calculator.
    let mut is_typing = use_signal(|| false);
    let place = hands
        .iter()
        .position(|it| Some(it.0) == chosen())
        .unwrap_or(0);
    let (seat, pips) = (hands[place].0, hands[place].2);
    let next = hands[(place + 1) % hands.len()].0;
    let mut turn_to = move |seat| {
        chosen.set(Some(seat));
        is_typing.set(false);
    };
    let mut write = move |pips: Option<u32>| {
        tapped.write()[seat] = TileSet::EMPTY;
        is_typing.set(true);
        on_change((seat, pips));
    };
    let typed = pips.filter(|_| is_typing()).unwrap_or(0);
    let mut toggle = move |tile: Tile| {
        let (own, tile) = (tapped.read()[seat], TileSet::from(tile));
        let own = (own | tile) - (own & tile);
        tapped.write()[seat] = own;
        is_typing.set(false);
        on_change((seat, (!own.is_empty()).then(|| own.pips())));
    };
    let others = hands
        .iter()
        .filter(|it| it.0 != seat)
        .fold(TileSet::EMPTY, |all, it| all | tapped.read()[it.0]);
    let digit = |digit: u32| {
        rsx! {
            button { class: "button", disabled: typed > MOST_BEFORE_A_DIGIT, onclick: move |_| write(Some(typed * 10 + digit)), "{digit}" }
        }
    };
    rsx! {
        div { class: "score-hands", role: "group", aria_label: t("score-pips"),
            for (each, name, pips) in hands.clone() {
                button { aria_pressed: each == seat, onclick: move |_| turn_to(each),
                    span { "{name} " }
                    strong { {pips.map_or("?".to_owned(), |it| it.to_string())} }
                }
            }
        }
        if by_tiles() {
            div { class: "score-tiles",
                for tile in tiles {
                    button {
                        aria_label: "{tile}",
                        aria_pressed: tapped.read()[seat].contains(tile),
                        disabled: others.contains(tile),
                        onclick: move |_| toggle(tile),
                        TileFace { tile }
                    }
                }
            }
        } else {
            div { class: "score-keys",
                {(1..=9).chain([0]).map(digit)}
            }
        }
        div { class: "score-tools",
            button { class: "button", onclick: move |_| by_tiles.toggle(), {t(if by_tiles() { "score-by-number" } else { "score-by-tiles" })} }
            button { class: "button", aria_label: t("score-erase"), onclick: move |_| write(None), Icon { glyph: Glyph::BIN } }
            if next != seat {
                button { class: "button", onclick: move |_| turn_to(next), {t("score-next")} }
            }
        }
    }
}
