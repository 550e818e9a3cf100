//! The randomness of a Rust game, written to a tape or read from one.

use super::protocol::Draw;
use crate::Dice;

/// Where a [`Playable`](super::Playable) game gets all its randomness.
#[derive(Debug)]
pub struct Chance {
    pub(super) tape: Vec<Draw>,
    next: usize,
    /// The source of new draws. It is `None` when the tape is being read.
    rng: Option<Dice>,
    /// Whether the game has asked for something that the tape does not have next.
    pub(super) has_mismatch: bool,
}

impl Chance {
    pub(super) fn recording(rng: Dice) -> Self {
        Self {
            rng: Some(rng),
            ..Self::reading(Vec::new())
        }
    }

    pub(super) fn reading(tape: Vec<Draw>) -> Self {
        Self {
            tape,
            next: 0,
            rng: None,
            has_mismatch: false,
        }
    }

    fn take<T>(
        &mut self,
        draw: impl FnOnce(&mut Dice) -> Draw,
        read: impl FnOnce(&Draw) -> Option<T>,
    ) -> Option<T> {
        self.tape.extend(self.rng.as_mut().map(draw));
        let taken = self.tape.get(self.next).and_then(read);
        self.next += 1;
        self.has_mismatch |= taken.is_none();
        taken
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T: Clone>(&mut self, items: &mut [T]) {
        let draw = |rng: &mut Dice| {
            let mut perm: Vec<usize> = (0..items.len()).collect();
            rng.shuffle(&mut perm);
            Draw::Perm { perm }
        };
        let read = |draw: &Draw| {
            let Draw::Perm { perm } = draw else {
                return None;
            };
            let shuffled: Option<Vec<T>> =
                perm.iter().map(|&from| items.get(from).cloned()).collect();
            shuffled.filter(|shuffled| shuffled.len() == items.len())
        };
        if let Some(shuffled) = self.take(draw, read) {
            items.clone_from_slice(&shuffled);
        }
    }

    /// A number from 0 to `bound - 1`, as on a die.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: u16) -> u16 {
        let draw = |rng: &mut Dice| Draw::Pick {
            pick: rng.below(bound.into()) as i64,
            of: (0..bound.into()).collect(),
        };
        let read = |draw: &Draw| {
            let Draw::Pick { pick, .. } = draw else {
                return None;
            };
            u16::try_from(*pick).ok().filter(|&pick| pick < bound)
        };
        self.take(draw, read).unwrap_or(0)
    }

    /// The key of a generator. Any change to it deals afresh, so a game that deals from one needs
    /// [`Playable::edit`](super::Playable::edit).
    pub fn key(&mut self) -> [u8; 32] {
        std::array::from_fn(|_| self.below(256) as u8)
    }
}
