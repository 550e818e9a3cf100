//! The people round the table.

use dioxus::prelude::*;
use dominoes_engine::{Action, Direction, Seat, TileSet};

use super::{Render, talk, unseen};
use crate::{Face, Portrait, TileFace};

/// With more numbers than this, there is no room for the words before them.
const MOST_LACKS_IN_WORDS: usize = 4;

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

pub(super) fn avatar(table: &Render, seat: Seat) -> Element {
    rsx! {
        span {
            class: "dm-avatar",
            "aria-hidden": "true",
            "data-side": table.view.rules.side_of(seat).index(),
            "data-colour": table.colour(seat),
            if let Some(character) = table.names.characters[seat.index()] {
                Portrait { character }
            } else {
                Face { animal: table.names.animals[seat.index()] }
            }
        }
    }
}

pub(super) fn seat(table: &Render, seat: Seat) -> Element {
    let (scene, language) = (table.scene, table.language);
    let (name, holding) = (table.names.of(seat), &scene.holdings[seat.index()]);
    let knocked = scene
        .last()
        .is_some_and(|it| it.player_id == seat && it.action == Action::Pass);
    // A review turns up every hand that its view holds, and a showdown those that it makes public.
    let own = holding.tiles.filter(|_| !table.props.hotseat);
    let shown = scene
        .result
        .and_then(|it| it.showdown.get(seat.index())?.tiles);
    let face_up = shown
        .or(own)
        .filter(|it| seat != table.bottom && !it.is_empty());
    let is_partner = table.view.rules.partner(table.bottom) == Some(seat)
        && table.view.viewer_ids.contains(&table.bottom);
    rsx! {
        div {
            key: "{edge(table, seat)}",
            class: "dm-seat",
            role: "group",
            aria_label: name,
            aria_current: scene.turn == Some(seat),
            "data-seat": seat.id(),
            "data-at": edge(table, seat),
            "data-knocked": knocked,
            "data-out": scene.sits_out(seat).then_some(true),
            "data-open": (own.is_some() && !table.is_live()).then_some(true),
            if let Some(tiles) = face_up {
                {small_tiles(table, tiles)}
            } else {
                div { class: "dm-head-of",
                    {avatar(table, seat)}
                    {unseen(language.format("tile-count", &[("count", holding.count.into())]))}
                    span { class: "dm-count", "aria-hidden": "true", "{holding.count}" }
                }
            }
            div { class: "dm-about",
                div { class: "dm-name", "{name}" }
                if is_partner {
                    div { class: "dm-role", {language.text("partner")} }
                }
                div { class: "dm-status", {status(table, seat)} }
            }
            if scene.turn == Some(seat) {
                {unseen(language.text("on-turn"))}
            }
            if seat != table.bottom {
                {talk::bubbles(table, seat)}
            }
        }
    }
}

/// The host's note on a seat, or else what the table knows of its hand.
pub(super) fn status(table: &Render, seat: Seat) -> Element {
    let (scene, language) = (table.scene, table.language);
    let note = table
        .props
        .seats
        .get(seat.index())
        .and_then(|it| it.note.clone());
    let note = note.or_else(|| scene.sits_out(seat).then(|| language.text("sits-out")));
    let lacks = scene.holdings[seat.index()].lacks.iter().map(u8::to_string);
    // A review is not play, so it needs no hints to say what a seat has shown.
    let is_told = table.props.show_lacks && (table.hints() || !table.is_live());
    let lacks: Vec<String> = lacks
        .filter(|_| is_told && scene.result.is_none())
        .collect();
    let in_words = language.format("lacks", &[("numbers", lacks.join(", ").into())]);
    rsx! {
        if let Some(note) = note {
            span { class: "dm-note", "{note}" }
        } else if lacks.len() > MOST_LACKS_IN_WORDS {
            {unseen(in_words)}
            s { class: "dm-lacks", "aria-hidden": "true", {lacks.join(" ")} }
        } else if !lacks.is_empty() {
            span { class: "dm-lacks", {in_words.replace(", ", ",\u{a0}")} }
        }
    }
}

pub(super) fn small_tiles(table: &Render, tiles: TileSet) -> Element {
    let names: Vec<String> = tiles.iter().map(|tile| tile.to_string()).collect();
    rsx! {
        if !tiles.is_empty() {
            div { class: "dm-small-tiles", role: "img", aria_label: names.join(", "),
                "data-many": (tiles.len() > 8).then_some(tiles.len() > 15),
                for tile in tiles {
                    TileFace { tile, upright: true, highlighted: table.is_highlighted(tile) }
                }
            }
        }
    }
}
