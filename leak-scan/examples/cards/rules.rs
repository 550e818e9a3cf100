//! High Card, the game under audit. Nothing here knows about the scanner.
//!
//! Two players hold four of the 26 red cards and lay them in turn, the second trying to
//! beat the first. The other eighteen cards are never seen.

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha20Rng;
use serde_json::{Value, json};

pub const DECK: usize = 26;
pub const HAND: usize = 4;

pub fn card_name(card: usize) -> String {
    let rank = char::from(b"23456789TJQKA"[card / 2]);
    let suit = ['D', 'H'][card % 2];
    format!("{rank}{suit}")
}

#[derive(Clone)]
pub struct Table {
    /// The first player's hand, the second's, and then the stock.
    pub deck: Vec<usize>,
    pub laid: Vec<usize>,
}

impl Table {
    /// Shuffles by a 256-bit key.
    pub fn deal(key: [u8; 32]) -> Self {
        let mut deck: Vec<usize> = (0..DECK).collect();
        deck.shuffle(&mut ChaCha20Rng::from_seed(key));
        let laid = Vec::new();
        Self { deck, laid }
    }

    pub fn hand(&self, seat: usize) -> Vec<usize> {
        let mut hand = self.deck[seat * HAND..][..HAND].to_vec();
        hand.retain(|card| !self.laid.contains(card));
        hand.sort_unstable();
        hand
    }

    pub fn turn(&self) -> usize {
        self.laid.len() % 2
    }

    pub fn lay(&self, card: usize) -> Option<Self> {
        let mut next = self.clone();
        next.laid.push(card);
        self.hand(self.turn()).contains(&card).then_some(next)
    }

    /// The first draft of the view. It names no hidden card, yet it leaks: the screen wanted to
    /// grey out the trick when the second player cannot win it.
    pub fn draft_view(&self, seats: &[usize]) -> Value {
        let mut view = self.view(seats);
        view["beatable"] = self.can_be_beaten().into();
        view
    }

    /// The fix: only the player who must answer is told.
    pub fn fixed_view(&self, seats: &[usize]) -> Value {
        let mut view = self.view(seats);
        view["beatable"] = seats.contains(&1).then(|| self.can_be_beaten()).into();
        view
    }

    fn can_be_beaten(&self) -> bool {
        let led = self.laid.last().filter(|_| self.turn() == 1);
        led.is_some_and(|led| self.hand(1).iter().any(|card| card / 2 > led / 2))
    }

    fn view(&self, seats: &[usize]) -> Value {
        let hands = [0, 1].map(|seat| seats.contains(&seat).then(|| names(&self.hand(seat))));
        json!({ "version": self.laid.len(), "hands": hands, "laid": names(&self.laid) })
    }
}

pub fn names(cards: &[usize]) -> Vec<String> {
    cards.iter().copied().map(card_name).collect()
}
