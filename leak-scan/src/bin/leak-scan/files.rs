//! The files that the command reads and writes.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

const MAX_JSON_FILE_BYTES: u64 = 16 << 20;

/// A message that starts with the path that it is about.
pub fn about(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>, String> {
    match path == Path::new("-") {
        true => Ok(Box::new(io::stdin())),
        false => Ok(Box::new(
            File::open(path).map_err(|cause| about(path, cause))?,
        )),
    }
}

/// Reads UTF-8, or UTF-16 that starts with a byte order mark.
pub fn read_text(path: &Path, max_bytes: u64) -> Result<String, String> {
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(open(path)?);
    let text =
        io::read_to_string(decoded.take(max_bytes + 1)).map_err(|cause| about(path, cause))?;
    match text.len() as u64 > max_bytes {
        true => Err(about(
            path,
            format!("it is over the limit of {max_bytes} bytes"),
        )),
        false => Ok(text),
    }
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    serde_json::from_str(&read_text(path, MAX_JSON_FILE_BYTES)?).map_err(|cause| about(path, cause))
}

pub fn write(path: &Path, text: &str) -> Result<(), String> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(path, text))
        .map_err(|cause| about(path, cause))
}

/// Saves `content` in `dir`, and gives the file's path. The name has a hash of the content, so the
/// file replaces no other.
pub fn save(dir: &Path, label: &str, content: &impl Serialize) -> Result<String, String> {
    let text = format!("{}\n", serde_json::json!(content));
    let label: String = label
        .chars()
        .map(|c| if c.is_ascii_alphanumeric() { c } else { '-' })
        .take(60)
        .collect();
    let path = dir.join(format!(
        "{label}-{:.12}.json",
        data_encoding::HEXLOWER.encode(&Sha256::digest(&text))
    ));
    write(&path, &text)?;
    Ok(path.display().to_string())
}
