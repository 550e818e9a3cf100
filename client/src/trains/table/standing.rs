//! The totals, lowest first: on the scoreboard, and on a result's sheet.

use dioxus::prelude::*;
use dominoes_engine::Seat;
use dominoes_engine::trains::HandResult;

use super::render::Render;
use crate::base::table::scoreboard::{HandScores, Scoreboard, ScoreboardFace};

/// The seats from first place to last. Of those with one total, the match's winners come first.
fn ranked(render: &Render) -> Vec<Seat> {
    let Render { table, scene, .. } = *render;
    let mut seats = table.roster.seats_from(table.near_seat);
    seats.sort_by_key(|seat| (scene.scores[seat.index()], !scene.winners.contains(seat)));
    seats
}

pub(super) fn scoreboard<'a>(render: &Render<'a>) -> Scoreboard<'a> {
    let hand = |result: &HandResult| HandScores {
        number: result.hand,
        gains: result.showdown.iter().map(|shown| shown.pips).collect(),
        after_reset: None,
    };
    Scoreboard {
        goal: render.table.language.text("trains-goal"),
        stake: 1,
        hands: render.scene.finished.iter().map(hand).collect(),
        face: ScoreboardFace::Own(face(render)),
    }
}

/// A small scoreboard has room for two totals: the near seat's, and the lowest of the others.
fn face(render: &Render) -> Element {
    let table = render.table;
    let seats = ranked(render);
    let rival = seats.iter().copied().find(|&seat| seat != table.near_seat);
    rsx! {
        div { class: "dm-totals",
            strong { class: "dm-hand-of", {render.narrator().hand_title()} }
            for seat in seats {
                span {
                    class: "dm-entry",
                    "aria-hidden": "true",
                    "data-side": seat.index(),
                    "data-colour": table.colour(seat),
                    "data-minor": seat != table.near_seat && Some(seat) != rival,
                    span { class: "dm-side", {table.roster.name(seat)} }
                    span { class: "dm-total", "{table.scores[seat.index()]}" }
                }
            }
        }
    }
}

/// What each seat scored in the hand, and its total.
pub(super) fn ranking(render: &Render, result: &HandResult) -> Element {
    let Render { table, scene, .. } = *render;
    rsx! {
        table { class: "dm-sums dm-ranking",
            thead {
                tr {
                    th { scope: "col", {render.narrator().hand_title()} }
                    th { scope: "col", {table.language.text("trains-points")} }
                    th { scope: "col", {table.language.text("total")} }
                }
            }
            tbody {
                for seat in ranked(render) {
                    tr { "data-own": table.roster.you == Some(seat), "data-won": scene.winners.contains(&seat),
                        th { scope: "row", "data-side": seat.index(), "data-colour": table.colour(seat),
                            div { class: "dm-ranked",
                                {table.avatar(seat)}
                                span { class: "dm-name", {table.roster.name(seat)} }
                            }
                        }
                        td { "+{result.showdown[seat.index()].pips}" }
                        td { "{scene.scores[seat.index()]}" }
                    }
                }
            }
        }
    }
}
