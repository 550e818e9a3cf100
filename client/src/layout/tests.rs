//! Judges a layout by its pixels alone, as a player would.

use dominoes_engine::{LogEntry, Rules, SeatSet, Style};

use super::*;
use crate::testing::play;

/// The room for the line on screens 320, 390, 768 and 1280 pixels wide, and in landscape.
const FELTS: [(f32, f32); 5] = [
    (296.0, 270.0),
    (358.0, 470.0),
    (736.0, 650.0),
    (760.0, 430.0),
    (340.0, 220.0),
];
const SLACK: f32 = 0.01;

fn felts() -> impl Iterator<Item = Felt> {
    FELTS.into_iter().map(|(width, height)| Felt {
        width,
        height,
        largest_tile: 44.0,
    })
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

fn judge(line: &Line, felt: Felt, layout: &Layout) -> Result<(), String> {
    let (size, tiles) = (layout.tile, &layout.tiles);
    if tiles.len() != line.tiles().count() || layout.openings.len() != line.ends.len() {
        return Err("something is missing".to_owned());
    }
    let squares = tiles
        .iter()
        .flat_map(|placed| halves(placed, size))
        .map(|(x, y, _)| (x, y));
    let outside = |(x, y): (f32, f32)| {
        x.abs() * 2.0 + size > felt.width + SLACK || y.abs() * 2.0 + size > felt.height + SLACK
    };
    if squares
        .clone()
        .chain(layout.openings.iter().map(|at| (at.x, at.y)))
        .any(outside)
    {
        return Err("off the felt".to_owned());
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

fn check(line: &Line) {
    for felt in felts() {
        let layout = lay_out(line, felt);
        if let Err(fault) = judge(line, felt, &layout) {
            panic!("{fault} on {felt:?}: {line:?}");
        }
        let starred: Vec<&Placed> = layout
            .tiles
            .iter()
            .filter(|placed| placed.spinner)
            .collect();
        assert_eq!(starred.first().map(|placed| placed.tile), line.spinner);
        for spinner in starred {
            assert!(spinner.x.abs() <= felt.width / 8.0 && spinner.y.abs() <= felt.height / 8.0);
        }
    }
}

/// Every line on the way to these moves, under rules that allow any of them.
fn lines(moves: &str, spinner: &str) -> Vec<Line> {
    let rules = Rules::new(Style::Cuban, 4, [("spinner", spinner)]).unwrap();
    let entry = |text: &str| {
        let mut json =
            serde_json::to_value(text.parse::<dominoes_engine::Action>().unwrap()).unwrap();
        (json["seq"], json["hand"], json["playerId"]) = (1.into(), 0.into(), "p1".into());
        serde_json::from_value::<LogEntry>(json).unwrap()
    };
    let log: Vec<LogEntry> = moves.split_whitespace().map(entry).collect();
    (1..=log.len())
        .map(|laid| Line::from_log(&rules, &log[..laid]))
        .collect()
}

/// The moves that take an arm through these numbers in turn.
fn run(numbers: &str, arm: char) -> String {
    let pairs = numbers.as_bytes().windows(2);
    pairs
        .map(|pair| format!(" {}-{}{arm}", pair[0] as char, pair[1] as char))
        .collect()
}

#[test]
fn every_tile_of_thousands_of_hands_lies_right() {
    let wild = Rules::new(Style::Cuban, 4, [("spinner", "on"), ("stock", "draw")]).unwrap();
    let tables = Style::ALL
        .iter()
        .map(|&style| Rules::from(style))
        .chain([wild]);
    for rules in tables {
        let (mut hands, mut seed) = (0, 0);
        while hands < 260 {
            play(rules, seed, |game| {
                let view = game.view(SeatSet::NONE);
                let Some(last) = view.log.last().filter(|last| last.action.tile().is_some()) else {
                    return;
                };
                // The tile that ends a hand is on no view's `line`.
                check(&Line::from_log(
                    &rules,
                    view.log.iter().filter(|at| at.hand == last.hand),
                ));
                hands += usize::from(view.results.last().is_some_and(|end| end.seq == last.seq));
            });
            seed += 1;
        }
    }
}

#[test]
fn one_long_arm_of_forty_double_nine_tiles() {
    let moves = format!(
        "9-9{}",
        run("9001122334455667788913579246802581470369", 'R')
    );
    for spinner in ["off", "on"] {
        let lines = lines(&moves, spinner);
        assert_eq!(lines.last().unwrap().tiles().count(), 40);
        lines.iter().for_each(check);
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
    lines(&format!("9-9{moves}"), "on").iter().for_each(check);
}

#[test]
fn a_double_at_each_corner_of_any_felt() {
    // Every other tile is a double, so each width puts them at other corners.
    for lead in ["9-0", "9-9 9-0R", "9-7 7-0R"] {
        for spinner in ["off", "on"] {
            let moves = format!("{lead}{}", run("001122334455667788", 'R'));
            let line = lines(&moves, spinner).pop().unwrap();
            for width in (60..900).step_by(7) {
                let felt = Felt {
                    width: width as f32,
                    height: 300.0,
                    largest_tile: 44.0,
                };
                assert_eq!(
                    judge(&line, felt, &lay_out(&line, felt)),
                    Ok(()),
                    "{felt:?}"
                );
            }
        }
    }
}

#[test]
fn tiles_shrink_only_when_they_must_and_stay_readable() {
    let moves = format!(
        "6-6{}{}",
        run("60011223344556", 'L'),
        run("613502462514036", 'R')
    );
    let felt = Felt {
        width: 358.0,
        height: 470.0,
        largest_tile: 38.0,
    };
    let sizes: Vec<f32> = lines(&moves, "off")
        .iter()
        .map(|line| lay_out(line, felt).tile)
        .collect();
    assert_eq!(sizes[4], 38.0);
    assert!(sizes.is_sorted_by(|earlier, later| earlier >= later));
    assert!(sizes[27] >= 24.0, "{sizes:?}");
}

#[test]
fn the_judge_notices_a_tile_out_of_place() {
    let line = lines("6-6 6-3L 6-2R", "off").pop().unwrap();
    let felt = felts().next().unwrap();
    let spoilers: [fn(&mut Placed); 4] = [
        |placed| placed.x += 3.0,
        |placed| placed.x -= 3.0,
        |placed| placed.axis.0 *= -1,
        |placed| placed.y += 900.0,
    ];
    for spoil in spoilers {
        let mut layout = lay_out(&line, felt);
        assert_eq!(judge(&line, felt, &layout), Ok(()));
        spoil(&mut layout.tiles[1]);
        assert!(judge(&line, felt, &layout).is_err());
    }
}
