//! The tables that the server has said are gone. It counts a question about one as a wrong guess,
//! so only the player asks again, by opening that table.

use dominoes_protocol::{ErrorCode, RoomInfo};

use super::api;
use super::trouble::Trouble;
use super::visit::Visit;
use crate::{browser, storage};

/// How many tables may be found gone within [`LATELY_MS`] before the list asks about no more. It
/// is a quarter of the wrong guesses that an address is allowed, since a family shares one.
const MOST_MISSES: usize = 5;
const LATELY_MS: u64 = 10 * 60 * 1000;

const GONE: Trouble = Trouble::Refused(ErrorCode::RoomNotFound);

fn name(code: &str) -> String {
    format!("gone-{code}")
}

fn found_gone_at(code: &str) -> Option<u64> {
    storage::notes::get(&name(code))?.parse().ok()
}

pub fn mark(code: &str) {
    storage::notes::set(&name(code), &browser::now().to_string());
}

pub fn is_marked(code: &str) -> bool {
    found_gone_at(code).is_some()
}

pub fn unmark(code: &str) {
    if is_marked(code) {
        storage::notes::set(&name(code), "");
    }
}

/// Looks at a table that the player has not asked for, unless that could lock their address out.
pub async fn look_unprompted(code: &str) -> Option<Result<RoomInfo, Trouble>> {
    if is_marked(code) {
        return Some(Err(GONE));
    }
    let codes = Visit::codes();
    let misses = codes.iter().filter_map(|it| found_gone_at(it));
    let lately = misses.filter(|at| at.abs_diff(browser::now()) < LATELY_MS);
    if lately.count() >= MOST_MISSES {
        return None;
    }
    let room = api::look(code).await;
    if room.as_ref().err() == Some(&GONE) {
        mark(code);
    }
    Some(room)
}
