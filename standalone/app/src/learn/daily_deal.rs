//! The hand of a date. It must stay the same in every release: `docs/learning.md` has the recipe.

use dominoes_bot::{Level, decide};
use dominoes_engine::{Match, Rules, Seat, Secret, Setup, Style, TileSet};
use sha2::{Digest, Sha256};

pub const SEAT: Seat = Seat::ALL[0];
pub const BOTS: Level = Level::Normal;
const LEAST_CHOICES: usize = 4;

/// A match that its first hand must decide, in which the player has something to think about.
pub fn deal(date: &str) -> Match {
    let rules = Rules::new(
        Style::PuertoRican200,
        4,
        [("target", "1"), ("block-tie", "blocker")],
    )
    .expect("these rules go together");
    let attempt = |number: u32| {
        let secret = Secret::new(Sha256::digest(format!("dominoes daily {date} {number}")).into());
        Setup::new(rules, secret)
            .id(date)
            .start()
            .expect("a date is a short id")
    };
    (0..)
        .map(attempt)
        .find(|game| choices(game.clone()) >= LEAST_CHOICES)
        .expect("the attempts never end")
}

/// The turns on which the bots' own level would have two or more tiles to choose from.
fn choices(mut game: Match) -> usize {
    let mut count = 0;
    while let Some(action) = game
        .turn()
        .and_then(|seat| decide(&game.view(seat), BOTS, 0))
    {
        let tiles: TileSet = game
            .legal_actions(SEAT)
            .iter()
            .filter_map(|it| it.tile())
            .collect();
        count += usize::from(tiles.len() > 1);
        game.play(action).expect("a bot's move is legal");
    }
    count
}

/// What the player's side scored, less what the other did, once the hand has ended.
pub fn margin(game: &Match) -> Option<i32> {
    game.winner()
        .map(|_| game.scores()[0] as i32 - game.scores()[1] as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_always_has_the_same_hand() {
        let tiles = deal("2027-01-01").round().hand(SEAT).iter();
        assert_eq!(
            Vec::from_iter(tiles.map(|it| it.to_string())).join(" "),
            "1-1 2-2 4-1 5-0 5-3 6-5 6-6"
        );
    }

    #[test]
    fn however_it_is_played_it_is_one_hand() {
        for day in 0..300 {
            let mut game = deal(&format!("day {day}"));
            while let Some(seat) = game.turn() {
                game.play(decide(&game.view(seat), Level::Random, day).unwrap())
                    .unwrap();
            }
            assert_eq!(game.results().len(), 1);
        }
    }
}
