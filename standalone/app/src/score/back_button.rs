//! Makes the browser's Back close a paper's open dialog, where it would leave the paper.

use std::rc::Rc;

use dioxus::prelude::*;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use crate::browser;

/// The state of a spare entry in the browser's history, which has the paper's own address.
const SPARE: &str = "score-dialog";

/// Returns what to call on any press at `href`, since that may open a dialog.
///
/// The spare entry stays when a dialog is closed in another way: going back from it takes time, and
/// would race the next press. So Back from it, with no dialog open, goes back once more.
pub fn use_back_closes_dialogs(href: String) -> Callback {
    let is_here = use_callback(move |()| browser::window().location().hash() == Ok(href.clone()));
    // A link to the paper's own address is reported as Back is, but does not come from the spare entry.
    let mut was_on_spare = use_hook(|| CopyValue::new(is_on_spare()));
    use_hook(|| {
        Rc::new(EventListener::new(
            &browser::window(),
            "popstate",
            move |_| {
                let has_left_spare = was_on_spare.replace(is_on_spare()) && !is_on_spare();
                if has_left_spare && is_here(()) && !close_dialog() {
                    let _ = browser::window().history().and_then(|it| it.back());
                }
            },
        ))
    });
    use_callback(move |()| {
        if is_here(()) && !is_on_spare() {
            let history = browser::window().history();
            let _ = history.and_then(|it| it.push_state(&SPARE.into(), ""));
            was_on_spare.set(true);
        }
    })
}

fn is_on_spare() -> bool {
    let state = browser::window().history().and_then(|it| it.state());
    state.is_ok_and(|state| state == SPARE)
}

/// Tells whether one was open.
fn close_dialog() -> bool {
    let open = browser::document().query_selector("dialog[open]");
    let open = open.ok().flatten();
    open.map(|it| it.unchecked_into::<HtmlDialogElement>().close())
        .is_some()
}
