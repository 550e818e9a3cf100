//! What each fuzz target does with its bytes, which it reads as either family of games. None may
//! panic, and whatever is accepted must be written back as the same thing. Each tells whether it
//! accepted anything.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use dominoes_engine::family::{Family, Match, Record, RecordFile, TableRules};
use dominoes_engine::trains::{self, TrainGames};
use dominoes_engine::{AnyRecord, LineGames, Seat, SeatSet, View, from_json};
use dominoes_module::family::{Module, ModuleFamily};
use dominoes_module::{FairGame, GameModule};
use dominoes_protocol::Join;
use dominoes_protocol::generic::{ClientMessage, NewRoom, ServerMessage};
use serde_json::to_string;
use sha2::{Digest, Sha256};

/// Reads the bytes as a file of records.
pub fn record(bytes: &[u8]) -> bool {
    let records = RecordFile::<AnyRecord>::new(bytes).filter_map(|entry| entry.ok()?.record.ok());
    records.filter(exercise_any_record).count() > 0
}

/// Reads the bytes as a link. The checksum is added here, or hardly any input would get past it.
pub fn link(bytes: &[u8]) -> bool {
    let _ = AnyRecord::from_link(&String::from_utf8_lossy(bytes));
    let text = URL_SAFE_NO_PAD.encode([bytes, &Sha256::digest(bytes)[..4]].concat());
    AnyRecord::from_link(&text).is_ok_and(|record| exercise_any_record(&record))
}

/// Reads the bytes as a stored match.
pub fn state(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    read_state::<LineGames>(&text) | read_state::<TrainGames>(&text)
}

/// Reads the bytes as anything that a client or the server sends.
pub fn socket(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let as_line = read_message::<LineGames>(&text, |view: &View| drop(view.hand_log().to_vec()));
    let as_trains = read_message::<TrainGames>(&text, |view: &trains::View| {
        assert!(view.public_hand().is_some());
    });
    as_line || as_trains || from_json::<Join>(&text).is_ok()
}

fn read_state<F: ModuleFamily>(text: &str) -> bool {
    let module = Module::<F>::new();
    let Ok(game) = module.load(text) else {
        return false;
    };
    assert_eq!(module.load(&to_string(&game).unwrap()).as_ref(), Ok(&game));
    exercise_match(game);
    true
}

fn read_message<F: ModuleFamily>(text: &str, exercise_view: fn(&F::View)) -> bool {
    if let Ok(message) = from_json::<ClientMessage<Module<F>>>(text) {
        // Numbers in `options` need not come back digit for digit, so only the reading is required.
        return from_json::<ClientMessage<Module<F>>>(&to_string(&message).unwrap()).is_ok();
    }
    if let Ok(message) = serde_json::from_str::<ServerMessage<Module<F>>>(text) {
        if let ServerMessage::Update(update) = &message {
            update.view.iter().for_each(exercise_view);
            update
                .reveal
                .iter()
                .for_each(|reveal| drop(reveal.record.verify()));
        }
        serde_json::from_str::<ServerMessage<Module<F>>>(&message.to_json()).unwrap();
        return true;
    }
    let room = from_json::<NewRoom<Module<F>>>(text);
    room.map(|room| Module::<F>::new().rules(room.seats.unwrap_or(2), &room.options))
        .is_ok()
}

fn exercise_any_record(record: &AnyRecord) -> bool {
    match record {
        AnyRecord::Line(record) => exercise_record(record),
        AnyRecord::Trains(record) => exercise_record(record),
    }
}

fn exercise_record<F: Family>(record: &Record<F>) -> bool {
    let _ = record.verify();
    let Ok(game) = record.replay() else {
        return false;
    };
    assert_eq!(
        Record::<F>::from_json(&to_string(record).unwrap())
            .and_then(|read| read.replay())
            .map(|replayed| replayed.results().to_vec()),
        Ok(game.results().to_vec())
    );
    assert_eq!(Record::from_link(&record.to_link()).as_ref(), Ok(record));
    record.position().into_iter().for_each(exercise_match);
    true
}

fn exercise_match<F: Family>(mut game: Match<F>) {
    let seats = (0..game.rules().seat_count()).filter_map(Seat::new);
    let view = game.view(seats.collect::<SeatSet>());
    assert_eq!(from_json(&to_string(&view).unwrap()).as_ref(), Ok(&view));
    if let Some(seat) = game.turn() {
        let _ = game.play(game.legal_actions(seat)[0]);
    }
}
