//! The chance of winning the match, from the totals after a hand.

use dominoes_engine::Seat;
use dominoes_engine::trains::{MAX_SEATS, Rules, Set, Style, Tally, View, winners};

use crate::base::math::exp_neg;

/// A lead of this many points, with one hand to play, makes a seat about 2.7 times as likely to
/// win as another. It grows with the square root of the hands that are left. The numbers are
/// fitted to matches between normal bots.
fn spread(rules: &Rules) -> f32 {
    let seats = rules.seat_count();
    let mexican_train = 4.0 + 60.0 / seats as f32;
    let chicken_foot = if seats == 2 { 10.5 } else { 8.0 };
    match (rules.style(), rules.set()) {
        (Style::MexicanTrain, Set::DoubleTwelve) => mexican_train,
        (Style::MexicanTrain, Set::DoubleNine) => 0.65 * mexican_train,
        (Style::ChickenFoot, Set::DoubleNine) => chicken_foot,
        (Style::ChickenFoot, Set::DoubleTwelve) => 1.55 * chicken_foot,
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
            let spread = spread(&self.rules) * (self.hands_left as f32).sqrt();
            let lowest = tallies.iter().map(|tally| tally.total).min().unwrap_or(0);
            for (odds, tally) in odds.iter_mut().zip(tallies) {
                *odds = exp_neg((tally.total - lowest) as f32 / spread);
            }
        }
        let sum: f32 = odds.iter().sum();
        odds.map(|odds| odds / sum)
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::trains::Match;
    use dominoes_engine::{SeatSet, Secret};

    use super::*;
    use crate::{Level, trains::decide};

    #[test]
    fn the_seat_ahead_wins_about_as_often_as_estimated() {
        assert_calibrated(Style::MexicanTrain, "double-twelve", 2);
    }

    #[test]
    #[ignore = "scripts/test-long runs it"]
    fn long_the_seat_ahead_wins_about_as_often_as_estimated_at_every_table() {
        for &style in Style::ALL {
            for seats in [2, 3, 4, 6, 8] {
                assert_calibrated(style, "double-nine", seats);
                assert_calibrated(style, "double-twelve", seats);
            }
        }
    }

    /// The matches are not those that the spread was fitted to.
    fn assert_calibrated(style: Style, set: &str, seats: usize) {
        let rules = Rules::new(style, seats, [("set", set)]).unwrap();
        let [mut estimated, mut won, mut hands] = [0.0; 3];
        for seed in 0..=u8::MAX {
            let secret = std::array::from_fn(|index| seed ^ index as u8);
            let mut game = Match::new(rules, Secret::new(secret));
            let mut forecasts = Vec::new();
            for hand in 0..usize::from(rules.rounds()) {
                let standing = Standing::of(&game.view(SeatSet::NONE));
                while game.results().len() == hand {
                    let action = decide(&game.view(game.turn().unwrap()), Level::Normal, 0);
                    game.play(action.unwrap()).unwrap();
                }
                let mut scores = [0; MAX_SEATS];
                for shown in &game.results()[hand].showdown {
                    scores[shown.player_id.index()] = shown.pips;
                }
                let ahead = rules
                    .seats()
                    .min_by_key(|seat| game.scores()[seat.index()])
                    .unwrap();
                forecasts.push((ahead, standing.chances_after(&scores)[ahead.index()]));
            }
            for (ahead, chance) in forecasts {
                estimated += chance;
                won += f32::from(game.winners().contains(ahead));
                hands += 1.0;
            }
        }
        let gap = (estimated - won) / hands;
        assert!(gap.abs() < 0.06, "{style}, {set}, {seats} seats: {gap}");
    }
}
