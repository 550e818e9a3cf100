//! A trick game whose seats must follow suit, with a field of the view left to each test.

use dominoes_leak_scan::tape::{Chance, Playable};
use serde_json::{Value, json};

pub struct Tricks {
    pub seats: usize,
    pub hand: usize,
    pub stock: usize,
    pub extra: fn(&Deal, Option<usize>) -> Value,
}

pub struct Deal {
    pub hands: Vec<Vec<usize>>,
    pub stock: Vec<usize>,
    pub played: Vec<usize>,
}

pub fn suit(card: usize) -> usize {
    card % 4
}

impl Playable for Tricks {
    type State = Deal;
    type Move = usize;

    fn name(&self) -> String {
        "tricks".into()
    }
    fn seats(&self) -> usize {
        self.seats
    }
    fn start(&self, chance: &mut Chance) -> Deal {
        let mut deck = Vec::from_iter(0..self.seats * self.hand + self.stock);
        chance.shuffle(&mut deck);
        let stock = deck.split_off(self.seats * self.hand);
        let mut hands = Vec::from_iter(deck.chunks(self.hand).map(<[usize]>::to_vec));
        hands.iter_mut().for_each(|hand| hand.sort_unstable());
        let played = Vec::new();
        Deal {
            hands,
            stock,
            played,
        }
    }
    fn turn(&self, deal: &Deal) -> Option<(usize, Vec<usize>)> {
        let seat = deal.played.len() % self.seats;
        let led = deal.played.get(deal.played.len() - seat);
        let mut legal = deal.hands[seat].clone();
        let follows = |card: &usize| led.is_some_and(|&led| suit(led) == suit(*card));
        if legal.iter().any(follows) {
            legal.retain(follows);
        }
        (!legal.is_empty()).then_some((seat, legal))
    }
    fn apply(&self, deal: &mut Deal, card: usize, _: &mut Chance) {
        deal.hands[deal.played.len() % self.seats].retain(|&held| held != card);
        deal.played.push(card);
    }
    fn know(&self, deal: &Deal, viewer: Option<usize>) -> Value {
        json!(viewer.map(|seat| &deal.hands[seat]))
    }
    fn hidden(&self, deal: &Deal, viewer: Option<usize>) -> Vec<(&'static str, Value)> {
        let others = (0..self.seats).filter(|&seat| Some(seat) != viewer);
        let hands = Vec::from_iter(others.map(|seat| &deal.hands[seat]));
        vec![("hands", json!(hands)), ("stock", json!(deal.stock))]
    }
    fn sent(&self, deal: &Deal, viewer: Option<usize>) -> Vec<(&'static str, String)> {
        let view = json!({ "hand": self.know(deal, viewer), "extra": (self.extra)(deal, viewer) });
        vec![("view", view.to_string())]
    }
}
