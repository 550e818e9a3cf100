//! A stake, a wipe, a hand-over and a skipped seat are each shown, and announced.

use dominoes_client::{Language, Playback, cues};
use dominoes_engine::{Action, Match, Style};

use crate::screen::{ME, Screen, find_position, hand_just_ended};

fn still(game: &Match, playback: Playback) -> Screen {
    Screen::with(game.view(ME), |inputs| inputs.playback = playback)
}

fn announced(game: &Match) -> String {
    cues(&game.view(ME), Language::English, &[])
        .pop()
        .unwrap()
        .announcement
}

fn last_action(game: &Match) -> Option<Action> {
    game.log().last().map(|entry| entry.action)
}

#[test]
fn r36_a_stake_is_on_the_paper_is_said_at_the_deal_and_is_in_the_sum() {
    let dealt = find_position(Style::Haitian, |game| game.round().standing().stake() == 2);
    let screen = still(&dealt, Playback::Still);
    assert_eq!(screen.count("dm-stake"), 1);
    assert!(
        screen
            .html()
            .contains("Stakes up! This hand counts double.")
    );
    let is_staked = |game: &Match| {
        game.results()
            .last()
            .and_then(|result| result.award)
            .is_some_and(|award| award.stake == 2)
    };
    assert!(
        still(
            &find_position(Style::Haitian, is_staked),
            Playback::StillAtResult
        )
        .html()
        .contains("× 2")
    );
}

#[test]
fn r37_a_wipe_and_a_drop_name_the_scores_that_were_lost() {
    let is_reset = |game: &Match| {
        game.results()
            .last()
            .is_some_and(|result| result.before_reset.is_some())
    };
    let told = [
        (Style::Martinique, "Chiré!", "all is wiped: Player 1 "),
        (Style::Haitian, "Back to zero!", "loses the score: "),
    ];
    for (style, cry, why) in told {
        let game = find_position(style, is_reset);
        for text in [
            announced(&game),
            still(&game, Playback::StillAtResult).html(),
        ] {
            assert!(text.contains(cry) && text.contains(why), "{text}");
        }
    }
}

#[test]
fn r30_a_hand_over_is_offered_with_the_lead_and_is_told() {
    let offered = find_position(Style::Jamaican, |game| {
        game.legal_actions(ME).contains(&Action::HandOver)
    });
    // Joining as the hand is dealt shows the last result first.
    let mut view = offered.view(ME);
    view.results.clear();
    assert!(Screen::new(view).html().contains("Let Player 3 lead"));
    let game = find_position(Style::Jamaican, |game| {
        last_action(game) == Some(Action::HandOver)
    });
    assert!(announced(&game).ends_with("handed over the lead."));
    assert_eq!(still(&game, Playback::Still).count("dm-banner"), 1);
}

#[test]
fn r32_a_seat_that_is_out_is_marked_and_each_skip_is_told() {
    let is_skipped = |game: &Match| {
        let last = game.log().last().filter(|_| !hand_just_ended(game));
        last.is_some_and(|last| {
            game.round()
                .hand(game.rules().next_seat(last.player_id))
                .is_empty()
        })
    };
    let game = find_position(Style::FivesAndThrees, is_skipped);
    assert!(announced(&game).ends_with("skipped."));
    assert!(still(&game, Playback::Still).html().contains(">Finished<"));
    let all: Vec<String> = cues(&game.view(ME), Language::English, &[])
        .into_iter()
        .map(|cue| cue.announcement)
        .collect();
    assert!(all.concat().contains("out! Play goes on until"));
}

#[test]
fn r39_a_count_that_would_pass_the_target_is_called() {
    let is_void = |game: &Match| {
        let last = game
            .log()
            .last()
            .filter(|last| last.action.tile().is_some() && last.points() == 0);
        last.is_some() && game.round().ends().points(game.rules()) > 0
    };
    assert!(
        announced(&find_position(Style::FivesAndThrees, is_void))
            .contains("more would miss exactly 61")
    );
}

#[test]
fn hands_won_are_marks_and_fives_and_threes_is_pegged() {
    let marked = still(
        &find_position(Style::Pernambuco, |game| game.scores() == [3, 1]),
        Playback::Still,
    );
    assert_eq!(
        (marked.count("dm-ring"), marked.count("dm-stroke dm-mark")),
        (12, 4)
    );
    let pegged = still(
        &find_position(Style::FivesAndThrees, |game| game.scores()[0] > 20),
        Playback::Still,
    );
    assert_eq!(pegged.count("dm-peg-board"), 2);
}
