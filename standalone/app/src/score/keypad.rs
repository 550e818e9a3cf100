//! The keypad for counting pips with one thumb, by digits or by tapping the tiles.

use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::Tile;

use super::parts::MINUS;
use super::pips::{Pile, PipCounts, Press};
use crate::text::t;
use crate::ui::{Glyph, Icon, bring_into_view};

/// The keypad for `piles`, each of which has one of `labels`.
#[component]
pub fn Keypad(
    counts: PipCounts,
    /// The tiles that can be tapped, and what each is worth. With none, the numbers are not pips:
    /// they may be negative, and one that is left blank is 0.
    tiles: Vec<(Tile, u32)>,
    #[props(default)] colour_coded: bool,
    piles: Vec<Pile>,
    labels: Vec<String>,
    on_press: Callback<Press>,
) -> Element {
    let mut by_tiles = use_signal(|| false);
    let Some(current) = counts.current(&piles) else {
        return VNode::empty();
    };
    let next = counts.next(&piles);
    let is_plain = tiles.is_empty();
    let shown = |pile| {
        let sign = if counts.is_negative(pile) { MINUS } else { "" };
        let blank = if is_plain { "0" } else { "?" };
        let count = counts.get(pile);
        sign.to_owned() + &count.map_or(blank.into(), |count| count.to_string())
    };
    let is_taken = |tile| {
        let holder = counts.holder(tile);
        holder.is_some_and(|pile| pile != current && piles.contains(&pile))
    };
    rsx! {
        if current == Pile::Total {
            p { class: "score-total", role: "status",
                span { "{labels[0]} " }
                strong { {shown(current)} }
            }
        } else {
            div { class: "score-hands", role: "group", aria_label: t(if is_plain { "score-numbers" } else { "score-pips" }),
                for (pile, label) in piles.iter().copied().zip(&labels) {
                    button { aria_pressed: pile == current, onclick: move |_| on_press(Press::Select(pile)),
                        span { "{label} " }
                        strong { "data-blank": counts.get(pile).is_none(), {shown(pile)} }
                        // A long list of players scrolls, and follows the one that is selected.
                        // The list is shorter beside the tiles, so a change of keys scrolls it again.
                        for keys in (pile == current).then_some(by_tiles()) {
                            i { key: "{keys}", onmounted: bring_into_view }
                        }
                    }
                }
            }
            // The focus stays on the form or on a key, so nothing else says whose number this is.
            for (_, label) in piles.iter().zip(&labels).filter(|&(&pile, _)| pile == current) {
                p { class: "visually-hidden", aria_live: "polite", "{label} {shown(current)}" }
            }
        }
        if by_tiles() {
            div { class: "score-tiles",
                for (tile, worth) in tiles {
                    button {
                        aria_pressed: counts.holder(tile) == Some(current),
                        disabled: is_taken(tile),
                        onclick: move |_| on_press(Press::Tile(tile, worth)),
                        TileFace { tile, colour_coded }
                        span { class: "visually-hidden", "{tile}" }
                    }
                }
            }
        } else {
            div { class: "score-keys",
                for digit in (1..=9).chain([0]) {
                    button { class: "button", onclick: move |_| on_press(Press::Digit(digit)), "{digit}" }
                }
            }
        }
        div { class: "score-tools",
            if is_plain {
                button { class: "button", aria_pressed: counts.is_negative(current), onclick: move |_| on_press(Press::Minus), {t("score-minus")} }
            } else {
                button { class: "button", onclick: move |_| by_tiles.toggle(), {t(if by_tiles() { "score-by-number" } else { "score-by-tiles" })} }
            }
            button { class: "button", aria_label: t("score-erase"), onclick: move |_| on_press(Press::Clear), Icon { glyph: Glyph::BIN } }
            if piles.len() > 1 {
                // A button that is `disabled` loses the focus, and the form would hear no more keys.
                button { class: "button score-next", aria_disabled: next.is_none(), onclick: move |_| if let Some(next) = next { on_press(Press::Select(next)) }, {t("score-next")} }
            }
        }
    }
}
