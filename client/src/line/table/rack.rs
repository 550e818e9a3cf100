//! The player's own tiles, and the buttons for drawing and passing.

use dioxus::prelude::*;
use dominoes_engine::{Action, PublicHand, Stock, Tile};

use super::seating::Turn;
use super::{Render, access, line, px, seats};
use crate::TileFace;
use crate::line::layout::{RackGrid, rack_grid};

/// A phone's rack, until the real one has been measured.
const UNMEASURED: (f32, f32) = (382.0, 104.0);
/// A pile of more tiles than this looks the same.
const PILE: usize = 10;

/// The rack and the boneyard. `cover` takes the place of the tiles while the screen changes hands.
pub(super) fn use_rack(table: &Render, cover: Option<Element>) -> (Element, Element) {
    let mut size = use_signal(|| UNMEASURED);
    let measure = move |event: Event<ResizeData>| {
        let new = event.get_content_box_size().ok();
        if let Some(new) = new.filter(|new| new.width > 0.0) {
            size.set((new.width as f32, new.height as f32));
        }
    };
    let holding = &table.scene.holdings[table.bottom.index()];
    let tiles = holding.tiles.filter(|_| table.rack_open).map(|tiles| {
        let dealt = tiles.iter().filter(|tile| !holding.drawn.contains(tile));
        let tiles = dealt.chain(holding.drawn.iter().copied()).collect();
        table.controls.order.arrange(table.scene.at.hand, tiles)
    });
    let just_drawn = table
        .scene
        .last()
        .filter(|it| (it.player_id, it.action) == (table.bottom, Action::Draw));
    let just_drawn = just_drawn.and(holding.drawn.last().copied());
    let (width, height) = size();
    let most = most_held(table);
    let grid = rack_grid(holding.count, most, width, height);
    let drawn_height = grid.height - rack_grid(most, most, width, height).height;
    let rack = rsx! {
        div {
            class: "dm-rack",
            role: "group",
            tabindex: "-1",
            height: px(grid.height),
            aria_label: table.narrator().about(table.bottom, "rack", &[]),
            "data-turn": !table.legal.is_empty(),
            div { class: "dm-gauge", onresize: measure }
            if let Some(cover) = cover {
                {cover}
            } else if let Some(tiles) = tiles {
                div { class: "dm-hand", width: px(grid.cell_width * grid.columns as f32),
                    // Not a `for`, which would hide the keys and have tiles made anew as they move up.
                    {tiles.into_iter().map(|tile| held(table, tile, grid, just_drawn == Some(tile)))}
                }
            } else {
                div { class: "dm-face-down", {backs(holding.count)} }
            }
        }
    };
    (rack, boneyard(table, drawn_height))
}

/// The most tiles that the near seat has had to choose from in this hand. The rack is made that
/// tall, so that nothing on the table moves as it empties, and little between one draw and the next.
fn most_held(table: &Render) -> usize {
    let mut hand = PublicHand::after(&table.view.rules, &[], []);
    let mut most = hand.hand_count(table.bottom);
    for entry in table.scene.log {
        if entry.action != Action::Draw {
            most = most.max(hand.hand_count(table.bottom));
        }
        hand.follow(entry);
    }
    let is_choosing = table.legal.iter().any(|action| action.tile().is_some());
    most.max(if is_choosing {
        hand.hand_count(table.bottom)
    } else {
        0
    })
}

fn held(table: &Render, tile: Tile, grid: RackGrid, drawn: bool) -> Element {
    let (controls, language) = (table.controls, table.language);
    let fits = (table.hints() && !table.legal.is_empty()).then(|| table.is_playable(tile));
    let id = if fits == Some(true) {
        "tile-playable"
    } else {
        "tile"
    };
    let mut label = language.format(id, &[("tile", tile.to_string().into())]);
    if drawn {
        label = format!("{label}, {}", language.text("tile-drawn"));
    }
    let sent = (controls.sent)().filter(|&(version, _)| version == table.scene.at.seq);
    let advised = line::ghosts(table)
        .into_iter()
        .rfind(|it| it.0.tile() == Some(tile));
    rsx! {
        button {
            key: "{tile}",
            class: "dm-held",
            r#type: "button",
            width: px(grid.cell_width),
            height: px(grid.cell_height),
            aria_label: label,
            aria_pressed: table.selected() == Some(tile),
            aria_disabled: table.legal.is_empty(),
            "data-tile": "{tile}",
            "data-fits": fits,
            "data-drawn": drawn.then_some(true),
            "data-mark": advised.and_then(|(_, label)| label),
            "data-dragged": (controls.dragged)() == Some(tile),
            "data-refused": (controls.refused)() == Some(tile),
            "data-sent": sent.is_some_and(|(_, action)| action.tile() == Some(tile)),
            onclick: move |_| controls.press(move || controls.tap(tile)),
            onkeydown: move |event| access::on_tile_key(controls, tile, &event),
            onpointerdown: move |event| controls.grab(tile, &event),
            onpointermove: move |event| controls.drag(&event),
            onpointerup: move |event| controls.release(&event),
            onpointercancel: move |_| controls.let_go(),
            span { class: "dm-lift", width: px(grid.tile), TileFace { tile, upright: true, highlighted: table.is_highlighted(tile) } }
        }
    }
}

/// Face-down tiles. They are all alike, and are given nothing but their number.
fn backs(count: usize) -> Element {
    rsx! {
        for _ in 0..count.min(PILE) {
            span { class: "dm-back" }
        }
    }
}

pub(super) fn cover(table: &Render, turn: Turn, mut holder: Signal<Option<Turn>>) -> Element {
    let (page, seat) = (table.controls.page, turn.0);
    rsx! {
        div { class: "dm-cover",
            {seats::avatar(table, seat)}
            strong { {table.narrator().about(seat, "cover", &[])} }
            button {
                class: "dm-button",
                r#type: "button",
                "data-primary": true,
                onclick: move |_| {
                    page.read().focus(&[".dm-rack"]);
                    holder.set(Some(turn));
                },
                {table.language.text("show-tiles")}
            }
        }
    }
}

/// The stock, which is the button for drawing, and the pass when it is due.
/// A run of draws has made the rack taller by `lifted`, so the button reaches that far down, unseen,
/// to stay under the finger.
fn boneyard(table: &Render, lifted: f32) -> Element {
    let (controls, count) = (table.controls, table.scene.stock);
    let has_just_drawn = (controls.sent)() == Some((table.view.version, Action::Draw));
    let must_draw = table.legal.contains(&Action::Draw) || has_just_drawn || table.is_drawing;
    let must_pass = table.legal.contains(&Action::Pass);
    let reach = if must_draw { lifted } else { 0.0 };
    let asleep = table.view.rules.stock() == Stock::Asleep;
    let id = match (must_draw, asleep) {
        (true, _) => "draw",
        (_, true) => "asleep",
        _ => "boneyard",
    };
    rsx! {
        if must_pass {
            button {
                class: "dm-button dm-pass",
                r#type: "button",
                onclick: move |_| controls.press(move || _ = controls.send(Action::Pass)),
                {table.language.text("pass")}
            }
        } else if count > 0 || !asleep {
            button {
                class: "dm-boneyard",
                r#type: "button",
                disabled: !must_draw,
                "data-reaching": (reach > 0.0).then_some(true),
                border_bottom_width: px(reach),
                margin_bottom: px(-reach),
                onclick: move |_| controls.press(move || controls.draw()),
                span { class: "dm-pile", {backs(count)} }
                {table.language.format(id, &[("count", count.into())])}
            }
        }
    }
}
