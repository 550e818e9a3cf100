//! The text of a script's steps, with its names and figures taken from the table.

use dominoes_bot::review::Count;
use dominoes_engine::trains::{self, Place};
use dominoes_engine::{Action, Match};

use super::script::{LEARNER, Script, ScriptStep, tile_of};
use super::script_match::{ScriptMatch, line_ways, pips_left, rules_of};
use crate::game::Game;
use crate::players::Players;
use crate::text::{style_name, t_with};

/// The tile that a script's move lays, as the table names it.
fn tile_name(asked: &str) -> String {
    tile_of(asked).map_or_else(String::new, |tile| tile.to_string())
}

pub fn step_in_words(
    script: &Script,
    step: &ScriptStep,
    game: &ScriptMatch,
    players: &Players,
) -> String {
    let name = |after: usize| players.names[(LEARNER.index() + after) % script.seats].as_str();
    let target = rules_of(game).line().map_or(0, |rules| rules.target());
    let (ours, theirs) = pips_left(game).unwrap_or_default();
    t_with(
        &format!("lesson-{}-{}", script.lesson, step.name),
        &[
            ("next", name(1).into()),
            ("partner", name(2).into()),
            ("previous", name(script.seats - 1).into()),
            ("style", style_name(script.style).into()),
            ("target", target.into()),
            ("tile", tile_name(step.asked().unwrap_or_default()).into()),
            ("ours", ours.into()),
            ("theirs", theirs.into()),
        ],
    )
}

/// Why the legal move `made` is not the script's move `asked`.
pub fn miss_in_words(game: &ScriptMatch, asked: &str, made: &str, players: &Players) -> String {
    let words = match game {
        Game::Line(game) => made
            .parse()
            .ok()
            .and_then(|made| missed_sum(game, asked, made)),
        Game::Trains(_) => asked
            .parse()
            .ok()
            .and_then(|asked| missed_place(asked, players)),
    };
    words.unwrap_or_else(|| t_with("learn-miss-other", &[("tile", tile_name(asked).into())]))
}

/// The sum that `made` leaves, if it does not score and the move that was asked for does.
fn missed_sum(game: &Match, asked: &str, made: Action) -> Option<String> {
    let after = |action: Action| {
        let mut ends = *game.round().ends();
        if let Action::Play { tile, arm } = action {
            ends.lay(tile, arm);
        }
        ends
    };
    let scores = |action: Action| after(action).points(game.rules()) > 0;
    (line_ways(game, asked).any(scores) && !scores(made)).then(|| {
        let sum = Count::of(&after(made)).to_string();
        t_with("learn-miss-sum", &[("sum", sum.into())])
    })
}

/// The tile that was asked for and where it goes, since the miss may have been in either.
fn missed_place(asked: trains::Action, players: &Players) -> Option<String> {
    let trains::Action::Play { tile, on } = asked else {
        return None;
    };
    let (place, name) = match on {
        Place::Train(LEARNER) => ("own", String::new()),
        Place::Train(seat) => ("rival", players.name(seat)),
        Place::Mexican => ("mexican", String::new()),
        Place::Tile(tile) => ("tile", tile.to_string()),
    };
    let words = [
        ("tile", tile.to_string().into()),
        ("place", place.into()),
        ("name", name.into()),
    ];
    Some(t_with("learn-miss-place", &words))
}
