//! Puzzles, spread over the families of rules and the themes.

use dominoes_bot::coach::{Theme, explain};
use dominoes_bot::{Level, decide};
use dominoes_engine::{Match, Rules, Style};
use rayon::prelude::*;

use crate::position::{answer, hands, line, others, view};

/// One table of each family, by its style and its seats.
const TABLES: [(Style, usize); 10] = [
    (Style::Dominican, 4),
    (Style::PuertoRican200, 4),
    (Style::Cuban, 4),
    (Style::Draw, 2),
    (Style::Block, 4),
    (Style::AllFives, 2),
    (Style::AllFives, 4),
    (Style::FivesAndThrees, 2),
    (Style::Pernambuco, 4),
    (Style::Martinique, 3),
];
const FOR_EACH_TABLE: usize = 32;
const FOR_EACH_THEME_THERE: usize = 7;
const MOST_HANDS: usize = 2000;

struct Puzzle {
    theme: Theme,
    /// From 1: easy if laying the heaviest tile finds it, and hard if `normal` does not.
    level: u8,
    /// The tiles of the set, which there are to count.
    tiles: usize,
    wrong_moves: usize,
    lead: f32,
    line: String,
}

pub fn lines() -> Vec<String> {
    let mut puzzles: Vec<Puzzle> = TABLES.par_iter().enumerate().flat_map(mine).collect();
    let order = |it: &Puzzle| (it.level, it.tiles, it.wrong_moves);
    puzzles.sort_by(|one, other| {
        order(one)
            .cmp(&order(other))
            .then(other.lead.total_cmp(&one.lead))
    });
    puzzles
        .iter()
        .map(|it| format!("{} {} {}", it.theme.id(), it.level, it.line))
        .collect()
}

fn mine((place, &(style, seats)): (usize, &(Style, usize))) -> Vec<Puzzle> {
    let rules = Rules::new(style, seats, [("", ""); 0]).expect("a table of that style");
    let mut found: Vec<Puzzle> = Vec::new();
    for hand in hands(rules, 2000 + place as u64).take(MOST_HANDS) {
        let is_wanted = |it: &Puzzle| {
            let alike = |is_alike: &dyn Fn(&Puzzle) -> bool| {
                found.iter().filter(|other| is_alike(other)).count()
            };
            alike(&|other| other.theme == it.theme) < FOR_EACH_THEME_THERE
                && alike(&|other| other.level == it.level) < FOR_EACH_TABLE / 2
        };
        // One from a hand at most, so that none gives another away.
        let next = hand.filter_map(|game| puzzle(&game)).find(is_wanted);
        found.extend(next);
        if found.len() == FOR_EACH_TABLE {
            break;
        }
    }
    found
}

fn puzzle(game: &Match) -> Option<Puzzle> {
    let view = view(game);
    (game.version() > 2 && game.round().hand(game.round().turn()).len() > 1).then_some(())?;
    let hint = answer(&view)?;
    let misses = |level| others(&view, hint.best).any(|it| Some(it) == decide(&view, level, 0));
    Some(Puzzle {
        theme: explain(&view, hint.second, hint.best)?.theme(),
        level: if misses(Level::Normal) {
            3
        } else {
            1 + u8::from(misses(Level::Easy))
        },
        tiles: view.rules.set().tiles().len(),
        wrong_moves: others(&view, hint.best).count(),
        lead: hint.lead,
        line: line(game, hint.best, hint.second),
    })
}
