//! The people round the table.

use dioxus::prelude::*;
use dominoes_engine::{Seat, Tile};

use super::bubbles::bubbles;
use super::context::Table;
use super::markup::screen_reader_text;
use crate::base::art::TileFace;

/// With more numbers than this, there is no room for the words before them.
const MOST_LACKS_IN_WORDS: usize = 4;

/// A seat at the moment on the screen.
pub(crate) struct SeatSummary<'a> {
    pub seat: Seat,
    /// The seat's `data-at`, by which the game's styles place it. No two seats have the same.
    pub placement: &'static str,
    pub tile_count: usize,
    /// The tiles to draw face up in place of the seat's avatar, if any.
    pub face_up: Vec<Tile>,
    /// Whether the seat's tiles stay face up throughout, as in a review.
    pub is_open: bool,
    pub is_on_turn: bool,
    pub has_just_passed: bool,
    /// Whether the seat has laid all its tiles while the hand goes on.
    pub is_out: bool,
    /// The numbers that the seat is shown not to hold.
    pub lacks: &'a [u8],
}

pub(crate) fn seat(table: &Table, summary: &SeatSummary) -> Element {
    let Table {
        language,
        roster,
        near_seat,
        ..
    } = *table;
    let seat = summary.seat;
    let name = roster.name(seat);
    let is_partner = seat != near_seat
        && roster.player(seat).side == roster.player(near_seat).side
        && table.viewers.contains(&near_seat);
    rsx! {
        div {
            key: "{summary.placement}",
            class: "dm-seat",
            role: "group",
            aria_label: name,
            aria_current: summary.is_on_turn,
            "data-seat": seat.id(),
            "data-at": summary.placement,
            "data-knocked": summary.has_just_passed,
            "data-out": summary.is_out.then_some(true),
            "data-open": summary.is_open.then_some(true),
            if !summary.face_up.is_empty() {
                {small_tiles(table, &summary.face_up)}
            } else {
                div { class: "dm-head-of",
                    {table.avatar(seat)}
                    {screen_reader_text(language.format("tile-count", &[("count", summary.tile_count.into())]))}
                    span { class: "dm-count", "aria-hidden": "true", "{summary.tile_count}" }
                }
            }
            div { class: "dm-about",
                div { class: "dm-name", "{name}" }
                if is_partner {
                    div { class: "dm-role", {language.text("partner")} }
                }
                div { class: "dm-status", {status(table, summary)} }
            }
            if summary.is_on_turn {
                {screen_reader_text(language.text("on-turn"))}
            }
            if seat != near_seat {
                {bubbles(table, seat)}
            }
        }
    }
}

/// The host's note on a seat, or else what the table knows of its hand.
pub(super) fn status(table: &Table, summary: &SeatSummary) -> Element {
    let language = table.language;
    let note = table
        .seat_info(summary.seat)
        .and_then(|info| info.note.clone());
    let note = note.or_else(|| summary.is_out.then(|| language.text("sits-out")));
    let lacks: Vec<String> = summary.lacks.iter().map(u8::to_string).collect();
    let in_words = language.format("lacks", &[("numbers", lacks.join(", ").into())]);
    rsx! {
        if let Some(note) = note {
            span { class: "dm-note", "{note}" }
        } else if lacks.len() > MOST_LACKS_IN_WORDS {
            {screen_reader_text(in_words)}
            s { class: "dm-lacks", "aria-hidden": "true", {lacks.join(" ")} }
        } else if !lacks.is_empty() {
            span { class: "dm-lacks", {in_words.replace(", ", ",\u{a0}")} }
        }
    }
}

pub(crate) fn small_tiles(table: &Table, tiles: &[Tile]) -> Element {
    let names: Vec<String> = tiles.iter().map(|tile| tile.to_string()).collect();
    rsx! {
        if !tiles.is_empty() {
            div { class: "dm-small-tiles", role: "img", aria_label: names.join(", "),
                "data-many": (tiles.len() > 8).then_some(tiles.len() > 15),
                for & tile in tiles {
                    TileFace { tile, upright: true, highlighted: table.highlighted.contains(&tile) }
                }
            }
        }
    }
}
