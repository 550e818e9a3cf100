//! The scanner through its public interface, on small games that are not dominoes.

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
mod support;
mod tape;
mod tricks;
mod verdicts;
