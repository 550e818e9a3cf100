//! Whole hands on every size of felt, checked after each tile.

mod checks;

use dominoes_engine::{Rules, SeatSet, Style};

use super::*;
use crate::line::testing::play;

/// The room for the line among four seats, on screens of 320x568, 390x844, 568x320, 820x1180 and
/// 1280x800.
const FELTS: [(f32, f32); 5] = [
    (304.0, 296.0),
    (374.0, 520.0),
    (440.0, 180.0),
    (776.0, 740.0),
    (900.0, 470.0),
];
const PHONE: (f32, f32) = FELTS[1];

fn layout(rules: &Rules, log: &[LogEntry], felt: Felt, ghosts: &[Action]) -> Layout {
    Layout::new(
        Lanes::new((felt.width, felt.height), rules),
        &Line::from_log(rules, log),
        log,
        ghosts,
    )
}

/// Every tile that could come next at an open end, whoever holds it.
fn next_plays(rules: &Rules, line: &Line) -> Vec<Action> {
    let mut unplayed = rules.set().tiles();
    line.tiles().for_each(|tile| unplayed.remove(tile));
    let fitting = |end: dominoes_engine::End| {
        let tiles = unplayed.iter().filter(move |tile| tile.has(end.number));
        tiles.map(move |tile| Action::Play {
            tile,
            arm: Some(end.arm),
        })
    };
    line.ends.iter().copied().flat_map(fitting).collect()
}

/// Checks a hand after each of its tiles, and gives the camera each time.
fn check(rules: &Rules, log: &[LogEntry], felt: Felt) -> Vec<Camera> {
    let mut cameras = Vec::new();
    let mut before = Vec::new();
    let lanes = Lanes::new((felt.width, felt.height), rules);
    for done in (1..=log.len()).filter(|&done| log[done - 1].action.tile().is_some()) {
        let log = &log[..done];
        let line = Line::from_log(rules, log);
        let mut next = next_plays(rules, &line);
        // Exactly two would be drawn apart, as moves that are compared.
        next.push(Action::Pass);
        next.push(Action::Pass);
        let layout = Layout::new(lanes, &line, log, &next);
        let camera = layout.camera(felt);
        let has_room = |(action, ghost): (&Action, &Option<PlacedTile>)| {
            let (Some((_, arm)), &Some(ghost)) = (play_of(action), ghost) else {
                assert_eq!(*action, Action::Pass);
                return Ok(());
            };
            let on = layout
                .ends
                .iter()
                .find(|end| Some(end.arm) == arm)
                .unwrap()
                .on;
            let on = *layout
                .tiles
                .iter()
                .find(|placed| placed.tile == on)
                .unwrap();
            checks::join(on, ghost).and(checks::apart(ghost, &layout.tiles, Some(on)))
        };
        let checked = checks::tiles(&line, &layout)
            .and(next.iter().zip(&layout.ghosts).try_for_each(has_room))
            .and(checks::camera(camera, felt, &layout));
        let moves = || Vec::from_iter(log.iter().map(|entry| entry.action.to_string())).join(" ");
        assert_eq!(checked, Ok(()), "{felt:?} {}", moves());
        assert_eq!(
            layout.tiles[..before.len()],
            before,
            "a tile moved: {}",
            moves()
        );
        before = layout.tiles;
        cameras.push(camera);
    }
    cameras
}

/// Rules that allow any moves, and the log of these.
fn hand(moves: &str, spinner: &str) -> (Rules, Vec<LogEntry>) {
    let rules = Rules::new(Style::Cuban, 4, [("spinner", spinner)]).unwrap();
    let entry = |text: &str| {
        let mut json = serde_json::to_value(text.parse::<Action>().unwrap()).unwrap();
        (json["seq"], json["hand"], json["playerId"]) = (1.into(), 0.into(), "p1".into());
        serde_json::from_value::<LogEntry>(json).unwrap()
    };
    (rules, moves.split_whitespace().map(entry).collect())
}

fn check_everywhere((rules, log): (Rules, Vec<LogEntry>)) {
    for size in FELTS {
        assert_eq!(check(&rules, &log, Felt::new(size, false)).len(), log.len());
    }
}

/// The logs of so many hands, played at random.
fn random_hands(rules: Rules, count: usize) -> Vec<Vec<LogEntry>> {
    let mut hands = Vec::new();
    for seed in 0.. {
        play(rules, seed, |game| {
            if let Some(end) = game
                .results()
                .last()
                .filter(|result| result.seq == game.version())
            {
                let log = game.view(SeatSet::NONE).log.into_iter();
                hands.push(log.filter(|entry| entry.hand == end.hand).collect());
            }
        });
        if hands.len() >= count {
            break;
        }
    }
    hands.truncate(count);
    hands
}

/// The moves that take an arm through these numbers in turn.
fn run(numbers: &str, arm: char) -> String {
    let pairs = numbers.as_bytes().windows(2);
    pairs
        .map(|pair| format!(" {}-{}{arm}", pair[0] as char, pair[1] as char))
        .collect()
}

#[test]
fn every_tile_of_every_style_lies_right_on_every_felt_and_stays_there() {
    let nines_with_spinner = [("spinner", "on"), ("stock", "draw")];
    let nines_with_spinner = Rules::new(Style::Cuban, 4, nines_with_spinner).unwrap();
    let styles = Style::ALL.iter().map(|&style| (style.into(), 40));
    for (rules, count) in styles.chain([(nines_with_spinner, 200)]) {
        for (index, log) in random_hands(rules, count).iter().enumerate() {
            for size in FELTS {
                check(&rules, log, Felt::new(size, index % 4 == 0));
            }
        }
    }
}

#[test]
fn one_long_arm_with_a_double_at_every_place_in_turn() {
    let numbers = "012345678913579246802581470369";
    for (place, number) in numbers.char_indices() {
        let doubled = format!("{}{number}{}", &numbers[..place], &numbers[place..]);
        let moves = format!("9-0{}", run(&doubled, 'R'));
        check_everywhere(hand(&moves, "off"));
        // With the spinner on, that double is the spinner, however late it comes.
        check_everywhere(hand(&moves, "on"));
    }
}

#[test]
fn four_arms_of_which_each_in_turn_is_long_and_full_of_doubles() {
    let tables = [
        ["90011223344", "95566778802", "91357036148", "92468371582"],
        ["90011223344556677880246813570", "914", "926", "938"],
        ["901122334455667788024681357", "914", "926", "938"],
        ["90123344556677880246813570", "914", "926", "938"],
    ];
    for mut arms in tables {
        for _ in Arm::ALL {
            let moves = arms
                .iter()
                .zip("LRUD".chars())
                .map(|(numbers, arm)| run(numbers, arm));
            check_everywhere(hand(&format!("9-9{}", String::from_iter(moves)), "on"));
            arms.rotate_left(1);
        }
    }
}

#[test]
fn a_run_of_doubles_towards_another_arm_stays_clear_of_it_wherever_the_run_begins() {
    let plain = "90246813570";
    let doubles = "0112233445566778";
    for arms in ["LRUD", "RLDU", "UDLR"].map(|order| Vec::from_iter(order.chars())) {
        for length in 2..=plain.len() {
            // The doubles go on from whichever number the plain tiles end in.
            let from = doubles.rfind(&plain[length - 1..length]).unwrap();
            let mut moves = [
                run("9147", arms[1]),
                run("9258", arms[2]),
                run("936", arms[3]),
            ];
            let long = run(&plain[..length], arms[0]) + &run(&doubles[from..], arms[0]);
            moves.sort_by_key(|moves| moves.ends_with(['U', 'D']));
            let sides_first = if "LR".contains(arms[0]) {
                long + &moves.concat()
            } else {
                moves.concat() + &long
            };
            check_everywhere(hand(&format!("9-9{sides_first}"), "on"));
        }
    }
}

#[test]
fn lanes_run_along_the_long_side_are_evenly_spaced_and_the_two_ends_wind_apart() {
    let arms = run("90123456780246", 'R') + &run("9135792581470369", 'L');
    let (rules, log) = hand(&format!("9-9{arms}"), "off");
    let layout = layout(&rules, &log, Felt::new(PHONE, false), &[]);
    let lanes = |tiles: &[PlacedTile]| {
        let mut lanes = Vec::from_iter(
            tiles
                .iter()
                .filter(|placed| placed.axis.x == 0)
                .map(|placed| placed.centre.x),
        );
        lanes.dedup();
        lanes
    };
    assert_eq!(lanes(&layout.tiles[1..14]), [0, -6]);
    assert_eq!(lanes(&layout.tiles[14..]), [0, 6, 12]);
}

#[test]
fn a_spinners_arms_turn_the_same_way_but_for_the_last() {
    let mut arms = [
        ("9012345", 'L'),
        ("9135702", 'R'),
        ("92468", 'U'),
        ("93614", 'D'),
    ];
    for _ in 0..2 {
        let (rules, log) = hand(
            &format!(
                "9-9{}",
                arms.map(|(numbers, arm)| run(numbers, arm)).concat()
            ),
            "on",
        );
        let felt = Felt::new(FELTS[3], false);
        let line = Line::from_log(&rules, &log);
        let layout = layout(&rules, &log, felt, &[]);
        let centre = |tile| {
            layout
                .tiles
                .iter()
                .find(|placed| placed.tile == tile)
                .unwrap()
                .centre
        };
        let turn = |arm: Arm| {
            let centres = Vec::from_iter(line.arm(arm).iter().map(|laid| centre(laid.tile)));
            let (first, last) = (centres[0], centres[centres.len() - 1]);
            (first.x * last.y - first.y * last.x).signum()
        };
        let last = arms[3].1.to_string();
        assert_eq!(
            Arm::ALL.map(turn),
            Arm::ALL.map(|arm| i32::from(arm.letter() != last))
        );
        arms.swap(2, 3);
    }
}

#[test]
fn the_camera_leans_from_the_middle_of_the_line_towards_its_spinner() {
    let (rules, log) = hand("2-1 1-3R 3-4R 4-4R 4-5R", "on");
    let felt = Felt::new(PHONE, false);
    let layout = layout(&rules, &log, felt, &[]);
    let camera = layout.camera(felt);
    let whole = layout.whole();
    let middle = Point {
        x: 0,
        y: (whole.top + whole.bottom) / 2,
    };
    let [middle, spinner] = [middle, layout.tiles[3].centre].map(|point| camera.pixels(point).1);
    assert!(middle < 0.0 && spinner > 0.0, "{camera:?} {whole:?}");
}

#[test]
fn a_felt_that_is_hidden_still_gets_a_layout() {
    let rules = Style::AllFives.into();
    let log = &random_hands(rules, 1)[0];
    let felt = Felt::new((0.0, 0.0), false);
    let layout = layout(&rules, log, felt, &[]);
    assert_eq!(checks::tiles(&Line::from_log(&rules, log), &layout), Ok(()));
    assert_eq!(layout.camera(felt).tile, felt.min_tile);
}

#[test]
fn the_camera_never_zooms_in_moves_for_few_tiles_and_keeps_big_tiles_bigger() {
    let rules = Style::Dominican.into();
    let mut moves = 0;
    let mut tiles = 0;
    for log in random_hands(rules, 20) {
        let [usual, big] = [false, true].map(|big| check(&rules, &log, Felt::new(PHONE, big)));
        assert!(usual.is_sorted_by(|one, next| one.tile >= next.tile));
        assert!(big[0].tile > usual[0].tile && big.iter().all(|camera| camera.tile > 24.0));
        moves += usual.windows(2).filter(|pair| pair[0] != pair[1]).count();
        tiles += usual.len();
    }
    assert!(moves * 4 < tiles, "{moves} of {tiles}");
}

#[test]
fn a_line_that_does_not_fit_can_be_dragged_to_any_tile_and_pinched_until_it_does() {
    let rules = Style::Cuban.into();
    let log = &random_hands(rules, 1)[0];
    let felt = Felt::new(FELTS[0], false);
    let layout = layout(&rules, log, felt, &[]);
    let camera = layout.camera(felt);
    let whole = layout.whole();
    let middle = (0.0, 0.0);
    assert!(!camera.shows(felt, whole));
    for &tile in &layout.tiles {
        let dragged = camera.moved(felt, whole, (camera.pixels(tile.centre), middle), 1.0);
        assert!(checks::is_in_view(dragged, felt, tile) && dragged.tile == camera.tile);
    }
    let flung = camera.moved(felt, whole, (middle, (9000.0, 0.0)), 1.0);
    assert!(
        layout
            .tiles
            .iter()
            .any(|&placed| checks::is_in_view(flung, felt, placed))
    );
    let pinched = camera.moved(felt, whole, (middle, middle), 0.01);
    assert!(pinched.shows(felt, whole) && pinched.tile == felt.fit(whole, 0.0));
}

#[test]
fn two_compared_moves_cover_nothing_and_are_in_view_with_a_tile_that_is_lit() {
    let felt = Felt::new(FELTS[0], false);
    for rules in [Style::Dominican, Style::AllFives].map(Rules::from) {
        for log in random_hands(rules, 6)
            .iter()
            .flat_map(|hand| (1..hand.len()).map(|done| &hand[..done]))
        {
            for pair in next_plays(&rules, &Line::from_log(&rules, log)).windows(2) {
                let layout = layout(&rules, log, felt, pair);
                let [played, best] = [0, 1].map(|index| layout.ghosts[index].unwrap());
                let covers =
                    |ghost: PlacedTile, tile: &PlacedTile| tile.rect().gap(ghost.rect()) < 0;
                assert!(!covers(played, &best), "{pair:?}");
                assert!(
                    !layout
                        .tiles
                        .iter()
                        .any(|placed| covers(played, placed) || covers(best, placed))
                );
                let lead = layout.tiles[0];
                let camera = layout.camera_on(felt, [layout.tiles[0].tile].into_iter().collect());
                assert!(
                    [played, best, lead]
                        .into_iter()
                        .all(|placed| checks::is_in_view(camera, felt, placed))
                );
            }
        }
    }
}

#[test]
fn the_checks_notice_a_tile_out_of_place() {
    let (rules, log) = hand("6-6 6-3R 3-3R 3-1R", "off");
    let line = Line::from_log(&rules, &log);
    let felt = Felt::new(PHONE, false);
    type Spoil = fn(&mut [PlacedTile]);
    let checked = |spoil: Spoil| {
        let mut layout = layout(&rules, &log, felt, &[]);
        spoil(&mut layout.tiles);
        checks::tiles(&line, &layout).and(checks::camera(layout.camera(felt), felt, &layout))
    };
    assert_eq!(checked(|_| ()), Ok(()));
    let faults: [(Spoil, &str); 4] = [
        (|tiles| tiles[3].centre.y += 1, "not joined"),
        (|tiles| tiles[3].axis = tiles[3].axis * -1, "wrongly"),
        (|tiles| tiles[3].centre.x += 1, "not crosswise"),
        (
            |tiles| tiles.iter_mut().for_each(|placed| placed.centre.x += 40),
            "out of view",
        ),
    ];
    for (spoil, fault) in faults {
        assert!(checked(spoil).unwrap_err().contains(fault), "{fault}");
    }
}
