//! R19 to R21: winning the match, and what is told afterwards.

use dominoes_engine::*;

use crate::table::*;

fn from_scores(options: &str, scores: [u32; 2], moves: &str) -> Match {
    let mut game = setup(plain(2, options), CAPICUA)
        .scores(scores)
        .start()
        .unwrap();
    play(&mut game, moves);
    game
}

#[test]
fn r19_reaching_the_target_in_play_ends_the_match_with_nothing_shown() {
    // 4-3 leaves 12 and 3.
    let game = from_scores("ends=fives finish=at-once", [0, 190], "6-6 6-5R 5-4R 4-3R");
    let view = game.view(SeatSet::NONE);
    assert_eq!(
        (view.status, &view.winner_ids, view.active_player_id),
        (Status::Ended, &vec![P2], None)
    );
    let result = &view.results[0];
    assert_eq!(
        (result.outcome, result.winner_id, result.award),
        (Outcome::Target, None, None)
    );
    assert_eq!(result.showdown, []);
    assert!(view.players.iter().all(|player| player.hand.is_none()));
}

#[test]
fn r19_a_pass_bonus_can_win_at_once() {
    let hands = "6-6 6-1 5-5 4-4 3-3 | 1-0 2-0 3-0 4-0 5-0";
    let setup = setup(plain(2, "opening-pass=25 finish=at-once"), hands);
    let mut game = setup.scores([175, 199]).start().unwrap();
    play(&mut game, "6-6 pass");
    assert_eq!(
        (game.winner(), game.results()[0].outcome),
        (Side::new(0), Outcome::Target)
    );
}

#[test]
fn r20_the_highest_score_wins_when_the_hand_ends_and_level_plays_on() {
    // Seat 1 scores 15 in play; seat 0 goes out for 10, and 25 for the capicúa.
    let ended = |scores| {
        let game = from_scores("ends=fives capicua=25", scores, CAPICUA_MOVES);
        (game.scores().to_vec(), game.winner())
    };
    assert_eq!(
        from_scores("ends=fives", [0, 190], "6-6 6-5R 5-4R 4-3R").winner(),
        None
    );
    assert_eq!(ended([171, 190]), (vec![206, 205], Side::new(0)));
    assert_eq!(ended([169, 190]), (vec![204, 205], Side::new(1)));
    assert_eq!(ended([170, 190]), (vec![205, 205], None));
    assert_eq!(ended([165, 0]), (vec![200, 15], Side::new(0)));
    assert_eq!(ended([164, 0]), (vec![199, 15], None));
}

#[test]
fn r21_the_secret_and_the_record_wait_for_the_end_and_are_in_no_view() {
    let setup = Setup::new(rules(Style::Dominican, 4, "showdown=totals"), secret(3));
    let game = setup.clone().start().unwrap();
    assert_eq!((game.proof(), game.record()), (None, None));

    let ended = finish(game);
    let proof = ended.proof().unwrap();
    assert_eq!(
        (proof.secret, proof.commitment),
        (secret(3), ended.commitment())
    );
    assert_eq!(ended.record().unwrap().hands.len(), ended.results().len());

    let view = ended.view(Seat::ALL.into_iter().collect::<SeatSet>());
    let json = serde_json::to_string(&view).unwrap();
    let printed = format!(
        "{json} {view:?} {ended:?} {setup:?} {proof:?} {:?}",
        ended.record()
    );
    assert!(!printed.contains("a5a5a5") && !printed.contains("165, 165"));
}
