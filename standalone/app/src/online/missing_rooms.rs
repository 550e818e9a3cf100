//! The rooms that the server has said are gone. The server counts a request about one as a wrong
//! guess, so the app asks again only when the player opens that room.

use dominoes_protocol::ErrorCode;

use super::api;
use super::error::RoomError;
use super::messages::RoomInfo;
use super::saved_room::SavedRoom;
use crate::{browser, storage};

/// How many rooms may be found gone within [`MISS_WINDOW_MS`] before the list stops asking. This is a
/// quarter of the wrong guesses that an address is allowed, because a family shares one address.
const MAX_MISSES: usize = 5;
const MISS_WINDOW_MS: u64 = 10 * 60 * 1000;

const GONE: RoomError = RoomError::Refused(ErrorCode::RoomNotFound);

fn cache_key(code: &str) -> String {
    format!("gone-{code}")
}

fn found_gone_at(code: &str) -> Option<u64> {
    storage::cache::get(&cache_key(code))?.parse().ok()
}

pub fn mark(code: &str) {
    storage::cache::set(&cache_key(code), &browser::now().to_string());
}

pub fn is_marked(code: &str) -> bool {
    found_gone_at(code).is_some()
}

pub fn unmark(code: &str) {
    if is_marked(code) {
        storage::cache::set(&cache_key(code), "");
    }
}

/// Fetches a room that the player has not asked for, unless that could lock their address out.
pub async fn fetch_unprompted(code: &str) -> Option<Result<RoomInfo, RoomError>> {
    if is_marked(code) {
        return Some(Err(GONE));
    }
    let codes = SavedRoom::codes();
    let misses = codes.iter().filter_map(|code| found_gone_at(code));
    let recent = misses.filter(|at| at.abs_diff(browser::now()) < MISS_WINDOW_MS);
    if recent.count() >= MAX_MISSES {
        return None;
    }
    let room = api::room_info(code).await;
    if room.as_ref().err() == Some(&GONE) {
        mark(code);
    }
    Some(room)
}
