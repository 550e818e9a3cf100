//! How `normal` plays where the ends score.

use dominoes_bot::{Level, decide};
use dominoes_engine::{Action, Match, Round, Rules, Style, TileSet};

use crate::support::{position, positions, view_on_turn};

/// Each choice in some matches, with what `normal` does.
fn choices(matches: u8) -> impl Iterator<Item = (Round, Action)> {
    let table = |seed: u8| Rules::new(Style::AllFives, 2 + usize::from(seed % 3), []).unwrap();
    let games = (0..matches).flat_map(move |seed| positions(table(seed), Level::Normal, seed));
    let choose = |game: Match| {
        (
            *game.round(),
            decide(&view_on_turn(&game), Level::Normal, 0).unwrap(),
        )
    };
    games
        .filter(|game| game.round().legal_actions().len() > 1)
        .map(choose)
}

fn after(mut round: Round, action: Action) -> (Round, u32) {
    let points = round.apply(round.turn(), action).unwrap();
    (round, points.count)
}

fn most_points(round: Round) -> u32 {
    round
        .legal_actions()
        .map(|action| after(round, action).1)
        .max()
        .unwrap_or(0)
}

#[test]
fn normal_takes_the_points() {
    let hands = [
        "6-1 1-0 2-0 3-0 4-0 5-0 1-1 2-1 3-1",
        "4-1 6-5 6-6 5-5 5-4 4-4 3-3 2-2 3-2",
    ];
    let view = position(Style::AllFives, &hands, "6-1");
    assert_eq!(decide(&view, Level::Normal, 0), "4-1R".parse().ok());

    let [mut offered, mut taken] = [0; 2];
    for (round, action) in choices(30) {
        offered += most_points(round);
        taken += after(round, action).1;
    }
    assert!(taken * 100 > offered * 90, "{taken} of {offered}");
}

#[test]
fn normal_takes_any_points_that_win_the_match() {
    let wins =
        |round: Round, action| round.scores()[round.turn().index()] + after(round, action).1 >= 250;
    let can_win =
        |&(round, _): &(Round, Action)| round.legal_actions().any(|action| wins(round, action));
    let taken: Vec<bool> = choices(60)
        .filter(can_win)
        .map(|(round, action)| wins(round, action))
        .collect();
    assert!(taken.len() > 10 && !taken.contains(&false), "{taken:?}");
}

#[test]
fn normal_sets_up_fewer_points_than_the_plays_it_turns_down() {
    let [mut chosen, mut on_average] = [0.0; 2];
    for (round, action) in choices(30).filter(|&(round, _)| most_points(round) == 0) {
        let reply = |action| f64::from(most_points(after(round, action).0));
        chosen += reply(action);
        on_average +=
            round.legal_actions().map(reply).sum::<f64>() / round.legal_actions().len() as f64;
    }
    assert!(chosen < 0.9 * on_average, "{chosen} against {on_average}");
}

#[test]
fn normal_chooses_to_block_only_when_it_is_lightest() {
    let blocks = |round: Round, action| {
        let (next, _) = after(round, action);
        let seats = round.rules().seats();
        let left: TileSet = seats
            .flat_map(|seat| next.hand(seat))
            .chain(next.stock().to_vec())
            .collect();
        let goes_on = !next.hand(round.turn()).is_empty() && next.standing().winner().is_none();
        goes_on && (left & next.ends().fits()).is_empty()
    };
    let [mut blocked, mut declined] = [0; 2];
    for (round, action) in choices(250) {
        if round.legal_actions().all(|action| blocks(round, action)) {
            continue;
        }
        if blocks(round, action) {
            let mut end = after(round, action).0;
            while let Some(forced) = end.legal_actions().next() {
                end = after(end, forced).0;
            }
            assert_eq!(end.ending().unwrap().winner, Some(round.turn()));
            blocked += 1;
        } else if round.legal_actions().any(|action| blocks(round, action)) {
            declined += 1;
        }
    }
    assert!(blocked > 0 && declined > 0, "{blocked} and {declined}");
}
