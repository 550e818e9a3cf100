//! The keypad for counting pips with one thumb, by digits or by tapping the tiles.

use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::TileSet;

use super::draft::EntryDraft;
use super::pips::Pile;
use crate::text::t;
use crate::ui::{Glyph, Icon};

/// The keypad for `piles`, each of which has one of `labels`.
#[component]
pub fn Keypad(
    draft: Signal<EntryDraft>,
    tiles: TileSet,
    piles: ReadSignal<Vec<Pile>>,
    labels: Vec<String>,
) -> Element {
    let mut by_tiles = use_signal(|| false);
    let pips = draft.read().pips.clone();
    let Some(current) = pips.current(&piles.read()) else {
        return VNode::empty();
    };
    let in_turn = piles().into_iter().cycle();
    let after = in_turn.skip_while(|&pile| pile != current);
    let next = after.take(2).find(|&pile| pile != current);
    let others = piles().into_iter().filter(|&pile| pile != current);
    let others = others.fold(TileSet::EMPTY, |all, pile| all | pips.tapped(pile));
    let shown = |pile| pips.get(pile).map_or("?".into(), |sum| sum.to_string());
    rsx! {
        if current == Pile::Total {
            p { class: "score-total", role: "status",
                span { "{labels[0]} " }
                strong { {shown(current)} }
            }
        } else {
            div { class: "score-hands", role: "group", aria_label: t("score-pips"),
                for (pile, label) in piles().into_iter().zip(labels) {
                    button { aria_pressed: pile == current, onclick: move |_| draft.write().pips.select(pile),
                        span { "{label} " }
                        strong { {shown(pile)} }
                    }
                }
            }
        }
        if by_tiles() {
            div { class: "score-tiles",
                for tile in tiles {
                    button {
                        aria_label: "{tile}",
                        aria_pressed: pips.tapped(current).contains(tile),
                        disabled: others.contains(tile),
                        onclick: move |_| draft.write().pips.toggle(current, tile),
                        TileFace { tile }
                    }
                }
            }
        } else {
            div { class: "score-keys",
                for digit in (1..=9).chain([0]) {
                    button { class: "button", onclick: move |_| draft.write().pips.type_digit(&piles.read(), digit), "{digit}" }
                }
            }
        }
        div { class: "score-tools",
            button { class: "button", onclick: move |_| by_tiles.toggle(), {t(if by_tiles() { "score-by-number" } else { "score-by-tiles" })} }
            button { class: "button", aria_label: t("score-erase"), onclick: move |_| draft.write().pips.set(current, None), Icon { glyph: Glyph::BIN } }
            if let Some(next) = next {
                button { class: "button", onclick: move |_| draft.write().pips.select(next), {t("score-next")} }
            }
        }
    }
}
