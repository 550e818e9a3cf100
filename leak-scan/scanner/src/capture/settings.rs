//! What the user says about a capture.

use crate::{Secret, Viewer};

/// The check of a capture: the JSON messages that a viewer received, as lines, an array or a HAR
/// file.
///
/// Each view is searched against what was hidden at its step, and compared with the view that the
/// rules give. The rest of a frame is searched against its own view, or else the last one received.
/// Once the match has ended, its record and secret may be sent outside a view.
///
/// The verdict is clean only if every field is in a view or under one of `host_keys`, and there is
/// a view at each of the viewer's turns (for a spectator, in each round) and at the end, in order.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Capture {
    /// Who received the messages.
    pub viewer: Viewer,
    /// The host's own secrets that this viewer must never see, such as other seats' tokens.
    pub secrets: Vec<Secret>,
    /// Keys whose values are the host's own, in a view or around it. Their text is searched, but
    /// they are not compared with the rules' view, and their numbers are read as pieces only
    /// where they are plainly a hand, or are named as a piece's parts among other fields.
    pub host_keys: Vec<String>,
}

impl Capture {
    /// The check of what `viewer` received, with no secrets but the match's own.
    pub fn new(viewer: Viewer) -> Self {
        Self {
            viewer,
            secrets: Vec::new(),
            host_keys: Vec::new(),
        }
    }
}
