//! The audit of dominoes: the engine, the module, the bots and the Board, in both families of games.
//!
//! It implements [`Game`](crate::Game), and uses the scanner as any other game would.
//!
//! ```
//! use dominoes_leak_scan::{Scan, dominoes::Dominoes};
//!
//! let mut scan = Scan::default();
//! scan.matches = 1;
//! scan.entropy_deals = None;
//! let report = scan.run(&Dominoes::only(&["summary", "version"]));
//! assert!(report.twins > 0 && report.findings.is_empty());
//! ```

mod board;
mod capture;
mod channels;
mod family;
mod family_audit;
mod game;
mod line;
mod manifest;
mod random_match;
mod records;
mod self_test;
mod solver;
mod spellings;
mod trains;
mod twins;
mod world;

pub use self::{
    family::AuditedFamily,
    game::{AnyPosition, Dominoes},
    records::{check_capture, history, twin_record},
    self_test::self_test,
    world::Position,
};
