//! What screen readers are told.

use dioxus::prelude::*;

use super::caption::misfit_message;
use super::context::Table;
use super::markup::screen_reader_text;

/// The game's words for the moment on the screen.
pub(crate) struct Announcements {
    /// The last move, or the deal, and what came of it.
    pub last_move: String,
    /// Who has won the match, once somebody has.
    pub victory: Option<String>,
    /// The id of the message that asks the player to choose a move.
    pub turn_message: &'static str,
    /// The open ends, which are read out with the scores on request.
    pub ends: String,
}

/// The live regions, and a callback that reads out the whole position.
pub(super) fn use_announcer(table: &Table, words: Announcements) -> (Element, Callback<()>) {
    let Table { language, at, .. } = *table;
    let scores = table.scores_in_words();
    // The count of requests is a key, so that the same words are read again when asked for again.
    let mut requested = use_signal(|| (0_u32, String::new()));
    let position = format!("{} {scores}", words.ends);
    let read_table = use_callback(move |()| {
        let count = requested.peek().0 + 1;
        requested.set((count, position.clone()));
    });
    let mut lines = vec![(format!("{}-{}", at.hand, at.seq), words.last_move)];
    if at.shows_result {
        let victory = words.victory.unwrap_or_default();
        lines.push(("result".to_owned(), format!("{scores} {victory}")));
    }
    if table.can_move() {
        let id = table.forced_move_message().unwrap_or(words.turn_message);
        lines.push((format!("{id}-{}", at.seq), language.text(id)));
        let demand = table.demand.filter(|_| id == words.turn_message);
        lines.extend(demand.map(|demand| (format!("demand-{}", at.seq), demand.to_owned())));
    }
    lines.extend(misfit_message(table).map(|text| (text.clone(), text)));
    let regions = rsx! {
        div { class: "dm-unseen", role: "log", "aria-live": if table.is_live { "polite" } else { "off" },
            for (key , text) in lines {
                p { key: "{key}", "{text}" }
            }
        }
        div { class: "dm-unseen", "aria-live": "polite",
            for (count , text) in [requested()] {
                p { key: "{count}", "{text}" }
            }
        }
        button { class: "dm-button dm-aloud", r#type: "button", onclick: move |_| read_table(()),
            {language.text("read-table")}
        }
        {screen_reader_text(language.text("keys"))}
    };
    (regions, read_table)
}
