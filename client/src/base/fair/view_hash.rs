//! What a family needs in order to hash its views.

use dominoes_engine::family::Family;
use serde_json::Value;

/// Hashes the views of one match in the order of play, reading each hand's result only once.
pub(crate) trait ViewHasher<F: Family> {
    /// Takes the next finished hand.
    fn add_result(&mut self, result: &F::HandResult);

    /// The hash of a view that has the results so far. Its own `results` are not read.
    fn hash(&self, view: &F::View) -> String;
}

/// A JSON list of one fact about each item.
pub(crate) fn list<T>(items: &[T], fact: impl Fn(&T) -> Value) -> Value {
    items.iter().map(fact).collect()
}
