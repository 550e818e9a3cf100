//! The Dioxus Board behind a handle that a React component can own.

mod fair;
mod nearest;
mod scene;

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

use crate::scene::Scene;

/// A mounted Board. Freeing it stops the Board, its timers and its sound.
#[wasm_bindgen]
pub struct MountedBoard {
    scenes: UnboundedSender<Scene>,
    running: AbortHandle,
}

/// The Board's side of a [`MountedBoard`].
#[derive(Clone)]
struct Host {
    scenes: Rc<Cell<Option<UnboundedReceiver<Scene>>>>,
    on_move: Function,
    on_settled: Function,
}

#[wasm_bindgen]
impl MountedBoard {
    /// Takes over `root`. `on_move` is given a move as JSON, and `on_settled` a version.
    #[wasm_bindgen(constructor)]
    pub fn new(root: web_sys::Element, on_move: Function, on_settled: Function) -> Self {
        let (scenes, received) = unbounded();
        let host = Host {
            scenes: Rc::new(Cell::new(Some(received))),
            on_move,
            on_settled,
        };
        let dom = VirtualDom::new_with_props(hosted_board, host);
        let config = dioxus_web::Config::new().rootelement(root);
        let (run, running) = abortable(dioxus_web::run(dom, config));
        wasm_bindgen_futures::spawn_local(async move {
            let Err(_aborted) = run.await;
        });
        Self { scenes, running }
    }

    /// Draws a scene, given as JSON.
    pub fn show(&self, scene: &str) -> Result<(), JsError> {
        Ok(self.scenes.unbounded_send(Scene::from_json(scene)?)?)
    }
}

impl Drop for MountedBoard {
    fn drop(&mut self) {
        self.running.abort();
    }
}

fn hosted_board(host: Host) -> Element {
    let mut shown = use_signal(|| None);
    use_hook(|| {
        let mut scenes = host.scenes.take().expect("a hook runs once");
        spawn(async move {
            while let Some(scene) = scenes.next().await {
                shown.set(Some(scene));
            }
        })
    });
    let Some(scene) = &*shown.read() else {
        return rsx! {};
    };
    rsx! {
        Board {
            view: scene.view.clone(),
            language: scene.language,
            preferences: scene.preferences,
            drives: scene.drives.clone(),
            seats: scene.seats.clone(),
            viewpoint: scene.drives.first().copied(),
            hotseat: scene.drives.len() > 1,
            busy: scene.busy,
            on_action: move |made: Move| tell(&host.on_move, json!(made).to_string()),
            on_settled: move |version: u32| tell(&host.on_settled, version),
        }
    }
}

fn tell(callback: &Function, news: impl Into<JsValue>) {
    // React's handlers only set state or start a request, and report their own failures.
    let _ = callback.call1(&JsValue::NULL, &news.into());
}

/// For a scene given as JSON: its rules in words, and its choices as read.
#[wasm_bindgen]
pub fn describe(scene: &str) -> Result<String, JsError> {
    let scene = Scene::from_json(scene)?;
    let rules: Vec<_> = rules_in_words(&scene.view.rules, scene.language)
        .into_iter()
        .map(|section| json!({ "title": section.title, "text": section.text }))
        .collect();
    let description = json!({
        "preferences": scene.preferences,
        "rules": rules,
        "style": style_name(scene.view.rules.style(), scene.language),
        "fitted": nearest::fitted(&scene.view.rules),
    });
    Ok(description.to_string())
}
