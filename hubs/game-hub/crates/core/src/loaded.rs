//! The matches that were last asked about, loaded. Loading plays a match's moves again, and the hub
//! asks about one many times in a request.

use std::cell::RefCell;
use std::collections::VecDeque;

use dominoes_module::{Dominoes, GameError, GameModule, Match};

use crate::json;

/// So many tables can be in play with none loaded twice.
const CAPACITY: usize = 128;

thread_local! {
    /// Each state's text with its match, the latest first.
    static LOADED: RefCell<VecDeque<(String, Match)>> = RefCell::default();
}

fn take(state: String) -> Result<(String, Match), GameError> {
    let kept = LOADED.with_borrow_mut(|loaded| {
        loaded.remove(loaded.iter().position(|(text, _)| *text == state)?)
    });
    kept.map_or_else(|| Dominoes.load(&state).map(|game| (state, game)), Ok)
}

fn keep(state: String, game: Match) {
    LOADED.with_borrow_mut(|loaded| {
        loaded.push_front((state, game));
        loaded.truncate(CAPACITY);
    });
}

pub(crate) fn read<T>(state: String, ask: impl FnOnce(&Match) -> T) -> Result<T, GameError> {
    let (state, game) = take(state)?;
    let answer = ask(&game);
    keep(state, game);
    Ok(answer)
}

/// Gives the state after `act`, which leaves the match as it was if it refuses.
pub(crate) fn change(
    state: String,
    act: impl FnOnce(&mut Match) -> Result<(), GameError>,
) -> Result<String, GameError> {
    let (state, mut game) = take(state)?;
    match act(&mut game) {
        Ok(()) => Ok(store(game)),
        Err(refusal) => {
            keep(state, game);
            Err(refusal)
        }
    }
}

/// Gives a match's state.
pub(crate) fn store(game: Match) -> String {
    let state = json(&game);
    keep(state.clone(), game);
    state
}
