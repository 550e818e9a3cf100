//! How every tile of a table shows its numbers.

use dioxus::prelude::*;

/// The look of the tiles below the component that provides it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TileLook {
    /// Whether each number has its colour, and a tile too small for its pips shows numerals.
    pub colour_coded: bool,
    /// Whether numerals take the place of pips at every size.
    pub numerals: bool,
}

impl TileLook {
    /// The look that the nearest table provides. The caller is drawn again when it changes.
    pub(super) fn current() -> Self {
        try_consume_context::<Signal<Self>>().map_or_else(Self::default, |look| look())
    }
}

/// Gives `look` to every tile that the calling component draws.
pub(crate) fn use_tile_look(look: TileLook) {
    let mut provided = use_context_provider(|| Signal::new(look));
    if *provided.peek() != look {
        provided.set(look);
    }
}
