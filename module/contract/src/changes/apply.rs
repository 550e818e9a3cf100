//! The reader's end: applying a change to the value that it holds.

use serde_json::Value;

/// A change that does not fit the value. The value may be half changed, so ask for it whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the change does not fit the value")]
pub struct Misfit;

/// Applies a change, in the format that [`Changes`](crate::Changes) describes.
///
/// # Errors
/// The change names a key or an index that is not there, or is no change at all.
pub fn apply_change(target: &mut Value, change: &Value) -> Result<(), Misfit> {
    if let Some(replacement) = change.as_array() {
        target.clone_from(replacement.first().ok_or(Misfit)?);
        return Ok(());
    }
    let changes = change.as_object().ok_or(Misfit)?;
    let Value::Array(list) = target else {
        let mut changes = changes.iter();
        return changes.try_for_each(|(key, change)| {
            apply_change(target.get_mut(key).ok_or(Misfit)?, change)
        });
    };
    if let Some(count) = changes.get("drop") {
        let count = count.as_u64().filter(|&count| count <= list.len() as u64);
        list.drain(..count.ok_or(Misfit)? as usize);
    }
    for (key, change) in changes {
        match key.as_str() {
            "drop" => {}
            "add" => list.extend_from_slice(change.as_array().ok_or(Misfit)?),
            index => {
                let item = list.get_mut(index.parse::<usize>().map_err(|_| Misfit)?);
                apply_change(item.ok_or(Misfit)?, change)?;
            }
        }
    }
    Ok(())
}
