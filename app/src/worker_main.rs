//! The web worker, where long thinking happens away from the page.

use wasm_bindgen::prelude::*;

/// Takes a job as JSON and gives its answer as JSON. `worker-start.js` calls it for each message.
#[wasm_bindgen]
pub fn run(job: &str) -> Result<String, JsError> {
    Ok(job.to_owned())
}

fn main() {}
