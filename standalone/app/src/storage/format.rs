//! How a value is written as text, and how text in an earlier version is brought up to date.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What goes before the name of a value that is saved beside an unreadable one.
pub const BESIDE: &str = "beside.";

/// A type that the app stores. Only the declarations in `saved` implement this trait.
pub trait Storable: Serialize + DeserializeOwned + 'static {
    const FORMAT: Format;
}

/// Takes a value's id and its JSON in one version, and returns its JSON in the next. It returns
/// `None` if the value is damaged, and the value is then left as it is.
pub type Migration = fn(id: &str, json: &str) -> Option<String>;

/// The name and the versions of one kind of value.
pub struct Format {
    /// A value's whole name, or the part before the dot and its id.
    pub name: &'static str,
    /// The first migration leads from version 1 to version 2, and so on.
    pub migrations: &'static [Migration],
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: usize,
    value: T,
}

/// An [`Envelope`] whose value is skipped.
#[derive(Deserialize)]
struct Header {
    format: usize,
}

impl Format {
    /// The version that this release writes.
    pub fn version(&self) -> usize {
        self.migrations.len() + 1
    }

    /// Whether the value called `name` is of this kind. It may have been saved beside another.
    pub fn owns(&self, name: &str) -> bool {
        name.trim_start_matches(BESIDE).split('.').next() == Some(self.name)
    }

    /// The id in `name`, if that is the name of one value of this kind among many.
    pub fn id_of<'a>(&self, name: &'a str) -> Option<&'a str> {
        name.strip_prefix(self.name)?.strip_prefix('.')
    }

    /// The text that `value` is stored as.
    pub fn encode<T: Serialize>(&self, value: &T) -> String {
        let format = self.version();
        serde_json::to_string(&Envelope { format, value }).expect("stored maps have text for keys")
    }

    /// Reads the `text` of the value called `name`, unless it is damaged or in a later version.
    pub fn decode<T: DeserializeOwned>(&self, name: &str, text: &str) -> Option<T> {
        let migrated = self.migrate(name, text);
        let envelope: Envelope<T> =
            serde_json::from_str(migrated.as_deref().unwrap_or(text)).ok()?;
        (envelope.format == self.version()).then_some(envelope.value)
    }

    /// Returns `text` in this release's version, if it is in an earlier one and is not damaged.
    pub fn migrate(&self, name: &str, text: &str) -> Option<String> {
        if self.migrations.is_empty() {
            return None;
        }
        let Header { format } = serde_json::from_str(text).ok()?;
        if !(1..self.version()).contains(&format) {
            return None;
        }
        let id = self.id_of(name.trim_start_matches(BESIDE)).unwrap_or("");
        let envelope: Envelope<Value> = serde_json::from_str(text).ok()?;
        let mut json = serde_json::to_string(&envelope.value).ok()?;
        for migration in &self.migrations[format - 1..] {
            json = migration(id, &json)?;
        }
        Some(format!(r#"{{"format":{},"value":{json}}}"#, self.version()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Version 1 is a number, version 2 puts it in a list, and version 3 puts the id beside that.
    const FORMAT: Format = Format {
        name: "count",
        migrations: &[
            |_, json| Some(format!("[{}]", json.parse::<u32>().ok()?)),
            |id, json| Some(format!(r#"["{id}",{json}]"#)),
        ],
    };

    fn decode(text: &str) -> Option<(String, Vec<u32>)> {
        FORMAT.decode("count.a", text)
    }

    #[test]
    fn every_earlier_version_goes_through_each_later_migration() {
        let current = FORMAT.encode(&("a", [7]));
        for earlier in [r#"{"format":1,"value":7}"#, r#"{"format":2,"value":[7]}"#] {
            assert_eq!(FORMAT.migrate("count.a", earlier).as_ref(), Some(&current));
            assert_eq!(
                FORMAT.migrate("beside.count.a", earlier).as_ref(),
                Some(&current)
            );
            assert_eq!(decode(earlier), Some(("a".into(), vec![7])));
        }
        assert_eq!(FORMAT.migrate("count.a", &current), None);
        assert_eq!(decode(&current), Some(("a".into(), vec![7])));
    }

    #[test]
    fn a_later_version_or_a_damaged_value_is_neither_read_nor_migrated() {
        for text in [
            r#"{"format":4,"value":["a",[7]]}"#,
            r#"{"format":0,"value":7}"#,
            r#"{"format":1,"value":"seven"}"#,
            r#"{"format":1,"#,
        ] {
            assert_eq!(FORMAT.migrate("count.a", text), None, "{text}");
            assert_eq!(decode(text), None, "{text}");
        }
    }
}
