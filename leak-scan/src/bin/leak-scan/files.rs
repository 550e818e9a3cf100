//! The JSON files that a scan reads and writes.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

const LARGEST_FILE: u64 = 16 << 20;

pub fn about(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}

/// UTF-8, or UTF-16 with its mark. `-` is standard input.
pub fn read_text(path: &Path, most: u64) -> Result<String, String> {
    let source: Box<dyn Read> = match path == Path::new("-") {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(|cause| about(path, cause))?),
    };
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source);
    let text = io::read_to_string(decoded.take(most + 1)).map_err(|cause| about(path, cause))?;
    match text.len() as u64 > most {
        true => Err(about(path, format!("it is over the limit of {most} bytes"))),
        false => Ok(text),
    }
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    serde_json::from_str(&read_text(path, LARGEST_FILE)?).map_err(|cause| about(path, cause))
}

pub fn write(path: &Path, text: &str) -> Result<(), String> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(path, text))
        .map_err(|cause| about(path, cause))
}

/// Saves it in `dir` and gives its path. It is named for its content, so it replaces no other.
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
