//! What a move is called.

use dominoes_client::Arg;
use dominoes_engine::{Action, Arm, End, Line, Rules, Tile};

use crate::text::t_with;

/// Formats the message with an id. The tests pass their own, since they run without a page.
pub type Translate<'a> = &'a dyn Fn(&str, &[(&str, Arg)]) -> String;

/// A move on this line, such as "6-3 to the 6".
pub fn action_in_words(action: Action, line: &Line, rules: &Rules) -> String {
    name_action(&t_with, action, line, rules)
}

/// Names a move. An arm may be drawn pointing anywhere, so an end is named by its number. Where two
/// ends with one number can differ, it is also named by its tile.
pub fn name_action(translate: Translate, action: Action, line: &Line, rules: &Rules) -> String {
    let id = match action {
        Action::Play { tile, arm } => {
            let mut arguments = vec![("tile", tile.to_string().into())];
            let Some(end) = line.ends.iter().find(|end| Some(end.arm) == arm) else {
                return translate("review-lead", &arguments);
            };
            let tile = end_tile(line, end.arm);
            let is_twin =
                |other: &End| other.number == end.number && end_tile(line, other.arm) != tile;
            let may_differ = rules.scores_ends() || rules.spinner();
            let tile = tile.filter(|_| may_differ && line.ends.iter().any(is_twin));
            arguments.push(("number", end.number.into()));
            arguments.extend(tile.map(|tile| ("end", tile.to_string().into())));
            let id = tile.map_or("review-play", |_| "review-play-on");
            return translate(id, &arguments);
        }
        Action::Draw => "review-draw",
        Action::Pass => "review-pass",
        Action::HandOver => "review-hand-over",
    };
    translate(id, &[])
}

fn end_tile(line: &Line, arm: Arm) -> Option<Tile> {
    let root = match arm {
        Arm::Up | Arm::Down => line.spinner,
        Arm::Left | Arm::Right => line.lead.map(|lead| lead.tile),
    };
    line.arm(arm).last().map(|laid| laid.tile).or(root)
}
