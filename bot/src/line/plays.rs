//! The distinct ways to lay a tile. Two arms are *alike* if a tile leaves the same numbers and the
//! same count on either, and the bots then treat the two plays as one move.

use dominoes_engine::{Action, Arm, End, PublicHand, Tile, TileSet, View};

/// An action that lays a tile.
#[derive(Clone, Copy, PartialEq)]
pub struct Play {
    pub tile: Tile,
    /// The lead has no arm.
    pub arm: Option<Arm>,
}

impl Play {
    #[inline]
    pub const fn action(self) -> Action {
        let Self { tile, arm } = self;
        Action::Play { tile, arm }
    }
}

/// An iterator over the plays that are open to a hand. Of arms that are alike, it uses the first.
#[derive(Clone)]
pub struct Plays {
    tiles_by_arm: [TileSet; Arm::ALL.len()],
    arm: usize,
    is_lead: bool,
}

impl Plays {
    #[inline]
    pub fn new(public: &PublicHand, hand: TileSet) -> Self {
        let is_lead = public.ends().is_empty();
        let mut tiles_by_arm = [TileSet::EMPTY; Arm::ALL.len()];
        if is_lead {
            tiles_by_arm[0] = hand;
        }
        let mut listed_classes = 0u32;
        for end in public.ends().iter() {
            let bit = 1 << arm_class(public, end);
            if listed_classes & bit == 0 {
                tiles_by_arm[end.arm.index()] = hand & TileSet::suit(end.number);
            }
            listed_classes |= bit;
        }
        Self {
            tiles_by_arm,
            arm: 0,
            is_lead,
        }
    }
}

impl Iterator for Plays {
    type Item = Play;

    #[inline]
    fn next(&mut self) -> Option<Play> {
        loop {
            let tiles = self.tiles_by_arm.get_mut(self.arm)?;
            if let Some(tile) = tiles.iter().next() {
                tiles.remove(tile);
                let arm = (!self.is_lead).then_some(Arm::ALL[self.arm]);
                return Some(Play { tile, arm });
            }
            self.arm += 1;
        }
    }
}

/// Whether two legal actions are one move: they lay the same tile, and leave the same numbers open
/// with the same count.
pub fn is_same_move(view: &View, one: Action, other: Action) -> bool {
    if one.tile() != other.tile() {
        return false;
    }
    let public = PublicHand::after(&view.rules, &[], view.hand_log());
    let class = |action| {
        let Action::Play { arm, .. } = action else {
            return None;
        };
        let end = public.ends().iter().find(|end| Some(end.arm) == arm)?;
        Some(arm_class(&public, end))
    };
    class(one) == class(other)
}

/// A number below 32 that two arms share exactly when they are alike.
#[inline]
fn arm_class(public: &PublicHand, end: End) -> u8 {
    let is_counted = public.rules().scores_ends();
    let only_the_lead = || public.unplayed().len() + 1 == public.rules().set().tiles().len();
    let may_open_spinner = || {
        public.ends().spinner().map(Tile::high) == Some(end.number)
            && public.ends().number(Arm::Up).is_none()
    };
    let variant = match end.counts {
        _ if !is_counted && !public.rules().spinner() || only_the_lead() => 0,
        _ if may_open_spinner() => end.arm.index() as u8,
        Some(counts) if is_counted => counts / end.number.max(1),
        _ => 0,
    };
    end.number * 3 + variant
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Match, Round, Rules, Secret, Style};

    use super::*;
    use crate::{Level, decide};

    /// The tile that an action lays, and each open number that it leaves with what that counts.
    fn effect(round: &Round, action: Action) -> (Option<Tile>, Vec<(u8, u8)>) {
        let mut ends = *round.ends();
        if let Action::Play { tile, arm } = action {
            ends.lay(tile, arm);
        }
        let is_counted = round.rules().scores_ends();
        let tip = |end: End| (end.number, end.counts.filter(|_| is_counted).unwrap_or(0));
        let mut tips: Vec<_> = ends.iter().map(tip).collect();
        tips.sort_unstable();
        (action.tile(), tips)
    }

    fn check_turn(round: &Round, view: &View) {
        let public = PublicHand::after(&view.rules, &[], view.hand_log());
        let listed = Plays::new(&public, round.playable()).map(Play::action);
        let legal = &view.legal_actions;
        for &one in legal.iter().filter(|action| action.tile().is_some()) {
            for &other in legal {
                let same = effect(round, one) == effect(round, other);
                assert_eq!(is_same_move(view, one, other), same, "{one} {other}");
            }
            let same = listed.clone().filter(|&play| is_same_move(view, one, play));
            assert_eq!(same.count(), 1, "{one}");
        }
    }

    #[test]
    fn plays_are_one_move_exactly_when_they_leave_the_same_ends() {
        for ends in ["off", "fives"] {
            for spinner in ["off", "on"] {
                let options = [("ends", ends), ("spinner", spinner)];
                let rules = Rules::new(Style::AllFives, 2, options).unwrap();
                for seed in 0..30 {
                    let mut game = Match::new(rules, Secret::new([seed; 32]));
                    while let Some(seat) = game.turn() {
                        let view = game.view(seat);
                        check_turn(game.round(), &view);
                        let action = decide(&view, Level::Random, seed.into());
                        game.apply(seat, action.unwrap()).unwrap();
                    }
                }
            }
        }
    }
}
