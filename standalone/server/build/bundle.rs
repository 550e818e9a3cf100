//! Lays out the app's static files.
//!
//! All but a few go under `assets/VERSION/`, where the version is a hash of the whole app, so
//! browsers may keep them for ever and never mix two releases.

use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::checksums::{CHECKSUMS, checksum_line};
use crate::files::{Files, read};
use crate::languages::Languages;

/// In the files at the app's root, this stands for the version.
const VERSION_MARK: &str = "%VERSION%";
/// This stands for every asset's path, with spaces between them.
const ASSETS_MARK: &str = "%ASSETS%";
const START_SCREENS_MARK: &str = "%PRERENDERED%";

/// Joins the `assets` that the build has made with the app's style sheets and hand-written files.
pub fn assemble(
    app: &Path,
    mut assets: Files,
    languages: &Languages,
    start_screens: &str,
) -> Result<Files> {
    assets.extend(read(&app.join("web/assets"))?);
    let style_sheets = read(&app.join("css"))?;
    let joined = style_sheets.into_values().flatten().collect();
    assets.insert("app.css".into(), joined);
    let mut templates = Files::new();
    for (path, bytes) in read(&app.join("web/root"))? {
        let text = String::from_utf8(bytes).with_context(|| format!("{path} must be text"))?;
        let filled = languages
            .fill(text)
            .replace(START_SCREENS_MARK, start_screens);
        templates.insert(path, filled.into_bytes());
    }
    assets.extend(languages.assets(&templates["manifest.webmanifest"])?);

    let version = version(assets.iter().chain(&templates));
    let mut files: Files = assets
        .into_iter()
        .map(|(path, bytes)| (format!("assets/{version}/{path}"), bytes))
        .collect();
    let listing = files.keys().cloned().collect::<Vec<_>>().join(" ");
    let mut checksums = String::new();
    for (path, bytes) in templates {
        let filled = String::from_utf8(bytes)?
            .replace(VERSION_MARK, &version)
            .replace(ASSETS_MARK, &listing);
        checksums += &checksum_line(&path, filled.as_bytes());
        files.insert(path, filled.into_bytes());
    }
    files.insert(format!("assets/{version}/{CHECKSUMS}"), checksums.into());
    Ok(files)
}

/// A name that changes whenever any of the files does.
fn version<'a>(files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>) -> String {
    let lines: String = files
        .map(|(path, bytes)| checksum_line(path, bytes))
        .collect();
    hex::encode(&Sha256::digest(lines)[..6])
}
