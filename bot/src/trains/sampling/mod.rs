//! Guessing the hidden tiles: from one seat's view to whole positions that the seat could be in.

mod sampler;
mod slots;

pub use self::sampler::Sampler;
