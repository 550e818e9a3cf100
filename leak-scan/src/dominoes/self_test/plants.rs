//! The leaks that the self-test plants. Each spoils what one channel sends.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::{SystemTime, UNIX_EPOCH},
};

use data_encoding::BASE64;
use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::{Action, Seat, Tile, TileSet};
use serde_json::{Value, json};

use crate::{
    Message, Randomness, Viewer,
    dominoes::{Position, board::render},
};

pub(super) type Spoil = fn(&Position, Viewer, &mut Message);
pub(super) type MakeSecret = fn(&mut Randomness) -> [u8; 32];

/// Each leak's name, the channel that it spoils, and how.
pub(super) const LEAKS: &[(&str, &str, Spoil)] = &[
    ("another's tile", "view", |now, _, sent| {
        set(sent, "hint", json!(last_hand(now).iter().next()));
    }),
    ("the boneyard's order", "view", |now, _, sent| {
        let stock = now.game().round().stock();
        let rising: Vec<_> = stock.windows(2).map(|two| two[0] < two[1]).collect();
        set(sent, "rising", json!(rising));
    }),
    ("the drawn tile in the log", "log", drawn_tile_in_log),
    (
        "the forced opening tile named early",
        "view",
        |now, _, sent| {
            let round = now.game().round();
            let forced = round.deal().first_lead(round.rules());
            let early = forced.filter(|_| now.game().version() == 0);
            set(sent, "mustLead", json!(early.map(|(_, tile)| tile)));
        },
    ),
    ("the secret, plain", "summary", |now, _, sent| {
        set(sent, "seed", json!(now.world.record.secret));
    }),
    ("the secret, encoded", "summary", |now, _, sent| {
        set(sent, "etag", json!(BASE64.encode(&secret(now))));
    }),
    ("one byte of the secret", "summary", |now, _, sent| {
        set(sent, "shard", json!(secret(now)[0]));
    }),
    (
        "the first deal in a reconnect message",
        "reconnect",
        |now, _, sent| {
            let deal = now.world.hands[0].opening.deal().hands();
            set(sent, "resume", json!({ "hand": 0, "deal": deal }));
        },
    ),
    (
        "a tile of this hand in the last hand's data",
        "view",
        |now, _, sent| {
            let last = now.hand_number().checked_sub(1);
            let tile = last_hand(now).iter().next();
            set(
                sent,
                "last",
                json!(last.map(|hand| json!({ "hand": hand, "tile": tile }))),
            );
        },
    ),
    ("something of the next deal", "summary", next_deal),
    ("a hand's pip total", "view", |now, _, sent| {
        set(sent, "weight", json!(last_hand(now).pips()));
    }),
    ("a hash of a hand", "view", |now, _, sent| {
        let mut hasher = DefaultHasher::new();
        last_hand(now).hash(&mut hasher);
        set(sent, "key", json!(hasher.finish()));
    }),
    (
        "an opponent's count of legal moves",
        "legal",
        |now, _, sent| {
            let choices = now.game().round().legal_actions().count();
            edit(sent, |legal| {
                *legal = json!({ "own": legal, "onTurn": choices })
            });
        },
    ),
    (
        "the position a tile was played from",
        "view",
        position_played_from,
    ),
    (
        "an error that differs by who holds the tile",
        "refusal",
        error_by_holder,
    ),
    (
        "a version that counts hidden doubles",
        "version",
        |now, _, sent| {
            let doubles = (last_hand(now) & TileSet::DOUBLES).len();
            sent.body = (now.game().version() as usize + doubles).to_string();
        },
    ),
    (
        "a face-down tile's value in the HTML",
        "html",
        face_under_its_back,
    ),
    ("talk that reacts to a hand", "talk", |now, _, sent| {
        let gloats = (last_hand(now) & TileSet::DOUBLES).len() > 1;
        let line = if gloats { "Just you wait." } else { "Hm." };
        edit(sent, |cues| *cues = json!({ "cues": cues, "aside": line }));
    }),
    ("a bot that peeks", "bot", peeking_bot),
    ("a leak in one phase only", "view", |now, _, sent| {
        let at_showdown = now.hand_number() > 0 && now.game().round().ends().is_empty();
        set(
            sent,
            "heavy",
            json!(at_showdown && last_hand(now).pips() > 40),
        );
    }),
    ("a leak for spectators only", "view", |now, viewer, sent| {
        let watching = viewer == Viewer::SPECTATOR;
        set(sent, "heavy", json!(watching && last_hand(now).pips() > 40));
    }),
];

/// Each weak way to make the secret, by name.
pub(super) const WEAK_SECRETS: &[(&str, MakeSecret)] = &[
    ("a 32-bit secret", |host| widened(&host.bytes::<4>())),
    ("256 bits folded to 32", |host| {
        let words = [(); 8].map(|()| u32::from_le_bytes(host.bytes()));
        widened(&words.iter().fold(0, |sum, word| sum ^ word).to_le_bytes())
    }),
    ("a secret from a clock", |_| {
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        widened(&now.unwrap_or_default().as_secs().to_le_bytes())
    }),
];

fn widened(seed: &[u8]) -> [u8; 32] {
    std::array::from_fn(|index| seed[index % seed.len()])
}

fn edit(sent: &mut Message, change: impl FnOnce(&mut Value)) {
    let mut body = serde_json::from_str(&sent.body).expect("this channel carries JSON");
    change(&mut body);
    sent.body = body.to_string();
}

fn set(sent: &mut Message, key: &str, value: Value) {
    edit(sent, |body| body[key] = value);
}

fn secret(now: &Position) -> [u8; 32] {
    now.world.record.secret.map_or([0; 32], |it| it.reveal())
}

/// The last seat's tiles.
fn last_hand(now: &Position) -> TileSet {
    let round = now.game().round();
    round.hand(Seat::ALL[round.rules().seat_count() - 1])
}

fn drawn_tile_in_log(now: &Position, _: Viewer, sent: &mut Message) {
    let Some(entry) = now.game().log().last().filter(|e| e.action == Action::Draw) else {
        return;
    };
    let round = now.game().round();
    let stock = round.deal().stock();
    let tile = stock[stock.len() - round.stock().len() - 1];
    edit(sent, |log| {
        log[entry.seq as usize - 1]["payload"]["tile"] = json!(tile)
    });
}

/// Plays the first hand out on a copy, and tells the pips that p1 is dealt in the second.
fn next_deal(now: &Position, _: Viewer, sent: &mut Message) {
    if now.game().version() > 0 {
        return;
    }
    let mut ahead = now.game().clone();
    while let Some(action) = ahead.round().legal_actions().next() {
        let played = ahead.apply(ahead.round().turn(), action);
        if played.is_err() || ahead.round().number() > 0 {
            break;
        }
    }
    let pips = ahead.round().hand(Seat::ALL[0]).pips();
    set(sent, "coming", json!(pips));
}

/// Where the tile just played stood in its owner's sorted hand, as an animation might want.
fn position_played_from(now: &Position, _: Viewer, sent: &mut Message) {
    let round = now.game().round();
    let last = now.game().log().last().filter(|e| e.hand == round.number());
    let position = last.and_then(|entry| {
        let (tile, hand) = (entry.action.tile()?, round.hand(entry.player_id));
        Some(hand.iter().filter(|&other| other < tile).count())
    });
    set(sent, "from", json!(position));
}

fn error_by_holder(now: &Position, _: Viewer, sent: &mut Message) {
    let tried = |request: &String| request.get(..3)?.parse::<Tile>().ok();
    let tile = sent.request.as_ref().and_then(tried);
    if tile.is_some_and(|tile| now.game().round().stock().contains(&tile)) {
        sent.body = sent.body.replace("not in your hand", "not in play");
    }
}

/// The tile is drawn, and only a style keeps it from being seen.
fn face_under_its_back(now: &Position, _: Viewer, sent: &mut Message) {
    let face = |tile| rsx! { span { hidden: true, TileFace { tile } } };
    let tile = last_hand(now).iter().next();
    sent.body.extend(tile.map(|tile| render(face, tile)));
}

/// Plays the tile whose numbers the next seat holds least of.
fn peeking_bot(now: &Position, _: Viewer, sent: &mut Message) {
    let round = now.game().round();
    let next = round.hand(round.rules().next_seat(round.turn()));
    let answers = |tile: Tile| next & (TileSet::suit(tile.high()) | TileSet::suit(tile.low()));
    let risk = |action: &Action| action.tile().map(|tile| answers(tile).len());
    sent.body = json!(round.legal_actions().min_by_key(risk)).to_string();
}
