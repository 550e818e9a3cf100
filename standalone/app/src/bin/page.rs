//! The app's one program. The page calls `launch`; its worker loads the same file and calls `run`.

use dominoes_app::Job;
use wasm_bindgen::prelude::*;

/// Draws the app. `page-start.js` calls it.
#[wasm_bindgen]
pub fn launch() {
    dominoes_app::launch();
}

/// Takes a job as JSON and gives its answer as JSON. `worker-start.js` calls it for each message.
#[wasm_bindgen]
pub fn run(job: &str) -> Result<String, JsError> {
    Ok(serde_json::from_str::<Job>(job)?.run()?)
}

fn main() {}
