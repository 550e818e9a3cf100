//! The leaks that the self-test plants in the line games. Each changes what one channel sends.

use std::hash::{DefaultHasher, Hash, Hasher};

use data_encoding::BASE64;
use dominoes_engine::{Action, LineGames, Seat, Tile, TileSet};
use game_leak_scan::{Message, Viewer};
use serde_json::json;

use super::leak::{Leak, edit, hidden_face, next_deal, set};
use crate::dominoes::world::Position;

pub(super) const LEAKS: &[Leak<LineGames>] = &[
    ("another's tile", "view", |position, _, sent| {
        set(
            sent,
            "hint",
            json!(last_seats_tiles(position).iter().next()),
        );
    }),
    ("the boneyard's order", "view", |position, _, sent| {
        let stock = position.game().round().stock();
        let rising: Vec<_> = stock.windows(2).map(|two| two[0] < two[1]).collect();
        set(sent, "rising", json!(rising));
    }),
    ("the drawn tile in the log", "log", drawn_tile_in_log),
    (
        "the forced opening tile named early",
        "view",
        |position, _, sent| {
            let round = position.game().round();
            let forced = round.deal().first_lead(round.rules());
            let early = forced.filter(|_| position.game().version() == 0);
            set(sent, "mustLead", json!(early.map(|(_, tile)| tile)));
        },
    ),
    ("the secret, plain", "summary", |position, _, sent| {
        set(sent, "seed", json!(position.world.record.secret));
    }),
    ("the secret, encoded", "summary", |position, _, sent| {
        set(sent, "etag", json!(BASE64.encode(&secret(position))));
    }),
    ("one byte of the secret", "summary", |position, _, sent| {
        set(sent, "shard", json!(secret(position)[0]));
    }),
    (
        "the first deal in a reconnect message",
        "reconnect",
        |position, _, sent| {
            let deal = position.world.hands[0].opening.deal().hands();
            set(sent, "resume", json!({ "hand": 0, "deal": deal }));
        },
    ),
    (
        "a tile of this hand in the last hand's data",
        "view",
        |position, _, sent| {
            let last = position.hand_number().checked_sub(1);
            let tile = last_seats_tiles(position).iter().next();
            set(
                sent,
                "last",
                json!(last.map(|hand| json!({ "hand": hand, "tile": tile }))),
            );
        },
    ),
    ("something of the next deal", "summary", next_deal),
    ("a hand's pip total", "view", |position, _, sent| {
        set(sent, "weight", json!(last_seats_tiles(position).pips()));
    }),
    ("a hash of a hand", "view", |position, _, sent| {
        let mut hasher = DefaultHasher::new();
        last_seats_tiles(position).hash(&mut hasher);
        set(sent, "key", json!(hasher.finish()));
    }),
    (
        "an opponent's count of legal moves",
        "legal",
        |position, _, sent| {
            let choices = position.game().round().legal_actions().count();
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
        |position, _, sent| {
            let doubles = (last_seats_tiles(position) & TileSet::DOUBLES).len();
            sent.body = (position.game().version() as usize + doubles).to_string();
        },
    ),
    (
        "a face-down tile's value in the HTML",
        "html",
        |position, _, sent| hidden_face(sent, last_seats_tiles(position).iter().next()),
    ),
    ("talk that reacts to a hand", "talk", |position, _, sent| {
        let gloats = (last_seats_tiles(position) & TileSet::DOUBLES).len() > 1;
        let line = if gloats { "Just you wait." } else { "Hm." };
        edit(sent, |cues| *cues = json!({ "cues": cues, "aside": line }));
    }),
    ("a bot that peeks", "bot", peeking_bot),
    ("a leak in one phase only", "view", |position, _, sent| {
        let at_showdown = position.hand_number() > 0 && position.game().round().ends().is_empty();
        set(
            sent,
            "heavy",
            json!(at_showdown && last_seats_tiles(position).pips() > 40),
        );
    }),
    (
        "a leak for spectators only",
        "view",
        |position, viewer, sent| {
            let watching = viewer == Viewer::SPECTATOR;
            set(
                sent,
                "heavy",
                json!(watching && last_seats_tiles(position).pips() > 40),
            );
        },
    ),
];

fn secret(position: &Position) -> [u8; 32] {
    position
        .world
        .record
        .secret
        .map_or([0; 32], |secret| secret.reveal())
}

fn last_seats_tiles(position: &Position) -> TileSet {
    let round = position.game().round();
    round.hand(Seat::ALL[round.rules().seat_count() - 1])
}

fn drawn_tile_in_log(position: &Position, _: Viewer, sent: &mut Message) {
    let Some(entry) = position
        .game()
        .log()
        .last()
        .filter(|entry| entry.action == Action::Draw)
    else {
        return;
    };
    let round = position.game().round();
    let stock = round.deal().stock();
    let tile = stock[stock.len() - round.stock().len() - 1];
    edit(sent, |log| {
        log[entry.seq as usize - 1]["payload"]["tile"] = json!(tile)
    });
}

/// Sends where the tile just played stood in its owner's sorted hand, as an animation might want.
fn position_played_from(position: &Position, _: Viewer, sent: &mut Message) {
    let round = position.game().round();
    let last = position
        .game()
        .log()
        .last()
        .filter(|entry| entry.hand == round.number());
    let index = last.and_then(|entry| {
        let (tile, hand) = (entry.action.tile()?, round.hand(entry.player_id));
        Some(hand.iter().filter(|&other| other < tile).count())
    });
    set(sent, "from", json!(index));
}

fn error_by_holder(position: &Position, _: Viewer, sent: &mut Message) {
    let tried = |request: &String| request.get(..3)?.parse::<Tile>().ok();
    let tile = sent.request.as_ref().and_then(tried);
    if tile.is_some_and(|tile| position.game().round().stock().contains(&tile)) {
        sent.body = sent.body.replace("not in your hand", "not in play");
    }
}

/// Plays the tile whose numbers the next seat holds least of.
fn peeking_bot(position: &Position, _: Viewer, sent: &mut Message) {
    let round = position.game().round();
    let next = round.hand(round.rules().next_seat(round.turn()));
    let answers = |tile: Tile| next & (TileSet::suit(tile.high()) | TileSet::suit(tile.low()));
    let risk = |action: &Action| action.tile().map(|tile| answers(tile).len());
    sent.body = json!(round.legal_actions().min_by_key(risk)).to_string();
}
