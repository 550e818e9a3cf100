//! The table's root element, which holds the parts in their places.

use std::rc::Rc;

use dioxus::prelude::*;

use super::announcer::{Announcements, use_announcer};
use super::context::Table;
use super::emote_wheel::use_emote_wheel;
use super::keyboard::{self, TablePhase};
use super::move_list::{self, TurnSummary};
use super::scoreboard::{Scoreboard, use_scoreboard};
use crate::base::seating::Seating;
use crate::base::sound::Speaker;

/// Everything that goes into the frame.
pub(crate) struct TableParts<'a> {
    /// The game's own drawing of the laid tiles and the other seats.
    pub felt: Element,
    pub caption: Element,
    pub boneyard: Element,
    pub rack: Element,
    pub result_sheet: Element,
    pub scoreboard: Scoreboard<'a>,
    pub announcements: Announcements,
    /// Whether the list of moves is open, and its turns while it is.
    pub shows_moves: Signal<bool>,
    pub turns: Vec<TurnSummary>,
    /// Whether the game's tiles have a colour for each number by custom.
    pub is_coloured_set: bool,
    /// The host's buttons and emotes, as in the Board's props.
    pub tools: Element,
    pub emotes: &'a [String],
    pub on_emote: EventHandler<usize>,
}

pub(crate) fn use_frame(table: &Table, seating: &Seating, parts: TableParts) -> Element {
    let Table {
        mut controls,
        preferences,
        ..
    } = *table;
    let phase = match parts.announcements.victory {
        Some(_) if table.at.shows_result => TablePhase::Over,
        _ if table.at.shows_result => TablePhase::Result,
        _ if seating.covered_turn.is_some() => TablePhase::Covered,
        _ if table.can_move() => TablePhase::Turn,
        _ => TablePhase::Waiting,
    };
    keyboard::use_focus(table, phase);
    let speaker = use_context::<Rc<Speaker>>();
    let resume_audio = use_callback(move |()| {
        if preferences.sound || preferences.music {
            speaker.resume();
        }
    });
    let (announcer, read_table) = use_announcer(table, parts.announcements);
    let (scoreboard, score_sheet) = use_scoreboard(table, &parts.scoreboard);
    let wheel = use_emote_wheel(table, parts.emotes, parts.on_emote);
    let shows_moves = parts.shows_moves;
    let coloured = preferences.coloured_pips || preferences.coloured_nines && parts.is_coloured_set;
    rsx! {
        div {
            class: "dm",
            role: "group",
            lang: table.language.code(),
            aria_label: table.language.text("board"),
            "data-phase": phase.id(),
            "data-seq": table.at.seq,
            "data-seats": table.roster.players.len(),
            "data-still": !table.is_live,
            "data-tilted": preferences.tilted,
            "data-coloured": coloured,
            "data-big": preferences.big_tiles,
            onkeydown: move |event| keyboard::on_key(controls, read_table, &event),
            onpointerdown: move |_| controls.by_keyboard.set(false),
            onpointerup: move |_| resume_audio(()),
            // At the end of a drag, iOS lets audio start only from a touch event.
            ontouchend: move |_| resume_audio(()),
            onkeyup: move |_| resume_audio(()),
            div { class: "dm-table",
                div { class: "dm-head",
                    {scoreboard}
                    div { class: "dm-tools", {parts.tools} }
                }
                {parts.felt}
                div { class: "dm-bar",
                    {parts.caption}
                    {parts.boneyard}
                }
                {move_list::button(table, shows_moves)}
                {wheel}
                {parts.rack}
                if shows_moves() {
                    {move_list::sheet(table, &parts.turns, shows_moves)}
                }
                {parts.result_sheet}
            }
            {score_sheet}
            {announcer}
        }
    }
}
