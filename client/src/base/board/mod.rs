//! The Board component, for any family of games.

mod match_state;
mod props;
mod shown;

use std::rc::Rc;

use dioxus::prelude::*;

pub(crate) use self::match_state::use_match_state;
pub use self::props::{Advice, BoardProps, Move};
pub use self::shown::Shown;
use super::STYLESHEET;
use super::family::BoardFamily;
use super::playback::{Playback, Timeline};
use super::press_guard::use_board_guard;
use super::sound::Speaker;
use super::view::TableView;

/// The table of any family of games: a view in, moves out. [`family`](crate::family) shows it in use.
#[allow(non_snake_case)]
pub fn Board<F: BoardFamily>(props: BoardProps<F>) -> Element {
    use_board_guard();
    let speaker = use_context_provider(|| Rc::new(Speaker::default()));
    let live = props.playback == Playback::Live;
    speaker.set_music(live && props.preferences.music);
    // Another match, or a switch between live and still, changes the key and so clears the table.
    let key = format!("{} {} {live}", props.view.id(), props.view.commitment());
    rsx! {
        if props.embed_styles {
            style { dangerous_inner_html: STYLESHEET }
        }
        for key in [key] {
            MatchTable::<F> { key: "{key}", board: props.clone() }
        }
    }
}

#[component]
fn MatchTable<F: BoardFamily>(board: BoardProps<F>) -> Element {
    F::use_table(&board)
}
