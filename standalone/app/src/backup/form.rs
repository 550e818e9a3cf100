//! The buttons that save and restore a backup.

use dioxus::html::FileData;
use dioxus::prelude::*;

use super::declaration::Declarations;
use super::file::{self, BackupError};
use super::startup::upgrade_storage;
use crate::browser::{self, ReadError};
use crate::storage;
use crate::text::t;
use crate::ui::FileButton;

const MAX_BYTES: u64 = 200_000_000;

/// Saves every stored value as one file, or merges such a file in. The form belongs on a `.paper`.
#[component]
pub fn BackupForm(#[props(default)] on_restored: EventHandler) -> Element {
    let declarations: Declarations = use_context();
    let mut report = use_signal(Vec::<String>::new);
    let save = move |_| async move {
        let values = storage::fetch_all().await;
        report.set(Vec::from_iter(
            values.is_err().then(|| t("backup-incomplete")),
        ));
        let (Ok(values) | Err(values)) = values;
        browser::download("dominoes-backup.json", &file::write(values));
    };
    let restore = move |picked: FileData| async move {
        report.set(Vec::new());
        let text = browser::read_text(&picked, MAX_BYTES).await;
        let lines = match text.as_deref().map(file::read) {
            Ok(Ok(backup)) => {
                // A value that the merge cannot see could be hidden by an earlier state of itself.
                let is_open = storage::open().await;
                let Some(local) = storage::fetch_all().await.ok().filter(|_| is_open) else {
                    return report.set(vec![t("backup-unavailable")]);
                };
                let merge = declarations.merge(local, backup);
                storage::write_all(merge.writes, &merge.removals).await;
                // The backup may have brought a value that was saved beside another.
                upgrade_storage(declarations).await;
                on_restored(());
                merge.report.in_words()
            }
            Ok(Err(BackupError::Newer)) => vec![t("backup-newer")],
            Err(ReadError::TooLarge) => vec![t("backup-large")],
            Ok(Err(BackupError::Damaged)) | Err(ReadError::NotText) => vec![t("backup-damaged")],
        };
        report.set(lines);
    };
    rsx! {
        p { class: "hint", {t("backup-hint")} }
        div { class: "row",
            button { class: "button", onclick: save, {t("backup-save")} }
            FileButton { label: t("backup-restore"), on_file: restore }
        }
        div { class: "backup-report", role: "status",
            for line in report() {
                p { "{line}" }
            }
        }
    }
}
