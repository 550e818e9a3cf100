#![doc = include_str!("../README.md")]

mod base;
mod line;

pub use base::STYLESHEET;
pub use base::art::{Animal, EmoteArt, Face, Portrait, TileFace};
pub use base::characters::Character;
pub use base::fair::{FinalScore, Finding, Findings, SeenHand, Verdict, WitnessOf};
pub use base::language::{Arg, Catalog, Language};
pub use base::playback::{Bookmark, Cue, Playback};
pub use base::preferences::{Preferences, Speed};
pub use base::press_guard::use_press_guard;
pub use base::seat_info::{Emote, SeatColour, SeatInfo, StandIn};
pub use base::sound::Sound;
pub use base::talk::Remark;
pub use line::{
    Advice, Board, BoardProps, Move, RuleSection, Shown, Witness, cues, group_title,
    rules_in_words, setting_label, style_blurb, style_name, value_label,
};
