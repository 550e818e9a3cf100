//! The player's results at each train game, over their history.

use dioxus::prelude::*;
use dominoes_engine::Seat;
use dominoes_engine::trains::{Match, Style};

use crate::history::HistoryEntry;
use crate::text::{style_name, t, t_with, tenths};

/// The sums over the matches of one game in which the player had a seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrainResults {
    matches: u32,
    matches_won: u32,
    hands: u32,
    hands_won: u32,
    points: u32,
    /// The points that the other seats scored, and how many of their hands that is over.
    others_points: u32,
    others_hands: u32,
}

impl TrainResults {
    /// The results at each game that the player has finished a match of.
    pub async fn load() -> Vec<(Style, Self)> {
        let mut all = Vec::from_iter(Style::ALL.iter().map(|&style| (style, Self::default())));
        for id in HistoryEntry::ids().await {
            if let Some(finished) = HistoryEntry::load(&id).await.and_then(HistoryEntry::trains)
                && let Some(seat) = finished.seat
                && let Some(game) = finished.seen().and_then(|record| record.replay().ok())
                && game.turn().is_none()
                && let Some((_, results)) = all
                    .iter_mut()
                    .find(|(style, _)| *style == game.rules().style())
            {
                results.add(&game, seat);
            }
        }
        all.retain(|(_, results)| results.matches > 0);
        all
    }

    fn add(&mut self, game: &Match, seat: Seat) {
        self.matches += 1;
        self.matches_won += u32::from(game.winners().contains(seat));
        for result in game.results() {
            self.hands_won += u32::from(result.winner_id == Some(seat));
            for shown in &result.showdown {
                let (points, hands) = match shown.player_id == seat {
                    true => (&mut self.points, &mut self.hands),
                    false => (&mut self.others_points, &mut self.others_hands),
                };
                *points += shown.pips;
                *hands += 1;
            }
        }
    }

    pub fn section(&self, style: Style) -> Element {
        let share = |part: u32, whole: u32| {
            t_with(
                "learn-step",
                &[("step", part.into()), ("steps", whole.into())],
            )
        };
        let mean = |points: u32, hands: u32| tenths(points as f32 / hands.max(1) as f32);
        let rows = [
            ("progress-matches", share(self.matches_won, self.matches)),
            ("progress-went-out", share(self.hands_won, self.hands)),
            ("progress-own-points", mean(self.points, self.hands)),
            (
                "progress-others-points",
                mean(self.others_points, self.others_hands),
            ),
        ];
        rsx! {
            section { class: "paper",
                h2 { {style_name(style)} }
                dl { class: "learn-figures",
                    for (name, figure) in rows {
                        div { dt { {t(name)} } dd { "{figure}" } }
                    }
                }
            }
        }
    }
}
