//! What a pass or a draw gives away about a hand (R6).

use crate::base::seat::Seat;
use crate::line::action::Action;
use crate::line::limits::LINE_NUMBERS;
use crate::line::log::LogEntry;
use crate::line::public_hand::PublicHand;
use crate::line::rules::Rules;

impl PublicHand {
    /// The numbers, ascending, of which one hand's `log` shows that `seat` now holds no tile.
    pub fn lacks(rules: &Rules, log: &[LogEntry], seat: Seat) -> Vec<u8> {
        let mut hand = Self::after(rules, &[], []);
        // `lacks` has a bit for each number. It ignores a tile just drawn, which could be any.
        let mut lacks = 0_u16;
        let mut has_drawn = false;
        for entry in log {
            if entry.player_id == seat {
                // A tile that fits must be played, so after a draw only the drawn one can be.
                if matches!(entry.action, Action::Draw | Action::Pass) {
                    let open = hand.ends().iter().map(|end| 1 << end.number);
                    lacks = open.fold(if has_drawn { 0 } else { lacks }, |all, bit| all | bit);
                }
                has_drawn = entry.action == Action::Draw;
            }
            hand.follow(entry);
        }
        LINE_NUMBERS
            .filter(|number| !has_drawn && lacks >> number & 1 == 1)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::{Match, SeatSet, Secret, Style, TileSet};

    use super::*;

    #[test]
    fn r6_a_draw_or_a_pass_is_remembered_for_as_long_as_it_is_true() {
        for (seed, &style) in (0..).zip(Style::ALL) {
            let mut game = Match::new(style.into(), Secret::new([seed; 32]));
            while let Some(turn) = game.turn().filter(|_| game.results().len() < 3) {
                let ends = *game.round().ends();
                let action = game.legal_actions(turn)[0];
                game.apply(turn, action).unwrap();
                let view = game.view(SeatSet::NONE);
                let lacks = |seat| PublicHand::lacks(&view.rules, view.hand_log(), seat);
                for seat in view.rules.seats() {
                    let held = |&number: &u8| game.round().hand(seat) & TileSet::suit(number);
                    assert!(lacks(seat).iter().map(held).all(TileSet::is_empty));
                }
                let last_two = view.hand_log().iter().rev().take(2);
                let was_stuck = last_two
                    .filter(|entry| entry.player_id == turn)
                    .any(|entry| matches!(entry.action, Action::Draw | Action::Pass));
                if was_stuck && action != Action::Draw {
                    assert!(ends.iter().all(|end| lacks(turn).contains(&end.number)));
                }
            }
        }
    }
}
