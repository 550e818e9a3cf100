//! Master's learned model: its inputs, its network and the file that holds its weights.

pub mod features;
pub mod file;
pub mod network;
