//! The game-agnostic core, exercised on the example's card game.

#[path = "../../examples/cards/audit.rs"]
mod audit;
mod compare;
mod entropy;
#[path = "../../examples/cards/playable.rs"]
mod playable;
#[path = "../../examples/cards/rules.rs"]
mod rules;
mod secrets;
mod tape;
mod verdicts;
