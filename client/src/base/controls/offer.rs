//! The moves that the player can choose among, in terms that every game shares.

use dioxus::prelude::*;
use dominoes_engine::Tile;

/// A move as the player makes it. A game turns its own actions into these and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// Lays a tile on the end with this index in [`Offer::ends`], or as the lead.
    Play {
        tile: Tile,
        end: Option<usize>,
    },
    Draw,
    Pass,
    /// Presses a button of the game's own, such as the one that hands over the lead.
    Special,
}

impl Choice {
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Play { tile, .. } => Some(tile),
            Self::Draw | Self::Pass | Self::Special => None,
        }
    }
}

/// The turn being offered to the player.
#[derive(Default)]
pub(crate) struct Offer {
    /// The version of the view that the choices are from.
    pub version: u32,
    pub choices: Vec<Choice>,
    /// The `data-arm` attribute of each end that a choice can name.
    pub ends: Vec<String>,
    pub send: Callback<Choice>,
}

impl Offer {
    pub(super) fn plays_of(&self, tile: Tile) -> Vec<Choice> {
        let choices = self.choices.iter().copied();
        choices
            .filter(|choice| choice.tile() == Some(tile))
            .collect()
    }

    /// The play of `tile`, if it has exactly one.
    pub(super) fn only_play_of(&self, tile: Tile) -> Option<Choice> {
        let plays = self.plays_of(tile);
        (plays.len() == 1).then(|| plays[0])
    }

    /// The CSS selector of an end, or of the place for the lead.
    pub(super) fn selector_of(&self, end: Option<usize>) -> String {
        end.map_or(".dm-lead".to_owned(), |end| {
            format!("[data-arm='{}']", self.ends[end])
        })
    }
}
