//! The game, through the contract.

use game_module_contract::{GameModule, NewGame};
use liars_dice::{Action, Bid, LiarsDice, State};

/// The first seat has five ones. The second has `second` as its first die, and four ones.
fn table(second: u8) -> State {
    let mut secret = [0; 32];
    secret[15] = second - 1;
    LiarsDice
        .create_game(&NewGame::new("table", ["A", "B"], secret))
        .unwrap()
}

fn bid(count: usize, face: u8) -> Action {
    Action::Bid(Bid { count, face })
}

#[test]
fn a_true_bid_beats_the_call_and_a_false_one_loses_to_it() {
    for (count, winner) in [(9, 0), (10, 1)] {
        let mut state = table(6);
        LiarsDice
            .apply_action(&mut state, "p1", bid(count, 1))
            .unwrap();
        LiarsDice
            .apply_action(&mut state, "p2", Action::Call)
            .unwrap();
        assert_eq!(LiarsDice.reveal(&state).unwrap().winner, Some(winner));
        assert_eq!(LiarsDice.moves_of(&state)[1].player_id, "p2");
    }
}

#[test]
fn a_move_must_raise_the_bid_and_come_in_turn() {
    let mut state = table(6);
    let mut act = |player, action| LiarsDice.apply_action(&mut state, player, action).is_ok();
    assert!(!act("p1", Action::Call) && !act("p2", bid(1, 1)) && !act("p1", bid(11, 1)));
    assert!(act("p1", bid(2, 3)));
    assert!(!act("p2", bid(2, 3)) && !act("p2", bid(1, 6)) && act("p2", bid(2, 4)));
}

#[test]
fn only_their_owner_can_tell_two_rolls_apart() {
    let view = |second, viewer| LiarsDice.view_for(&table(second), viewer);
    assert_eq!(view(2, &["p1"]), view(3, &["p1"]));
    assert_eq!(view(2, &[]), view(3, &[]));
    assert_ne!(view(2, &["p2"]), view(3, &["p2"]));
    assert!(LiarsDice.reveal(&table(2)).is_err());
}
