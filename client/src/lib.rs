#![doc = include_str!("../README.md")]

mod base;
mod line;

pub use base::art::{Animal, EmoteArt, Face, Portrait, TileFace};
pub use base::language::{Arg, Catalog, Language};
pub use base::preferences::{Preferences, Speed};
pub use base::sound::Sound;
pub use line::board::{
    Advice, Board, BoardProps, Emote, Move, Playback, STYLESHEET, SeatColour, SeatInfo, StandIn,
};
pub use line::fair::{FinalScore, Finding, Findings, SeenHand, Verdict, Witness};
pub use line::narration::{Bookmark, Character, Cue, Remark, cues};
pub use line::rules_text::{
    RuleSection, group_title, rules_in_words, setting_label, style_blurb, style_name, value_label,
};
pub use line::table::{Shown, use_press_guard};
