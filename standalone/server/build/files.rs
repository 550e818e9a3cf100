//! A directory of files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

/// Contents by path, with `/` between a path's parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Every file under a directory.
pub fn read(dir: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(dir) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(dir)?.to_string_lossy();
            files.insert(path.replace('\\', "/"), fs::read(entry.path())?);
        }
    }
    Ok(files)
}
