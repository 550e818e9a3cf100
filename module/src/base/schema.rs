//! JSON Schemas of everything that crosses the wire.

use std::collections::BTreeMap;

use dominoes_engine::family::Family;
use game_module_contract::{Catalog, GameError, GameSummary, MoveRecord};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::game::Reveal;

pub(crate) fn schemas<F>() -> BTreeMap<String, Value>
where
    F: Family<Action: JsonSchema, View: JsonSchema, Rules: JsonSchema>,
{
    BTreeMap::from([
        schema::<F::Action>(),
        schema::<Catalog>(),
        schema::<GameError>(),
        schema::<GameSummary>(),
        schema::<MoveRecord>(),
        schema::<Reveal<F>>(),
        schema::<F::View>(),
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
