//! The paper that is on the screen, kept in step with storage and with other tabs.

use dioxus::prelude::*;

use super::names::RenameButton;
use super::paper::{Paper, PaperEdit, PaperRules};
use crate::route::Route;
use crate::storage::{Key, Storable};
use crate::text::t;
use crate::ui::{ConfirmButton, Glyph, Icon};
use crate::{browser, storage};

type PaperOf<E> = Paper<<E as PaperEdit>::Rules>;
type EntryOf<E> = <<E as PaperEdit>::Rules as PaperRules>::Entry;

#[derive(Clone, Copy)]
pub struct OpenPaper<E: PaperEdit> {
    id: ReadSignal<String>,
    stored: Signal<Option<PaperOf<E>>>,
    /// The open form's edit, and the paper as it was shown when the form opened.
    editing: Signal<Option<(E, PaperOf<E>)>>,
}

pub fn use_open_paper<E: PaperEdit>(id: ReadSignal<String>) -> OpenPaper<E>
where
    PaperOf<E>: Storable,
{
    let mut stored = use_signal(|| Paper::load(&id()));
    storage::use_change_in_other_tab::<PaperOf<E>>(move || stored.set(Paper::load(&id())));
    OpenPaper {
        id,
        stored,
        editing: use_signal(|| None),
    }
}

impl<E: PaperEdit> OpenPaper<E>
where
    PaperOf<E>: Storable,
{
    /// The paper, unless this device does not have it.
    pub fn paper(self) -> Option<PaperOf<E>> {
        self.stored.cloned()
    }

    /// Opens the form for an edit, or closes the form.
    pub fn edit(mut self, edit: Option<E>) {
        self.editing.set(edit.zip(self.paper()));
    }

    /// The open form's edit as it was begun, and as it applies to the paper now.
    pub fn form(self) -> Option<(E, E)> {
        let (edit, seen) = self.editing.cloned()?;
        Some((edit, edit.rebase(&self.paper()?, &seen)?))
    }

    /// Writes `entry` and closes the form. Another tab may have written while this one slept, and
    /// if the entry can no longer be written, [`Self::conflict_notice`] says so.
    pub fn write(mut self, entry: Option<EntryOf<E>>) {
        let mut latest = Paper::load(&self.id.read());
        let written = latest
            .as_ref()
            .zip(self.editing.cloned())
            .and_then(|(now, (edit, seen))| edit.rebase(now, &seen)?.apply(now, entry).ok());
        if let Some(written) = written {
            written.save(&self.id.read());
            latest = Some(written);
            self.editing.set(None);
        }
        self.stored.set(latest);
    }

    fn rename(mut self, names: Vec<String>) {
        let mut latest = Paper::load(&self.id.read());
        if let Some(latest) = &mut latest {
            latest.rename(names);
            latest.save(&self.id.read());
        }
        self.stored.set(latest);
    }

    fn remove(self) {
        Key::<PaperOf<E>>::of(&self.id.read()).remove();
        Route::Score.redirect();
    }

    /// Says that another tab's change has closed the form, if it has.
    pub fn conflict_notice(self) -> Element {
        rsx! {
            if self.editing.read().is_some() && self.form().is_none() {
                p { class: "notice", role: "alert", {t("score-changed")} }
            }
        }
    }

    /// The buttons that every paper has, with `more`. The names' fields have `labels`.
    pub fn tools(self, labels: Vec<String>, more: Element) -> Element {
        let names = self.paper().map(|paper| paper.names).unwrap_or_default();
        rsx! {
            div { class: "room-sheets",
                button { class: "button", onclick: move |_| browser::share_score_sheet(),
                    Icon { glyph: Glyph::SAVE }
                    {t("score-share")}
                }
                RenameButton { labels, names, on_save: move |names| self.rename(names) }
                {more}
                ConfirmButton { label: t("score-remove"), question: t("history-remove-warning"), on_yes: move |()| self.remove() }
            }
        }
    }
}
