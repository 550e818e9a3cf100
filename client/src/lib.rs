#![doc = include_str!("../README.md")]

mod art;
mod board;
mod fair;
mod language;
mod layout;
mod preferences;
mod rules_text;
mod sound;
mod story;
mod table;
#[cfg(test)]
mod testing;

pub use art::{Animal, EmoteArt, Face, Portrait, TileFace};
pub use board::{
    Advice, Board, BoardProps, Emote, Move, Playback, STYLESHEET, SeatColour, SeatInfo, StandIn,
};
pub use fair::{FinalScore, Finding, Findings, SeenHand, Verdict, Witness};
pub use language::{Arg, Catalog, Language};
pub use preferences::{Preferences, Speed};
pub use rules_text::{
    RuleSection, group_title, rules_in_words, setting_label, style_blurb, style_name, value_label,
};
pub use sound::Sound;
pub use story::{Bookmark, Character, Cue, Remark, cues};
pub use table::{Shown, use_press_guard};
