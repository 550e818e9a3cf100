//! Puzzles, spread over the families of rules and the themes.

use dominoes_bot::coach::{Theme, clues};
use dominoes_bot::{Level, decide};
use dominoes_engine::{Action, Match, Record, Rules, Style};
use rayon::prelude::*;

use crate::position::{answer, hands, line, others, sole_clue, view};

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
const PER_TABLE: usize = 32;
const MAX_PER_THEME_AND_TABLE: usize = 7;
const MAX_HANDS: usize = 2000;

struct Puzzle {
    theme: Theme,
    /// The level is 1 if `easy` and `normal` find the answer, 2 if only `normal` does, and otherwise 3.
    level: u8,
    /// How many tiles the set has. A larger set is harder to count.
    tiles: usize,
    wrong_moves: usize,
    lead: f32,
    answer: Action,
    game: Match,
    line: String,
}

/// The lines of the new file. It keeps the `shipped` puzzles that still qualify, so that what players
/// solved stays solved, and adds enough new ones.
pub fn lines(shipped: &str) -> Vec<String> {
    let replay = |line: &str| {
        Record::from_link(line.rsplit(' ').next()?)
            .ok()?
            .replay()
            .ok()
    };
    let shipped: Vec<Match> = shipped.lines().filter_map(replay).collect();
    let tables = TABLES.par_iter().enumerate();
    let mut puzzles: Vec<Puzzle> = tables.flat_map(|table| mine(table, &shipped)).collect();
    let kept = puzzles
        .iter()
        .filter(|puzzle| shipped.contains(&puzzle.game))
        .count();
    println!("kept {kept} of {} puzzles", shipped.len());
    let order = |puzzle: &Puzzle| (puzzle.level, puzzle.tiles, puzzle.wrong_moves);
    puzzles.sort_by(|one, other| {
        order(one)
            .cmp(&order(other))
            .then(other.lead.total_cmp(&one.lead))
            .then(one.line.cmp(&other.line))
    });
    puzzles
        .iter()
        .map(|puzzle| format!("{} {} {}", puzzle.theme.id(), puzzle.level, puzzle.line))
        .collect()
}

fn mine((index, &(style, seats)): (usize, &(Style, usize)), shipped: &[Match]) -> Vec<Puzzle> {
    let rules = Rules::new(style, seats, [("", ""); 0]).expect("a table of that style");
    let own = shipped.iter().filter(|game| *game.rules() == rules);
    let mut found: Vec<Puzzle> = own.filter_map(to_puzzle).collect();
    for hand in hands(rules, 2000 + index as u64).take(MAX_HANDS) {
        if found.len() >= PER_TABLE {
            break;
        }
        let count_found = |is_counted: &dyn Fn(&Puzzle) -> bool| {
            found.iter().filter(|puzzle| is_counted(puzzle)).count()
        };
        let may_qualify = |game: &Match| {
            // A hand gives one puzzle at most, so that no puzzle gives another away.
            let hands = game.round().deal().hands();
            let view = view(game);
            let mut clues = view
                .legal_actions
                .iter()
                .filter_map(|&action| sole_clue(&view, action));
            count_found(&|other| other.game.round().deal().hands() == hands) == 0
                && clues.any(|clue| {
                    count_found(&|other| other.theme == clue.reason.theme())
                        < MAX_PER_THEME_AND_TABLE
                })
        };
        let is_wanted = |puzzle: &Puzzle| {
            sole_clue(&view(&puzzle.game), puzzle.answer).is_some()
                && count_found(&|other| other.theme == puzzle.theme) < MAX_PER_THEME_AND_TABLE
                && count_found(&|other| other.level == puzzle.level) < PER_TABLE / 2
        };
        let next = hand
            .filter(may_qualify)
            .filter_map(|game| to_puzzle(&game))
            .find(is_wanted);
        found.extend(next);
    }
    found
}

fn to_puzzle(game: &Match) -> Option<Puzzle> {
    let view = view(game);
    let round = game.round();
    if game.version() <= 2 || round.hand(round.turn()).len() <= 1 {
        return None;
    }
    let hint = answer(&view)?;
    let clue = *clues(&view, hint.best).first()?;
    let misses =
        |level| others(&view, hint.best).any(|other| Some(other) == decide(&view, level, 0));
    Some(Puzzle {
        theme: clue.reason.theme(),
        level: if misses(Level::Normal) {
            3
        } else {
            1 + u8::from(misses(Level::Easy))
        },
        tiles: view.rules.set().tiles().len(),
        wrong_moves: others(&view, hint.best).count(),
        lead: hint.lead,
        answer: hint.best,
        game: game.clone(),
        line: line(game, hint.best, clue.against),
    })
}
