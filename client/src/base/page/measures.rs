//! The sizes that the layout takes from the page.

/// Widths and heights in pixels, as if the table were not tilted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measures {
    pub board: (f32, f32),
    /// The room for the tiles that have been laid.
    pub view: (f32, f32),
    /// That room when no result is showing and the rack has one row.
    pub usual_view: (f32, f32),
}
