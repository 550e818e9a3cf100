//! The Board component.

use std::rc::Rc;

use dioxus::prelude::*;

use super::props::BoardProps;
use super::table::MatchTable;
use crate::base::STYLESHEET;
use crate::base::playback::Playback;
use crate::base::press_guard::use_board_guard;
use crate::base::sound::Speaker;

/// A dominoes table: a view in, moves out. The [crate's example](crate) shows it in use.
#[allow(non_snake_case)]
pub fn Board(props: BoardProps) -> Element {
    use_board_guard();
    let speaker = use_context_provider(|| Rc::new(Speaker::default()));
    let live = props.playback == Playback::Live;
    speaker.set_music(live && props.preferences.music);
    // Another match, or a switch between live and still, changes the key and so clears the table.
    let key = format!("{} {} {live}", props.view.id, props.view.commitment);
    rsx! {
        if props.embed_styles {
            style { dangerous_inner_html: STYLESHEET }
        }
        for key in [key] {
            MatchTable { key: "{key}", board: props.clone() }
        }
    }
}
