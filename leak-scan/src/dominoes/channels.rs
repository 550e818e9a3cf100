//! Everything that the module sends a viewer. This is the code under test.

use dominoes_engine::{Seat, family::Match};
use dominoes_module::{BotSeats, GameModule, Json, JsonModule, family::Module};
use game_leak_scan::{Channel, Message, Viewer};
use serde::Serialize;

use super::family::{AuditedFamily, ChannelReader};

/// The module's channels. The master bot's is left out for a family that has no such level.
pub(super) fn readers<F: AuditedFamily>() -> Vec<ChannelReader<F>> {
    let mut readers: Vec<ChannelReader<F>> = vec![
        (Channel::new("view", "the viewer's view"), view),
        (Channel::new("summary", SUMMARY), summary),
        (Channel::new("legal", "the legal actions"), legal),
        (Channel::new("version", "the version counter"), version),
        (Channel::new("log", LOG).costly(), log),
        (Channel::new("refusal", REFUSAL).costly(), refusals),
        (Channel::new("reconnect", RECONNECT).sampled(4), reconnect),
        (Channel::new("debug", DEBUG).sampled(4), debug),
        (Channel::new("bot", BOT).costly(), easy_and_normal_bots),
        (Channel::new("hard-bot", HARD_BOT).sampled(20), hard_bot),
    ];
    if F::catalog().bot_difficulties.contains(&"master".into()) {
        let channel = Channel::new("master-bot", MASTER_BOT).sampled(100);
        readers.push((channel, master_bot));
    }
    readers
}

const SUMMARY: &str = "the entry in a host's list";
const LOG: &str = "the whole log; it takes no viewer, so a spectator reads it";
const REFUSAL: &str = "every possible action's answer, a run of equal ones counted once";
const RECONNECT: &str = "the view after the match is stored as JSON and loaded";
const DEBUG: &str = "the match as it prints in a host's logs";
const BOT: &str = "the easy and normal bots' moves, across twins of their own seat";
const HARD_BOT: &str = "the hard bot's move, likewise";
const MASTER_BOT: &str = "the master bot's move, likewise";

/// Each family reads this channel with its own coach.
pub(super) const COACH: Channel = Channel::new(
    "coach",
    "the counts, hints, reasons and examples that the coach, lessons and puzzles show",
)
.sampled(20);

/// The bots' seed is the same in every world, as a host's must be.
pub(super) const BOT_SEED: u64 = 1;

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

pub(super) fn view_of<F: AuditedFamily>(game: &Match<F>, viewer: Viewer) -> F::View {
    Module::<F>::new().view_for(game, &ids(viewer))
}

fn view<F: AuditedFamily>(game: &Match<F>, viewer: Viewer) -> Vec<Message> {
    // A scan writes views by the hundred thousand, so each starts with room for a usual one.
    let mut bytes = Vec::with_capacity(8 << 10);
    serde_json::to_writer(&mut bytes, &view_of(game, viewer)).expect("a view is JSON");
    vec![Message::new(
        String::from_utf8(bytes).expect("JSON is text"),
    )]
}

fn summary<F: AuditedFamily>(game: &Match<F>, _: Viewer) -> Vec<Message> {
    single_message(&Module::<F>::new().summarize(game))
}

fn legal<F: AuditedFamily>(game: &Match<F>, viewer: Viewer) -> Vec<Message> {
    let legal = |actor| Message::new(json(&Module::<F>::new().legal_actions(game, actor)));
    actors(viewer).into_iter().map(legal).collect()
}

fn version<F: AuditedFamily>(game: &Match<F>, _: Viewer) -> Vec<Message> {
    single_message(&Module::<F>::new().version_of(game))
}

/// The log is the same for everyone, so only a spectator reads it. Whatever is hidden from anyone is
/// hidden from a spectator too.
fn log<F: AuditedFamily>(game: &Match<F>, viewer: Viewer) -> Vec<Message> {
    match viewer {
        Viewer::SPECTATOR => single_message(&Module::<F>::new().moves_of(game)),
        _ => Vec::new(),
    }
}

/// Tries every action, and keeps each answer that is not the same as the one before it.
fn refusals<F: AuditedFamily>(game: &Match<F>, viewer: Viewer) -> Vec<Message> {
    let mut replies = Vec::new();
    let mut tried = game.clone();
    for actor in actors(viewer) {
        let seat = actor.and_then(|id| id.parse().ok());
        let hand = seat.map(|seat| F::hand(game.round(), seat));
        let actor = actor.unwrap_or("nobody");
        let mut previous = None;
        for action in F::every_action(game, hand.unwrap_or_default()) {
            let answer = Module::<F>::new().apply_action(&mut tried, actor, action);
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
        replies.push(Message::reply(
            "reveal",
            json(&Module::<F>::new().reveal(game)),
        ));
    }
    replies
}

fn reconnect<F: AuditedFamily>(game: &Match<F>, viewer: Viewer) -> Vec<Message> {
    let view = Json(Module::<F>::new()).view_for(&json(game), &ids(viewer));
    vec![Message::new(view.unwrap_or_else(|error| json(&error)))]
}

fn debug<F: AuditedFamily>(game: &Match<F>, _: Viewer) -> Vec<Message> {
    vec![Message::new(format!("{game:?}"))]
}

fn easy_and_normal_bots<F: AuditedFamily>(game: &Match<F>, viewer: Viewer) -> Vec<Message> {
    let levels = ["easy", "normal"].into_iter();
    levels
        .filter_map(|level| bot_move(game, viewer, level))
        .collect()
}

fn hard_bot<F: AuditedFamily>(game: &Match<F>, viewer: Viewer) -> Vec<Message> {
    bot_move(game, viewer, "hard").into_iter().collect()
}

fn master_bot<F: AuditedFamily>(game: &Match<F>, viewer: Viewer) -> Vec<Message> {
    bot_move(game, viewer, "master").into_iter().collect()
}

/// The module is given the whole state, as a host gives it, so a bot that could peek would.
fn bot_move<F: AuditedFamily>(game: &Match<F>, viewer: Viewer, level: &str) -> Option<Message> {
    let seat = game
        .turn()
        .filter(|seat| viewer == Viewer::of([seat.index()]))?;
    let bots = BotSeats::from([(seat.id().into(), level.into())]);
    let mut after = game.clone();
    let stepped = Module::<F>::new().bot_step(&mut after, &bots, BOT_SEED);
    stepped.expect("the module knows its own bots");
    let action = after.moves().last();
    Some(Message::reply(
        format!("a move by the {level} bot"),
        json(&action),
    ))
}
