//! Counting the pips that are left, with one thumb: by digits, or by tapping the tiles.

use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::{Seat, Tile, TileSet};

use super::draft::Draft;
use crate::text::t;
use crate::ui::{Glyph, Icon};

/// No set has a thousand pips.
const MOST_BEFORE_A_DIGIT: u32 = 99;

/// Tiles that are counted together.
#[derive(Clone, Copy, PartialEq)]
pub enum Pile {
    Seat(Seat),
    /// All that the winner collects.
    Total,
}

impl Pile {
    fn index(self) -> usize {
        match self {
            Self::Seat(seat) => seat.index(),
            Self::Total => Seat::COUNT,
        }
    }
}

/// Each pile's pips so far. `piles` are those that the form asks for; with none, nothing changes.
#[derive(Clone, Default, PartialEq)]
pub struct PipCounts {
    counts: [Option<u32>; Seat::COUNT + 1],
    tapped: [TileSet; Seat::COUNT + 1],
    chosen: Option<Pile>,
    /// The first digit for a pile replaces its number, as on a calculator.
    is_typing: bool,
}

impl PipCounts {
    pub fn get(&self, pile: Pile) -> Option<u32> {
        self.counts[pile.index()]
    }

    pub fn set(&mut self, pile: Pile, count: Option<u32>) {
        self.counts[pile.index()] = count;
        self.tapped[pile.index()] = TileSet::EMPTY;
    }

    /// The pile that the keys write to.
    fn current(&self, piles: &[Pile]) -> Option<Pile> {
        let chosen = self.chosen.filter(|pile| piles.contains(pile));
        chosen.or(piles.first().copied())
    }

    fn turn_to(&mut self, pile: Pile) {
        (self.chosen, self.is_typing) = (Some(pile), false);
    }

    /// Turns to another pile that has no count, and tells whether there is one.
    pub fn turn_to_uncounted(&mut self, piles: &[Pile]) -> bool {
        let current = self.current(piles);
        let is_wanted = |&pile: &Pile| Some(pile) != current && self.get(pile).is_none();
        let next = piles.iter().copied().find(is_wanted);
        next.map(|pile| self.turn_to(pile)).is_some()
    }

    fn retype(&mut self, piles: &[Pile], change: impl FnOnce(Option<u32>) -> Option<u32>) {
        if let Some(pile) = self.current(piles) {
            self.set(pile, change(self.get(pile)));
            (self.chosen, self.is_typing) = (Some(pile), true);
        }
    }

    pub fn type_digit(&mut self, piles: &[Pile], digit: u32) {
        let goes_on = self.is_typing && self.chosen == self.current(piles);
        self.retype(piles, |count| match count.filter(|_| goes_on) {
            Some(typed) if typed > MOST_BEFORE_A_DIGIT => count,
            typed => Some(10 * typed.unwrap_or(0) + digit),
        });
    }

    pub fn erase_digit(&mut self, piles: &[Pile]) {
        self.retype(piles, |count| count.filter(|&it| it > 9).map(|it| it / 10));
    }

    fn toggle(&mut self, pile: Pile, tile: Tile) {
        let (own, tile) = (self.tapped[pile.index()], TileSet::from(tile));
        let own = (own | tile) - (own & tile);
        self.set(pile, (!own.is_empty()).then(|| own.pips()));
        self.tapped[pile.index()] = own;
        self.is_typing = false;
    }
}

/// `labels` has one for each of `piles`.
#[component]
pub fn PipsPad(
    draft: Signal<Draft>,
    tiles: TileSet,
    piles: ReadSignal<Vec<Pile>>,
    labels: Vec<String>,
) -> Element {
    let mut by_tiles = use_signal(|| false);
    let pips = draft.read().pips.clone();
    let Some(current) = pips.current(&piles.read()) else {
        return VNode::empty();
    };
    let after = piles().into_iter().cycle().skip_while(|&it| it != current);
    let next = after.take(2).find(|&it| it != current);
    let others = piles().into_iter().filter(|&it| it != current);
    let others = others.fold(TileSet::EMPTY, |all, it| all | pips.tapped[it.index()]);
    let shown = |pile| pips.get(pile).map_or("?".to_owned(), |it| it.to_string());
    rsx! {
        if current == Pile::Total {
            p { class: "score-total", role: "status",
                span { "{labels[0]} " }
                strong { {shown(current)} }
            }
        } else {
            div { class: "score-hands", role: "group", aria_label: t("score-pips"),
                for (pile, label) in piles().into_iter().zip(labels) {
                    button { aria_pressed: pile == current, onclick: move |_| draft.write().pips.turn_to(pile),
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
                        aria_pressed: pips.tapped[current.index()].contains(tile),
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
                button { class: "button", onclick: move |_| draft.write().pips.turn_to(next), {t("score-next")} }
            }
        }
    }
}
