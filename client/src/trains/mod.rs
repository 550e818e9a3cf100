//! The table of Mexican Train and Chicken Foot. It needs the `trains` feature.
//!
//! ```
//! use dioxus::prelude::*;
//! use dominoes_client::trains::{Board, Move};
//! use dominoes_engine::trains::{Match, Style};
//! use dominoes_engine::{Seat, Secret};
//!
//! fn app() -> Element {
//!     let mut game = use_signal(|| Match::new(Style::MexicanTrain.into(), Secret::random()));
//!     rsx! {
//!         Board {
//!             view: game.read().view(Seat::ALL[0]),
//!             on_action: move |made: Move| _ = game.write().apply(made.seat, made.action),
//!         }
//!     }
//! }
//!
//! let mut dom = VirtualDom::new(app);
//! dom.rebuild_in_place();
//! assert!(dioxus_ssr::render(&dom).contains("Hand 1 of 13"));
//! ```

mod art;
mod board;
mod family;
mod layout;
mod narration;
mod pacing;
mod rule_pictures;
mod rules_text;
mod scene;
mod table;
#[cfg(test)]
mod testing;
mod view_hash;

pub use board::{Advice, Board, BoardProps, Move, Shown, Witness};
pub use narration::cues;
pub use rules_text::{rules_in_words, setting_label, style_blurb, style_name, value_label};
