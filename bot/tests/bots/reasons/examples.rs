//! An example is a hand that the player could be in, and owes nothing to the real hidden tiles.

use dominoes_bot::Level;
use dominoes_bot::coach::{Example, Playout, example, hint};
use dominoes_engine::{Action, Match, SeatSet, Style, TileSet};

use crate::support::{positions, view_on_turn};

/// Requires that each playout lays tiles that fit and are not yet down, and gives the player only their own.
pub fn assert_could_happen(example: &Example, game: &Match, worse: Action, better: Action) {
    let round = game.round();
    let me = round.turn();
    let laid = TileSet::from_iter(view_on_turn(game).line.tiles());
    for (Playout { moves, .. }, first) in [(&example.better, better), (&example.worse, worse)] {
        assert_eq!(moves[0], (me, first));
        let mut ends = *round.ends();
        let mut down = laid;
        let mut has_drawn = false;
        for &(seat, action) in moves {
            has_drawn |= (seat, action) == (me, Action::Draw);
            if let Action::Play { tile, arm } = action {
                assert!(arm.is_none_or(|arm| ends.number(arm).is_some_and(|open| tile.has(open))));
                assert!(!down.contains(tile));
                assert!(round.hand(me).contains(tile) == (seat == me) || seat == me && has_drawn);
                ends.lay(tile, arm);
                down.insert(tile);
            } else if seat == me && action != Action::HandOver {
                assert!(((round.hand(me) - down) & ends.fits()).is_empty());
            }
        }
    }
    assert!(example.ahead > 0 && example.ahead + example.behind <= 100);
    let result = |end: &Playout| (end.gains.clone(), end.winner, end.match_winner);
    assert_ne!(result(&example.better), result(&example.worse));
}

#[test]
fn an_example_guesses_the_hidden_tiles_even_from_a_view_that_shows_them() {
    let [mut examples, mut misplaced] = [0; 2];
    for style in [Style::Dominican, Style::AllFives, Style::FivesAndThrees] {
        for game in positions(style.into(), Level::Normal, 2).take(10) {
            let view = view_on_turn(&game);
            let Some(hint) = hint(&view, 1) else { continue };
            let all_up = game.view(game.rules().seats().collect::<SeatSet>());
            let guessed = example(&view, hint.second, hint.best, 1).unwrap();
            assert_eq!(
                example(&all_up, hint.second, hint.best, 1),
                Some(guessed.clone())
            );
            assert_eq!(example(&view, Action::Pass, hint.best, 1), None);
            assert_could_happen(&guessed, &game, hint.second, hint.best);
            let mut moves = guessed.better.moves.iter();
            let is_elsewhere = |seat, tile| !game.round().hand(seat).contains(tile);
            examples += 1;
            misplaced +=
                usize::from(moves.any(|&(seat, action)| {
                    action.tile().is_some_and(|tile| is_elsewhere(seat, tile))
                }));
        }
    }
    assert!(
        examples >= 10 && 2 * misplaced > examples,
        "{misplaced} of {examples}"
    );
}
