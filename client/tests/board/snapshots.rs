//! The rendered Board, pinned.

use dioxus::prelude::*;
use dominoes_client::{Language, TileFace};
use dominoes_engine::{Match, SeatSet, Style};
use insta::assert_snapshot;

use crate::screen::{ME, Screen, deal, find_position, hand_just_ended, my_turn_after};

/// An element a line. Tile faces, pinned once below, are cut down to their numbers.
fn readable(screen: &Screen) -> String {
    let html = screen.html();
    let mut parts = html.split("<svg class=\"dm-face\"");
    let mut short = parts.next().unwrap().to_owned();
    for part in parts {
        let (face, rest) = part.split_once("</svg>").unwrap();
        let numbers: Vec<&str> = face
            .split("data-pips=\"")
            .skip(1)
            .map(|rest| &rest[..1])
            .collect();
        let star = if face.contains("dm-star") { "*" } else { "" };
        short += &format!("[{}{star}]{rest}", numbers.join("|"));
    }
    let faces = short.split("<svg class=\"dm-portrait\"");
    let short: String = faces
        .map(|part| {
            part.split_once("</svg></span>")
                .filter(|(face, _)| face.starts_with(" viewBox"))
                .map_or(part.to_owned(), |(_, rest)| format!("[face]</span>{rest}"))
        })
        .collect();
    ["div", "button", "tr", "p ", "svg"]
        .iter()
        .fold(short, |html, tag| {
            html.replace(&format!("<{tag}"), &format!("\n<{tag}"))
        })
}

#[test]
fn a_tile() {
    let face = rsx! { TileFace { tile: "9-2".parse().unwrap(), upright: true, starred: true } };
    assert_snapshot!(dioxus_ssr::render_element(face));
}

#[test]
fn an_empty_table_for_a_spectator() {
    assert_snapshot!(readable(&Screen::new(
        deal(Style::Cuban, 1).view(SeatSet::NONE)
    )));
}

#[test]
fn a_turn_with_hints() {
    let game = find_position(Style::Dominican, my_turn_after(8));
    assert_snapshot!(readable(&Screen::new(game.view(ME))));
}

#[test]
fn all_fives_with_a_spinner_a_tally_and_an_empty_boneyard() {
    let game = find_position(Style::AllFives, |game| {
        let view = game.view(ME);
        view.stock_count == 0 && !view.line.up.is_empty() && view.scores[0] >= 30
    });
    assert_snapshot!(readable(&Screen::new(game.view(ME))));
}

#[test]
fn a_capicu_in_spanish_with_an_empty_rack() {
    let mine = |game: &Match| {
        let result = game
            .results()
            .last()
            .filter(|result| result.winner_id == Some(ME));
        hand_just_ended(game) && result.and_then(|result| result.award?.capicua).is_some()
    };
    let view = find_position(Style::PuertoRican500, mine).view(ME);
    let screen = Screen::with(view, |inputs| inputs.language = Language::Spanish);
    assert!(screen.html().contains("¡Capicú! +100"));
    assert_eq!(
        (screen.count("dm-pointer"), screen.count("dm-held")),
        (2, 0)
    );
    assert_snapshot!(readable(&screen));
}

#[test]
fn a_match_lost_on_a_block() {
    let game = find_position(Style::Dominican, |game| {
        game.winner() == dominoes_engine::Side::new(1)
            && game.results().last().is_some_and(|end| end.block.is_some())
    });
    assert_snapshot!(readable(&Screen::new(game.view(ME))));
}
