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
    answer: Action,
    game: Match,
    line: String,
}

/// The `shipped` puzzles that still hold, so that what players solved stays solved, and enough new ones.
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
        .filter(|it| shipped.contains(&it.game))
        .count();
    println!("kept {kept} of {} puzzles", shipped.len());
    let order = |it: &Puzzle| (it.level, it.tiles, it.wrong_moves);
    puzzles.sort_by(|one, other| {
        order(one)
            .cmp(&order(other))
            .then(other.lead.total_cmp(&one.lead))
            .then(one.line.cmp(&other.line))
    });
    puzzles
        .iter()
        .map(|it| format!("{} {} {}", it.theme.id(), it.level, it.line))
        .collect()
}

fn mine((place, &(style, seats)): (usize, &(Style, usize)), shipped: &[Match]) -> Vec<Puzzle> {
    let rules = Rules::new(style, seats, [("", ""); 0]).expect("a table of that style");
    let own = shipped.iter().filter(|game| *game.rules() == rules);
    let mut found: Vec<Puzzle> = own.filter_map(puzzle).collect();
    for hand in hands(rules, 2000 + place as u64).take(MOST_HANDS) {
        if found.len() >= FOR_EACH_TABLE {
            break;
        }
        let alike =
            |is_alike: &dyn Fn(&Puzzle) -> bool| found.iter().filter(|it| is_alike(it)).count();
        let may_do = |game: &Match| {
            // One from a hand at most, so that none gives another away.
            let hands = game.round().deal().hands();
            let view = view(game);
            let mut clues = view
                .legal_actions
                .iter()
                .filter_map(|&it| sole_clue(&view, it));
            alike(&|it| it.game.round().deal().hands() == hands) == 0
                && clues
                    .any(|clue| alike(&|it| it.theme == clue.reason.theme()) < FOR_EACH_THEME_THERE)
        };
        let is_wanted = |it: &Puzzle| {
            sole_clue(&view(&it.game), it.answer).is_some()
                && alike(&|other| other.theme == it.theme) < FOR_EACH_THEME_THERE
                && alike(&|other| other.level == it.level) < FOR_EACH_TABLE / 2
        };
        let next = hand
            .filter(may_do)
            .filter_map(|game| puzzle(&game))
            .find(is_wanted);
        found.extend(next);
    }
    found
}

fn puzzle(game: &Match) -> Option<Puzzle> {
    let view = view(game);
    (game.version() > 2 && game.round().hand(game.round().turn()).len() > 1).then_some(())?;
    let hint = answer(&view)?;
    let clue = *clues(&view, hint.best).first()?;
    let misses = |level| others(&view, hint.best).any(|it| Some(it) == decide(&view, level, 0));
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
