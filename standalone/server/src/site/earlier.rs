//! Telling an earlier export from somebody's own files, which may look just like one.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::INDEX;
use super::version::{ASSETS_MARK, VERSION_MARK, version};

/// Whether the files of these names at the top of `dir` are as some release wrote them. They name
/// their version, which is a hash of them and their assets, so an edit to any of them shows.
pub fn is_export<'a>(dir: &Path, names: impl Iterator<Item = &'a str>) -> bool {
    let read = |name: &str| Some((name.to_owned(), fs::read_to_string(dir.join(name)).ok()?));
    let files = names.filter(|name| dir.join(name).is_file());
    let Some(root) = files.map(read).collect() else {
        return false;
    };
    let releases = fs::read_dir(dir.join("assets")).into_iter().flatten();
    let mut releases = releases.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let roots = [with_message_marks(&root), root];
    releases.any(|release| {
        let mut versions = roots.iter().map(|root| version_of(dir, root, &release));
        versions.any(|version| version.as_ref() == Some(&release))
    })
}

/// Some releases worked their version out before they put three messages in the page, each as a
/// line of paragraphs. This takes those out again.
fn with_message_marks(root: &BTreeMap<String, String>) -> BTreeMap<String, String> {
    let mut root = root.clone();
    if let Some(page) = root.get_mut(INDEX) {
        for mark in ["%app-needs-script%", "%app-too-old%", "%app-not-loaded%"] {
            if let Some(start) = page.find("<p lang=")
                && let Some(line) = page[start..].lines().next()
                && let Some(length) = line.rfind("</p>")
            {
                page.replace_range(start..start + length + "</p>".len(), mark);
            }
        }
    }
    root
}

/// Undoes what the build did to the root's files, and hashes them as it did.
fn version_of(dir: &Path, root: &BTreeMap<String, String>, release: &str) -> Option<String> {
    let is_named = |path: &str| root.values().any(|text| text.contains(path));
    let prefix = format!("assets/{release}/");
    let folder = dir.join(&prefix);
    let mut assets = BTreeMap::new();
    for entry in WalkDir::new(&folder) {
        let entry = entry.ok()?;
        let path = entry.path().strip_prefix(&folder).ok()?;
        let path = path.to_string_lossy().replace('\\', "/");
        // Others may lie beside them, such as compressed copies for a web server.
        if entry.file_type().is_file() && is_named(&format!("{prefix}{path}")) {
            assets.insert(path, fs::read(entry.path()).ok()?);
        }
    }
    let paths = assets.keys().map(|path| format!("{prefix}{path}"));
    let listing = paths.collect::<Vec<_>>().join(" ");
    let templates = root.iter().map(|(name, text)| {
        let marked = text.replace(&listing, ASSETS_MARK);
        (name.clone(), marked.replace(release, VERSION_MARK).into())
    });
    let templates: BTreeMap<String, Vec<u8>> = templates.collect();
    Some(version(assets.iter().chain(&templates)))
}
