use dominoes_engine::SeatSet;

use super::*;
use crate::base::view::TableView;
use crate::trains::testing::{rules, versions, views};

fn tables() -> [dominoes_engine::trains::Rules; 3] {
    let chains = [("rounds", "2"), ("opening", "chain"), ("engine", "dealt")];
    [
        rules(Style::MexicanTrain, 8, &[("rounds", "3")]),
        rules(Style::MexicanTrain, 2, &chains),
        rules(Style::ChickenFoot, 5, &[("rounds", "3")]),
    ]
}

#[test]
fn a_past_moment_is_the_view_that_the_engine_gave_then() {
    for rules in tables() {
        let views = views(rules, 1, Seat::ALL[1]);
        for (index, then) in views.iter().enumerate() {
            let later = views[index..].iter().take(8).next_back().unwrap();
            let mut expected = then.clone();
            if later != then {
                let first = later.deals[0].start.hand;
                expected.legal_actions.clear();
                expected.log.retain(|entry| entry.hand >= first);
                expected.deals.retain(|deal| deal.start.hand >= first);
            }
            assert_eq!(Scene::new(later, then.now()).to_view(), expected);
        }
    }
}

#[test]
fn the_pips_are_written_down_only_once_the_result_shows() {
    let views = views(tables()[0], 1, Seat::ALL[0]);
    let dealt = views.iter().find(|view| view.hand_number == 1).unwrap();
    let last_move = Scene::new(dealt, PlaybackPosition::at(0, dealt.version));
    assert_eq!((last_move.scores, last_move.turn()), (&[0; 8][..], None));
    assert!(last_move.result.is_some() && last_move.finished.is_empty());
    let result = Scene::new(dealt, PlaybackPosition::latest(dealt));
    assert_eq!((result.scores, result.finished.len()), (&*dealt.scores, 1));
}

/// A private field that views gain later fails here until it is taken out too.
#[test]
fn the_own_view_is_the_one_that_the_engine_gives_those_seats() {
    for rules in tables() {
        let seats = Vec::from_iter(rules.seats());
        for game in versions(rules, 2) {
            let sent = game.view(SeatSet::from_iter(seats.clone()));
            let drives = &seats[..game.version() as usize % (seats.len() + 1)];
            let due = game.view(SeatSet::from_iter(drives.to_vec()));
            assert_eq!(sent.own_view(Some(drives)), due);
        }
    }
}
