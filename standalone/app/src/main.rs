//! The standalone dominoes web app: every screen around the client's Board.
//!
//! It is one program. The page calls `launch`; a worker loads the same file and calls `run`, for long thinking.

mod about;
mod backup;
mod browser;
mod cast;
mod fair;
mod history;
mod job;
mod learn;
mod lobby;
mod online;
mod page;
mod preferences;
mod review;
mod route;
mod score;
mod solo;
mod storage;
mod text;
mod ui;
mod worker;

use wasm_bindgen::prelude::*;

use crate::job::Job;

/// Draws the app. `page-start.js` calls it.
#[wasm_bindgen]
pub fn launch() {
    page::launch();
}

/// Takes a job as JSON and gives its answer as JSON. `worker-start.js` calls it for each message.
#[wasm_bindgen]
pub fn run(job: &str) -> Result<String, JsError> {
    Ok(serde_json::from_str::<Job>(job)?.run()?)
}

fn main() {}
