//! Measures what the opponent model is worth, by playing `hard` against a `hard` that lacks it.
//!
//! `cargo run --release -p dominoes-train --bin unweighted [MATCHES]`

use std::error::Error;

use dominoes_bot::{Arena, Hard, Tally, Turn};
use dominoes_engine::{Action, Style};

fn player(hard: Hard) -> impl Fn(&Turn) -> Action {
    move |turn| {
        hard.decide(&turn.view(), turn.seed())
            .expect("it is the player's turn")
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let matches = std::env::args()
        .nth(1)
        .map_or(Ok(1200), |text| text.parse())?;
    let arena = Arena::new(Style::Dominican.into(), 1);
    let mut tally = Tally::default();
    for number in 0..matches {
        tally += arena.play(
            number,
            player(Hard::default()),
            player(Hard::default().unweighted()),
        );
    }
    let (low, high) = tally.interval();
    let [rate, low, high] = [tally.rate(), low, high].map(|share| 100.0 * share);
    println!("weighted won {rate:.1}% of {matches} matches ({low:.1}% to {high:.1}%)");
    Ok(())
}
