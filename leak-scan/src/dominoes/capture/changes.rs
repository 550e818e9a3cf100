//! Following the server's `changes`, so that each is checked as the update that it makes.
//!
//! This is stricter than a client need be. All that a change carries must be in that update, or
//! something could be sent and never searched.

use game_leak_scan::json::Node;

#[derive(Default)]
pub(super) struct Updates {
    latest: Option<Node<'static>>,
}

impl Updates {
    pub fn expand(&mut self, frame: &Node) -> Option<Result<Node<'static>, &'static str>> {
        match frame.fields() {
            [(key, _)] if key == "update" => {
                self.latest = Some(frame.owned());
                None
            }
            [(key, change)] if key == "changes" => {
                let mut latest = self.latest.take();
                let update = latest.as_mut().and_then(|frame| frame.get_mut("update"));
                if update.is_some_and(|update| apply(update, change).is_ok()) {
                    self.latest = latest;
                }
                let why = "has changes that do not fit the update before";
                Some(self.latest.clone().ok_or(why))
            }
            _ => None,
        }
    }
}

/// A change that does not fit its target, or that carries something which the result would lose.
struct BadChange;

fn apply(target: &mut Node<'static>, change: &Node) -> Result<(), BadChange> {
    if let [replacement] = change.items() {
        *target = replacement.owned();
        return Ok(());
    }
    if !change.is_object() {
        return Err(BadChange);
    }
    if let Node::Array(list) = target
        && change.keys().any(|key| key == "drop" || key == "add")
    {
        return drop_and_add(list, change);
    }
    for (key, change) in change.fields() {
        apply(child(target, key).ok_or(BadChange)?, change)?;
    }
    Ok(())
}

/// An index has only one spelling, so that one change cannot overwrite another.
fn child<'a>(target: &'a mut Node<'static>, key: &str) -> Option<&'a mut Node<'static>> {
    let Node::Array(list) = target else {
        return target.get_mut(key);
    };
    let index: usize = key.parse().ok()?;
    list.get_mut(index).filter(|_| index.to_string() == key)
}

fn drop_and_add(list: &mut Vec<Node<'static>>, change: &Node) -> Result<(), BadChange> {
    let (dropped, added) = (change.get("drop"), change.get("add"));
    let has_other_fields = change.fields().len() != dropped.iter().chain(&added).count();
    if has_other_fields || added.is_some_and(|added| !matches!(added, Node::Array(_))) {
        return Err(BadChange);
    }
    let count = dropped.map_or(Some(0), Node::as_u64);
    let count = count.filter(|&count| count <= list.len() as u64);
    list.drain(..count.ok_or(BadChange)? as usize);
    list.extend(added.into_iter().flat_map(Node::items).map(Node::owned));
    Ok(())
}
