//! The emotes, with their pictures and their words.

use dominoes_protocol::Emote;

use crate::text::t;

pub const EMOTES: [Emote; 8] = [
    Emote::Wave,
    Emote::Clap,
    Emote::Laugh,
    Emote::Wow,
    Emote::Think,
    Emote::Cry,
    Emote::Fire,
    Emote::Coffee,
];

/// An emote's picture, and the id of its words.
pub const fn emote_parts(emote: Emote) -> (&'static str, &'static str) {
    match emote {
        Emote::Wave => ("👋", "online-emote-wave"),
        Emote::Clap => ("👏", "online-emote-clap"),
        Emote::Laugh => ("😂", "online-emote-laugh"),
        Emote::Wow => ("😮", "online-emote-wow"),
        Emote::Think => ("🤔", "online-emote-think"),
        Emote::Cry => ("😭", "online-emote-cry"),
        Emote::Fire => ("🔥", "online-emote-fire"),
        Emote::Coffee => ("☕", "online-emote-coffee"),
    }
}

/// An emote as the Board takes it: its picture, a space and its words.
pub fn emote_text(emote: Emote) -> String {
    let (picture, text) = emote_parts(emote);
    format!("{picture} {}", t(text))
}
