//! A cache of loaded matches. Loading plays a match's moves again, and the hub asks about one match
//! many times in a request.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;

use dominoes_engine::family::Match;
use dominoes_module::family::{Module, ModuleFamily};
use dominoes_module::{GameError, GameModule};

/// This many tables can be in play with none loaded twice.
const CAPACITY: usize = 128;

thread_local! {
    /// Each state's text with its match, of either family, the latest first.
    static CACHE: RefCell<VecDeque<(String, Box<dyn Any>)>> = RefCell::default();
}

fn take_or_load<F: ModuleFamily>(
    module: Module<F>,
    state: &str,
) -> Result<Box<Match<F>>, GameError> {
    let cached = CACHE
        .with_borrow_mut(|cache| cache.remove(cache.iter().position(|(text, _)| text == state)?));
    let cached = cached.and_then(|(_, game)| game.downcast().ok());
    cached.map_or_else(|| module.load(state).map(Box::new), Ok)
}

fn insert(state: String, game: Box<dyn Any>) {
    CACHE.with_borrow_mut(|cache| {
        cache.push_front((state, game));
        cache.truncate(CAPACITY);
    });
}

/// Calls `query` on a state's match.
pub(crate) fn read<F: ModuleFamily, T>(
    module: Module<F>,
    state: String,
    query: impl FnOnce(&Match<F>) -> T,
) -> Result<T, GameError> {
    let game = take_or_load(module, &state)?;
    let answer = query(&game);
    insert(state, game);
    Ok(answer)
}

/// Returns the state after `act`, which leaves the match as it was if it refuses.
pub(crate) fn update<F: ModuleFamily>(
    module: Module<F>,
    state: String,
    act: impl FnOnce(&mut Match<F>) -> Result<(), GameError>,
) -> Result<String, GameError> {
    let mut game = take_or_load(module, &state)?;
    match act(&mut game) {
        Ok(()) => Ok(store(*game)),
        Err(refusal) => {
            insert(state, game);
            Err(refusal)
        }
    }
}

/// Caches a match, and returns its state as JSON.
pub(crate) fn store<F: ModuleFamily>(game: Match<F>) -> String {
    let state = serde_json::to_string(&game).expect("a match is JSON");
    insert(state.clone(), Box::new(game));
    state
}
