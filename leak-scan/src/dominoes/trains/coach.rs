//! What the coach makes of a train game. This is code under test.

use dominoes_bot::trains::review::{explain, grade};
use dominoes_engine::SeatSet;
use dominoes_engine::trains::{Match, TrainGames};
use game_leak_scan::{Message, Viewer};

use crate::dominoes::channels::{BOT_SEED, COACH, json};
use crate::dominoes::family::ChannelReader;

pub(super) const READER: ChannelReader<TrainGames> = (COACH, advice);

/// The coach is given a view of every hand, so advice that could peek would. Its hint is the best
/// move of a grade.
fn advice(game: &Match, viewer: Viewer) -> Vec<Message> {
    if game
        .turn()
        .is_none_or(|seat| viewer != Viewer::of([seat.index()]))
    {
        return Vec::new();
    }
    let view = game.view(game.rules().seats().collect::<SeatSet>());
    let graded = (view.legal_actions.first()).and_then(|&first| grade(&view, first, BOT_SEED));
    let explained = graded.map(|graded| {
        let actions = view.legal_actions.iter();
        let reasons = actions.map(|&action| explain(&view, action, graded.best));
        (graded, Vec::from_iter(reasons))
    });
    vec![Message::reply("a hint", json(&explained))]
}
