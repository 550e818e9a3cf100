//! The text of a script's steps, with its names and figures taken from the table.

use dominoes_bot::review::Count;
use dominoes_engine::{Action, Match};

use super::script::{LEARNER, Script, ScriptStep, StepTask, tiles, ways_to_make};
use crate::players::Players;
use crate::text::{style_name, t_with};

/// The tile that a step asks for, as the table names it.
fn asked_tile(step: &ScriptStep) -> String {
    let StepTask::Move(text) = step.task else {
        return String::new();
    };
    tiles(text).map(|tile| tile.to_string()).collect()
}

pub fn step_in_words(
    script: &Script,
    step: &ScriptStep,
    game: &Match,
    players: &Players,
) -> String {
    let rules = game.rules();
    let name = |index: usize| players.names[index % players.names.len()].as_str();
    let award = game.results().last().and_then(|result| result.award);
    let (ours, theirs) = award.map_or((0, 0), |award| (award.own_pips, award.opponent_pips));
    t_with(
        &format!("lesson-{}-{}", script.lesson, step.name),
        &[
            ("next", name(LEARNER.index() + 1).into()),
            ("partner", name(LEARNER.index() + 2).into()),
            ("previous", name(LEARNER.index() + 3).into()),
            ("style", style_name(rules.style()).into()),
            ("target", rules.target().into()),
            ("tile", asked_tile(step).into()),
            ("ours", ours.into()),
            ("theirs", theirs.into()),
        ],
    )
}

/// Why the legal move `made` is not the one that `step` asks for.
pub fn miss_in_words(game: &Match, step: &ScriptStep, made: Action) -> String {
    let after = |action: Action| {
        let mut ends = *game.round().ends();
        if let Action::Play { tile, arm } = action {
            ends.lay(tile, arm);
        }
        ends
    };
    let scores = |action: Action| after(action).points(game.rules()) > 0;
    let asks_for_points = match step.task {
        StepTask::Move(text) => ways_to_make(game, text).into_iter().any(scores),
        StepTask::Picture(_) | StepTask::Read | StepTask::ReadResult => false,
    };
    if asks_for_points && !scores(made) {
        let sum = Count::of(&after(made)).to_string();
        t_with("learn-miss-sum", &[("sum", sum.into())])
    } else {
        t_with("learn-miss-other", &[("tile", asked_tile(step).into())])
    }
}
