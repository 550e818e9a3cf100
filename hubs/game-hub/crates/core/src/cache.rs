//! A cache of loaded matches. Loading plays a match's moves again, and the hub asks about one match
//! many times in a request.

use std::cell::RefCell;
use std::collections::VecDeque;

use dominoes_module::{Dominoes, GameError, GameModule, Match};

/// This many tables can be in play with none loaded twice.
const CAPACITY: usize = 128;

thread_local! {
    /// Each state's text with its match, the latest first.
    static CACHE: RefCell<VecDeque<(String, Match)>> = RefCell::default();
}

fn take_or_load(state: String) -> Result<(String, Match), GameError> {
    let cached = CACHE
        .with_borrow_mut(|cache| cache.remove(cache.iter().position(|(text, _)| *text == state)?));
    cached.map_or_else(|| Dominoes.load(&state).map(|game| (state, game)), Ok)
}

fn insert(state: String, game: Match) {
    CACHE.with_borrow_mut(|cache| {
        cache.push_front((state, game));
        cache.truncate(CAPACITY);
    });
}

/// Calls `query` on a state's match.
pub(crate) fn read<T>(state: String, query: impl FnOnce(&Match) -> T) -> Result<T, GameError> {
    let (state, game) = take_or_load(state)?;
    let answer = query(&game);
    insert(state, game);
    Ok(answer)
}

/// Returns the state after `act`, which leaves the match as it was if it refuses.
pub(crate) fn update(
    state: String,
    act: impl FnOnce(&mut Match) -> Result<(), GameError>,
) -> Result<String, GameError> {
    let (state, mut game) = take_or_load(state)?;
    match act(&mut game) {
        Ok(()) => Ok(store(game)),
        Err(refusal) => {
            insert(state, game);
            Err(refusal)
        }
    }
}

/// Caches a match, and returns its state as JSON.
pub(crate) fn store(game: Match) -> String {
    let state = serde_json::to_string(&game).expect("a match is JSON");
    insert(state.clone(), game);
    state
}
