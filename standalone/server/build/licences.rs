//! The licences of everything that goes into the app, for its About page.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

const FONT: &str = "Noto Sans\n\nCopyright Google Inc. It is licensed under the SIL Open Font License, \
    version 1.1: https://openfontlicense.org";

/// `packages` are the directories of the crates that were compiled. A text that several share is
/// given once.
pub fn text(workspace: &Path, packages: &BTreeSet<PathBuf>) -> Result<String> {
    let mut holders: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in packages
        .iter()
        .filter(|package| !package.starts_with(workspace))
    {
        let name = package.file_name().unwrap_or_default().to_string_lossy();
        for text in texts_in(package)? {
            holders.entry(text).or_default().push(name.to_string());
        }
    }
    let own = fs::read_to_string(workspace.join("LICENSE"))?;
    let others = holders
        .iter()
        .map(|(text, names)| format!("{}\n\n{text}", names.join(", ")));
    let parts = [format!("Dominoes\n\n{own}"), FONT.to_owned()];
    let rule = format!("\n\n{}\n\n", "=".repeat(72));
    Ok(Vec::from_iter(parts.into_iter().chain(others)).join(&rule))
}

/// A package's licence files, or else the line of its manifest that names its licence.
fn texts_in(package: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(package)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_ascii_uppercase();
        if path.is_file() && name.to_string_lossy().starts_with("LICEN") {
            texts.push(fs::read_to_string(path)?.trim().to_owned());
        }
    }
    if texts.is_empty() {
        let manifest = fs::read_to_string(package.join("Cargo.toml"))?;
        let named = manifest.lines().find(|line| line.starts_with("license"));
        texts.extend(named.map(String::from));
    }
    Ok(texts)
}
