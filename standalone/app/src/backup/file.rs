//! The backup file: every stored value's text by its name, and a hash that shows any damage.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::storage::Values;

const FORMAT: u32 = 1;

#[derive(Debug, PartialEq)]
pub enum Refusal {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    dominoes_backup: u32,
    #[serde(default)]
    sha256: String,
    #[serde(default)]
    values: Values,
}

/// Of each name and text in order, each followed by a zero byte.
fn hash(values: &Values) -> String {
    let mut hash = Sha256::new();
    for part in values.iter().flat_map(|(name, text)| [name, text]) {
        hash.update(part);
        hash.update([0]);
    }
    hex::encode(hash.finalize())
}

pub fn write(values: Values) -> String {
    let file = File {
        dominoes_backup: FORMAT,
        sha256: hash(&values),
        values,
    };
    serde_json::to_string(&file).expect("its keys are strings") + "\n"
}

pub fn read(text: &str) -> Result<Values, Refusal> {
    let file: File = serde_json::from_str(text).or(Err(Refusal::Damaged))?;
    match file.dominoes_backup {
        FORMAT if hash(&file.values) == file.sha256 => Ok(file.values),
        ..=FORMAT => Err(Refusal::Damaged),
        _ => Err(Refusal::Newer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_whole_or_not_at_all() {
        let values = Values::from([("match".into(), "{\"ñ\":1}".into())]);
        let text = write(values.clone());
        assert_eq!(read(&text.replace('\n', "\r\n")), Ok(values));
        for damaged in [&text[..40], &text.replace(":1}", ":2}"), "{}", ""] {
            assert_eq!(read(damaged), Err(Refusal::Damaged), "{damaged}");
        }
        assert_eq!(read(r#"{"dominoesBackup":2}"#), Err(Refusal::Newer));
    }
}
