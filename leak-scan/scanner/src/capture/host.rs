//! What the check of a capture is told about the host that sent it.

use crate::Viewer;
use crate::json::{Node, Path};

/// Knowledge of a host's frames, and of what the host may choose within a view.
pub trait HostFormat {
    /// What `view`, a view of this match at `step`, should have been.
    fn expected_view<'n>(&mut self, view: &Node<'n>, step: usize) -> ExpectedView<'n>;

    /// The totals of what is hidden from the viewer at `step`.
    fn hidden_totals(&self, step: usize) -> Vec<HiddenTotal>;

    /// If `frame` holds only what changed since an earlier one, gives the whole frame that it stands
    /// for, or why there is none. Gives `None` for any other frame.
    fn expand(&mut self, frame: &Node) -> Option<Result<Node<'static>, &'static str>>;

    /// Calls `visit` with every part of `frame` that its place in the frame does not wholly explain.
    /// `step` is that of the frame's view, or else of the last view received.
    fn classify(&mut self, frame: &Node, path: &Path, step: Option<usize>, visit: &mut PartVisitor);
}

/// Takes a part of a frame, its path, and what kind of part it is.
pub type PartVisitor<'a> = dyn FnMut(&Node, &Path, FramePart) + 'a;

/// A number that reveals something hidden, such as the points in a rival's hand.
#[derive(Clone, Debug)]
pub struct HiddenTotal {
    /// What the number is, in words.
    pub name: String,
    /// The number.
    pub value: u64,
    /// How the JSON path starts, in a view, of the hand or stock that the number is about.
    pub path_prefix: String,
}

/// A view as it should have been, allowing for what its host may choose.
#[derive(Clone, Debug)]
pub struct ExpectedView<'n> {
    /// Whose hands it may show: the capture's viewer, or some of their seats.
    pub shown: Viewer,
    /// Whose view the received view says that it is.
    pub claimed: Option<Viewer>,
    /// The JSON that should have been sent.
    pub json: String,
    /// The received view, without the ids and names that are known not to be pieces.
    pub searched: Node<'n>,
}

/// What a part of a frame is.
#[derive(Clone, Copy, Debug)]
pub enum FramePart {
    /// A field that must hold a view.
    View,
    /// An id, a time or a value that the record gives. It may look like a piece, but is not one.
    KnownValue,
    /// Text that the host wrote.
    HostText,
    /// Text that a person typed.
    UserText,
    /// Text that a person typed, which reads more like data than like words.
    UserData,
    /// An object of the fields that do not belong where they are.
    UnknownFields,
    /// A value that does not belong where it is, and why.
    Unexpected(&'static str),
}
