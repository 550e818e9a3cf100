//! The font of headings, names, numbers and buttons, cut down to the letters of its languages.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow};
use font_subset::Font;

const PUNCTUATION: &str = "–—‘’“”…·−×«»¡¿œŒ\u{a0}";

pub fn file() -> Result<Vec<u8>> {
    let letters = (' '..='~').chain('À'..='ÿ').chain(PUNCTUATION.chars());
    let letters: BTreeSet<char> = letters.collect();
    let font = Font::opentype(notosans::BOLD_TTF).and_then(|font| font.subset(&letters));
    let font = font.map_err(|error| anyhow!("cutting the font down: {error}"))?;
    Ok(font.to_opentype())
}
