//! The standalone dominoes web app: every screen around the client's Board.
//!
//! The app is one program. The page calls [`launch`]. A web worker loads the same file and calls
//! [`run`] for work that would freeze the page.

mod backup;
mod browser;
mod explain;
mod fair;
mod family;
mod game;
mod history;
mod learn;
mod lobby;
mod online;
mod page;
mod players;
mod preferences;
mod review;
mod room_code;
mod route;
mod saved;
mod score;
mod screens;
mod solo;
mod storage;
mod table_menu;
mod text;
mod ui;
mod worker;

use wasm_bindgen::prelude::*;

/// Draws the app. `page-start.js` calls this function.
#[wasm_bindgen]
pub fn launch() {
    page::launch();
}

/// Takes a job as JSON and returns its answer as JSON. `worker-start.js` calls this function for
/// each message.
#[wasm_bindgen]
pub fn run(job: &str) -> Result<String, JsError> {
    Ok(worker::run(job)?)
}

fn main() {}
