//! What each fuzz target does with its bytes. None may panic, and whatever is accepted must be
//! written back as the same thing. Each tells whether it accepted anything.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use dominoes_engine::{Match, Record, RecordFile, SeatSet, View, from_json};
use dominoes_module::{Dominoes, FairGame, GameModule};
use dominoes_protocol::{ClientMessage, Join, NewRoom, ServerMessage};
use serde_json::to_string;
use sha2::{Digest, Sha256};

/// Reads the bytes as a file of records.
pub fn record(bytes: &[u8]) -> bool {
    let records = RecordFile::new(bytes).filter_map(|entry| entry.ok()?.record.ok());
    records.filter(exercise_record).count() > 0
}

/// Reads the bytes as a link. The checksum is added here, or hardly any input would get past it.
pub fn link(bytes: &[u8]) -> bool {
    let _ = Record::from_link(&String::from_utf8_lossy(bytes));
    let text = URL_SAFE_NO_PAD.encode([bytes, &Sha256::digest(bytes)[..4]].concat());
    Record::from_link(&text).is_ok_and(|record| exercise_record(&record))
}

/// Reads the bytes as a stored match.
pub fn state(bytes: &[u8]) -> bool {
    let Ok(game) = Dominoes.load(&String::from_utf8_lossy(bytes)) else {
        return false;
    };
    assert_eq!(
        Dominoes.load(&to_string(&game).unwrap()).as_ref(),
        Ok(&game)
    );
    exercise_match(game);
    true
}

/// Reads the bytes as anything that a client or the server sends.
pub fn socket(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(message) = from_json::<ClientMessage>(&text) {
        // Numbers in `options` need not come back digit for digit, so only the reading is required.
        return from_json::<ClientMessage>(&to_string(&message).unwrap()).is_ok();
    }
    if let Ok(message) = serde_json::from_str::<ServerMessage>(&text) {
        if let ServerMessage::Update(update) = &message {
            update
                .view
                .iter()
                .for_each(|view| drop(view.hand_log().to_vec()));
            update
                .reveal
                .iter()
                .for_each(|reveal| drop(reveal.record.verify()));
        }
        serde_json::from_str::<ServerMessage>(&message.to_json()).unwrap();
        return true;
    }
    let room = from_json::<NewRoom>(&text)
        .map(|room| Dominoes.rules(room.seats.unwrap_or(2), &room.options));
    room.is_ok() || from_json::<Join>(&text).is_ok()
}

fn exercise_record(record: &Record) -> bool {
    let _ = record.verify();
    let Ok(game) = record.replay() else {
        return false;
    };
    assert_eq!(
        Record::from_json(&to_string(record).unwrap())
            .and_then(|read| read.replay())
            .map(|replayed| replayed.results().to_vec()),
        Ok(game.results().to_vec())
    );
    assert_eq!(Record::from_link(&record.to_link()).as_ref(), Ok(record));
    record.position().into_iter().for_each(exercise_match);
    true
}

fn exercise_match(mut game: Match) {
    let view = game.view(game.rules().seats().collect::<SeatSet>());
    assert_eq!(
        View::from_json(&to_string(&view).unwrap()).as_ref(),
        Ok(&view)
    );
    if let Some(&action) = view.legal_actions.first() {
        let _ = game.play(action);
    }
}
