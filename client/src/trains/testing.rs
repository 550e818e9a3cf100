//! Seeded matches for the unit tests.

use dominoes_engine::trains::{Match, Rules, Style, Tableau, View};
use dominoes_engine::{SeatSet, Secret};

pub fn rules(style: Style, seats: usize, options: &[(&str, &str)]) -> Rules {
    Rules::new(style, seats, options.iter().copied()).unwrap()
}

/// A match before its first action and after each, played in a fixed way.
pub fn versions(rules: Rules, seed: u8) -> impl Iterator<Item = Match> {
    std::iter::successors(Some(Match::new(rules, Secret::new([seed; 32]))), |game| {
        let legal = game.legal_actions(game.turn()?);
        let mut game = game.clone();
        game.play(legal[game.version() as usize * 7 % legal.len()])
            .unwrap();
        Some(game)
    })
}

/// Every view of such a match, indexed by version.
pub fn views(rules: Rules, seed: u8, viewer: impl Into<SeatSet>) -> Vec<View> {
    let viewer = viewer.into();
    versions(rules, seed)
        .map(|game| game.view(viewer))
        .collect()
}

/// The table at the end of a match of one hand.
pub fn last_tableau(style: Style, seats: usize, options: &[(&str, &str)], seed: u8) -> Tableau {
    let rules = rules(style, seats, &[options, &[("rounds", "1")]].concat());
    let game = versions(rules, seed).last().unwrap();
    game.view(SeatSet::NONE).tableau
}
