//! The web worker, where long thinking happens away from the page.

use dominoes_app::Job;
use wasm_bindgen::prelude::*;

/// Takes a job as JSON and gives its answer as JSON. `worker-start.js` calls it for each message.
#[wasm_bindgen]
pub fn run(job: &str) -> Result<String, JsError> {
    Ok(serde_json::from_str::<Job>(job)?.run()?)
}

fn main() {}
