//! What the check of a capture is told about the host that sent it.
#![cfg_attr(not(feature = "dominoes"), allow(dead_code))]

use crate::{
    Viewer,
    json::{Node, Path},
};

/// Knowledge of some hosts' frames, and of what they may choose within a view.
pub(crate) trait Host {
    /// What a view of this match at `step` should have been.
    fn read_view<'n>(&mut self, view: &Node<'n>, step: usize) -> Reading<'n>;

    /// The sums of what is hidden from the viewer at `step`.
    fn totals(&self, step: usize) -> Vec<Total>;

    /// The whole frame that `frame` stands for, if it holds only what changed since an earlier one.
    fn expand(&mut self, frame: &Node) -> Option<Result<Node<'static>, &'static str>>;

    /// Hands `each` every part of `frame` that is not wholly explained by its place. `step` is that
    /// of the frame's view, or else of the last view received.
    fn sort(&mut self, frame: &Node, path: &Path, step: Option<usize>, each: &mut Sink);
}

pub(crate) type Sink<'a> = dyn FnMut(&Node, &Path, Part) + 'a;

/// A number that tells of something hidden, such as the pips in a rival's hand.
#[derive(Clone)]
pub(crate) struct Total {
    pub name: String,
    pub value: u64,
    /// The path, in a view, of what it is about.
    pub home: String,
}

/// A view, as its host's ways explain it.
pub(crate) struct Reading<'n> {
    /// Whose hands it shows: the capture's viewer, or some of their seats.
    pub shown: Viewer,
    /// Whose view it says that it is.
    pub claimed: Option<Viewer>,
    /// The JSON that was due.
    pub due: String,
    /// The view without the ids and names that are known not to be pieces.
    pub searched: Node<'n>,
}

/// What a part of a frame is.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    /// The place for a view.
    View,
    /// An id, a time or a known value. It may look like a piece, and is not one.
    Inert,
    /// Text that the host wrote.
    Text,
    /// Text that a person typed.
    Typed,
    /// Typed text that reads more like data than like words.
    TypedData,
    /// An object of the fields that do not belong where they are.
    Strangers,
    /// A value that does not belong where it is, and why.
    Odd(&'static str),
}
