//! What the table asks of the page that it is in.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod platform;

pub use platform::*;

/// Sizes in pixels, as if the table were not tilted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measures {
    pub board: (f32, f32),
    /// The room for the line.
    pub view: (f32, f32),
    /// The same with no result's sheet up, and a rack of one row.
    pub usual_view: (f32, f32),
}
