//! The table's own words: the strip at the near edge, the host's notice, and the end of a hand.

use dioxus::prelude::*;
use dominoes_engine::{Commitment, Seat};

use super::bubbles::bubbles;
use super::context::{Callout, Table};
use super::seats::{self, SeatSummary};
use crate::base::controls::Choice;

/// The style and the fingerprint stay up for this many moves.
const OPENING_MOVES: u32 = 2;

/// What the strip at the near edge can show.
pub(crate) struct Caption<'a> {
    /// What is called out about the last move.
    pub callouts: &'a [Callout],
    /// Whether the callouts celebrate something, such as a bonus.
    pub is_bonus: bool,
    pub near_seat: &'a SeatSummary<'a>,
    /// The seats whose talk the game's styles may show in the strip, in place of at the seat.
    pub speakers: &'a [Seat],
    /// The style's name, and a phrase on how the match is won, for the first moves.
    pub style_name: &'a str,
    pub terms: &'a str,
    pub commitment: Commitment,
}

/// Callouts and talk lie over the status text, and fade by themselves until their key changes.
pub(crate) fn caption(table: &Table, caption: &Caption) -> Element {
    let callouts = Some(caption.callouts).filter(|callouts| !callouts.is_empty());
    rsx! {
        div { class: "dm-caption",
            {status_text(table, caption)}
            for & seat in caption.speakers {
                div { key: "{seat}", class: "dm-strip-talk", {bubbles(table, seat)} }
            }
            for callouts in callouts {
                div {
                    key: "{table.at.hand}-{table.at.seq}",
                    class: "dm-banner",
                    "data-kind": "score",
                    "data-grand": caption.is_bonus,
                    "aria-hidden": "true",
                    {callout_lines(table, callouts)}
                }
            }
            {bubbles(table, table.near_seat)}
            if let Some(misfit) = misfit_message(table) {
                p { class: "dm-misfit", "aria-hidden": "true", "{misfit}" }
            }
        }
    }
}

/// The host's message on the felt. While a result's sheet is up, the sheet has it instead.
pub(crate) fn felt_notice(table: &Table) -> Element {
    notice(table.notice.filter(|_| !table.at.shows_result))
}

pub(super) fn notice(text: Option<&str>) -> Element {
    rsx! {
        div { class: "dm-news", role: "status",
            if let Some(text) = text {
                p { class: "dm-notice", "{text}" }
            }
        }
    }
}

/// Why the selected tile cannot be played. With hints off, that is said once it has been tried.
pub(super) fn misfit_message(table: &Table) -> Option<String> {
    let hinted = table
        .selected()
        .filter(|&tile| table.hints && !table.is_playable(tile));
    let tile = hinted.or((table.controls.refused)())?;
    if let Some(demand) = table.demand.filter(|_| table.can_move()) {
        return Some(demand.to_owned());
    }
    let (id, tile) = if let Choice::Play { tile, end: None } = *table.choices.first()? {
        ("lead-with", tile)
    } else if table.is_playable(tile) {
        ("does-not-fit", tile)
    } else {
        ("fits-no-end", tile)
    };
    Some(
        table
            .language
            .format(id, &[("tile", tile.to_string().into())]),
    )
}

fn status_text(table: &Table, caption: &Caption) -> Element {
    let language = table.language;
    if let Some(id) = table.forced_move_message() {
        return rsx! {
            span { class: "dm-prompt", "data-stuck": true, "aria-hidden": "true", {language.text(id)} }
        };
    }
    if let Some(demand) = table.demand.filter(|_| table.can_move()) {
        return rsx! {
            span { class: "dm-prompt", "data-stuck": true, "aria-hidden": "true", "{demand}" }
        };
    }
    if table.is_live && table.at.seq <= OPENING_MOVES {
        let fingerprint = [("fingerprint", caption.commitment.fingerprint().into())];
        return rsx! {
            div { class: "dm-banner", "data-kind": "opening",
                span {
                    strong { {caption.style_name} }
                    span { class: "dm-terms", " · {caption.terms}" }
                }
                small { {language.format("fingerprint", &fingerprint)} }
            }
        };
    }
    rsx! {
        if table.roster.you != Some(table.near_seat) || !table.is_live {
            {seats::seat(table, caption.near_seat)}
        } else if table.can_move() {
            strong { class: "dm-prompt", {language.text("your-turn")} }
        } else {
            span { class: "dm-prompt", {seats::status(table, caption.near_seat)} }
        }
    }
}

fn callout_lines(table: &Table, callouts: &[Callout]) -> Element {
    rsx! {
        for callout in callouts {
            p {
                class: "dm-cry",
                "data-side": callout.side,
                "data-colour": callout.side.and_then(|side| table.side_colour(side)),
                strong { class: "dm-shout", "{callout.title}" }
                span { " {callout.detail}" }
            }
        }
    }
}

/// The banner over the felt when a hand ends, in the felt's upper half if `is_high`.
pub(crate) fn ending_banner(table: &Table, callouts: &[Callout], is_high: bool) -> Element {
    rsx! {
        div { class: "dm-banner", "data-kind": "ending", "data-grand": true, "data-high": is_high, "aria-hidden": "true",
            {callout_lines(table, callouts)}
        }
    }
}
