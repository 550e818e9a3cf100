//! Makes the browser's Back button close an open dialog before it leaves the score sheet.

use std::rc::Rc;

use dioxus::prelude::*;
use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{History, HtmlDialogElement};

use crate::browser;

/// The state of a spare entry in the browser's history, which has the score sheet's own address.
const SPARE: &str = "score-dialog";

/// Returns what to call on any press at `href`, since that may open a dialog.
///
/// The spare entry stays when a dialog is closed in another way: going back from it takes time, and
/// would race the next press. So Back from it, with no dialog open, goes back once more.
pub fn use_back_closes_dialogs(href: String) -> Callback {
    let is_here = use_callback(move |()| browser::window().location().hash() == Ok(href.clone()));
    // A link to the sheet's own address is reported as Back is, but not from the spare entry.
    let mut was_on_spare = use_hook(|| CopyValue::new(is_on_spare()));
    use_hook(|| {
        Rc::new(EventListener::new(
            &browser::window(),
            "popstate",
            move |_| {
                let has_left_spare = was_on_spare.replace(is_on_spare()) && !is_on_spare();
                if has_left_spare && is_here(()) && !close_dialog() {
                    change_history(History::back);
                }
            },
        ))
    });
    use_callback(move |()| {
        if is_here(()) && !is_on_spare() {
            change_history(|history| history.push_state(&SPARE.into(), ""));
            was_on_spare.set(true);
        }
    })
}

fn change_history(change: fn(&History) -> Result<(), JsValue>) {
    let history = browser::window().history();
    if let Err(error) = history.and_then(|history| change(&history)) {
        web_sys::console::warn_1(&error);
    }
}

fn is_on_spare() -> bool {
    let history = browser::window().history();
    history.and_then(|history| history.state()) == Ok(SPARE.into())
}

/// Closes the open dialog, and returns whether there was one.
fn close_dialog() -> bool {
    let open = browser::document().query_selector("dialog[open]");
    let Ok(Some(dialog)) = open else {
        return false;
    };
    dialog.unchecked_into::<HtmlDialogElement>().close();
    true
}
