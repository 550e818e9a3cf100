//! What each level plays.

use dominoes_bot::Level;
use dominoes_bot::trains::decide;

use crate::support::{EVERY_LEVEL, choices, tables, view_on_turn};

#[test]
fn every_level_makes_a_legal_move_under_every_setting() {
    for rules in tables() {
        for (index, game) in choices(rules, Level::Normal, 1).enumerate() {
            let view = view_on_turn(&game);
            let is_due = |&level: &Level| level != Level::Hard || index % 8 == 0;
            for level in EVERY_LEVEL.into_iter().filter(is_due) {
                let action = decide(&view, level, 1).unwrap();
                assert!(view.legal_actions.contains(&action), "{level}: {action}");
            }
        }
    }
}
