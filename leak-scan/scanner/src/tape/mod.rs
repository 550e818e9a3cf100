//! Finding twins for any game, with no builder of twins to write.
//!
//! A match is recorded as a tape of its chance and its moves. The scan changes one draw or one secret
//! move, and replays until the viewer could tell. Every step before that is a twin, in which every
//! byte that the viewer is sent must be the same.
//!
//! ```
//! use game_leak_scan::tape::{Chance, Playable, Scan, Subject, Verdict};
//! use serde_json::{Value, json};
//!
//! /// Two players each roll a die, and the view carelessly has the total.
//! struct Roll;
//!
//! impl Playable for Roll {
//!     type State = [u16; 2];
//!     type Move = ();
//!
//!     fn name(&self) -> String { "roll".into() }
//!     fn seats(&self) -> usize { 2 }
//!     fn start(&self, chance: &mut Chance) -> [u16; 2] { [chance.below(6), chance.below(6)] }
//!     fn turn(&self, _: &[u16; 2]) -> Option<(usize, Vec<()>)> { None }
//!     fn apply(&self, _: &mut [u16; 2], _: (), _: &mut Chance) {}
//!     fn know(&self, dice: &[u16; 2], viewer: Option<usize>) -> Value {
//!         json!(viewer.map(|seat| dice[seat]))
//!     }
//!     fn hidden(&self, dice: &[u16; 2], viewer: Option<usize>) -> Vec<(&'static str, Value)> {
//!         vec![("dice", viewer.map_or(json!(dice), |seat| json!(dice[1 - seat])))]
//!     }
//!     fn sent(&self, dice: &[u16; 2], _: Option<usize>) -> Vec<(&'static str, String)> {
//!         vec![("view", json!({ "total": dice[0] + dice[1] }).to_string())]
//!     }
//! }
//!
//! let report = Scan::default().run(&Subject::rust(&Roll))?;
//! assert_eq!(report.verdict, Verdict::Leak);
//! assert_eq!(report.findings[0].path, "$.total");
//! # Ok::<(), game_leak_scan::tape::AdapterError>(())
//! ```

mod auditor;
mod chance;
mod mutator;
mod playable;
mod process;
mod protocol;
mod reproducer;
mod self_test;
mod subject;
mod twin_search;
mod viewer_match;

pub use self::{
    chance::Chance,
    playable::Playable,
    protocol::{AdapterError, PROTOCOL},
    reproducer::{NotReproduced, Reproducer},
    subject::Subject,
};
#[doc(no_inline)]
pub use crate::{Scan, Verdict};
