//! The review of a train game.

use dominoes_bot::Level;
use dominoes_bot::trains::review::{Review, Reviewer, grade};
use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};
use dominoes_engine::trains::{Action, Match};

use crate::support::{position, positions, rules, view_on_turn};

fn action(text: &str) -> Action {
    text.parse().unwrap()
}

fn played_match() -> Match {
    let rules = rules(MexicanTrain, 3, "rounds=2 set=double-nine tiles=4");
    let mut game = positions(rules, Level::Easy, 5).last().unwrap();
    let last_move = dominoes_bot::trains::decide(&view_on_turn(&game), Level::Easy, 5);
    game.play(last_move.unwrap()).unwrap();
    game
}

#[test]
fn missing_the_way_out_is_a_mistake_and_taking_it_loses_nothing() {
    let hands = ["9-5 5-5 8-5", "9-1 7-7 6-6"];
    let view = view_on_turn(&position(MexicanTrain, "", hands, "9-5@p1 9-1@p2"));
    let missed = grade(&view, action("8-5@p1"), 1).unwrap();
    assert_eq!((missed.best, missed.mistake), (action("5-5@p1"), true));
    assert_eq!((missed.hand, missed.move_index), (0, 2));
    assert!(missed.loss > 3.0 * missed.error && missed.chance_lost > 0.0);

    let taken = grade(&view, missed.best, 1).unwrap();
    assert_eq!(
        (taken.best, taken.loss, taken.mistake),
        (taken.played, 0.0, false)
    );
    assert_eq!(grade(&view, Action::Draw, 1), None);
}

#[test]
fn a_tile_on_either_of_two_alike_ends_is_one_move() {
    let arms = "9-0@9-9 9-2@9-9 9-1@9-9 9-3@9-9 2-1@9-1 4-3@9-3";
    let other_hand = "9-2 9-3 4-3 8-8 7-7 7-6 6-5";
    let forced = position(
        ChickenFoot,
        "",
        ["9-0 9-1 2-1 8-2 6-6 5-5 8-7", other_hand],
        arms,
    );
    let view = view_on_turn(&forced);
    assert_eq!(view.legal_actions.len(), 2);
    assert_eq!(grade(&view, view.legal_actions[1], 1), None);

    let free = position(
        ChickenFoot,
        "",
        ["9-0 9-1 2-1 8-2 0-0 5-5 8-7", other_hand],
        arms,
    );
    let [one, other] = ["8-2@9-2", "8-2@2-1"].map(|played| {
        let grade = grade(&view_on_turn(&free), action(played), 1).unwrap();
        assert_eq!(grade.played, action(played));
        (grade.best, grade.loss)
    });
    assert_eq!((one.0, one), (action("0-0@9-0"), other));
}

#[test]
fn a_review_has_chances_for_every_move_that_end_with_the_winner() {
    let game = played_match();
    let record = game.record().unwrap();
    let review = Review::new(&record, 1).unwrap();
    assert_eq!(review.hands.len(), 2);
    for (hand, recorded) in review.hands.iter().zip(&record.hands) {
        assert_eq!(hand.chances.len(), recorded.moves.len() + 1);
        for chances in &hand.chances {
            assert!((chances.iter().sum::<f32>() - 1.0).abs() < 0.01);
        }
        assert!(hand.deal.points.iter().all(|&points| points > 0.0));
        assert!((0.5..1.01).contains(&hand.deal.hands_won.iter().sum::<f32>()));
    }
    let winner = game.winners().iter().next().unwrap();
    let last = review.hands[1].chances.last().unwrap();
    assert_eq!(last[winner.index()], 1.0);
    assert_eq!(review.turning_points(winner).len(), 3);

    let seat = review.hands[1].grades[0].seat;
    let own = Reviewer::new(&record, 1).unwrap().hand_of(seat, 1).unwrap();
    let in_whole = review.hands[1].grades.iter().filter(|it| it.seat == seat);
    assert!(own.grades.iter().eq(in_whole));
    let json = serde_json::to_string(&review).unwrap();
    assert_eq!(serde_json::from_str::<Review>(&json).unwrap(), review);
}
