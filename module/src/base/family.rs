//! What the module needs to know of a family of games.

use dominoes_bot::Level;
use dominoes_engine::family::{Family, TableRules};
use game_module_contract::{Catalog, TypedField};

pub(crate) type StyleOf<F> = <<F as Family>::Rules as TableRules>::Style;
pub(crate) type RulesErrorOf<F> = <<F as Family>::Rules as TableRules>::Error;

/// A family that is one game in a host's catalog.
pub trait ModuleFamily: Family {
    /// A house rule. As text it is its id.
    type Setting: Copy + Ord + ToString;

    /// The game's id in the catalog.
    const ID: &'static str;
    /// The style of a table that names none.
    const DEFAULT_STYLE: StyleOf<Self>;

    /// The game's entry in the catalog.
    fn catalog() -> Catalog;

    /// The setting with this id.
    ///
    /// # Errors
    /// No game of the family has it.
    fn setting(style: StyleOf<Self>, id: &str) -> Result<Self::Setting, RulesErrorOf<Self>>;

    /// Whether an error is about the number of seats.
    fn is_seat_count(error: &RulesErrorOf<Self>) -> bool;

    /// A bot's move, if the view is one that the seat on turn could have.
    fn decide(view: &Self::View, level: Level, seed: u64) -> Option<Self::Action>;

    /// About how many milliseconds that takes, rounded from the project's benchmarks.
    fn thinking_ms(rules: &Self::Rules, level: Level) -> u32;

    /// As [`FairGame::take_typed_fields`](game_module_contract::FairGame::take_typed_fields).
    fn take_typed_fields(view: &mut Self::View) -> Vec<TypedField>;
}

/// Writes [`ModuleFamily::take_typed_fields`], since every family's view has these fields.
macro_rules! take_typed_fields {
    () => {
        fn take_typed_fields(view: &mut Self::View) -> Vec<game_module_contract::TypedField> {
            use game_module_contract::TypedField;

            vec![
                TypedField::value("rules", view.rules),
                TypedField::value("commitment", view.commitment),
                TypedField::list("players", &mut view.players),
                TypedField::list("deals", &mut view.deals),
                TypedField::list("log", &mut view.log),
                TypedField::list("results", &mut view.results),
            ]
        }
    };
}
pub(crate) use take_typed_fields;
