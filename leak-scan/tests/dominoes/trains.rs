//! The audit of Mexican Train and Chicken Foot: its tables, and what its twins keep and change.

use std::collections::BTreeSet;

use dominoes_engine::trains::{Action, Match, Record, Rules, Style, TileSet, TrainGames};
use dominoes_engine::{AnyStyle, Seat, SeatSet};
use dominoes_leak_scan::dominoes::{AnyPosition, Dominoes, Position, history, twin_record};
use dominoes_leak_scan::{Dice, Game, Scan, Vary, Verdict, Viewer};
use serde_json::json;

use crate::command::leak_scan;
use crate::hosted::{Hosted, parse};

fn positions(style: &str, options: &[(&str, &str)]) -> Vec<Position<TrainGames>> {
    history(&Hosted::trains(style, 3, options, 6).record).unwrap()
}

fn twins(position: &Position<TrainGames>, vary: Vary) -> Vec<Record> {
    let twins = (0..60).filter_map(|seed| twin_record(position, Viewer::SPECTATOR, vary, seed));
    twins.collect()
}

/// The step at which `action` is first made, and the seat that makes it.
fn first(action: Action, positions: &[Position<TrainGames>]) -> (usize, Seat) {
    let record = positions.last().unwrap().record();
    let step = record.moves().position(|made| made == action).unwrap();
    (step, positions[step].game().turn().unwrap())
}

#[test]
fn the_laps_reach_every_size_of_table_and_every_value_of_every_setting() {
    for &style in Style::ALL {
        let audit = Dominoes::default().styles(&[AnyStyle::Trains(style)], None, &[]);
        let audit = audit.unwrap();
        let rules = |number| match &audit.play(number, &mut Dice::new(number as u64))[0] {
            AnyPosition::Trains(opening) => *opening.game().rules(),
            AnyPosition::Line(_) => panic!("only {style} was named"),
        };
        let tables: Vec<Rules> = (0..120).map(rules).collect();
        let usual = &tables[..audit.manifest().usual_matches];
        let seats = BTreeSet::from_iter(usual.iter().map(Rules::seat_count));
        assert_eq!(seats, (2..=8).collect());
        for &setting in style.settings() {
            for value in setting.values() {
                let mut played = tables.iter().map(|rules| rules.value(setting));
                assert!(played.any(|it| it == *value), "{setting:?} {value}");
            }
        }
    }
}

/// No other match has a fifth seat, so each must earn its verdict alone.
#[test]
fn one_match_of_eight_is_enough_for_a_verdict() {
    let options = [("rounds", "1"), ("tiles", "3"), ("set", "double-nine")];
    let styles = [AnyStyle::Trains(Style::ChickenFoot)];
    let audit = Dominoes::only(&["legal"]).styles(&styles, Some(8), &options);
    let mut scan = Scan::default();
    scan.matches = 1;
    scan.entropy_deals = None;
    let report = scan.run(&audit.unwrap());
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
    assert!(report.coverage.iter().any(|part| part.viewer == "p7,p8"));
}

#[test]
fn a_train_games_deal_takes_all_of_the_hosts_randomness() {
    let styles = [AnyStyle::Trains(Style::MexicanTrain)];
    let mut scan = Scan::default();
    scan.matches = 0;
    scan.entropy_deals = Some(100);
    let report = scan.run(&Dominoes::default().styles(&styles, None, &[]).unwrap());
    assert_eq!(report.findings, []);
    assert_eq!(report.entropy.unwrap().bits_reaching_deal, 256);
}

#[test]
fn the_command_names_a_table_that_cannot_be_played() {
    for (arguments, cause) in [
        ("--style chess", "is not a style"),
        ("--style chicken-foot --seats 9", "9"),
        ("--style chicken-foot --option opening=chain", "opening"),
        ("--style mexican-train --option rounds", "is not ID=VALUE"),
        ("--seats 4", "--style"),
    ] {
        let (status, out, err) = leak_scan(&Vec::from_iter(arguments.split(' ')));
        assert_eq!((status, &*out), (2, ""));
        assert!(err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn the_command_audits_the_table_that_it_is_given() {
    let arguments = "--style mexican-train --seats 2 --option rounds=1 --matches 1 --json";
    let (status, out, _) = leak_scan(&Vec::from_iter(arguments.split(' ')));
    let report = parse(&out);
    assert_eq!(status, 0, "{out}");
    assert_eq!(report["variants"], json!({"mexican-train": 1}));
    assert!(out.contains("trains-ended") && !out.contains("trains-showdown"));
    assert!(!out.contains("p3"));
}

#[test]
fn r45_the_draw_for_the_engine_shows_its_place_and_no_other_tile() {
    let start = |opening: &Position<_>| Match::view(opening.game(), SeatSet::NONE).deals[0].start;
    let played = (0..20).map(|seed| Hosted::trains("chicken-foot", 3, &[("tiles", "7")], seed));
    let mut openings = played.map(|hosted| history(&hosted.record).unwrap().remove(0));
    let opening = &openings.find(|it| start(it).drawn_for_engine > 3).unwrap();
    let (real, drawn) = (opening.game().deal(), start(opening).drawn_for_engine);
    let engine = opening.game().round().public().engine();
    let twins = twins(opening, Vary::Round);
    for (place, &tile) in real.stock()[..drawn].iter().enumerate() {
        let mut there = twins.iter().map(|twin| twin.hands[0].deal.stock()[place]);
        assert_eq!(there.all(|it| it == tile), tile == engine);
    }
}

#[test]
fn r46_a_seat_that_drew_held_nothing_playable_but_may_have_drawn_it() {
    let positions = positions("mexican-train", &[("tiles", "5")]);
    let (step, seat) = first(Action::Draw, &positions);
    let playable = positions[step].game().round().public().playable();
    let twins = twins(&positions[step + 1], Vary::Round);
    let held_at = |step| {
        let games = twins.iter().map(|it| it.versions().unwrap().nth(step));
        let hands = games.map(|game| game.unwrap().round().hand(seat));
        hands.fold(TileSet::EMPTY, |all, hand| all | hand)
    };
    assert!((held_at(step) & playable).is_empty());
    assert!(!(held_at(step + 1) & playable).is_empty());
}

#[test]
fn r54_a_stop_says_nothing_of_the_hand() {
    let positions = positions("mexican-train", &[("opening", "chain")]);
    let (step, seat) = first(Action::Stop, &positions);
    let could_go_on = |twin: &Record| {
        let game = twin.versions().unwrap().nth(step).unwrap();
        game.legal_actions(seat).len() > 1
    };
    let twins = twins(&positions[step + 1], Vary::Round);
    assert_eq!(BTreeSet::from_iter(twins.iter().map(could_go_on)).len(), 2);
}

#[test]
fn r49_the_showdown_pins_the_hands_but_not_how_they_came_by_their_tiles() {
    let end = positions("mexican-train", &[]).pop().unwrap();
    let twins = twins(&end, Vary::Match);
    let dealt = |record: &Record| record.hands[0].deal.hands().to_vec();
    assert!(twins.iter().any(|twin| dealt(twin) != dealt(&end.record())));
    for twin in twins {
        assert_eq!(twin.replay().unwrap().results(), end.game().results());
    }
}
