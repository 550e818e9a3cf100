//! The game-agnostic core, exercised on the example's card game.

#[path = "../../examples/cards/audit.rs"]
mod audit;
mod baselines;
mod builders;
mod compare;
mod entropy;
mod floor;
#[path = "../../examples/cards/playable.rs"]
mod playable;
#[path = "../../examples/cards/rules.rs"]
mod rules;
mod secrets;
mod tape;
mod tricks;
mod verdicts;
