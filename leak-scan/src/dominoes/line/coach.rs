//! Everything that the coach makes of a line game. This is code under test.

use std::fmt::Debug;

use dominoes_bot::{coach, review};
use dominoes_engine::{LineGames, Match, SeatSet, Tile, TileSet};
use game_leak_scan::{Message, Viewer};

use crate::dominoes::channels::{BOT_SEED, COACH, json};
use crate::dominoes::family::ChannelReader;

pub(super) const READER: ChannelReader<LineGames> = (COACH, advice);

/// The coach is given a view of every hand, so advice that could peek would.
fn advice(game: &Match, viewer: Viewer) -> Vec<Message> {
    let Some(seat) = game
        .rules()
        .seats()
        .find(|seat| viewer == Viewer::of([seat.index()]))
    else {
        return Vec::new();
    };
    let view = game.view(game.rules().seats().collect::<SeatSet>());
    let counts = coach::Counts::new(&view, seat).map(|counts| in_words(&counts));
    let hint = (game.turn() == Some(seat))
        .then(|| coach::hint(&view, BOT_SEED))
        .flatten();
    let explained = hint.map(|hint| {
        let mut grade = review::grade(&view, hint.second, BOT_SEED);
        let reasons = (
            grade.as_mut().and_then(|grade| grade.reason.take()),
            Vec::from_iter(
                view.legal_actions
                    .iter()
                    .map(|&action| coach::explain(&view, action, hint.best)),
            ),
            coach::clues(&view, hint.best),
            coach::example(&view, hint.second, hint.best, BOT_SEED),
        );
        let seen = game.round().hand(seat) | view.line.tiles().collect();
        let unseen = game.rules().set().tiles() - seen;
        (hint, grade, by_index(in_words(&reasons), unseen))
    });
    vec![
        Message::reply("the counts", json(&counts)),
        Message::reply("a hint", json(&explained)),
    ]
}

/// Writes a value as text. In JSON, two small numbers side by side would be read as a tile.
fn in_words(value: &impl Debug) -> String {
    format!("{value:?}").replace(", ", " and ")
}

/// A reason lists tiles that the player has not seen, and an example guesses where they lie. Search
/// cannot tell that from a leak, so they go by their index, for the twins to compare.
fn by_index(text: String, unseen: TileSet) -> String {
    let rename = |text: String, tile: Tile| {
        text.replace(&tile.to_string(), &format!("unseen #{}", tile.index()))
    };
    unseen.iter().fold(text, rename)
}
