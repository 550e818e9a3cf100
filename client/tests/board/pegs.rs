//! The back peg stands where the front one stood before the last score.

use dominoes_client::Playback;
use dominoes_engine::{Match, Style};

use crate::screen::{ME, Screen, deal, hand_just_ended, play_until};

/// Where the first side's `peg` is drawn, if it is.
fn place(game: &Match, playback: Playback, peg: &str) -> Option<String> {
    let html = Screen::with(game.view(ME), |inputs| inputs.playback = playback).html();
    let track = html.split("dm-peg-board").nth(1).unwrap();
    let (_, rest) = track.split_once(&format!("data-peg=\"{peg}\""))?;
    let (_, rest) = rest.split_once("translate: ").unwrap();
    Some(rest.split('"').next().unwrap().to_owned())
}

#[test]
fn going_out_leaves_the_back_peg_on_the_score_before_it() {
    let mut checked = 0;
    for seed in 0..40 {
        let mut game = deal(Style::FivesAndThrees, seed);
        while game.turn().is_some() {
            let before = game.clone();
            play_until(&mut game, |game| game.version() > before.version());
            let scored_in_play = game.log().last().unwrap().points() > 0;
            if hand_just_ended(&game) && !scored_in_play && game.scores()[0] > before.scores()[0] {
                let stood = place(&before, Playback::Still, "front");
                for playback in [Playback::StillAtResult, Playback::Still] {
                    assert_eq!(place(&game, playback, "back"), stood, "seed {seed}");
                }
                checked += 1;
            }
        }
    }
    assert!(checked >= 5, "{checked}");
}

#[test]
fn a_count_leaves_the_back_peg_on_the_score_before_it() {
    let mut game = deal(Style::FivesAndThrees, 1);
    let mut checked = 0;
    while game.turn().is_some() {
        let before = game.clone();
        play_until(&mut game, |game| game.version() > before.version());
        if !hand_just_ended(&game) && game.scores()[0] > before.scores()[0] {
            let stood = place(&before, Playback::Still, "front");
            assert_eq!(place(&game, Playback::Still, "back"), stood);
            checked += 1;
        }
    }
    assert!(checked >= 5, "{checked}");
}
