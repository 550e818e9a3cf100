//! The web worker, where the bots think.

fn main() {}
