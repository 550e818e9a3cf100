//! The tables at which the train games are audited.

use dominoes_engine::trains::{Setting, Style};
use game_leak_scan::Dice;

use crate::dominoes::family::Table;

/// The seats at Mexican Train's matches, in turn. Chicken Foot starts further on.
pub(in crate::dominoes) const SEAT_COUNTS: [usize; 7] = [5, 8, 2, 3, 7, 4, 6];
const CHICKEN_FOOT_STARTS_AT: usize = 3;

/// The length of a style's first match, which is all that a default scan plays.
const SHORT_MOVES: u32 = 80;
const MAX_MOVES: u32 = 400;

/// Between them, the two first matches have both sets, both ways to the engine, and chains.
const SHORT_MEXICAN_TRAIN: [(&str, &str); 3] =
    [("rounds", "2"), ("tiles", "4"), ("opening", "chain")];
const SHORT_CHICKEN_FOOT: [(&str, &str); 2] = [("rounds", "2"), ("tiles", "7")];

pub(super) fn draw(style: Style, lap: usize, has_house_rules: bool, rng: &mut Dice) -> Table {
    let (first_count, short) = match style {
        Style::MexicanTrain => (0, &SHORT_MEXICAN_TRAIN[..]),
        Style::ChickenFoot => (CHICKEN_FOOT_STARTS_AT, &SHORT_CHICKEN_FOOT[..]),
    };
    let (options, max_moves) = match (lap, has_house_rules) {
        (0, _) => (short.to_vec(), SHORT_MOVES),
        (_, true) => (house_rules(style, rng), MAX_MOVES),
        (_, false) => (Vec::new(), MAX_MOVES),
    };
    Table {
        seats: SEAT_COUNTS[(first_count + lap) % SEAT_COUNTS.len()],
        options,
        max_moves,
    }
}

/// A value at random for every setting.
fn house_rules(style: Style, rng: &mut Dice) -> Vec<(&'static str, &'static str)> {
    let draw = |setting: &Setting| (setting.id(), *rng.pick(setting.values()));
    style.settings().iter().map(draw).collect()
}
