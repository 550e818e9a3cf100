//! R36, R37 and R40: what one hand does to the next.

use dominoes_engine::*;

use crate::table::*;

/// Hands that seat 0 led, each won for 1 by the seat given, or by nobody (`-`).
fn after(options: &str, start: [u32; 2], hands: &str) -> Standing {
    let rules = rules(Style::Jamaican, 4, options);
    let mut standing = Standing::new(&rules, &start);
    for hand in hands.chars() {
        let winner = hand.to_digit(10).map(|seat| Seat::ALL[seat as usize]);
        if let Some(seat) = winner {
            standing.add(rules.side_of(seat), standing.stake());
        }
        standing.end_hand(&rules, P1, winner);
    }
    standing
}

#[test]
fn r5_after_a_tie_the_same_seat_can_lead_again_but_not_under_rotate() {
    assert_eq!(after("tie-lead=same", [0, 0], "-").next_leader(), Some(P1));
    assert_eq!(
        after("tie-lead=same next-lead=rotate", [0, 0], "-").next_leader(),
        Some(P2)
    );
}

#[test]
fn r36_ties_double_or_raise_the_stake_and_a_win_spends_it() {
    let stakes = |rule| {
        ["", "-", "--", "--0", "--0-"]
            .map(|hands| after(&format!("tie-stake={rule}"), [0, 0], hands).stake())
    };
    assert_eq!(stakes("off"), [1; 5]);
    assert_eq!(stakes("double"), [1, 2, 2, 1, 2]);
    assert_eq!(stakes("rising"), [1, 2, 3, 1, 2]);
}

#[test]
fn r36_the_stake_multiplies_the_whole_award_and_is_in_the_view() {
    let rules = block_rules("tie-stake=double tie-lead=same hand-bonus=every-hand target=999");
    let deals = [[25, 25, 30, 31], [20, 31, 30, 31]].map(|pips| block_deal(rules, P1, pips));
    let mut game = Setup::new(rules, secret(0)).deals(deals).start().unwrap();
    play(&mut game, "9-9 9-8R");
    let stakes: Vec<u32> = game.view(P1).deals.iter().map(|deal| deal.stake).collect();
    assert_eq!(stakes, [1, 2]);
    play(&mut game, "9-9 9-8R");
    assert_eq!(game.scores()[0], (92 + 75) * 2);
}

#[test]
fn r37_once_every_side_has_scored_all_are_wiped_and_the_first_lead_rule_opens() {
    let wiped = after("", [5, 0], "1");
    assert_eq!((wiped.scores(), wiped.next_leader()), (&[0, 0][..], None));
    assert_eq!(
        after("next-lead=rotate", [5, 0], "1").next_leader(),
        Some(P2)
    );
    assert_eq!(after("", [5, 0], "2").winner(), Side::new(0));
    // A sixth point does not save a side that has let the other score.
    assert_eq!(after("", [5, 1], "0").winner(), None);
    let tied = after("tie-lead=same tie-stake=rising", [2, 1], "-");
    assert_eq!(
        (tied.scores(), tied.next_leader(), tied.stake()),
        (&[0, 0][..], None, 2)
    );
}

#[test]
fn r37_a_result_reports_the_award_and_the_scores_that_were_wiped() {
    let rules = plain(2, "hand-value=one reset=all-scored target=6");
    let mut game = setup(rules, CAPICUA).scores([0, 5]).start().unwrap();
    play(&mut game, CAPICUA_MOVES);
    let HandResult {
        gains,
        before_reset,
        scores,
        ..
    } = game.results()[0].clone();
    assert_eq!(
        (gains, before_reset, scores),
        (vec![1, 0], Some(vec![1, 5]), vec![0, 0])
    );
}

#[test]
fn r37_a_side_that_wins_in_play_is_not_wiped() {
    let rules = plain(
        2,
        "tiles=3 reset=all-scored target=6 finish=at-once opening-pass=25",
    );
    let mut game = setup(rules, "6-6 6-4 5-4 | 1-0 2-0 2-1")
        .scores([0, 5])
        .start()
        .unwrap();
    play(&mut game, "6-6 pass");
    assert_eq!((game.scores(), game.winner()), (&[25, 5][..], Side::new(0)));
}

#[test]
fn r37_one_all_plays_for_two_through_any_ties() {
    let stake =
        |options: &str, hands| after(&format!("reset=one-all {options}"), [0, 0], hands).stake();
    assert_eq!(
        ["01", "01--", "010", "001"].map(|hands| stake("", hands)),
        [2, 2, 1, 1]
    );
    assert_eq!(
        ["01-", "01--"].map(|hands| stake("tie-stake=rising", hands)),
        [2, 3]
    );
}

#[test]
fn r37_the_losers_of_a_hand_go_back_to_zero_and_the_winner_leads() {
    let lost = after("reset=losers", [3, 0], "-3");
    assert_eq!((lost.scores(), lost.next_leader()), (&[0, 1][..], Some(P4)));
    assert_eq!(after("reset=losers", [3, 0], "-").scores(), [3, 0]);
}

#[test]
fn r40_from_the_500th_hand_the_side_on_top_wins_unless_pips_are_counted() {
    let winner =
        |options, ties: usize, last| after(options, [0, 0], &("-".repeat(ties) + last)).winner();
    assert_eq!(winner("", 498, "1"), None);
    assert_eq!(winner("", 498, "1-"), Side::new(1));
    assert_eq!(winner("", 498, "10"), None);
    assert_eq!(winner("", 498, "100"), Side::new(0));
    assert_eq!(winner("hand-value=pips", 499, "1"), None);
}
