//! The review of whole records. `review-quality`, in `bot/train`, measures the same things at length.

use dominoes_bot::review::{Grade, HandReview, Review, Reviewer, grade};
use dominoes_bot::{Level, Master, decide};
use dominoes_engine::{Deal, Match, Record, Seat, SeatSet, Secret, Side, Style, Tile, TileSet};

fn played(style: Style, seed: u8, levels: [Level; 4]) -> Record {
    let mut game = Match::new(style.into(), Secret::new([seed; 32]));
    while let Some(seat) = game.turn() {
        let action = decide(&game.view(seat), levels[seat.index()], 99);
        game.apply(seat, action.unwrap()).unwrap();
    }
    game.record().unwrap()
}

/// The record with two tiles changing places in its last hand, if its moves can still be played.
fn swapped(record: &Record, one: Tile, other: Tile) -> Option<Record> {
    let swap = |tile| match tile {
        _ if tile == one => other,
        _ if tile == other => one,
        _ => tile,
    };
    let mut twin = record.clone();
    let deal = &mut twin.hands.last_mut()?.deal;
    let hands = deal.hands().iter();
    let hands: Vec<TileSet> = hands.map(|hand| hand.iter().map(swap).collect()).collect();
    let stock: Vec<Tile> = deal.stock().iter().copied().map(swap).collect();
    *deal = Deal::new(&hands, &stock).ok()?.with_leader(deal.leader());
    twin.replay().is_ok().then_some(twin)
}

#[test]
fn master_grades_the_same_choices_as_hard_with_other_figures() {
    for style in [Style::AllFives, Style::Dominican] {
        let reviewer = Reviewer::new(&played(style, 1, [Level::Easy; 4]), 1).unwrap();
        let grades = |reviewer: &Reviewer| reviewer.hand_of(Seat::ALL[0], 0).unwrap().grades;
        let hards = grades(&reviewer);
        let masters = grades(&reviewer.judged_by(Master::default()));
        assert_eq!(masters.len(), hards.len(), "{style}");
        assert_ne!(masters, hards, "{style}");
    }
}

#[test]
fn moving_tiles_that_a_player_could_not_see_changes_none_of_their_grades() {
    let mut compared = 0;
    for (number, &style) in Style::ALL.iter().enumerate() {
        let mut record = played(style, 1, [Level::Easy; 4]);
        record.hands.truncate(2);
        let moves = &mut record.hands[1].moves;
        moves.truncate(9.min(moves.len() - 1));
        let seat = Seat::ALL[number % record.rules.seat_count()];
        let game = record.replay().unwrap();
        let seen = game.round().hand(seat) | game.view(seat).line.tiles().collect();
        let hidden: Vec<Tile> = (record.rules.set().tiles() - seen).iter().collect();
        let mut twin = record.clone();
        for (&one, &other) in hidden.iter().zip(hidden.iter().cycle().skip(3)) {
            twin = swapped(&twin, one, other).unwrap_or(twin);
        }
        twin.secret = Some(Secret::new([2; 32]));

        let [real, moved] =
            [record, twin].map(|record| Reviewer::new(&record, 7).unwrap().hand(1).unwrap());
        let own = |review: &HandReview| -> Vec<Grade> {
            let grades = review.grades.iter().copied();
            grades.filter(|grade| grade.seat == seat).collect()
        };
        assert_ne!(real.chances, moved.chances, "{style}: no tile was moved");
        assert_eq!(own(&real), own(&moved), "{style}");
        compared += own(&real).len();
    }
    assert!(compared >= Style::ALL.len(), "only {compared} grades");
}

#[test]
fn a_view_that_shows_every_hand_gives_the_same_grade() {
    let game = Match::new(Style::Cuban.into(), Secret::new([3; 32]));
    let own = game.view(game.turn().unwrap());
    let all = game.view(Seat::ALL.into_iter().collect::<SeatSet>());
    let lead = own.legal_actions[0];
    assert!(grade(&own, lead, 1).is_some());
    assert_eq!(grade(&own, lead, 1), grade(&all, lead, 1));
    assert_eq!(grade(&game.view(SeatSet::NONE), lead, 1), None);
    assert_eq!(grade(&own, "pass".parse().unwrap(), 1), None);
}

#[test]
fn one_tile_on_two_ends_is_a_choice_only_where_they_differ() {
    let graded = |deal: [&str; 2], moves: &str| -> Vec<bool> {
        let words = |text: &str| text.split(' ').map(String::from).collect::<Vec<_>>();
        let hand = serde_json::json!({"leader": 0, "deal": deal.map(words), "moves": words(moves)});
        let record = serde_json::json!({"format": 1, "style": "all-fives", "seats": 2,
            "options": {"tiles": "5"}, "hands": [hand]});
        let record = Record::from_json(&record.to_string()).unwrap();
        let game = record.replay().unwrap();
        let view = game.view(game.turn().unwrap());
        let is_graded = |&action| grade(&view, action, 1).is_some();
        view.legal_actions.iter().map(is_graded).collect()
    };
    let lone_spinner = ["6-6 1-0 2-0 3-0 4-0", "6-2 2-1 3-1 4-1 5-1"];
    assert_eq!(graded(lone_spinner, "6-6"), [false; 2]);
    let two_blanks = ["1-0 2-0 6-6 3-3 4-4", "2-1 5-0 3-1 4-1 5-1"];
    assert_eq!(graded(two_blanks, "1-0 2-1L 2-0L"), [false; 2]);
    let double_and_plain = ["3-2 3-1 5-2 6-6 4-4", "2-2 2-1 6-0 5-0 4-0"];
    assert_eq!(graded(double_and_plain, "3-2 2-2R 3-1L 2-1L"), [true; 2]);
}

#[test]
fn worse_play_gives_up_more_and_only_clear_gaps_are_marked() {
    let levels = [Level::Random, Level::Normal, Level::Random, Level::Hard];
    let mut grades = Vec::new();
    for seed in 0..3 {
        let review = Review::new(&played(Style::Dominican, seed, levels), 1).unwrap();
        grades.extend(review.grades().copied());
    }
    let mean_loss = |seat: usize| {
        let own = grades.iter().filter(|grade| grade.seat.index() == seat);
        own.clone().map(|grade| grade.loss).sum::<f32>() / own.count() as f32
    };
    assert!(mean_loss(0) > mean_loss(1) && mean_loss(1) > mean_loss(3));
    assert!(grades.iter().any(|grade| grade.reason.is_some()));
    for grade in grades {
        let is_clear = grade.loss >= 2.99 * grade.error || grade.chance_lost >= 0.05;
        assert!(grade.loss >= 0.0 && (grade.mistake || grade.reason.is_none()));
        assert!(!grade.mistake || is_clear, "{grade:?}");
        assert!(grade.played != grade.best || (grade.loss == 0.0 && !grade.mistake));
    }
}

#[test]
fn the_chances_follow_every_move_to_the_winner() {
    let record = played(Style::AllFives, 4, [Level::Normal; 4]);
    let review = Review::new(&record, 1).unwrap();
    let mut swings = Vec::new();
    for (hand, reviewed) in record.hands.iter().zip(&review.hands) {
        assert_eq!(reviewed.chances.len(), hand.moves.len() + 1);
        let is_whole = |sides: &Vec<f32>| (sides.iter().sum::<f32>() - 1.0).abs() < 0.01;
        assert!(reviewed.chances.iter().all(is_whole));
        let steps = reviewed.chances.windows(2);
        swings.extend(steps.map(|pair| (pair[1][0] - pair[0][0]).abs()));
    }
    let winner = record.replay().unwrap().winner().unwrap();
    let last = review.hands.last().and_then(|hand| hand.chances.last());
    assert_eq!(last.unwrap()[winner.index()], 1.0);

    swings.sort_by(|one, other| other.total_cmp(one));
    let points = review.turning_points(Side::default());
    assert!(points.len() == 3 && points.is_sorted_by_key(|point| (point.hand, point.move_index)));
    for point in points {
        let chances = &review.hands[point.hand].chances[point.move_index..];
        assert_eq!((point.before, point.after), (chances[0][0], chances[1][0]));
        assert!((point.after - point.before).abs() >= swings[2]);
    }
}

#[test]
fn a_side_that_is_not_at_the_table_has_no_turning_points() {
    let mut record = played(Style::Dominican, 1, [Level::Easy; 4]);
    record.hands.truncate(1);
    let review = Review::new(&record, 1).unwrap();
    assert_eq!(review.turning_points(Side::new(1).unwrap()).len(), 3);
    assert_eq!(review.turning_points(Side::new(2).unwrap()), []);
}

#[test]
fn a_strong_deal_has_a_strong_outlook() {
    // Seat 0 has the lead, every blank and the lightest hand there can be of one suit.
    let json = r#"{"format":1,"style":"dominican","hands":[{"leader":0,"deal":[
        ["0-0","1-0","2-0","3-0","4-0","5-0","6-0"],["6-6","5-5","4-4","3-3","2-2","6-5","6-4"],
        ["1-1","2-1","3-1","4-1","3-2","4-2","5-1"],["6-3","6-2","6-1","5-4","5-3","5-2","4-3"]]}]}"#;
    let deal = Reviewer::new(&Record::from_json(json).unwrap(), 1)
        .unwrap()
        .hand(0)
        .unwrap()
        .deal;
    assert!(deal.hands_won[0] > 0.8 && deal.points[0] > 3.0 * deal.points[1]);
    assert!(deal.chances[0] > 0.6, "{deal:?}");
}

#[test]
fn what_cannot_be_reviewed_is_refused() {
    let mut record = played(Style::Cuban, 1, [Level::Easy; 4]);
    assert_eq!(
        Reviewer::new(&record, 1).unwrap().hand(record.hands.len()),
        None
    );
    record.hands[0].moves[0] = "pass".parse().unwrap();
    assert_eq!(Review::new(&record, 1).unwrap_err().code(), "CANNOT_PASS");
}
