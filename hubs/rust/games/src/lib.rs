//! The list of games. Nothing outside this crate names one.

use game_module_contract::{Json, JsonModule};

/// The games that the server hosts.
pub static MODULES: &[&dyn JsonModule] = &[
    &Json(dominoes_module::Dominoes),
    &Json(dominoes_module::trains::Trains),
    &Json(liars_dice::LiarsDice),
];

#[cfg(target_arch = "wasm32")]
pub mod boards;
