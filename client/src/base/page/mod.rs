//! What the table asks of the page that it is in.

#[cfg(target_arch = "wasm32")]
mod browser;
mod measures;
#[cfg(not(target_arch = "wasm32"))]
mod native;

#[cfg(target_arch = "wasm32")]
pub use browser::{Page, distance, sleep};
pub use measures::Measures;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{Page, sleep};

/// Does `work` in a browser task of its own, so that a slow phone can answer a touch in between.
pub fn defer(work: impl FnOnce() + 'static) {
    dioxus::prelude::spawn(async move {
        sleep(0).await;
        work();
    });
}
