//! What a pass or a draw gives away about a hand (R6).

use crate::base::seat::Seat;
use crate::line::action::Action;
use crate::line::by_seat::BySeat;
use crate::line::ends::Ends;
use crate::line::limits::LINE_NUMBERS;
use crate::line::log::LogEntry;
use crate::line::public_hand::PublicHand;
use crate::line::rules::Rules;
use crate::line::tile_set::TileSet;

/// The tiles that each seat's passes and draws show it does not hold. It follows one hand, an action at
/// a time, and is small enough to copy in a rollout.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lacks {
    tiles: BySeat<TileSet>,
    follows_draw: bool,
}

impl Lacks {
    /// Takes in an action, with the ends as they were before it.
    #[inline]
    pub fn observe(&mut self, seat: Seat, action: Action, ends: &Ends) {
        let ruled_out = ends.ruled_out_by(action);
        if self.follows_draw && !ruled_out.is_empty() {
            // The seat keeps the tile that it drew, which may be one that it lacked before.
            self.tiles[seat] = TileSet::EMPTY;
        }
        self.tiles[seat] = self.tiles[seat] | ruled_out;
        self.follows_draw = matches!(action, Action::Draw);
    }

    /// The tiles that a seat does not hold, leaving aside a tile that it has only just drawn.
    #[inline]
    pub fn tiles(&self, seat: Seat) -> TileSet {
        self.tiles[seat]
    }

    /// Whether the last action was a draw. Only the drawn tile can then be laid.
    #[inline]
    pub const fn follows_draw(&self) -> bool {
        self.follows_draw
    }
}

impl Ends {
    /// The tiles that a seat cannot be holding when it takes `action` on these ends. A tile that fits
    /// must be played, so a draw or a pass rules out every such tile.
    #[inline]
    pub const fn ruled_out_by(&self, action: Action) -> TileSet {
        match action {
            Action::Draw | Action::Pass => self.fits(),
            Action::Play { .. } | Action::HandOver => TileSet::EMPTY,
        }
    }
}

impl PublicHand {
    /// The numbers, ascending, of which one hand's `log` shows that `seat` now holds no tile.
    pub fn lacks(rules: &Rules, log: &[LogEntry], seat: Seat) -> Vec<u8> {
        let mut hand = Self::after(rules, &[], []);
        let mut lacks = Lacks::default();
        for entry in log {
            if entry.player_id == seat {
                lacks.observe(seat, entry.action, hand.ends());
            }
            hand.follow(entry);
        }
        // A tile that the seat has only just drawn could be any.
        let is_lacked = |&number: &u8| {
            !lacks.follows_draw() && (TileSet::suit(number) - lacks.tiles(seat)).is_empty()
        };
        LINE_NUMBERS.filter(is_lacked).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::{Match, SeatSet, Secret, Style};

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
