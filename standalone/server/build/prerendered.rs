//! The start screen in each language, as templates for the page to show before the app arrives.
//!
//! Rendering them here would compile the app a second time. One of its tests renders them as
//! snapshots, and fails while they are out of date.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::files::read;
use crate::languages::Languages;

const SNAPSHOTS: &str = "standalone/app/web/prerendered";
/// The start screen has tiles on it, and the Board's style sheet arrives only with the app.
pub const TILE_STYLES: &str = "client/styles/tiles.css";

pub fn templates(workspace: &Path, languages: &Languages) -> Result<String> {
    let styles = fs::read_to_string(workspace.join(TILE_STYLES))?;
    let mut html = format!(r#"<template id="tile-styles"><style>{styles}</style></template>"#);
    for (path, bytes) in read(&workspace.join(SNAPSHOTS))? {
        // A test that fails leaves a `.snap.new` beside its snapshot.
        let Some(code) = path.strip_suffix(".snap") else {
            continue;
        };
        let lines = str::from_utf8(&bytes)?.lines().skip(1);
        let after_header = lines.skip_while(|line| *line != "---").skip(1);
        let screen: String = after_header.collect();
        let loading = languages.message(code, "app-loading");
        let loading = loading.with_context(|| format!("{code} lacks app-loading"))?;
        let loading = html_escape::encode_double_quoted_attribute(loading);
        html += &format!(r#"<template lang="{code}" data-loading="{loading}">{screen}</template>"#);
    }
    Ok(html)
}
