//! The people round the table.

use dioxus::prelude::*;
use dominoes_engine::{Action, Direction, Seat, TileSet};

use super::{Render, rack, unseen};
use crate::{Portrait, TileFace};

/// The edge of the table that a seat is drawn at.
pub(super) fn edge(table: &Render, seat: Seat) -> &'static str {
    let count = table.view.players.len();
    let after = (seat.index() + count - table.bottom.index()) % count;
    let clockwise = table.view.rules.direction() == Direction::Clockwise;
    match after {
        0 => "bottom",
        _ if after * 2 == count => "top",
        _ if (after == 1) == clockwise => "left",
        _ => "right",
    }
}

/// Everyone but the near seat, in playing order.
pub(super) fn others(table: &Render) -> Element {
    let rules = &table.view.rules;
    let round = std::iter::successors(Some(table.bottom), |&seat| Some(rules.next_seat(seat)));
    let others = round.take(rules.seat_count()).skip(1);
    rsx! {
        {others.map(|other| seat(table, other))}
    }
}

pub(super) fn seat(table: &Render, seat: Seat) -> Element {
    let (scene, language) = (table.scene, table.language);
    let (name, holding) = (table.names.of(seat), &scene.holdings[seat.index()]);
    let near = seat == table.bottom;
    let knocked = scene
        .last()
        .is_some_and(|it| it.player_id == seat && it.action == Action::Pass);
    // A review turns up every hand that its view holds. Live, the result's sheet shows them.
    let face_up = holding
        .tiles
        .filter(|_| !near && !table.props.hotseat && scene.result.is_none());
    let note = table
        .props
        .seats
        .get(seat.index())
        .and_then(|info| info.note.clone());
    let prompt = (near && !table.legal.is_empty()).then(|| language.text("your-turn"));
    rsx! {
        div {
            key: "{seat}",
            class: "dm-seat",
            role: "group",
            aria_label: name,
            aria_current: scene.turn == Some(seat),
            "data-seat": seat.id(),
            "data-at": edge(table, seat),
            "data-side": table.view.rules.side_of(seat).index(),
            "data-colour": table.colour(seat),
            "data-knocked": knocked,
            "data-out": scene.sits_out(seat).then_some(true),
            div { class: "dm-avatar", "aria-hidden": "true",
                if let Some(character) = table.names.characters[seat.index()] {
                    Portrait { character }
                } else {
                    {name.chars().take(1).flat_map(char::to_uppercase).collect::<String>()}
                }
            }
            div { class: "dm-about",
                div { class: "dm-name", "{name}" }
                if let Some(tiles) = face_up {
                    {small_tiles(tiles)}
                } else {
                    div { class: "dm-holding",
                        {unseen(language.format("tile-count", &[("count", holding.count.into())]))}
                        span { class: "dm-count", "aria-hidden": "true", "{holding.count}" }
                        {rack::backs(holding.count)}
                    }
                }
                div { class: "dm-status",
                    if let Some(note) = note {
                        span { class: "dm-note", "{note}" }
                    }
                    if scene.sits_out(seat) {
                        span { class: "dm-note", {language.text("sits-out")} }
                    } else {
                        {lacks(table, &holding.passed_on)}
                    }
                }
            }
            if let Some(prompt) = prompt {
                strong { class: "dm-prompt", "{prompt}" }
            } else if scene.turn == Some(seat) {
                {unseen(language.text("on-turn"))}
            }
            {bubbles(table, seat)}
        }
    }
}

fn lacks(table: &Render, numbers: &[u8]) -> Element {
    let numbers: Vec<String> = numbers.iter().map(u8::to_string).collect();
    rsx! {
        if !numbers.is_empty() {
            {unseen(format!("{} {}", table.language.text("passed-on"), numbers.join(", ")))}
            span { class: "dm-lacks", "aria-hidden": "true", "data-many": numbers.len() > 4,
                span { {table.language.text("lacks")} }
                for number in &numbers {
                    b { "{number}" }
                }
            }
        }
    }
}

pub(super) fn small_tiles(tiles: TileSet) -> Element {
    let names: Vec<String> = tiles.iter().map(|tile| tile.to_string()).collect();
    rsx! {
        if !tiles.is_empty() {
            div { class: "dm-small-tiles", role: "img", aria_label: names.join(", "),
                for tile in tiles {
                    TileFace { tile, upright: true }
                }
            }
        }
    }
}

/// A bubble fades by itself, so each has a key: a new key is a new bubble.
fn bubbles(table: &Render, seat: Seat) -> Element {
    let newest = table.remarks.last().map(|remark| remark.seq);
    let remark = table
        .remarks
        .iter()
        .rev()
        .take(2)
        .find(|remark| remark.seat == seat);
    let emote = table
        .props
        .seats
        .get(seat.index())
        .and_then(|info| info.emote.as_ref());
    rsx! {
        for remark in remark {
            div {
                key: "{remark.seq}",
                class: "dm-bubble",
                "data-earlier": Some(remark.seq) != newest,
                "aria-hidden": "true",
                "{remark.text}"
            }
        }
        div { class: "dm-emotes", "aria-live": "polite",
            for emote in emote {
                div { key: "{emote.id}", class: "dm-bubble", "data-emote": true,
                    {unseen(format!("{}:", table.names.of(seat)))}
                    "{emote.text}"
                }
            }
        }
    }
}
