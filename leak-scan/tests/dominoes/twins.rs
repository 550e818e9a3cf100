//! Twins must change all that a viewer cannot know, and nothing that it can.

use dominoes_engine::{Action, Record, Seat, Style, TileSet};
use dominoes_leak_scan::{
    Vary, Viewer,
    dominoes::{Position, history, twin_record},
};

use crate::hosted::Hosted;

const P1: Seat = Seat::ALL[0];

fn positions(style: Style, showdown: &str) -> Vec<Position> {
    history(&Hosted::play(style, showdown, 6).record).unwrap()
}

fn twins(position: &Position, viewer: Viewer, vary: Vary) -> Vec<Record> {
    let twins = (0..60).filter_map(|seed| twin_record(position, viewer, vary, seed));
    twins.collect()
}

#[test]
fn every_unseen_tile_visits_every_other_hand() {
    let opening = &positions(Style::Cuban, "tiles")[0];
    let unseen = opening.game().rules().set().tiles() - opening.game().round().hand(P1);
    let twins =
        (0..200).filter_map(|seed| twin_record(opening, Viewer::of([0]), Vary::Round, seed));
    let deals: Vec<_> = twins.map(|twin| twin.hands[0].deal).collect();
    for seat in 1..4 {
        let held = deals.iter().map(|deal| deal.hands()[seat]);
        assert_eq!(held.fold(TileSet::EMPTY, |all, hand| all | hand), unseen);
    }
}

#[test]
fn r4_the_forced_lead_may_be_another_tile_but_not_another_seats() {
    let opening = &positions(Style::AllFives, "tiles")[0];
    let twins = twins(opening, Viewer::SPECTATOR, Vary::Round);
    let leads = twins
        .iter()
        .map(|twin| twin.hands[0].deal.first_lead(&twin.rules).unwrap());
    assert!(
        leads
            .clone()
            .all(|(seat, _)| Some(seat) == opening.game().turn())
    );
    assert!(leads.map(|(_, tile)| tile).collect::<TileSet>().len() > 1);
}

#[test]
fn a_tile_that_was_played_may_have_been_dealt_or_drawn() {
    let positions = positions(Style::Dominican1v1, "tiles");
    let step = positions[positions.len() - 1].record().hands[0].moves.len();
    let real = positions[step].record();
    assert!(real.hands[0].moves.contains(&Action::Draw));
    let twins = twins(&positions[step], Viewer::SPECTATOR, Vary::Match);
    let dealt = |record: &Record| record.hands[0].deal.hands().to_vec();
    assert!(twins.iter().any(|twin| dealt(twin) != dealt(&real)));
}

#[test]
fn r18_a_showdown_pins_the_tiles_or_only_their_totals() {
    for (showdown, pinned) in [("tiles", true), ("totals", false)] {
        let end = positions(Style::Dominican, showdown).pop().unwrap();
        let twins = twins(&end, Viewer::SPECTATOR, Vary::Match);
        assert_eq!(twins.is_empty(), pinned);
        for twin in twins {
            assert_eq!(twin.replay().unwrap().results(), end.game().results());
        }
    }
}

#[test]
fn another_secret_keeps_the_deals_and_the_leader_drawn_by_lot() {
    let end = positions(Style::Cuban, "tiles").pop().unwrap();
    let twins = twins(&end, Viewer::of([0]), Vary::Secret);
    assert_eq!(twins.len(), 60);
    for twin in twins {
        assert_ne!(twin.secret, end.record().secret);
        assert_eq!(twin.hands, end.record().hands);
        assert_eq!(
            twin.replay().unwrap().view(P1).deals,
            end.game().view(P1).deals
        );
    }
}
