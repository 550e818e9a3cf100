//! What the engine tells a screen, so that no screen has to state a rule again.

use dominoes_engine::*;

use crate::table::*;

fn steps(options: &str) -> Vec<AwardStep> {
    let game = played(plain(2, options), CAPICUA, CAPICUA_MOVES);
    let result = &game.results()[0];
    let steps = result.award.unwrap().steps(game.rules(), result.outcome);
    steps.collect()
}

#[test]
fn r14_an_awards_steps_leave_out_whatever_changes_nothing() {
    assert_eq!(steps("round=5"), [AwardStep::Pips(Pips::Opponents, 10)]);
    assert_eq!(
        steps("pips=all capicua=30 chuchazo=50 hand-bonus=every-hand"),
        [
            AwardStep::Pips(Pips::All, 10),
            AwardStep::Capicua(30),
            AwardStep::HandBonus(100)
        ]
    );
    assert_eq!(
        steps("hand-value=batida"),
        [AwardStep::HandValue(Some(Batida::LaELo), 3)]
    );
}

#[test]
fn r14_an_award_is_rounded_before_its_bonuses_and_staked_after_them() {
    let json = r#"{"opponentPips":30,"ownPips":7,"pips":23,"rounded":25,"capicua":null,
        "chuchazo":50,"handBonus":0,"stake":2,"void":true,"total":0}"#;
    let award: Award = from_json(json).unwrap();
    let rules = plain(2, "block-pips=difference");
    assert_eq!(
        Vec::from_iter(award.steps(&rules, Outcome::Block)),
        [
            AwardStep::Pips(Pips::Difference, 23),
            AwardStep::Rounded(25),
            AwardStep::Chuchazo(50),
            AwardStep::Stake(2),
            AwardStep::Void
        ]
    );
}

#[test]
fn r15_a_last_tile_is_never_both_a_capicua_and_the_double_blank() {
    let flags = |last: LastTile| (last.capicua, last.double_blank);
    let capicua = LastTile::default().with_capicua(true);
    let blank = capicua.with_double_blank(true);
    assert_eq!(flags(capicua), (true, false));
    assert_eq!(flags(blank), (false, true));
    assert_eq!(blank.with_capicua(true), capicua);
    assert_eq!(blank.with_capicua(false), blank);
    assert_eq!(capicua.with_double_blank(false), capicua);
}

fn refusal(seats: usize, options: &str) -> RulesError {
    let options = options
        .split(' ')
        .filter_map(|option| option.split_once('='));
    Rules::new(Style::Dominican, seats, options).unwrap_err()
}

#[test]
fn r23_a_conflict_names_its_two_settings() {
    let cases = [
        (
            "tiles=9",
            [Setting::Tiles, Setting::Set],
            "9 tiles each for 4 players makes 36, and the set has only 28. Open a table with \
             fewer tiles each, or a bigger set.",
        ),
        (
            "out=both",
            [Setting::Out, Setting::HandValue],
            "That choice of “Going out” needs “A hand is worth” to be “One, only for going out”.",
        ),
        (
            "reset=losers",
            [Setting::Reset, Setting::Target],
            "Scores can go back to zero only in a match to 6 or less, and this one is to 200. \
             Change “Play to” or “Back to zero”.",
        ),
        (
            "reset=losers target=6 ends=fives",
            [Setting::Reset, Setting::Ends],
            "Scores cannot go back to zero where the ends score. Change “Scoring the ends” or \
             “Back to zero”.",
        ),
        (
            "set=double-nine tiles=11 hand-value=chip-out out=both",
            [Setting::Tiles, Setting::Out],
            "With double-nine, so few hands would score that the match might never end. Change \
             “Tiles each” or “Going out”.",
        ),
    ];
    for (options, conflict, words) in cases {
        let error = refusal(4, options);
        assert_eq!(error.conflict(), Some(conflict));
        assert_eq!(error.for_players(), words);
        assert!(!error.is_seat_count());
    }
}

#[test]
fn r23_a_wrong_number_of_seats_or_a_bad_value_is_no_conflict() {
    let [five, three] = [5, 3].map(|seats| refusal(seats, ""));
    assert_eq!(
        five.for_players(),
        "Dominoes is for 2 to 4 players, and this table has 5."
    );
    assert_eq!(
        three.for_players(),
        "Partners need 4 players, and this table has 3. Open a table for 4, or leave “Teams” as \
         the style has it."
    );
    assert!(five.is_seat_count() && three.is_seat_count());
    let bad_value = refusal(4, "target=0");
    assert_eq!(bad_value.for_players(), bad_value.to_string());
    assert_eq!(
        [five, three, bad_value].map(|error| error.conflict()),
        [None; 3]
    );
}
