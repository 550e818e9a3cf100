//! A server that cheats in each way we know of, against a browser that follows it.

use dominoes_engine::{Action, Match, Rules, Seal, SeatSet, Secret, Setup, Style, Tile, View};
use dominoes_protocol::{Ticket, You};

use super::*;

const P1: Seat = Seat::ALL[0];

/// One browser, in the first seat, and whatever its server chooses to tell it.
struct Scene {
    visit: Visit,
    room: RoomInfo,
    secret: Secret,
    /// What the other seats give: a second person's, and two bots' nothing.
    contributions: Vec<String>,
    seat: Option<Seat>,
    draws: u32,
}

impl Scene {
    fn new(style: Style) -> Self {
        let target = if Rules::from(style).target() < 100 {
            "3"
        } else {
            "100"
        };
        let rules = Rules::new(style, style.usual_seats(), [("target", target)]).unwrap();
        let ticket = Ticket {
            code: "K7XQ3M".into(),
            token: "token".into(),
            recovery_key: None,
        };
        let room = RoomInfo {
            code: ticket.code.clone(),
            phase: Phase::Lobby,
            rules,
            seats: Vec::new(),
            spectators: Vec::new(),
            teams: Vec::new(),
            host_id: None,
            match_number: 1,
            commitment: None,
            seals: None,
            withheld: Vec::new(),
            history: Vec::new(),
            table: Default::default(),
            absent: Vec::new(),
            queue: Vec::new(),
            owner_id: None,
            paused: false,
            turn: None,
            stints: Vec::new(),
            notices: Vec::new(),
        };
        Self {
            visit: Visit::new(ticket, "random0".into()),
            room,
            secret: Secret::new([0; 32]),
            contributions: Vec::new(),
            seat: Some(P1),
            draws: 0,
        }
    }

    /// A Dominican table whose shuffle has been made honestly.
    fn shuffled() -> Self {
        let mut scene = Self::new(Style::Dominican);
        scene.shuffle(1);
        scene
    }

    fn send(&mut self, duty: Option<Duty>, view: Option<View>) -> Option<ClientMessage> {
        let (id, seat, room) = (1, self.seat, self.room.clone());
        let you = You {
            id,
            seat,
            duty,
            lacks_recovery_key: false,
            recovery_key_number: 0,
        };
        let update = Update {
            room,
            you,
            view,
            reveal: None,
            countdown: None,
        };
        self.draws += 1;
        let fresh = Fresh {
            contribution: format!("random{}", self.draws),
            history_id: self.draws.to_string(),
        };
        let answer = self.visit.observe(&update, fresh);
        // Any update may be the last before a reload.
        self.visit = serde_json::from_str(&serde_json::to_string(&self.visit).unwrap()).unwrap();
        answer
    }

    /// Commits to a secret, and gives the seals as they honestly stand once the browser has sealed.
    fn commit(&mut self, secret: u8) -> Vec<Option<Seal>> {
        self.secret = Secret::new([secret; 32]);
        self.room.commitment = Some(Commitment::new(self.secret, &self.room.rules));
        (self.room.phase, self.room.seals) = (Phase::Dealing, None);
        self.contributions = vec![String::new(); self.room.rules.seat_count()];
        self.contributions[1] = "theirs".into();
        let Some(ClientMessage::Seal { seal, .. }) = self.send(Some(Duty::Contribute), None) else {
            panic!("the browser seals first");
        };
        let others = self.contributions[1..].iter().map(|it| Seal::of_given(it));
        [Some(seal)].into_iter().chain(others).collect()
    }

    /// Shows `seals`, and tells whether the browser then gave its contribution.
    fn show_seals(&mut self, seals: Vec<Option<Seal>>) -> bool {
        self.room.seals = Some(seals);
        let answer = self.send(Some(Duty::Contribute), None);
        let Some(ClientMessage::Contribute { randomness, .. }) = answer else {
            return false;
        };
        self.contributions[0] = randomness;
        true
    }

    fn shuffle(&mut self, secret: u8) {
        let seals = self.commit(secret);
        assert!(self.show_seals(seals));
    }

    fn setup(&self) -> Setup {
        Setup::new(self.room.rules, self.secret).contributions(&self.contributions)
    }

    fn deal(&self) -> Match {
        self.setup().start().unwrap()
    }

    fn show(&mut self, game: &Match) {
        self.show_view(game.view(self.seat.into_iter().collect::<SeatSet>()));
    }

    fn show_view(&mut self, view: View) {
        self.room.seals = None;
        self.room.phase = view
            .active_player_id
            .map_or(Phase::Ended, |_| Phase::Playing);
        self.send(None, Some(view));
    }

    /// Plays `game` out in the player's sight.
    fn play(&mut self, game: Match) -> Record {
        play_out(game, <[_]>::first, |game| self.show(game))
    }

    fn verdict(&mut self, record: &Record) -> Verdict {
        let finished = self.visit.finish(record).unwrap();
        finished.witness.unwrap().check(record).verdict()
    }

    fn verdict_on(&mut self, game: Match) -> Verdict {
        let record = self.play(game);
        self.verdict(&record)
    }
}

type Pick = fn(&[Action]) -> Option<&Action>;

fn play_out(mut game: Match, pick: Pick, mut show: impl FnMut(&Match)) -> Record {
    show(&game);
    while let Some(seat) = game.turn() {
        game.apply(seat, *pick(&game.legal_actions(seat)).unwrap())
            .unwrap();
        show(&game);
    }
    game.record().unwrap()
}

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
    let cheats: [fn(&mut Vec<String>); 3] =
        [|it| it[1].clear(), |it| it.swap(0, 2), |it| it.truncate(2)];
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
    let seals = scene.contributions.iter().map(|it| Seal::of_given(it));
    scene.show_seals(seals.collect());
    assert_eq!(scene.verdict_on(scene.deal()), Verdict::Failed);
}

#[test]
fn the_browser_opens_only_to_a_slot_for_each_seat_with_its_own_in_place() {
    let cheats: [fn(&mut Vec<Option<Seal>>); 3] =
        [|it| it.truncate(2), |it| it[0] = None, |it| it.swap(0, 1)];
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
fn a_deal_that_is_seen_and_thrown_away_taints_the_next_and_only_that() {
    let disguises: [fn(&mut Scene); 5] = [
        |_| {},
        |scene| scene.room.match_number += 1,
        |scene| {
            (scene.room.phase, scene.room.commitment) = (Phase::Lobby, None);
            scene.send(None, None);
        },
        |scene| scene.show(&scene.deal()),
        |scene| {
            let junk = Record::new(scene.room.rules);
            assert_eq!(scene.verdict(&junk), Verdict::Failed);
        },
    ];
    for disguise in disguises {
        let mut scene = Scene::shuffled();
        let first = scene.contributions[0].clone();
        disguise(&mut scene);
        // One that the browser never opened to must not clear the count.
        scene.commit(2);
        scene.shuffle(3);
        assert_ne!(scene.contributions[0], first);
        assert_eq!(scene.verdict_on(scene.deal()), Verdict::Unproven);
        scene.room.match_number += 1;
        scene.shuffle(4);
        assert_eq!(scene.verdict_on(scene.deal()), Verdict::Fair);
    }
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
        let finished = scene.visit.finish(&forged).unwrap();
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
        let finished = scene.visit.finish(&record).unwrap();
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
    let (visit, second) = (&scene.visit, &scene.room);
    for behind in [&lobby, &first] {
        assert!(visit.may_be_ahead_of(behind, None));
        assert!(visit.may_be_ahead_of(behind, first.commitment));
        assert!(!visit.may_be_ahead_of(second, behind.commitment));
        // It is the server that has gone there, if this tab had seen the latest.
        assert!(!visit.may_be_ahead_of(behind, second.commitment));
    }
}

#[test]
fn a_match_that_is_called_off_without_this_players_word_fails_and_taints_the_next() {
    let called_off = MatchResult {
        called_off: true,
        ..MatchResult::default()
    };
    let conceded = MatchResult {
        conceded: vec![Seat::ALL[1]],
        ..MatchResult::default()
    };
    let cases = [
        (&called_off, false, Verdict::Failed, 1),
        (&called_off, true, Verdict::Fair, 0),
        (&conceded, false, Verdict::Fair, 0),
    ];
    for (result, agreed, verdict, discarded) in cases {
        let mut scene = Scene::shuffled();
        let setup = Setup::new(scene.room.rules, scene.secret).contributions(&scene.contributions);
        let game = setup.start().unwrap();
        scene.room.phase = Phase::Playing;
        scene.send(None, Some(game.view(P1)));
        scene.visit.watched.as_mut().unwrap().agreed_to_call_off = agreed;
        scene.visit.observe_result(result, true);
        let finished = scene.visit.finish(&game.stop().1).unwrap();
        let found = finished.witness.unwrap().check(&finished.record).verdict();
        assert_eq!((found, scene.visit.discarded), (verdict, discarded));
    }
}
