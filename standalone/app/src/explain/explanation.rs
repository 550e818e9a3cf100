//! Words about a move, with the tiles that they speak of.

use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::{Tile, TileSet};

/// Some words, and the tiles to draw after them.
#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub text: String,
    pub tiles: TileSet,
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        let tiles = TileSet::EMPTY;
        Self { text, tiles }
    }
}

/// Some sentences, and the tiles on the line or in the rack to highlight while they are shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub sentences: Vec<Sentence>,
    pub highlighted: TileSet,
}

impl Explanation {
    pub fn of(text: String) -> Self {
        Self {
            sentences: vec![text.into()],
            highlighted: TileSet::EMPTY,
        }
    }

    #[must_use]
    pub fn and(mut self, more: Self) -> Self {
        for sentence in more.sentences {
            // A reason and a clue may each state the rule.
            if !self.sentences.contains(&sentence) {
                self.sentences.push(sentence);
            }
        }
        self.highlighted = self.highlighted | more.highlighted;
        self
    }

    /// The sentences, to go in a paragraph.
    pub fn render(&self) -> Element {
        rsx! {
            for sentence in &self.sentences {
                span { class: "sentence",
                    {with_tile_names(&sentence.text)}
                    if !sentence.tiles.is_empty() {
                        " "
                        {small_tiles(sentence.tiles)}
                    }
                }
                " "
            }
        }
    }
}

/// Marks up each tile's name, so that it stands out and is not broken at its hyphen.
fn with_tile_names(text: &str) -> Element {
    rsx! {
        for word in text.split_inclusive(' ') {
            if let Some(name) = leading_tile_name(word) {
                b { class: "tile-name", "{name}" }
                {&word[name.len()..]}
            } else {
                "{word}"
            }
        }
    }
}

fn leading_tile_name(word: &str) -> Option<&str> {
    let mut parts = word.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    parts.next().filter(|name| name.parse::<Tile>().is_ok())
}

pub fn small_tiles(tiles: TileSet) -> Element {
    let names = Vec::from_iter(tiles.iter().map(|tile| tile.to_string()));
    rsx! {
        span { class: "small-tiles", role: "img", aria_label: names.join(", "),
            for tile in tiles {
                TileFace { tile }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::leading_tile_name;

    #[test]
    fn a_name_may_have_two_digits_on_either_side() {
        for name in ["6-3", "12-5", "9-12", "11-10"] {
            assert_eq!(leading_tile_name(&format!("{name}, ")), Some(name));
        }
        assert_eq!(leading_tile_name("12 "), None);
    }
}
