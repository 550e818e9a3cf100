//! The same audit with no builder of twins: the scan makes them, by changing the shuffle.

use dominoes_leak_scan::tape::{Chance, Playable};
use serde_json::{Value, json};

use crate::audit::HighCard;
use crate::rules::{DECK, HAND, Table};

impl Playable for HighCard {
    type State = Table;
    type Move = usize;

    fn name(&self) -> String {
        "High Card".into()
    }

    fn seats(&self) -> usize {
        2
    }

    fn start(&self, chance: &mut Chance) -> Table {
        let mut deck: Vec<usize> = (0..DECK).collect();
        chance.shuffle(&mut deck);
        Table {
            deck,
            laid: Vec::new(),
        }
    }

    fn turn(&self, table: &Table) -> Option<(usize, Vec<usize>)> {
        Some((table.turn(), table.hand(table.turn()))).filter(|(_, hand)| !hand.is_empty())
    }

    fn apply(&self, table: &mut Table, card: usize, _: &mut Chance) {
        *table = table.lay(card).expect("the card is in the hand");
    }

    fn know(&self, table: &Table, viewer: Option<usize>) -> Value {
        json!(viewer.map(|seat| table.hand(seat)))
    }

    fn hidden(&self, table: &Table, viewer: Option<usize>) -> Vec<(&'static str, Value)> {
        let others = (0..2).filter(|&seat| Some(seat) != viewer);
        let hands: Vec<_> = others.map(|seat| table.hand(seat)).collect();
        vec![
            ("hands", json!(hands)),
            ("stock", json!(table.deck[2 * HAND..])),
        ]
    }

    fn sent(&self, table: &Table, viewer: Option<usize>) -> Vec<(&'static str, String)> {
        vec![("view", (self.view)(table, viewer.as_slice()).to_string())]
    }
}
