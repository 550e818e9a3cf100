//! The Dioxus Board behind a handle that a React component can own.

mod fair;
mod game;
mod inputs;

use std::cell::Cell;
use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_client::family::{Board, Move};
use dominoes_engine::family::TableRules;
use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use futures_util::StreamExt;
use futures_util::future::{AbortHandle, abortable};
use js_sys::Function;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::game::{HubFamily, for_game};
use crate::inputs::BoardInputs;

/// Reads inputs as those of the family that was mounted, and hands them to its Board.
type SendInputs = dyn Fn(&str) -> Result<(), JsError>;

/// A mounted Board. Freeing it stops the Board, its timers and its sound.
#[wasm_bindgen]
pub struct MountedBoard {
    send: Box<SendInputs>,
    running: AbortHandle,
}

/// The Board's side of a [`MountedBoard`].
#[derive(Clone)]
struct ReactBridge<F: HubFamily> {
    receiver: Rc<Cell<Option<UnboundedReceiver<BoardInputs<F>>>>>,
    on_move: Function,
    on_settled: Function,
}

#[wasm_bindgen]
impl MountedBoard {
    /// Takes over `root`. `on_move` is given a move as JSON, and `on_settled` a version.
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        root: web_sys::Element,
        on_move: Function,
        on_settled: Function,
    ) -> Result<Self, JsError> {
        for_game!(game, mount(root, on_move, on_settled))
    }

    /// Draws the Board with these inputs, given as JSON.
    pub fn show(&self, inputs: &str) -> Result<(), JsError> {
        (self.send)(inputs)
    }
}

fn mount<F: HubFamily>(
    root: web_sys::Element,
    on_move: Function,
    on_settled: Function,
) -> Result<MountedBoard, JsError> {
    let (sender, receiver) = unbounded();
    let bridge = ReactBridge {
        receiver: Rc::new(Cell::new(Some(receiver))),
        on_move,
        on_settled,
    };
    let dom = VirtualDom::new_with_props(bridged_board::<F>, bridge);
    let config = dioxus_web::Config::new().rootelement(root);
    let (run, running) = abortable(dioxus_web::run(dom, config));
    wasm_bindgen_futures::spawn_local(async move {
        let Err(_aborted) = run.await;
    });
    let send = move |inputs: &str| Ok(sender.unbounded_send(BoardInputs::from_json(inputs)?)?);
    Ok(MountedBoard {
        send: Box::new(send),
        running,
    })
}

impl Drop for MountedBoard {
    fn drop(&mut self) {
        self.running.abort();
    }
}

fn bridged_board<F: HubFamily>(bridge: ReactBridge<F>) -> Element {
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
        Board::<F> {
            view: inputs.view.clone(),
            language: inputs.language,
            preferences: inputs.preferences,
            drives: inputs.drives.clone(),
            seats: inputs.seats.clone(),
            viewpoint: inputs.drives.first().copied(),
            hotseat: inputs.drives.len() > 1,
            busy: inputs.busy,
            on_action: move |made: Move<F>| call_handler(&bridge.on_move, json!(made).to_string()),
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
pub fn describe(game: &str, inputs: &str) -> Result<String, JsError> {
    for_game!(game, description(inputs))
}

fn description<F: HubFamily>(inputs: &str) -> Result<String, JsError> {
    let inputs = BoardInputs::<F>::from_json(inputs)?;
    let (rules, _) = F::terms(&inputs.view);
    let sections: Vec<_> = F::rules_in_words(&rules, inputs.language)
        .into_iter()
        .map(|section| json!({ "title": section.title, "text": section.text }))
        .collect();
    let description = json!({
        "preferences": inputs.preferences,
        "rules": sections,
        "style": F::style_name(rules.style(), inputs.language),
        "adjustments": F::adjustments(&rules),
    });
    Ok(description.to_string())
}
