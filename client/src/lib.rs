#![doc = include_str!("../README.md")]

mod base;
mod line;
#[cfg(feature = "trains")]
pub mod trains;

/// The Board of any family of games, for a host that serves more than one. Each family has these
/// under its own names too, such as [`Board`] for the line games.
///
/// ```
/// use dioxus::prelude::*;
/// use dominoes_client::family::{Board, BoardFamily, Move};
/// use dominoes_engine::family::Match;
/// use dominoes_engine::{LineGames, Seat, Secret, Style};
///
/// fn table<F: BoardFamily>(rules: F::Rules) -> Element {
///     let mut game = use_signal(|| Match::<F>::new(rules, Secret::random()));
///     rsx! {
///         Board::<F> {
///             view: game.read().view(Seat::ALL[0]),
///             on_action: move |made: Move<F>| _ = game.write().apply(made.seat, made.action),
///         }
///     }
/// }
///
/// let mut dom = VirtualDom::new_with_props(table::<LineGames>, Style::Cuban.into());
/// dom.rebuild_in_place();
/// assert!(dioxus_ssr::render(&dom).contains("Your tiles"));
/// ```
pub mod family {
    pub use crate::base::board::{Advice, Board, BoardProps, Move, Shown};
    pub use crate::base::fair::Witness;
    pub use crate::base::family::BoardFamily;
}

pub use base::STYLESHEET;
pub use base::art::{Animal, EmoteArt, Face, Portrait, TileFace};
pub use base::characters::Character;
pub use base::fair::{FinalScore, Finding, Findings, SeenHand, Verdict};
pub use base::language::{Arg, Catalog, Language};
pub use base::playback::{Bookmark, Cue, Playback};
pub use base::preferences::{Preferences, Speed};
pub use base::press_guard::use_press_guard;
pub use base::rules_text::{RuleSection, group_title};
pub use base::seat_info::{Emote, SeatColour, SeatInfo, StandIn};
pub use base::sound::Sound;
pub use base::talk::Remark;
pub use line::{
    Advice, Board, BoardProps, Move, Shown, Witness, cues, rules_in_words, setting_label,
    style_blurb, style_name, value_label,
};
