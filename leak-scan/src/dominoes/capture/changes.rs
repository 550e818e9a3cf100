//! Following the server's `changes`, so that each is checked as the update that it makes.
//!
//! This is stricter than a client need be. All that a change carries must be in that update, or
//! something could be sent and never searched.

use crate::json::Node;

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
                let update = self.latest.as_mut().and_then(|it| it.get_mut("update"));
                if update.and_then(|update| apply(update, change)).is_none() {
                    self.latest = None;
                }
                Some(
                    self.latest
                        .clone()
                        .ok_or("has changes that do not fit the update before"),
                )
            }
            _ => None,
        }
    }
}

fn apply(target: &mut Node<'static>, change: &Node) -> Option<()> {
    if let [replacement] = change.items() {
        *target = replacement.owned();
        return Some(());
    }
    let changes = change.is_object().then(|| change.fields())?;
    let Node::Array(list) = target else {
        return changes
            .iter()
            .try_for_each(|(key, change)| apply(target.get_mut(key)?, change));
    };
    let (dropped, added) = (change.get("drop"), change.get("add"));
    if dropped.or(added).is_none() {
        return changes.iter().try_for_each(|(key, change)| {
            let index = key
                .parse()
                .ok()
                .filter(|index: &usize| index.to_string() == *key)?;
            apply(list.get_mut(index)?, change)
        });
    }
    let count = dropped.map_or(Some(0), Node::as_u64)?;
    *list = list.get(usize::try_from(count).ok()?..)?.to_vec();
    list.extend(added.iter().flat_map(|it| it.items()).map(Node::owned));
    let is_all = changes.len() == dropped.iter().chain(&added).count();
    (is_all && added.is_none_or(|it| matches!(it, Node::Array(_)))).then_some(())
}
