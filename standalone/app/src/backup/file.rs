//! The backup file: every stored value's text by its name, and a hash that shows any damage.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::storage::JsonByName;

const FORMAT: u32 = 1;

/// Why a file is not taken as a backup.
#[derive(Debug, PartialEq)]
pub enum BackupError {
    Damaged,
    /// A later release wrote the file.
    Newer,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    dominoes_backup: u32,
    #[serde(default)]
    sha256: String,
    #[serde(default)]
    values: JsonByName,
}

/// The hash of each name and text in order, each followed by a zero byte.
fn hash(values: &JsonByName) -> String {
    let mut hash = Sha256::new();
    for part in values.iter().flat_map(|(name, text)| [name, text]) {
        hash.update(part);
        hash.update([0]);
    }
    hex::encode(hash.finalize())
}

/// The text of a backup of `values`.
pub fn write(values: JsonByName) -> String {
    let file = File {
        dominoes_backup: FORMAT,
        sha256: hash(&values),
        values,
    };
    serde_json::to_string(&file).expect("the file's keys are strings") + "\n"
}

/// The values in a backup, if all of it is sound.
pub fn read(text: &str) -> Result<JsonByName, BackupError> {
    let file: File = serde_json::from_str(text).or(Err(BackupError::Damaged))?;
    match file.dominoes_backup {
        FORMAT if hash(&file.values) == file.sha256 => Ok(file.values),
        ..=FORMAT => Err(BackupError::Damaged),
        _ => Err(BackupError::Newer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_whole_or_not_at_all() {
        let values = JsonByName::from([("match".into(), "{\"ñ\":1}".into())]);
        let text = write(values.clone());
        assert_eq!(read(&text.replace('\n', "\r\n")), Ok(values));
        for damaged in [&text[..40], &text.replace(":1}", ":2}"), "{}", ""] {
            assert_eq!(read(damaged), Err(BackupError::Damaged), "{damaged}");
        }
        assert_eq!(read(r#"{"dominoesBackup":2}"#), Err(BackupError::Newer));
    }
}
