//! Reading a socket whose hello asked for changes.

use serde_json::Value;

use crate::ServerMessage;

/// Reads one socket's messages in order, and gives each `changes` as the whole update that it makes.
///
/// A change is `[value]`, which replaces what was there, or an object of changes by key. For a list
/// the keys are indexes, or else `drop`, which says how many go from its front, and `add`, which lists
/// what joins its end.
///
/// ```
/// use dominoes_protocol::{Reader, ServerMessage, Unreadable};
///
/// let mut reader = Reader::default();
/// assert_eq!(reader.read(r#"{"pong":{}}"#), Ok(ServerMessage::Pong {}));
/// let early = r#"{"changes":{"view":{"version":[8]}}}"#;
/// assert_eq!(reader.read(early), Err(Unreadable::Gap));
/// ```
#[derive(Default)]
pub struct Reader {
    /// The latest update, as a message.
    latest: Value,
}

/// Why a message was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// It is not one that this release knows. Ignore it.
    #[error("the message is not one that this release knows")]
    Unknown,
    /// Its changes do not fit the latest update. Reconnect, which brings a snapshot.
    #[error("the changes do not fit the latest update")]
    Gap,
}

impl Reader {
    /// The next message.
    ///
    /// # Errors
    /// See [`Unreadable`].
    pub fn read(&mut self, text: &str) -> Result<ServerMessage, Unreadable> {
        let parse = |text: &str| serde_json::from_str(text).map_err(|_| Unreadable::Unknown);
        let message: Value = serde_json::from_str(text).map_err(|_| Unreadable::Unknown)?;
        if let Some(changes) = message.get("changes") {
            let update = self.latest.get_mut("update");
            if update.and_then(|update| apply(update, changes)).is_none() {
                self.latest = Value::Null;
                return Err(Unreadable::Gap);
            }
            // By way of text, or the app would carry a second reader of every type.
            return parse(&self.latest.to_string());
        }
        if message.get("update").is_some() {
            self.latest = message;
        }
        parse(text)
    }
}

fn apply(target: &mut Value, change: &Value) -> Option<()> {
    if let Some(replacement) = change.as_array() {
        target.clone_from(replacement.first()?);
        return Some(());
    }
    let changes = change.as_object()?;
    let Value::Array(list) = target else {
        return (changes.iter()).try_for_each(|(key, change)| apply(target.get_mut(key)?, change));
    };
    if let Some(count) = changes.get("drop") {
        let count = usize::try_from(count.as_u64()?).ok()?;
        *list = list.get(count..)?.to_vec();
    }
    for (key, change) in changes {
        match key.as_str() {
            "drop" => {}
            "add" => list.extend_from_slice(change.as_array()?),
            index => apply(list.get_mut(index.parse::<usize>().ok()?)?, change)?,
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_change_replaces_goes_deeper_or_slides_a_list() {
        let mut value = json!({"a": {"b": 1, "c": 2}, "d": [1, 2, 3], "e": [{"f": 1}]});
        let change =
            json!({"a": [{"b": null}], "d": {"drop": 2, "add": [4]}, "e": {"0": {"f": [[]]}}});
        apply(&mut value, &change).unwrap();
        assert_eq!(
            value,
            json!({"a": {"b": null}, "d": [3, 4], "e": [{"f": []}]})
        );
    }

    #[test]
    fn a_change_that_does_not_fit_is_refused() {
        let misfits = [
            json!({"x": [1]}),
            json!({"a": {"drop": 2}}),
            json!({"a": {"1": [0]}}),
            json!({"a": 1}),
            json!([]),
        ];
        for change in misfits {
            assert_eq!(apply(&mut json!({"a": [0]}), &change), None, "{change}");
        }
    }
}
