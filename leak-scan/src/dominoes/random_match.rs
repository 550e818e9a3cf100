//! Playing matches at random, under random rules.

use dominoes_engine::{Match, Record, Rules, Secret, Setting, Style};
use dominoes_module::{Dominoes as Module, GameModule, NewGame};
use game_leak_scan::Dice;

use super::world::{Caching, Position, World};

/// With house rules, about one setting in this many is changed.
const ONE_SETTING_IN: usize = 3;
/// A longer match is replaced, because the time of its audit grows as the square of its length.
/// Hands worth one point
/// can take thousands of moves to reach a high target.
const MAX_MOVES: u32 = 600;
const NAMES: [&str; 4] = ["North", "West", "South", "East"];

/// Plays match `number` of a scan. Styles take turns, and every other match has house rules, so that two
/// rounds of them play each both ways.
pub(super) fn play(number: usize, rng: &mut Dice) -> Vec<Position> {
    let style = Style::ALL[number % Style::ALL.len()];
    loop {
        let rules = match (number % Style::ALL.len() + number / Style::ALL.len()) % 2 {
            0 => style.into(),
            _ => house_rules(style, rng),
        };
        let opening = start(rules, Secret::new(rng.bytes()));
        if let Some(positions) = play_within(opening, rng, MAX_MOVES) {
            return positions;
        }
    }
}

/// Plays legal moves at random to the end of the match.
pub(super) fn play_out(opening: Match, rng: &mut Dice) -> Vec<Position> {
    play_within(opening, rng, u32::MAX).expect("every match ends")
}

fn play_within(opening: Match, rng: &mut Dice, max_moves: u32) -> Option<Vec<Position>> {
    let mut game = opening.clone();
    while let Some(seat) = game.turn().filter(|_| game.version() < max_moves) {
        let action = *rng.pick(&Module.legal_actions(&game, Some(seat.id())));
        let played = Module.apply_action(&mut game, seat.id(), action);
        played.expect("a legal action is accepted");
    }
    Some(World::play(game.record()?, opening, 0, Caching::Eager).expect("a match replays"))
}

/// Starts a match as a host does, through the module.
pub(super) fn start(rules: Rules, secret: Secret) -> Match {
    let names = NAMES.into_iter().take(rules.seat_count());
    // Twins are replayed from records, which hold no id, so take the one that a replay is given.
    let replay = Record::new(rules).opening().expect("an empty record opens");
    let mut table = NewGame::new(replay.id(), names, secret).option("style", rules.style().id());
    for (setting, value) in rules.house_rules() {
        table = table.option(setting.id(), value);
    }
    let game = Module.create_game(&table);
    game.expect("the module accepts rules that the engine does")
}

fn house_rules(style: Style, rng: &mut Dice) -> Rules {
    loop {
        let mut options = Vec::new();
        for &setting in Setting::ALL {
            // The showdown decides most of what stays hidden, so each of its values gets its share.
            if setting == Setting::Showdown || rng.below(ONE_SETTING_IN) == 0 {
                options.push((setting.id(), *rng.pick(setting.values())));
            }
        }
        if let Ok(rules) = Rules::new(style, 2 + rng.below(3), options) {
            return rules;
        }
    }
}
