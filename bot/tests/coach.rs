//! What the coach says is true, and agrees with the review.

use dominoes_bot::coach::{Counts, hint};
use dominoes_bot::review::{Review, Reviewer, grade};
use dominoes_bot::{Level, decide};
use dominoes_engine::{Match, SeatSet, Secret, Style, TileSet};

fn positions(style: Style, seed: u8) -> impl Iterator<Item = Match> {
    std::iter::successors(
        Some(Match::new(style.into(), Secret::new([seed; 32]))),
        |before| {
            let mut game = before.clone();
            game.play(decide(&game.view(game.turn()?), Level::Random, 1)?)
                .ok()?;
            Some(game)
        },
    )
}

#[test]
fn the_counts_are_true_of_the_hidden_tiles_in_every_style() {
    let mut lacks_reported = 0;
    for game in Style::ALL
        .iter()
        .flat_map(|&style| positions(style, 1).take(300))
    {
        let round = game.round();
        let rules = game.rules();
        for seat in rules.seats() {
            let counts = Counts::new(&game.view(seat), seat).unwrap();
            let others = rules
                .seats()
                .filter(|&other| other != seat)
                .flat_map(|other| round.hand(other));
            let hidden: TileSet = others.chain(round.stock().iter().copied()).collect();
            for (number, &unseen) in (0..).zip(&counts.unseen) {
                assert_eq!(unseen, (hidden & TileSet::suit(number)).len());
            }
            for (other, numbers) in counts.lacking {
                assert!(
                    numbers
                        .iter()
                        .all(|&number| (round.hand(other) & TileSet::suit(number)).is_empty()),
                    "{game:?}"
                );
                lacks_reported += numbers.len();
            }
            assert_eq!(Counts::new(&game.view(SeatSet::NONE), seat), None);
        }
    }
    assert!(lacks_reported > 1000);
}

#[test]
fn the_review_never_faults_a_hint_and_other_hands_in_the_view_change_none() {
    for game in [Style::Dominican, Style::AllFives]
        .into_iter()
        .flat_map(|style| positions(style, 2).take(40))
    {
        let view = game.view(game.turn().unwrap());
        let hinted = hint(&view, 1);
        assert_eq!(
            hinted,
            hint(&game.view(game.rules().seats().collect::<SeatSet>()), 1)
        );
        let graded = grade(
            &view,
            hinted.map_or(view.legal_actions[0], |hint| hint.best),
            1,
        );
        assert_eq!(graded.map(|grade| grade.best), hinted.map(|hint| hint.best));
    }
}

#[test]
fn one_seats_review_is_its_part_of_the_whole() {
    let (_, record) = positions(Style::Dominican, 3).nth(20).unwrap().stop();
    let whole = Review::new(&record, 1).unwrap();
    let seat = record.rules.seats().nth(1).unwrap();
    let own = Reviewer::new(&record, 1).unwrap().hand_of(seat, 0).unwrap();
    assert!(
        !own.grades.is_empty()
            && own
                .grades
                .iter()
                .eq(whole.grades().filter(|grade| grade.seat == seat))
    );
    assert_eq!(own.deal, whole.hands[0].deal);
}
