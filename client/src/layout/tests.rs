//! Judges a layout by its pixels alone, as a player would.

use dominoes_engine::{Rules, SeatSet, Style};

use super::*;
use crate::testing::play;

/// The room for the line on screens 320, 390, 820 and 1280 pixels wide, and in landscape.
const FELTS: [(f32, f32); 5] = [
    (304.0, 350.0),
    (374.0, 604.0),
    (776.0, 830.0),
    (1232.0, 540.0),
    (444.0, 222.0),
];
const SLACK: f32 = 0.01;

/// A felt with a seat at the top and at each side.
fn felt((width, height): (f32, f32), big_tiles: bool) -> Felt {
    let area = |left, top, width, height| Area {
        left,
        top,
        width,
        height,
    };
    let seats = vec![
        area(width / 2.0 - 78.0, 0.0, 156.0, 47.0),
        area(0.0, (height * 0.28 - 45.0).max(48.0), 60.0, 89.0),
        area(width - 60.0, (height * 0.28 - 45.0).max(48.0), 60.0, 89.0),
    ];
    Felt::new(width, height, seats, big_tiles)
}

/// The centre and number of each half of a tile.
fn halves(placed: &Placed, size: f32) -> [(f32, f32, u8); 2] {
    let (x, y) = (
        placed.axis.0 as f32 * size / 2.0,
        placed.axis.1 as f32 * size / 2.0,
    );
    [
        (placed.x - x, placed.y - y, placed.tile.high()),
        (placed.x + x, placed.y + y, placed.tile.low()),
    ]
}

/// Whether two tiles touch. They must not overlap, and halves that touch must match.
fn touch(one: &Placed, other: &Placed, size: f32) -> Result<bool, String> {
    let mut touching = false;
    for (x, y, number) in halves(one, size) {
        for (other_x, other_y, other_number) in halves(other, size) {
            let gap = (x - other_x).abs().max((y - other_y).abs()) - size;
            let corner_only = (x - other_x).abs().min((y - other_y).abs()) > size - SLACK;
            if gap < -SLACK {
                return Err(format!("{} overlaps {}", one.tile, other.tile));
            }
            if gap < SLACK && !corner_only {
                touching = true;
                if number != other_number {
                    return Err(format!("{} touches {} wrongly", one.tile, other.tile));
                }
            }
        }
    }
    Ok(touching)
}

fn judge(line: &Line, felt: &Felt, layout: &Layout) -> Result<(), String> {
    let (size, tiles) = (layout.tile, &layout.tiles);
    if tiles.len() != line.tiles().count() || layout.openings.len() != line.ends.len() {
        return Err("something is missing".to_owned());
    }
    let squares = tiles
        .iter()
        .flat_map(|placed| halves(placed, size))
        .map(|(x, y, _)| (x, y));
    let outside = |(x, y): (f32, f32)| {
        let (left, top) = (
            x + (felt.width - size) / 2.0,
            y + (felt.height - size) / 2.0,
        );
        let is_under = |it: &Area| {
            let across = (it.left - left - size).max(left - it.left - it.width);
            across.max((it.top - top - size).max(top - it.top - it.height)) < -SLACK
        };
        let is_off =
            x.abs() * 2.0 + size > felt.width + SLACK || y.abs() * 2.0 + size > felt.height + SLACK;
        is_off || felt.furniture.iter().any(is_under)
    };
    if squares
        .clone()
        .chain(layout.openings.iter().map(|at| (at.x, at.y)))
        .any(outside)
    {
        return Err("off the free felt".to_owned());
    }
    for at in &layout.openings {
        if squares
            .clone()
            .any(|(x, y)| (x - at.x).abs().max((y - at.y).abs()) < size - SLACK)
        {
            return Err("an open end is covered".to_owned());
        }
    }
    // If each tile touches exactly one that is listed before it, the line is one piece with no loop.
    for (index, placed) in tiles.iter().enumerate().skip(1) {
        let mut joins = 0;
        for earlier in &tiles[..index] {
            let near = (placed.x - earlier.x)
                .abs()
                .max((placed.y - earlier.y).abs())
                < size * 2.1;
            if near && touch(placed, earlier, size)? {
                joins += 1;
                crosswise(earlier, placed)?;
            }
        }
        if joins != 1 {
            return Err(format!("{} has {joins} joins", placed.tile));
        }
    }
    Ok(())
}

fn crosswise(earlier: &Placed, placed: &Placed) -> Result<(), String> {
    let parallel = earlier.axis.0.abs() == placed.axis.0.abs();
    if placed.tile.is_double() && parallel {
        return Err(format!("{} is not crosswise", placed.tile));
    }
    Ok(())
}

/// Lays the line as it grows through `log`, judges each layout, and gives them.
fn check(rules: &Rules, log: &[LogEntry], felt: &Felt) -> Vec<Layout> {
    let mut setter = Setter::default();
    let laid = (1..=log.len()).filter(|&length| log[length - 1].action.tile().is_some());
    let lay = |length| {
        let line = Line::from_log(rules, &log[..length]);
        let layout = setter.lay_out(felt, (&line, &log[..length]), &[], false);
        assert_eq!(judge(&line, felt, &layout), Ok(()), "{felt:?} {line:?}");
        layout
    };
    laid.map(lay).collect()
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
        assert_eq!(check(&rules, &log, &felt(size, false)).len(), log.len());
    }
}

/// The logs of so many hands, played at random.
fn random_hands(rules: Rules, count: usize) -> Vec<Vec<LogEntry>> {
    let mut hands = Vec::new();
    for seed in 0.. {
        play(rules, seed, |game| {
            if let Some(end) = game.results().last().filter(|it| it.seq == game.version()) {
                let log = game.view(SeatSet::NONE).log.into_iter();
                hands.push(log.filter(|it| it.hand == end.hand).collect());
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
fn every_tile_of_hundreds_of_hands_lies_right() {
    let wild = Rules::new(Style::Cuban, 4, [("spinner", "on"), ("stock", "draw")]).unwrap();
    let styles = [
        Style::Dominican,
        Style::AllFives,
        Style::Muggins,
        Style::Cuban,
    ];
    for rules in styles.map(Rules::from).into_iter().chain([wild]) {
        for (number, log) in random_hands(rules, 60).iter().enumerate() {
            check(&rules, log, &felt(FELTS[number % 5], number % 6 == 0));
        }
    }
}

#[test]
fn one_long_arm_of_forty_double_nine_tiles() {
    let arm = run("9001122334455667788913579246802581470369", 'R');
    for spinner in ["off", "on"] {
        check_everywhere(hand(&format!("9-9{arm}"), spinner));
    }
}

#[test]
fn four_long_arms() {
    let arms = [
        ("90011223344", 'L'),
        ("95566778802", 'R'),
        ("91357036148", 'U'),
        ("92468371582", 'D'),
    ];
    let moves: String = arms
        .into_iter()
        .map(|(numbers, arm)| run(numbers, arm))
        .collect();
    check_everywhere(hand(&format!("9-9{moves}"), "on"));
}

#[test]
fn a_double_at_each_corner_of_any_felt() {
    // Every other tile is a double, so each width puts them at other corners.
    for (lead, spinner) in [("9-0", "on"), ("9-9 9-0R", "off"), ("9-7 7-0R", "off")] {
        let (rules, log) = hand(
            &format!("{lead}{}", run("001122334455667788", 'R')),
            spinner,
        );
        for width in (200..900).step_by(31) {
            check(&rules, &log, &felt((width as f32, 300.0), false));
        }
    }
}

#[test]
fn a_felt_that_is_hidden_or_all_seats_still_gets_a_layout() {
    let (rules, log) = hand("6-6 6-3L 6-2R 6-1U", "on");
    let line = Line::from_log(&rules, &log);
    let layout = Setter::default().lay_out(&felt((0.0, 0.0), false), (&line, &log), &[], false);
    assert_eq!(layout.tiles.len(), 4);
}

#[test]
fn tiles_never_grow_in_a_hand_and_big_ones_are_bigger() {
    let rules = Rules::from(Style::Dominican);
    let total = |big_tiles| -> f32 {
        let hands = random_hands(rules, 10).into_iter();
        let sizes = hands.map(|log| {
            let layouts = check(&rules, &log, &felt(FELTS[1], big_tiles));
            assert!(layouts.is_sorted_by(|earlier, later| earlier.tile >= later.tile));
            layouts.get(16).map_or(0.0, |it| it.tile)
        });
        sizes.sum()
    };
    assert!(total(true) > total(false));
}

#[test]
fn what_was_laid_out_before_changes_nothing() {
    let (rules, felt) = (Rules::from(Style::AllFives), felt(FELTS[0], false));
    let mut used = Setter::default();
    for log in random_hands(rules, 4) {
        for log in [&log[..], &log[..log.len() / 2]] {
            let line = Line::from_log(&rules, log);
            let lay = |setter: &mut Setter| setter.lay_out(&felt, (&line, log), &[], false);
            assert_eq!(lay(&mut used), lay(&mut Setter::default()));
        }
    }
}

#[test]
fn two_compared_moves_each_join_their_end_and_cover_nothing() {
    for style in [Style::Dominican, Style::AllFives] {
        let (felt, mut setter) = (felt(FELTS[0], false), Setter::default());
        play(style.into(), 1, |game| {
            let Some(view) = game.turn().map(|seat| game.view(seat)) else {
                return;
            };
            let Some(moves) = view.legal_actions.last_chunk::<2>() else {
                return;
            };
            let layout = setter.lay_out(&felt, (&view.line, view.hand_log()), moves, true);
            let [one, other] = [0, 1].map(|index| layout.ghosts[index].unwrap());
            let overlap = |a: &Placed, b: &Placed| {
                touch(a, b, layout.tile).is_err_and(|it| it.contains("overlaps"))
            };
            assert!(!overlap(&one, &other), "{view:?}");
            for ghost in [one, other] {
                let joins = |it: &Placed| touch(&ghost, it, layout.tile) == Ok(true);
                assert!(
                    layout.tiles.iter().all(|it| !overlap(&ghost, it)),
                    "{view:?}"
                );
                assert!(
                    layout.tiles.is_empty() || layout.tiles.iter().any(joins),
                    "{view:?}"
                );
            }
        });
    }
}

#[test]
fn the_judge_notices_a_tile_out_of_place() {
    let ((rules, log), felt) = (hand("6-6 6-3L 6-2R", "off"), felt((800.0, 1600.0), false));
    let line = Line::from_log(&rules, &log);
    let spoilers: [fn(&mut Placed); 4] = [
        |placed| placed.y += 3.0,
        |placed| placed.y -= 3.0,
        |placed| placed.axis.1 *= -1,
        |placed| placed.x += 900.0,
    ];
    for spoil in spoilers {
        let mut layout = check(&rules, &log, &felt).pop().unwrap();
        spoil(&mut layout.tiles[1]);
        assert!(judge(&line, &felt, &layout).is_err());
    }
}
