use dominoes_engine::{Seat, Style};
use serde::Deserialize;

use super::*;
use crate::base::playback::Bookmark;
use crate::base::playback::Timeline;
use crate::base::runs::RackTile;
use crate::line::testing::views;

#[test]
fn a_burst_is_played_one_move_at_a_time_and_waits_at_the_result() {
    let views = views(Style::Dominican.into(), 1, Seat::ALL[0]);
    let ended = views
        .iter()
        .find(|view| view.hand_number == 1)
        .unwrap()
        .version;
    let view = &views[ended as usize + 3];

    let steps = std::iter::successors(Some(PlaybackPosition::at(0, 0)), |at| at.next(view));
    let steps: Vec<PlaybackPosition> = steps.collect();
    assert!(steps.iter().map(|at| at.seq).eq((0..=ended).chain([ended])));
    let waiting = *steps.last().unwrap();
    assert!(waiting.shows_result && !waiting.is_settled(view));

    let rest = std::iter::successors(waiting.next_hand(view), |at| at.next(view));
    assert_eq!(rest.clone().count(), 4);
    assert!(rest.last().unwrap().is_settled(view));
}

#[test]
fn playback_jumps_past_a_gap_of_two_hands() {
    let views = views(Style::PuertoRican500.into(), 1, Seat::ALL[0]);
    let view = views
        .iter()
        .filter(|view| view.hand_number == 2)
        .nth(2)
        .unwrap();
    assert_eq!(PlaybackPosition::at(0, 3).or_latest(view), view.now());
}

#[test]
fn a_reload_returns_to_the_result_or_the_move_on_the_table() {
    let views = views(Style::Dominican.into(), 1, Seat::ALL[0]);
    let ended = views.iter().find(|view| view.hand_number == 1).unwrap();
    assert!(PlaybackPosition::initial(ended).shows_result);
    assert_eq!(
        PlaybackPosition::initial(&views[9]),
        PlaybackPosition::at(0, 9)
    );
}

fn in_second_hand(seed: u64) -> View {
    let views = views(Style::Dominican.into(), seed, Seat::ALL[0]);
    views
        .into_iter()
        .find(|view| view.hand_number == 1)
        .unwrap()
}

#[test]
fn a_bookmark_is_good_for_its_own_match_and_for_moments_that_were() {
    let view = in_second_hand(1);
    let other = in_second_hand(2);
    let resumed = |at, of: &View| Bookmark::new(of, at, Vec::new()).position(&view);
    for at in [PlaybackPosition::at(0, 5), view.now()] {
        assert_eq!((resumed(at, &view), resumed(at, &other)), (Some(at), None));
    }
    assert_eq!(resumed(PlaybackPosition::at(1, 5), &view), None);
}

#[test]
fn frozen_bookmarks_open_with_their_runs_and_are_stored_again_as_they_were() {
    let view = in_second_hand(1);
    let frozen = include_str!("../../../tests/fixtures/bookmarks-1.jsonl").lines();
    let racks = frozen.map(|line| {
        let stored: Bookmark = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&stored).unwrap(), line);
        let mut json = serde_json::to_value(stored).unwrap();
        json["commitment"] = view.commitment.to_string().into();
        json["at"]["seq"] = view.version.into();
        let stored = Bookmark::deserialize(&json).unwrap();
        let (_, rack) = stored.rack_order(&view).unwrap();
        assert_eq!(Bookmark::new(&view, view.now(), rack.clone()), stored);
        let name =
            |held: &RackTile| if held.starts_run { "/" } else { " " }.to_owned() + &held.name();
        rack.iter().map(name).collect::<String>()
    });
    assert_eq!(Vec::from_iter(racks), [" 6-1 0-0 4-2", "/12-5 5-9/12-12"]);
}

#[test]
fn the_order_of_the_rack_is_stored_and_a_bookmark_without_one_still_loads() {
    let view = in_second_hand(1);
    let tiles = ["6-1", "0-0", "6-1", "4-2"].map(|text| RackTile::new(text.parse().unwrap()));
    let mut json = serde_json::to_value(Bookmark::new(&view, view.now(), tiles.into())).unwrap();
    let stored = Bookmark::deserialize(&json).unwrap();
    assert_eq!(
        stored.rack_order(&view),
        Some((1, vec![tiles[0], tiles[1], tiles[3]]))
    );
    assert_eq!(stored.rack_order(&in_second_hand(2)), None);

    json.as_object_mut().unwrap().remove("rack").unwrap();
    let stored = Bookmark::deserialize(&json).unwrap();
    assert_eq!(
        (stored.position(&view), stored.rack_order(&view)),
        (Some(view.now()), None)
    );
}
