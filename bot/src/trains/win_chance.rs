//! The chance of winning the match, from the totals after a hand.

use dominoes_engine::Seat;
use dominoes_engine::trains::{MAX_SEATS, Rules, Style, Tally, View, winners};

use crate::base::math::exp_neg;

/// A lead of this many points, with one hand to play, makes a seat about 2.7 times as likely to
/// win as another. It grows with the square root of the hands that are left. `review-quality`
/// measures how well it fits.
const fn spread(style: Style) -> f32 {
    match style {
        Style::MexicanTrain => 19.0,
        Style::ChickenFoot => 8.0,
    }
}

/// How the match stands before the hand on the table is scored.
pub struct Standing {
    rules: Rules,
    tallies: Vec<Tally>,
    /// How many hands follow this one.
    hands_left: u32,
}

impl Standing {
    pub fn of(view: &View) -> Self {
        let tally = |(seat, &total): (Seat, &u32)| {
            let shown = view.results.iter().flat_map(|result| &result.showdown);
            let own = shown.filter(|shown| shown.player_id == seat);
            let mut tally: Tally = own.map(|shown| shown.pips).collect();
            // The total also counts what the seat started the match with.
            tally.total = total;
            tally
        };
        let hands_played = view.hand_number.saturating_add(1);
        Self {
            rules: view.rules,
            tallies: view.rules.seats().zip(&view.scores).map(tally).collect(),
            hands_left: u32::from(view.rules.rounds()).saturating_sub(hands_played),
        }
    }

    /// Each seat's chance between equal players, if the hand on the table ends with these scores.
    /// Those who share a win share its chance.
    pub fn chances_after(&self, scores: &[u32; MAX_SEATS]) -> [f32; MAX_SEATS] {
        let mut tallies = [Tally::default(); MAX_SEATS];
        let tallies = &mut tallies[..self.tallies.len()];
        for (seat, tally) in tallies.iter_mut().enumerate() {
            *tally = self.tallies[seat].with_hand(scores[seat]);
        }
        let mut odds = [0.0; MAX_SEATS];
        if self.hands_left == 0 {
            for seat in winners(self.rules.style(), tallies) {
                odds[seat] = 1.0;
            }
        } else {
            let spread = spread(self.rules.style()) * (self.hands_left as f32).sqrt();
            let lowest = tallies.iter().map(|tally| tally.total).min().unwrap_or(0);
            for (odds, tally) in odds.iter_mut().zip(tallies) {
                *odds = exp_neg((tally.total - lowest) as f32 / spread);
            }
        }
        let sum: f32 = odds.iter().sum();
        odds.map(|odds| odds / sum)
    }
}
