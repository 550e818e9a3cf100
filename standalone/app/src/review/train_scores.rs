//! The screen for a recorded train game: what everybody scored in each hand, and how to share it.

use dioxus::prelude::*;
use dominoes_engine::Seat;
use dominoes_engine::trains::{HandResult, Record};

use super::share::{Share, SharedMatch};
use crate::game::AnyRules;
use crate::history::{FinalScores, is_altered};
use crate::lobby::table_name;
use crate::players::Players;
use crate::route::Route;
use crate::text::t;
use crate::ui::Page;

/// More names than this do not fit across a phone, so the rest get a second table.
const SEATS_IN_A_TABLE: usize = 4;

/// `record` must be one that replays. `children` go above the scores.
#[component]
pub fn TrainScores(
    record: Record,
    players: Players,
    seat: Seat,
    back: Route,
    children: Element,
) -> Element {
    let (game, is_altered) = use_hook(|| (record.replay().ok(), is_altered(&record)));
    let shared = use_hook(|| SharedMatch::of(&record, &players));
    let Some(game) = game else {
        return VNode::empty();
    };
    let rules = AnyRules::from(record.rules);
    rsx! {
        Page { title: table_name(rules), back,
            {children}
            if is_altered {
                p { class: "notice", role: "alert", {t("history-altered")} }
            }
            section { class: "paper",
                h2 { {t("review-totals")} }
                if game.turn().is_some() {
                    p { class: "notice", {t("history-unfinished")} }
                }
                FinalScores { rules, players: players.clone(), scores: game.scores().to_vec(), winners: Vec::from_iter(game.winners().iter()) }
            }
            if !game.results().is_empty() {
                {hand_by_hand(game.results(), &players)}
            }
            Share { shared, seat }
        }
    }
}

fn hand_by_hand(results: &[HandResult], players: &Players) -> Element {
    let seats = Vec::from_iter((0..players.names.len()).filter_map(Seat::new));
    let tables = seats.len().div_ceil(SEATS_IN_A_TABLE);
    rsx! {
        section { class: "paper",
            h2 { {t("review-by-hand")} }
            for seats in seats.chunks(seats.len().div_ceil(tables)) {
                {table(results, players, seats)}
            }
        }
    }
}

fn table(results: &[HandResult], players: &Players, seats: &[Seat]) -> Element {
    rsx! {
        table { class: "hand-scores",
            thead {
                tr {
                    th { scope: "col", {t("review-engine")} }
                    for &seat in seats {
                        th { scope: "col", {players.name(seat)} }
                    }
                }
            }
            tbody {
                for result in results {
                    tr {
                        th { scope: "row", "{result.engine}" }
                        for &seat in seats {
                            td {
                                if result.winner_id == Some(seat) {
                                    b { {t("review-went-out")} }
                                } else {
                                    "{result.showdown[seat.index()].pips}"
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
