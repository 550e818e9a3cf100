//! JSON Schemas of everything that crosses the wire.

use std::collections::BTreeMap;

use dominoes_engine::{Action, View};
use game_module_contract::{Catalog, GameError, GameSummary, MoveRecord};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::Reveal;

/// The JSON Schema (draft 2020-12) of each wire type, by its name: `Action`, `Catalog`,
/// `GameError`, `GameSummary`, `MoveRecord`, `Reveal` and `View`.
///
/// ```
/// let schemas = dominoes_module::schemas();
/// assert_eq!(schemas["View"]["properties"]["version"]["type"], "integer");
/// ```
pub fn schemas() -> BTreeMap<String, Value> {
    BTreeMap::from([
        schema::<Action>(),
        schema::<Catalog>(),
        schema::<GameError>(),
        schema::<GameSummary>(),
        schema::<MoveRecord>(),
        schema::<Reveal>(),
        schema::<View>(),
    ])
}

fn schema<T: JsonSchema>() -> (String, Value) {
    let generator = SchemaSettings::draft2020_12()
        .for_serialize()
        .into_generator();
    (
        T::schema_name().into_owned(),
        generator.into_root_schema_for::<T>().to_value(),
    )
}
