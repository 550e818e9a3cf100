//! Text that was typed in a room and that the server has not yet taken. It is kept outside the
//! screens, so that a refusal, a reconnection or a deal does not erase it.

use std::collections::BTreeMap;

use dioxus::prelude::*;

static DRAFTS: GlobalSignal<BTreeMap<String, String>> = Signal::global(BTreeMap::new);

/// The text of one field in a room.
#[derive(Clone, Copy)]
pub struct FieldDraft {
    key: CopyValue<String>,
    /// The text that the server holds. The field shows it while nothing is typed.
    server_text: CopyValue<String>,
}

/// Returns the draft of a field whose text the server holds as `server_text`. The draft is dropped when
/// the two agree.
pub fn use_draft(code: &str, field: &str, server_text: &str) -> FieldDraft {
    let mut draft = use_hook(|| FieldDraft::new(code, field));
    draft.server_text.set(server_text.to_owned());
    use_effect(use_reactive(&server_text.to_owned(), move |server_text| {
        let typed = DRAFTS.peek().get(&*draft.key.read()).cloned();
        if typed.is_some_and(|typed| has_same_words(&typed, &server_text)) {
            draft.set(server_text);
        }
    }));
    draft
}

impl FieldDraft {
    pub fn new(code: &str, field: &str) -> Self {
        Self {
            key: CopyValue::new(format!("{code}.{field}")),
            server_text: CopyValue::new(String::new()),
        }
    }

    pub fn text(&self) -> String {
        let typed = DRAFTS.read().get(&*self.key.read()).cloned();
        typed.unwrap_or_else(|| self.server_text.cloned())
    }

    pub fn set(&self, text: String) {
        if text == *self.server_text.read() {
            DRAFTS.write().remove(&*self.key.read());
        } else {
            DRAFTS.write().insert(self.key.cloned(), text);
        }
    }

    /// Whether the draft differs from the text that the server holds.
    pub fn is_unsent(&self) -> bool {
        !has_same_words(&self.text(), &self.server_text.read())
    }
}

/// Compares two texts without their spacing, which the server normalizes.
pub fn has_same_words(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}
