//! Everything that the module sends a viewer. This is the code under test.

use std::fmt::Debug;

use dominoes_bot::{coach, review};
use dominoes_engine::{Action, Arm, Match, Seat, SeatSet, Tile, TileSet, View};
use dominoes_module::{BotSeats, Dominoes as Module, GameModule, Json, JsonModule};
use game_leak_scan::{Channel, Message, Viewer};
use serde::Serialize;

/// A channel, and how to read it.
pub(super) type ChannelReader = (Channel, fn(&Match, Viewer) -> Vec<Message>);

pub(super) const READERS: &[ChannelReader] = &[
    (Channel::new("view", "the viewer's view"), view),
    (
        Channel::new("summary", "the entry in a host's list"),
        summary,
    ),
    (Channel::new("legal", "the legal actions"), legal),
    (Channel::new("version", "the version counter"), version),
    (Channel::new("log", LOG).costly(), log),
    (Channel::new("refusal", REFUSAL).costly(), refusals),
    (Channel::new("reconnect", RECONNECT).sampled(4), reconnect),
    (Channel::new("debug", DEBUG).sampled(4), debug),
    (Channel::new("bot", BOT).costly(), easy_and_normal_bots),
    (Channel::new("hard-bot", HARD_BOT).sampled(20), hard_bot),
    (
        Channel::new("master-bot", MASTER_BOT).sampled(100),
        master_bot,
    ),
    (Channel::new("coach", COACH).sampled(20), advice),
];

const LOG: &str = "the whole log; it takes no viewer, so a spectator reads it";
const REFUSAL: &str = "every possible action's answer, a run of equal ones counted once";
const RECONNECT: &str = "the view after the match is stored as JSON and loaded";
const DEBUG: &str = "the match as it prints in a host's logs";
const BOT: &str = "the easy and normal bots' moves, across twins of their own seat";
const HARD_BOT: &str = "the hard bot's move, likewise";
const MASTER_BOT: &str = "the master bot's move, likewise";
const COACH: &str =
    "the counts, hints, reasons and examples that the coach, lessons and puzzles show";

/// The bots' seed is the same in every world, as a host's must be.
const BOT_SEED: u64 = 1;

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what the module sends is JSON")
}

fn single_message(value: &impl Serialize) -> Vec<Message> {
    vec![Message::new(json(value))]
}

fn ids(viewer: Viewer) -> Vec<&'static str> {
    viewer.seats().filter_map(Seat::new).map(Seat::id).collect()
}

/// Who a viewer can act as: each of its seats, or for a spectator nobody.
fn actors(viewer: Viewer) -> Vec<Option<&'static str>> {
    let seats: Vec<_> = ids(viewer).into_iter().map(Some).collect();
    if seats.is_empty() { vec![None] } else { seats }
}

pub(super) fn view_of(game: &Match, viewer: Viewer) -> View {
    Module.view_for(game, &ids(viewer))
}

fn view(game: &Match, viewer: Viewer) -> Vec<Message> {
    // A scan writes views by the hundred thousand, so each starts with room for a usual one.
    let mut bytes = Vec::with_capacity(8 << 10);
    serde_json::to_writer(&mut bytes, &view_of(game, viewer)).expect("a view is JSON");
    vec![Message::new(
        String::from_utf8(bytes).expect("JSON is text"),
    )]
}

fn summary(game: &Match, _: Viewer) -> Vec<Message> {
    single_message(&Module.summarize(game))
}

fn legal(game: &Match, viewer: Viewer) -> Vec<Message> {
    let legal = |actor| Message::new(json(&Module.legal_actions(game, actor)));
    actors(viewer).into_iter().map(legal).collect()
}

fn version(game: &Match, _: Viewer) -> Vec<Message> {
    single_message(&Module.version_of(game))
}

/// The log is the same for everyone, so only a spectator reads it. Whatever is hidden from anyone is
/// hidden from a spectator too.
fn log(game: &Match, viewer: Viewer) -> Vec<Message> {
    match viewer {
        Viewer::SPECTATOR => single_message(&Module.moves_of(game)),
        _ => Vec::new(),
    }
}

fn every_action(game: &Match) -> impl Iterator<Item = Action> + use<> {
    let arms = Arm::ALL.map(Some).into_iter().chain([None]);
    let tiles = game.rules().set().tiles().iter();
    let plays = tiles.flat_map(move |tile| arms.clone().map(move |arm| Action::Play { tile, arm }));
    plays.chain([Action::Draw, Action::Pass, Action::HandOver])
}

/// Tries every action, and keeps each answer that is not the same as the one before it.
fn refusals(game: &Match, viewer: Viewer) -> Vec<Message> {
    let mut replies = Vec::new();
    let mut tried = game.clone();
    for actor in actors(viewer) {
        let actor = actor.unwrap_or("nobody");
        let mut previous = None;
        for action in every_action(game) {
            let answer = Module.apply_action(&mut tried, actor, action);
            if answer.is_ok() {
                tried.clone_from(game);
            }
            if previous.as_ref() != Some(&answer) {
                let request = format!("{action} by {actor}");
                replies.push(Message::reply(request, json(&answer.as_ref().err())));
                previous = Some(answer);
            }
        }
    }
    if game.turn().is_some() {
        replies.push(Message::reply("reveal", json(&Module.reveal(game))));
    }
    replies
}

fn reconnect(game: &Match, viewer: Viewer) -> Vec<Message> {
    let view = Json(Module).view_for(&json(game), &ids(viewer));
    vec![Message::new(view.unwrap_or_else(|error| json(&error)))]
}

fn debug(game: &Match, _: Viewer) -> Vec<Message> {
    vec![Message::new(format!("{game:?}"))]
}

fn easy_and_normal_bots(game: &Match, viewer: Viewer) -> Vec<Message> {
    let levels = ["easy", "normal"].into_iter();
    levels
        .filter_map(|level| bot_move(game, viewer, level))
        .collect()
}

fn hard_bot(game: &Match, viewer: Viewer) -> Vec<Message> {
    bot_move(game, viewer, "hard").into_iter().collect()
}

fn master_bot(game: &Match, viewer: Viewer) -> Vec<Message> {
    bot_move(game, viewer, "master").into_iter().collect()
}

/// The module is given the whole state, as a host gives it, so a bot that could peek would.
fn bot_move(game: &Match, viewer: Viewer, level: &str) -> Option<Message> {
    let seat = game
        .turn()
        .filter(|seat| viewer == Viewer::of([seat.index()]))?;
    let bots = BotSeats::from([(seat.id().into(), level.into())]);
    let mut after = game.clone();
    let stepped = Module.bot_step(&mut after, &bots, BOT_SEED);
    stepped.expect("the module knows its own bots");
    let action = after.log().last().map(|entry| entry.action);
    Some(Message::reply(
        format!("a move by the {level} bot"),
        json(&action),
    ))
}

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
