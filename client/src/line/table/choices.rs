//! Between a line game's actions and the controls' choices. An end is the index of its arm.

use dominoes_engine::{Action, Arm};

use crate::base::controls::Choice;

pub(crate) fn choice_of(action: Action) -> Choice {
    match action {
        Action::Play { tile, arm } => Choice::Play {
            tile,
            end: arm.map(Arm::index),
        },
        Action::Draw => Choice::Draw,
        Action::Pass => Choice::Pass,
        Action::HandOver => Choice::Special,
    }
}

pub(super) fn action_of(choice: Choice) -> Action {
    match choice {
        Choice::Play { tile, end } => Action::Play {
            tile,
            arm: end.map(|end| Arm::ALL[end]),
        },
        Choice::Draw => Action::Draw,
        Choice::Pass => Action::Pass,
        Choice::Special => Action::HandOver,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_action_comes_back_from_its_choice() {
        let plays = ["6-3", "6-3L", "6-3R", "6-3U", "6-3D"].map(|text| text.parse().unwrap());
        for action in plays
            .into_iter()
            .chain([Action::Draw, Action::Pass, Action::HandOver])
        {
            assert_eq!(action_of(choice_of(action)), action);
        }
    }
}
