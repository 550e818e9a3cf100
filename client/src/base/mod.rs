//! The parts of a table that any game of dominoes shares. Nothing here imports from a game.
//!
//! A family of games implements [`family::BoardFamily`], and turns the moment on the screen into
//! a [`table::Table`] and the plain data that each part of the table takes.

pub(crate) mod art;
pub(crate) mod board;
pub(crate) mod characters;
pub(crate) mod controls;
pub(crate) mod fair;
pub(crate) mod family;
pub(crate) mod language;
pub(crate) mod page;
pub(crate) mod playback;
pub(crate) mod preferences;
pub(crate) mod press_guard;
pub(crate) mod rack_order;
pub(crate) mod roster;
pub(crate) mod rules_text;
pub(crate) mod runs;
pub(crate) mod seat_info;
pub(crate) mod seating;
pub(crate) mod sound;
pub(crate) mod table;
pub(crate) mod talk;
pub(crate) mod view;

#[cfg(feature = "trains")]
macro_rules! train_styles {
    () => {
        concat!(
            include_str!("../../styles/trains/shared.css"),
            include_str!("../../styles/trains/rows.css"),
            include_str!("../../styles/trains/star.css"),
            include_str!("../../styles/trains/chicken-foot.css"),
            include_str!("../../styles/trains/scores.css"),
            include_str!("../../styles/trains/talk.css"),
        )
    };
}

#[cfg(not(feature = "trains"))]
macro_rules! train_styles {
    () => {
        ""
    };
}

/// The Board's CSS, for a host that serves it as a file and turns `embed_styles` off. It styles
/// only elements with a `dm` or `dm-` class and what they contain.
pub const STYLESHEET: &str = concat!(
    include_str!("../../styles/table.css"),
    include_str!("../../styles/tiles.css"),
    include_str!("../../styles/rack.css"),
    include_str!("../../styles/seats.css"),
    include_str!("../../styles/talk.css"),
    include_str!("../../styles/scoreboard.css"),
    include_str!("../../styles/sheets.css"),
    include_str!("../../styles/motion.css"),
    train_styles!(),
);
