//! The audit of dominoes: the engine, the module, the bots and the Board.
//!
//! ```
//! use dominoes_leak_scan::{Scan, dominoes::Dominoes};
//!
//! let mut scan = Scan::default();
//! (scan.matches, scan.entropy_deals) = (1, None);
//! let report = scan.run(&Dominoes::only(&["summary", "version"]));
//! assert!(report.twins > 0 && report.findings.is_empty());
//! ```

mod board;
mod capture;
mod channels;
mod game;
mod manifest;
mod puzzle;
mod records;
mod self_test;
mod spellings;
mod table;
mod twins;
mod world;

pub use self::{
    game::Dominoes,
    records::{check_capture, history, twin_record},
    self_test::SelfTest,
    world::Position,
};
