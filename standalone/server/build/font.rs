//! The font of headings, names, numbers and buttons, cut down to the letters of its languages.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use font_subset::Font;

use crate::fresh::unless_fresh;

const PUNCTUATION: &str = "–—‘’“”…·−×«»¡¿œŒ\u{a0}";

pub fn file(out: &Path) -> Result<Vec<u8>> {
    let file = out.join("bold.ttf");
    unless_fresh(&file.with_extension("stamp"), &[], || {
        Ok(fs::write(&file, cut()?)?)
    })?;
    Ok(fs::read(file)?)
}

fn cut() -> Result<Vec<u8>> {
    let letters = (' '..='~').chain('À'..='ÿ').chain(PUNCTUATION.chars());
    let letters: BTreeSet<char> = letters.collect();
    let font = Font::opentype(notosans::BOLD_TTF).and_then(|font| font.subset(&letters));
    let font = font.map_err(|error| anyhow!("cutting the font down: {error}"))?;
    Ok(font.to_opentype())
}
