//! The audit of High Card, with its own builder of twins.

use dominoes_leak_scan::{
    Channel, Dice, Game, Hidden, Manifest, Message, Moment, Piece, Place, Randomness, Twin, Vary,
    Viewer,
};
use serde_json::{Value, json};

use crate::rules::{DECK, HAND, Table, card_name, names};

pub struct HighCard {
    /// The view under test.
    pub view: fn(&Table, &[usize]) -> Value,
}

/// The positions in the deck whose cards `viewer` has not seen.
fn unseen(table: &Table, viewer: Viewer) -> Vec<usize> {
    let in_own_hand = |position| position < 2 * HAND && viewer.holds(position / HAND);
    let seen = |position| in_own_hand(position) || table.laid.contains(&table.deck[position]);
    (0..DECK).filter(|&position| !seen(position)).collect()
}

impl Game for HighCard {
    type State = Table;

    fn manifest(&self) -> Manifest {
        let mut manifest = Manifest::new("High Card");
        manifest.channels = vec![Channel::new("view", "what a player's screen is given")];
        manifest.phases = vec!["lead", "answer"];
        manifest.pieces = (0..DECK).map(card_name).map(Piece::new).collect();
        manifest
    }

    fn deal(&self, randomness: &mut Randomness) -> String {
        format!("{:?}", Table::deal(randomness.bytes()).deck)
    }

    fn play(&self, _number: usize, rng: &mut Dice) -> Vec<Table> {
        let first = Table::deal(rng.bytes());
        let next = |table: &Table| {
            let hand = table.hand(table.turn());
            (!hand.is_empty()).then(|| table.lay(*rng.pick(&hand)))?
        };
        std::iter::successors(Some(first), next).collect()
    }

    fn moment(&self, table: &Table) -> Moment {
        Moment::new("two players", 2, 0, ["lead", "answer"][table.turn()])
            .with_turn(Some(table.turn()))
    }

    fn hidden(&self, table: &Table, viewer: Viewer) -> Hidden {
        let mut hidden = Hidden::default();
        for position in unseen(table, viewer) {
            let in_stock = position.checked_sub(2 * HAND);
            let place = in_stock.map_or(Place::Hand(position / HAND), Place::Stock);
            hidden.piece(0, table.deck[position], place);
        }
        hidden
    }

    fn sent(&self, table: &Table, viewer: Viewer, _channel: &str) -> Vec<Message> {
        let seats: Vec<_> = viewer.seats().collect();
        vec![Message::new((self.view)(table, &seats).to_string())]
    }

    fn twin(&self, history: &[Table], viewer: Viewer, vary: Vary, rng: &mut Dice) -> Twin<Table> {
        if vary == Vary::Secret {
            // The table does not keep its key.
            return Twin::Deduced;
        }
        let now = &history[history.len() - 1];
        let positions = unseen(now, viewer);
        let mut shuffled = positions.clone();
        rng.shuffle(&mut shuffled);

        let mut states = vec![history[0].clone()];
        for (to, from) in positions.into_iter().zip(shuffled) {
            states[0].deck[to] = now.deck[from];
        }
        for (step, &card) in now.laid.iter().enumerate() {
            match states[step].lay(card) {
                Some(next) => states.push(next),
                None => return Twin::NotFound,
            }
        }
        Twin::Found(states)
    }

    fn record(&self, table: &Table) -> Value {
        json!({ "deck": names(&table.deck).join(" "), "laid": names(&table.laid) })
    }
}
