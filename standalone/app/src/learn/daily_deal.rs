//! The hand of a date, which must stay the same in every release. See `docs/playing/learning.md`.

use dominoes_bot::Level;
use dominoes_engine::{Action, Match, Rules, Seat, Secret, Setup, Style};
use sha2::{Digest, Sha256};

pub const SEAT: Seat = Seat::ALL[0];
pub const BOT_LEVEL: Level = Level::Normal;
const MIN_CHOICES: usize = 4;
const DATE_LENGTH: usize = "2027-01-31".len();
/// A line for each month, with each day's attempt as one digit in base 36.
const LISTED: &str = include_str!("daily_attempts.txt");
/// No date needs this many attempts.
const MAX_ATTEMPTS: u32 = 200;

/// Deals a match that its first hand must decide, in which the player has several choices to make.
pub fn deal(date: &str) -> Match {
    if let Some(number) = listed(date) {
        return attempt(date, number);
    }
    (0..)
        .map(|number| attempt(date, number))
        .find(|game| count_choices(game) >= MIN_CHOICES)
        .expect("the attempts never end")
}

/// Rebuilds a date's match from its moves alone, on the first attempt that all the moves fit.
pub fn replay(date: &str, moves: &[Action]) -> Option<Match> {
    let mut numbers = listed(date).into_iter().chain(0..MAX_ATTEMPTS);
    numbers.find_map(|number| {
        let mut game = attempt(date, number);
        let moves_fit = moves.iter().all(|&action| game.play(action).is_ok());
        moves_fit.then_some(game)
    })
}

fn listed(date: &str) -> Option<u32> {
    let (month, day) = date.rsplit_once('-')?;
    let mut lines = LISTED.lines().filter_map(|line| line.split_once(' '));
    let (_, attempts) = lines.find(|&(listed_month, _)| listed_month == month)?;
    let index = day.parse::<usize>().ok()?.checked_sub(1)?;
    attempts.chars().nth(index)?.to_digit(36)
}

fn attempt(date: &str, number: u32) -> Match {
    let options = [("target", "1"), ("block-tie", "blocker")];
    let rules = Rules::new(Style::PuertoRican200, 4, options).expect("these rules go together");
    let secret = Secret::new(Sha256::digest(format!("dominoes daily {date} {number}")).into());
    Setup::new(rules, secret)
        // The id varies the table talk. A name in storage could be longer than an id may be.
        .id(date.get(..DATE_LENGTH).unwrap_or_default())
        .start()
        .expect("a date is a short id")
}

/// The turns on which the player would have two or more tiles to choose from, if every seat laid
/// its lowest tile that fits, and on the left where it could.
fn count_choices(game: &Match) -> usize {
    let mut round = *game.round();
    let mut count = 0;
    while let Some(action) = round.legal_actions().min_by_key(|action| action.tile()) {
        count += usize::from(round.turn() == SEAT && round.playable().len() > 1);
        round
            .apply(round.turn(), action)
            .expect("the action is legal");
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
    use dominoes_bot::decide;

    use super::*;

    fn played_out(mut game: Match, seed: u64) -> Match {
        while let Some(seat) = game.turn() {
            game.play(decide(&game.view(seat), Level::Random, seed).unwrap())
                .unwrap();
        }
        game
    }

    /// A commitment covers the secret and every rule.
    #[test]
    fn the_deals_of_dates_on_the_list_and_beyond_it_never_change() {
        let digest = |years: &[u32]| {
            let mut hash = Sha256::new();
            for (year, day) in years
                .iter()
                .flat_map(|year| (0..12 * 28).map(move |day| (year, day)))
            {
                let date = format!("{year}-{:02}-{:02}", day / 28 + 1, day % 28 + 1);
                hash.update(deal(&date).commitment().to_string());
            }
            hex::encode(&hash.finalize()[..8])
        };
        assert_eq!(digest(&[2027, 2028, 2029, 2030]), "3cd220710c555dcf");
        assert_eq!(digest(&[2031]), "0ee5f0e3f4fcbcda");
    }

    #[test]
    fn moves_alone_open_on_the_deal_that_they_were_played_on() {
        let moves = |game: &Match| Vec::from_iter(game.log().map(|entry| entry.action));
        for day in 1..=28 {
            let listed = format!("2027-02-{day:02}");
            let whole = played_out(deal(&listed), day.into());
            for game in deal(&listed).versions(moves(&whole)) {
                assert_eq!(replay(&listed, &moves(&game)), Some(game));
            }
            let unlisted = format!("2040-02-{day:02}");
            let whole = played_out(attempt(&unlisted, day), day.into());
            assert_eq!(replay(&unlisted, &moves(&whole)), Some(whole));
        }
    }

    #[test]
    fn a_date_always_has_the_same_hand() {
        let tiles = deal("2027-01-01").round().hand(SEAT).iter();
        assert_eq!(
            Vec::from_iter(tiles.map(|tile| tile.to_string())).join(" "),
            "1-1 2-2 4-1 5-0 5-3 6-5 6-6"
        );
    }

    #[test]
    fn however_it_is_played_it_is_one_hand() {
        for day in 0..300 {
            let game = played_out(deal(&format!("day {day}")), day);
            assert_eq!(game.results().len(), 1);
        }
    }
}
