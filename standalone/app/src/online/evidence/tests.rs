//! A server that cheats in each way we know of, against a browser that follows it.

mod discarded;
mod lies;
mod scene;
mod stored;
mod trains;

use dominoes_engine::{Action, Match, Record, Seal, Seat, Secret, Setup, Style, Tile, View};

use dominoes_protocol::{ClientMessage, Update};

use self::scene::{P1, Scene, over_the_wire, play_out};
use super::*;
use crate::game::Game;
use crate::history::Finished;
use crate::online::watched_deal::PlayerAction;

#[test]
fn an_honest_server_passes_in_every_style_and_again_in_the_rematch() {
    for &style in Style::ALL {
        let mut scene = Scene::new(style);
        let mut given = Vec::new();
        for number in 1..=2 {
            scene.room.match_number = number;
            scene.shuffle(number as u8);
            given.push(scene.contributions[0].clone());
            assert_eq!(scene.verdict_on(scene.deal()), Verdict::Fair, "{style}");
        }
        assert_ne!(given[0], given[1]);
    }
}

#[test]
fn an_honest_server_passes_though_views_are_missed_repeated_or_late() {
    let mut scene = Scene::shuffled();
    let first = scene.deal();
    let record = play_out(first.clone(), <[_]>::first, |game| {
        if game.version() % 70 < 2 {
            scene.show(game);
            scene.show(game);
            scene.show(&first);
        }
    });
    assert_eq!(scene.verdict(&record), Verdict::Fair);
}

#[test]
fn a_value_tried_in_any_slot_after_the_browser_has_opened_fails() {
    // The browser's own, an accomplice's, a bot's, and one more than there are seats.
    for slot in [0, 1, 2, 4] {
        let mut scene = Scene::shuffled();
        scene.contributions.resize(4.max(slot + 1), String::new());
        let doubles = |game: Match| {
            let hand = game.round().hand(P1);
            hand.iter().filter(|tile: &Tile| tile.is_double()).count()
        };
        for attempt in 0.. {
            scene.contributions[slot] = format!("try{attempt}");
            if doubles(scene.deal()) >= 4 {
                break;
            }
        }
        assert_eq!(scene.verdict_on(scene.deal()), Verdict::Failed, "{slot}");
    }
}

#[test]
fn contributions_that_are_dropped_or_put_in_another_order_fail() {
    let cheats: [fn(&mut Vec<String>); 3] = [
        |given| given[1].clear(),
        |given| given.swap(0, 2),
        |given| given.truncate(2),
    ];
    for cheat in cheats {
        let mut scene = Scene::shuffled();
        cheat(&mut scene.contributions);
        assert_eq!(scene.verdict_on(scene.deal()), Verdict::Failed);
    }
}

#[test]
fn seals_that_change_after_the_browser_has_opened_fail() {
    let mut scene = Scene::shuffled();
    scene.contributions[2] = "picked".into();
    let seals = scene
        .contributions
        .iter()
        .map(|given| Seal::of_given(given));
    scene.show_seals(seals.collect());
    assert_eq!(scene.verdict_on(scene.deal()), Verdict::Failed);
}

#[test]
fn the_browser_opens_only_to_a_slot_for_each_seat_with_its_own_in_place() {
    let cheats: [fn(&mut Vec<Option<Seal>>); 3] = [
        |seals| seals.truncate(2),
        |seals| seals[0] = None,
        |seals| seals.swap(0, 1),
    ];
    for cheat in cheats {
        let mut scene = Scene::new(Style::Dominican);
        let mut seals = scene.commit(1);
        cheat(&mut seals);
        assert!(!scene.show_seals(seals));
        assert_eq!(scene.verdict_on(scene.deal()), Verdict::Unproven);
    }
}

#[test]
fn a_deal_that_the_browser_had_no_part_in_is_never_called_fair() {
    for seat in [None, Some(P1)] {
        let mut scene = Scene::new(Style::Dominican);
        scene.room.commitment = Some(scene.deal().commitment());
        scene.seat = seat;
        assert_eq!(scene.verdict_on(scene.deal()), Verdict::Unproven);
    }
}

#[test]
fn a_player_who_is_moved_to_a_better_seat_is_not_told_fair() {
    let mut scene = Scene::shuffled();
    scene.seat = Some(Seat::ALL[2]);
    assert_eq!(scene.verdict_on(scene.deal()), Verdict::Unproven);
}

#[test]
fn a_fresh_secret_before_the_browser_has_opened_gives_the_server_nothing() {
    let mut scene = Scene::new(Style::Dominican);
    scene.commit(1);
    scene.shuffle(2);
    assert_eq!(scene.verdict_on(scene.deal()), Verdict::Fair);
}

#[test]
fn another_secret_other_rules_a_head_start_or_stated_tiles_fail() {
    let cheats: [fn(&mut Scene) -> Setup; 4] = [
        |scene| {
            Setup::new(scene.room.rules, Secret::new([9; 32])).contributions(&scene.contributions)
        },
        |scene| {
            Setup::new(Style::Dominican.into(), scene.secret).contributions(&scene.contributions)
        },
        |scene| scene.setup().scores([0, 99]),
        |scene| {
            let picked = Match::new(scene.room.rules, Secret::new([9; 32]));
            scene.setup().deals([*picked.round().deal()])
        },
    ];
    for cheat in cheats {
        let mut scene = Scene::shuffled();
        let game = cheat(&mut scene).start().unwrap();
        assert_eq!(scene.verdict_on(game), Verdict::Failed);
    }
}

#[test]
fn one_false_view_fails_though_the_record_is_sound() {
    let lies: [fn(&mut View); 6] = [
        |view| view.scores[1] += 5,
        |view| view.players[1].hand_count += 1,
        |view| view.players[1].passed_on.push(9),
        |view| view.legal_actions.push(Action::Draw),
        |view| view.line.lead = None,
        |view| view.version = u32::MAX,
    ];
    for lie in lies {
        let mut scene = Scene::shuffled();
        let record = play_out(scene.deal(), <[_]>::first, |game| {
            let mut view = game.view(P1);
            if view.version == 9 {
                lie(&mut view);
            }
            scene.show_view(view);
        });
        assert_eq!(scene.verdict(&record), Verdict::Failed);
    }
}

#[test]
fn a_move_that_is_taken_back_fails() {
    let mut scene = Scene::shuffled();
    play_out(scene.deal(), <[_]>::last, |game| {
        if game.results().is_empty() {
            scene.show(game);
        }
    });
    assert_eq!(scene.verdict_on(scene.deal()), Verdict::Failed);
}

#[test]
fn any_record_but_the_match_that_was_seen_fails_and_the_history_keeps_what_was_seen() {
    let forgeries: [fn(&Scene, &mut Record); 5] = [
        |scene, record| *record = play_out(scene.deal(), <[_]>::last, |_| {}),
        |_, record| record.hands.truncate(1),
        |_, record| record.hands.clear(),
        |_, record| record.start = vec![0, 99],
        |_, record| record.names.swap(0, 1),
    ];
    for forge in forgeries {
        let mut scene = Scene::shuffled();
        let seen = scene.play(scene.deal());
        let mut forged = seen.clone();
        forge(&scene, &mut forged);
        let finished = scene.finish(&forged);
        let witness = finished.witness.as_ref().unwrap();
        assert_eq!(witness.check(&forged).verdict(), Verdict::Failed);
        assert_eq!(
            witness.final_score().unwrap().scores,
            seen.replay().unwrap().scores()
        );
        assert_eq!(finished.seen(), Some(seen));
    }
}

#[test]
fn a_record_with_a_false_secret_or_none_leaves_nothing_to_review() {
    for secret in [None, Some(Secret::new([9; 32]))] {
        let mut scene = Scene::shuffled();
        let mut record = scene.play(scene.deal());
        record.secret = secret;
        let finished = scene.finish(&record);
        assert_eq!(finished.seen(), None);
        assert_eq!(
            finished.witness.unwrap().check(&record).verdict(),
            Verdict::Failed
        );
    }
}

#[test]
fn a_tab_that_has_fallen_behind_is_told_from_a_new_deal() {
    let mut scene = Scene::new(Style::Dominican);
    let lobby = scene.room.clone();
    scene.shuffle(1);
    let first = scene.room.clone();
    scene.shuffle(2);
    let saved = &scene.saved;
    let [lobby, first, second]: [RoomInfo; 3] = over_the_wire(&[lobby, first, scene.room.clone()]);
    let second = &second;
    for behind in [&lobby, &first] {
        assert!(saved.may_have_newer_deal_than(behind, None));
        assert!(saved.may_have_newer_deal_than(behind, first.commitment));
        assert!(!saved.may_have_newer_deal_than(second, behind.commitment));
        // It is the server that has gone there, if this tab had seen the latest.
        assert!(!saved.may_have_newer_deal_than(behind, second.commitment));
    }
}

#[test]
fn a_better_seat_is_noticed_though_its_views_list_no_dealt_tiles() {
    let mut scene = Scene::shuffled();
    let record = play_out(scene.deal(), <[_]>::first, |game| {
        let mut view = game.view(Seat::ALL[2]);
        view.deals.iter_mut().for_each(|deal| deal.own.clear());
        scene.show_view(view);
    });
    assert_ne!(scene.verdict(&record), Verdict::Fair);
}

#[test]
fn a_room_from_a_backup_never_gives_a_contribution_that_the_server_has_had() {
    let mut first_tab = Scene::new(Style::Dominican);
    let (mut second_tab, mut restored) = (first_tab.clone(), first_tab.clone());
    restored.salt = "another browser's".into();
    for scene in [&mut first_tab, &mut second_tab, &mut restored] {
        scene.shuffle(1);
    }
    assert_eq!(first_tab.contributions, second_tab.contributions);
    assert_ne!(first_tab.contributions, restored.contributions);
}
