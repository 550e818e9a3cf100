//! The Dioxus Board behind a handle that a React component can own.

mod adjustments;
mod fair;
mod inputs;

use std::cell::Cell;
use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_client::{Board, Move, rules_in_words, style_name};
use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use futures_util::future::{AbortHandle, abortable};
use js_sys::Function;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::inputs::BoardInputs;

/// A mounted Board. Freeing it stops the Board, its timers and its sound.
#[wasm_bindgen]
pub struct MountedBoard {
    sender: UnboundedSender<BoardInputs>,
    running: AbortHandle,
}

/// The Board's side of a [`MountedBoard`].
#[derive(Clone)]
struct ReactBridge {
    receiver: Rc<Cell<Option<UnboundedReceiver<BoardInputs>>>>,
    on_move: Function,
    on_settled: Function,
}

#[wasm_bindgen]
impl MountedBoard {
    /// Takes over `root`. `on_move` is given a move as JSON, and `on_settled` a version.
    #[wasm_bindgen(constructor)]
    pub fn new(root: web_sys::Element, on_move: Function, on_settled: Function) -> Self {
        let (sender, receiver) = unbounded();
        let bridge = ReactBridge {
            receiver: Rc::new(Cell::new(Some(receiver))),
            on_move,
            on_settled,
        };
        let dom = VirtualDom::new_with_props(bridged_board, bridge);
        let config = dioxus_web::Config::new().rootelement(root);
        let (run, running) = abortable(dioxus_web::run(dom, config));
        wasm_bindgen_futures::spawn_local(async move {
            let Err(_aborted) = run.await;
        });
        Self { sender, running }
    }

    /// Draws the Board with these inputs, given as JSON.
    pub fn show(&self, inputs: &str) -> Result<(), JsError> {
        Ok(self
            .sender
            .unbounded_send(BoardInputs::from_json(inputs)?)?)
    }
}

impl Drop for MountedBoard {
    fn drop(&mut self) {
        self.running.abort();
    }
}

fn bridged_board(bridge: ReactBridge) -> Element {
    let mut shown = use_signal(|| None);
    use_hook(|| {
        let mut receiver = bridge.receiver.take().expect("a hook runs once");
        spawn(async move {
            while let Some(inputs) = receiver.next().await {
                shown.set(Some(inputs));
            }
        })
    });
    let Some(inputs) = &*shown.read() else {
        return rsx! {};
    };
    rsx! {
        Board {
            view: inputs.view.clone(),
            language: inputs.language,
            preferences: inputs.preferences,
            drives: inputs.drives.clone(),
            seats: inputs.seats.clone(),
            viewpoint: inputs.drives.first().copied(),
            hotseat: inputs.drives.len() > 1,
            busy: inputs.busy,
            on_action: move |made: Move| call_handler(&bridge.on_move, json!(made).to_string()),
            on_settled: move |version: u32| call_handler(&bridge.on_settled, version),
        }
    }
}

fn call_handler(callback: &Function, argument: impl Into<JsValue>) {
    // React's handlers only set state or start a request, and report their own failures.
    let _ = callback.call1(&JsValue::NULL, &argument.into());
}

/// The rules in words and the preferences as they were read, for inputs given as JSON.
#[wasm_bindgen]
pub fn describe(inputs: &str) -> Result<String, JsError> {
    let inputs = BoardInputs::from_json(inputs)?;
    let rules: Vec<_> = rules_in_words(&inputs.view.rules, inputs.language)
        .into_iter()
        .map(|section| json!({ "title": section.title, "text": section.text }))
        .collect();
    let description = json!({
        "preferences": inputs.preferences,
        "rules": rules,
        "style": style_name(inputs.view.rules.style(), inputs.language),
        "adjustments": adjustments::adjustments(&inputs.view.rules),
    });
    Ok(description.to_string())
}
