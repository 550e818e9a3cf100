//! Guessing the hidden tiles: from one seat's view to whole positions that the seat could be in.

mod sampler;
mod slots;
#[cfg(test)]
mod tests;

pub use self::sampler::Sampler;
