//! What a move is called.

use dominoes_client::Arg;
use dominoes_engine::{Action, Arm, End, Line, Rules, Tile};

use crate::text::t_with;

/// Gives a message by its id, filled in.
pub type Say<'a> = &'a dyn Fn(&str, &[(&str, Arg)]) -> String;

/// A move on this line, such as "6-3 to the 6".
pub fn action_in_words(action: Action, line: &Line, rules: &Rules) -> String {
    say_action(&t_with, action, line, rules)
}

/// An arm may be drawn pointing anywhere, so an end is named by its number, and also by its tile
/// where two that show one number can differ.
pub fn say_action(say: Say, action: Action, line: &Line, rules: &Rules) -> String {
    let id = match action {
        Action::Play { tile, arm } => {
            let mut arguments = vec![("tile", tile.to_string().into())];
            let Some(end) = line.ends.iter().find(|end| Some(end.arm) == arm) else {
                return say("review-lead", &arguments);
            };
            let is_twin = |other: &End| {
                other.number == end.number && tip(line, other.arm) != tip(line, end.arm)
            };
            let may_differ = rules.scores_ends() || rules.spinner();
            let tip = tip(line, end.arm).filter(|_| may_differ && line.ends.iter().any(is_twin));
            arguments.push(("number", end.number.into()));
            arguments.extend(tip.map(|tip| ("end", tip.to_string().into())));
            return say(tip.map_or("review-play", |_| "review-play-on"), &arguments);
        }
        Action::Draw => "review-draw",
        Action::Pass => "review-pass",
        Action::HandOver => "review-hand-over",
    };
    say(id, &[])
}

fn tip(line: &Line, arm: Arm) -> Option<Tile> {
    let root = match arm {
        Arm::Up | Arm::Down => line.spinner,
        Arm::Left | Arm::Right => line.lead.map(|lead| lead.tile),
    };
    line.arm(arm).last().map(|laid| laid.tile).or(root)
}
