//! What has been typed at a table, until the server has taken it. It belongs to no screen, so
//! neither a refusal, a reconnection nor a deal erases it.

use std::collections::BTreeMap;

use dioxus::prelude::*;

use super::connection::Connection;

static DRAFTS: GlobalSignal<BTreeMap<String, String>> = Signal::global(BTreeMap::new);

/// The text of one field at the present table.
#[derive(Clone, Copy)]
pub struct Draft {
    key: CopyValue<String>,
    /// What the server holds, and the field shows while nothing is typed.
    saved: CopyValue<String>,
}

/// For a field whose text the server holds as `saved`. The draft ends when the two agree.
pub fn use_draft(field: &str, saved: &str) -> Draft {
    let mut draft = use_hook(|| Draft::new(&Connection::get().visit.peek().ticket.code, field));
    draft.saved.set(saved.to_owned());
    use_effect(use_reactive(&saved.to_owned(), move |saved| {
        let typed = DRAFTS.peek().get(&*draft.key.read()).cloned();
        if typed.is_some_and(|typed| has_same_words(&typed, &saved)) {
            draft.set(saved);
        }
    }));
    draft
}

impl Draft {
    pub fn new(code: &str, field: &str) -> Self {
        Self {
            key: CopyValue::new(format!("{code}.{field}")),
            saved: CopyValue::new(String::new()),
        }
    }

    pub fn text(&self) -> String {
        let typed = DRAFTS.read().get(&*self.key.read()).cloned();
        typed.unwrap_or_else(|| self.saved.cloned())
    }

    pub fn set(&self, text: String) {
        if text == *self.saved.read() {
            DRAFTS.write().remove(&*self.key.read());
        } else {
            DRAFTS.write().insert(self.key.cloned(), text);
        }
    }

    /// Whether it says something that the server does not hold.
    pub fn is_unsent(&self) -> bool {
        !has_same_words(&self.text(), &self.saved.read())
    }
}

/// The server tidies the spaces of whatever it takes.
pub fn has_same_words(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}
