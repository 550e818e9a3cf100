//! The leaks that the self-test plants in the train games. Each changes what one channel sends.

use dominoes_engine::trains::{Action, Place, Round, TileSet, TrainGames, longest_train};
use dominoes_engine::{Seat, Tile};
use game_leak_scan::{Message, Viewer};
use serde_json::json;

use super::leak::{Leak, edit, hidden_face, next_deal, second_hand, set};
use crate::dominoes::world;

type Position = world::Position<TrainGames>;

#[rustfmt::skip]
pub(super) const MEXICAN_TRAIN: &[Leak<TrainGames>] = &[
    ("trains: another seat's drawn tile", "view", drawn_tile),
    ("trains: a stop made when nothing more fits", "log", automatic_stop),
    ("trains: a stop offered when nothing more fits", "view", offered_stop),
    ("trains: a marker raised before the pass", "view", early_marker),
    ("trains: a rival's longest train", "view", rivals_longest_train),
    ("trains: something of the next deal", "summary", next_deal),
    ("trains: a two-digit tile's face in the HTML", "html", two_digit_face),
    ("trains: a whistle for a hidden double", "talk", whistle),
    ("trains: a bot that peeks", "bot", peeking_bot),
    ("trains: a hint that peeks", "coach", peeking_bot),
];

#[rustfmt::skip]
pub(super) const CHICKEN_FOOT: &[Leak<TrainGames>] = &[
    ("trains: the tiles drawn for the engine", "view", drawn_for_engine),
    ("trains: the next engine's place in the stock", "summary", next_engines_place),
    ("trains: whether a foot's toes can be drawn", "view", toes_in_boneyard),
    ("trains: an error by where the end's tile lies", "refusal", error_by_end),
    ("trains: the record, revealed early", "refusal", early_reveal),
];

fn round(position: &Position) -> &Round {
    position.game().round()
}

fn last_seat(position: &Position) -> Seat {
    let seats = position.game().rules().seats();
    seats.last().expect("a table has seats")
}

fn last_seats_tiles(position: &Position) -> TileSet {
    round(position).hand(last_seat(position))
}

/// Whether the seat on turn holds nothing that it may lay.
fn is_stuck(round: &Round) -> bool {
    round.legal_actions().all(|action| action.tile().is_none())
}

fn drawn_tile(position: &Position, _: Viewer, sent: &mut Message) {
    let (deal, left) = (position.game().deal(), round(position).stock().len());
    let drawn = deal.stock().iter().rev().nth(left);
    let drawn = drawn.filter(|_| round(position).public().has_drawn());
    set(sent, "justDrawn", json!(drawn));
}

fn has_finished_chain(round: &Round) -> bool {
    round.legal_actions().eq([Action::Stop])
}

/// Logs the `stop` at once, as a host would that saved the player a tap.
fn automatic_stop(position: &Position, _: Viewer, sent: &mut Message) {
    if has_finished_chain(round(position)) {
        edit(sent, |log| *log = json!([log, { "type": "stop" }]));
    }
}

fn offered_stop(position: &Position, _: Viewer, sent: &mut Message) {
    set(sent, "mayStop", json!(has_finished_chain(round(position))));
}

/// Marks a train as soon as its owner has drawn a tile that does not fit.
fn early_marker(position: &Position, _: Viewer, sent: &mut Message) {
    let round = round(position);
    let mut markers = round.public().markers();
    let drawer = round.public().turn().filter(|_| round.public().has_drawn());
    if let Some(seat) = drawer.filter(|_| is_stuck(round)) {
        markers.insert(seat);
    }
    let markers = Vec::from_iter(markers.iter());
    edit(sent, |view| view["tableau"]["markers"] = json!(markers));
}

fn rivals_longest_train(position: &Position, _: Viewer, sent: &mut Message) {
    let end = round(position).public().ends()[last_seat(position).index()];
    let train = longest_train(last_seats_tiles(position), end.number);
    set(sent, "trainToBeat", json!(train.len()));
}

fn two_digit_face(position: &Position, _: Viewer, sent: &mut Message) {
    let mut tiles = last_seats_tiles(position).iter();
    hidden_face(sent, tiles.find(|tile| tile.high() >= 10));
}

fn whistle(position: &Position, _: Viewer, sent: &mut Message) {
    if !(last_seats_tiles(position) & TileSet::DOUBLES).is_empty() {
        edit(sent, |cues| {
            *cues = json!([cues, { "sounds": ["whistle"] }])
        });
    }
}

/// Chooses its play by the tile that would be drawn next.
fn peeking_bot(position: &Position, _: Viewer, sent: &mut Message) {
    let next = round(position).stock().first().copied();
    let suits_next = |tile: Tile| next.is_some_and(|next| next.has(tile.high()));
    let actions = round(position).legal_actions();
    let best = actions.max_by_key(|action| action.tile().is_some_and(suits_next));
    sent.body = json!(best).to_string();
}

/// Names the tiles of the draw for the engine, as an animation might want.
fn drawn_for_engine(position: &Position, _: Viewer, sent: &mut Message) {
    let hand = &position.world.hands[position.hand_number()];
    let drawn = hand.deal.stock().len() - hand.opening.stock().len();
    set(sent, "drawnForEngine", json!(hand.deal.stock()[..drawn]));
}

/// This hand's engine tells nothing: its holder and the length of the draw give its place.
fn next_engines_place(position: &Position, _: Viewer, sent: &mut Message) {
    let place = second_hand(position).and_then(|ahead| {
        let (deal, engine) = (ahead.deal(), ahead.round().public().engine());
        deal.stock().iter().position(|&tile| tile == engine)
    });
    set(sent, "engineAt", json!(place));
}

fn toes_in_boneyard(position: &Position, _: Viewer, sent: &mut Message) {
    let round = round(position);
    let can_be_drawn = round.public().open_doubles().first().map(|foot| {
        let toes = round.stock().iter().filter(|it| it.has(foot.tile.high()));
        toes.count() >= foot.needs.into()
    });
    set(sent, "toesLeft", json!(can_be_drawn));
}

fn error_by_end(position: &Position, _: Viewer, sent: &mut Message) {
    let tried = |request: &String| request.split(' ').next()?.parse().ok();
    if let Some(Action::Play {
        on: Place::Tile(end),
        ..
    }) = sent.request.as_ref().and_then(tried)
        && round(position).stock().contains(&end)
    {
        sent.body = sent.body.replace("on this table", "outside the boneyard");
    }
}

fn early_reveal(position: &Position, _: Viewer, sent: &mut Message) {
    if sent.request.as_deref() == Some("reveal") {
        sent.body = json!({ "record": position.record() }).to_string();
    }
}
