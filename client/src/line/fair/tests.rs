use dominoes_engine::{Match, Record, Seat, SeatSet, Secret, Setup, Style};

use super::*;
use crate::base::fair::Verdict;

fn witnessed(style: Style, secret: u8) -> (Witness, Record) {
    let mut game = Match::new(style.into(), Secret::new([secret; 32]));
    let mut witness = Witness::local(game.commitment(), *game.rules());
    while let Some(seat) = game.turn() {
        game.apply(seat, game.legal_actions(seat)[0]).unwrap();
        witness.observe(&game.view(Seat::ALL[0]));
    }
    (witness, game.record().unwrap())
}

#[test]
fn an_honest_match_of_any_style_passes() {
    for &style in Style::ALL {
        let (witness, record) = witnessed(style, 1);
        let findings = witness.check(&record);
        assert_eq!(findings.verdict(), Verdict::Fair, "{style}");
        assert_eq!(findings.hands.len(), record.hands.len());
    }
}

#[test]
fn a_record_that_is_sound_in_itself_fails_if_its_secret_is_another() {
    let (witness, _) = witnessed(Style::Dominican, 1);
    let (_, other) = witnessed(Style::Dominican, 2);
    let findings = witness.check(&other);
    assert!(findings.playable && !findings.committed);
    assert_eq!(findings.verdict(), Verdict::Failed);
    assert!(findings.hands.iter().all(|&(_, same)| !same));
}

#[test]
fn a_draw_that_the_secret_does_not_give_fails() {
    let (mut witness, record) = witnessed(Style::AllFives, 1);
    let hand = witness.hands.iter_mut().find(|hand| !hand.drawn.is_empty());
    let hand = hand.unwrap();
    hand.drawn[0] = hand.dealt[0];
    let findings = witness.check(&record);
    assert!(findings.committed);
    assert_eq!(findings.verdict(), Verdict::Failed);
}

#[test]
fn a_host_that_deals_alone_is_held_to_every_view_of_any_seats_but_never_called_fair() {
    let seats = [Seat::ALL[0], Seat::ALL[2]];
    let mut game = Match::new(Style::Dominican.into(), Secret::new([1; 32]));
    let mut witness = Witness::hosted(game.commitment(), *game.rules());
    while let Some(seat) = game.turn() {
        game.apply(seat, game.legal_actions(seat)[0]).unwrap();
        witness.observe(&game.view(SeatSet::from_iter(seats)));
    }
    let stored = serde_json::to_string(&witness).unwrap();
    let mut witness: Witness = serde_json::from_str(&stored).unwrap();
    let record = game.record().unwrap();
    assert_eq!(witness.check(&record).verdict(), Verdict::Unproven);
    assert_eq!(witness.first_version(), Some(1));

    let mut altered = game.view(SeatSet::from_iter(seats));
    altered.scores[0] += 1;
    witness.observe(&altered);
    assert_eq!(witness.check(&record).verdict(), Verdict::Failed);
}

#[test]
fn a_record_may_stop_early_only_if_the_match_was_seen_to_stop_and_no_sooner() {
    let mut game = Match::new(Style::Cuban.into(), Secret::new([1; 32]));
    let mut witness = Witness::hosted(game.commitment(), *game.rules());
    let (_, too_short) = game.clone().stop();
    game.play(game.round().legal_actions().next().unwrap())
        .unwrap();
    witness.observe(&game.view(Seat::ALL[0]));
    let (_, record) = game.stop();
    assert_eq!(witness.check(&record).verdict(), Verdict::Failed);
    witness.observe_stop();
    assert_eq!(witness.check(&record).verdict(), Verdict::Unproven);
    assert_eq!(witness.seen_record(&record), Some(record));
    assert_eq!(witness.check(&too_short).verdict(), Verdict::Failed);
}

#[test]
fn a_later_view_cannot_rewrite_what_was_seen() {
    let (mut witness, _) = witnessed(Style::Dominican, 1);
    let before = witness.clone();
    let other = Match::new(Style::Dominican.into(), Secret::new([2; 32]));
    witness.observe(&other.view(Seat::ALL[0]));
    assert_eq!(witness, before);
}

#[test]
fn an_unsealed_contribution_proves_no_pick_but_must_not_be_left_out() {
    let mut game = Setup::new(Style::Block.into(), Secret::new([1; 32]))
        .contributions(["ours"])
        .start()
        .unwrap();
    while let Some(seat) = game.turn() {
        game.apply(seat, game.legal_actions(seat)[0]).unwrap();
    }
    let verdict = |contribution: &str| {
        let witness = Witness::remote(game.commitment(), *game.rules(), 0);
        let mut stored = serde_json::json!(witness);
        stored["contribution"] = contribution.into();
        let witness: Witness = serde_json::from_value(stored).unwrap();
        witness.check(&game.record().unwrap()).verdict()
    };
    assert_eq!(verdict("ours"), Verdict::Unproven);
    assert_eq!(verdict("left out"), Verdict::Failed);
}
