//! The checksums by which `export` knows an earlier export's files from somebody's own. The build
//! script shares this file.

use sha2::{Digest, Sha256};

/// Each release has a file of this name among its assets, with a line for each file at its root.
pub const CHECKSUMS: &str = "root-files.sha256";

/// A file's line, as `sha256sum` writes it. Later releases read these lines.
pub fn checksum_line(name: &str, bytes: &[u8]) -> String {
    format!("{}  {name}\n", hex::encode(Sha256::digest(bytes)))
}
