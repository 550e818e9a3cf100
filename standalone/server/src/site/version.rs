//! The app's version: a hash of all its files. The build script compiles this same file.
//!
//! `export` knows an earlier release's files by it, so how it is worked out must not change.

use sha2::{Digest, Sha256};

/// Stands for the version in the files at the app's root.
pub const VERSION_MARK: &str = "%VERSION%";
/// Stands there for every asset's path, with spaces between.
pub const ASSETS_MARK: &str = "%ASSETS%";

/// Takes the assets by their paths below `assets/VERSION/`, then the root's files with their marks.
pub fn version<'a>(files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>) -> String {
    let mut hash = Sha256::new();
    for (path, bytes) in files {
        hash.update(path);
        hash.update(bytes);
    }
    hex::encode(&hash.finalize()[..6])
}
