//! The people in a room.

use serde::{Deserialize, Serialize};

/// Somebody in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// A public number, unique in the room.
    pub id: u32,
    /// The name that they gave.
    pub name: String,
    /// Their face: the one that they picked, or else one that differs from the others'.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub animal: Option<Animal>,
    /// Whether they are there.
    pub presence: Presence,
    /// Whether their place waits for its release code.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub released: bool,
    /// Whether they are no member: they came after the first match, and nobody has let them in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
}

/// A person's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is its own name")]
pub enum Animal {
    Cat,
    Frog,
    Owl,
    Parrot,
    Dog,
    Rabbit,
    Panda,
    Pig,
}

impl Animal {
    /// Every animal.
    pub const ALL: [Self; 8] = [
        Self::Cat,
        Self::Frog,
        Self::Owl,
        Self::Parrot,
        Self::Dog,
        Self::Rabbit,
        Self::Panda,
        Self::Pig,
    ];
}

/// Whether somebody is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Presence {
    /// They have a socket open.
    Connected,
    /// They have none, and the table waits for them.
    Dropped,
    /// The wait is over: a bot plays for them until they are back.
    Away,
}
