//! Each language's files for the app, from whatever Fluent files there are.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};

use crate::files::{Files, read};
use crate::message::plain_messages;

/// What the page must be able to say before the app has started.
const PAGE_MESSAGES: [&str; 3] = ["app-needs-script", "app-too-old", "app-not-loaded"];

/// All of each language's messages, by its code: the Board's, and then the app's.
pub struct Languages(BTreeMap<String, String>);

impl Languages {
    pub fn read(workspace: &Path) -> Result<Self> {
        let mut sources = BTreeMap::<String, String>::new();
        let board = read(&workspace.join("client/locales"))?;
        for (path, bytes) in board
            .into_iter()
            .chain(read(&workspace.join("standalone/app/text"))?)
        {
            // `CODE/FILE.ftl`, or `FEATURE.CODE.ftl`.
            let code = path
                .split_once('/')
                .map(|(code, _)| code)
                .or(path.split('.').nth(1));
            if let Some(code) = code.filter(|_| path.ends_with(".ftl")) {
                let text =
                    String::from_utf8(bytes).with_context(|| format!("{path} must be UTF-8"))?;
                sources
                    .entry(code.to_owned())
                    .or_default()
                    .extend([&text, "\n"]);
            }
        }
        Ok(Self(sources))
    }

    /// For each but English, which is in the app: its messages, and `manifest` in that language.
    pub fn assets(&self, manifest: &[u8]) -> Result<Files> {
        let manifest = str::from_utf8(manifest)?
            .replace("\"./\"", "\"../../../\"")
            .replace("assets/%VERSION%/", "../");
        let mut manifest: serde_json::Value = serde_json::from_str(&manifest)?;
        let mut files = Files::new();
        for (code, source) in self.0.iter().filter(|(code, _)| *code != "en") {
            manifest["lang"] = code.as_str().into();
            for (field, id) in [("name", "app-name"), ("description", "app-description")] {
                manifest[field] = self
                    .message(code, id)
                    .with_context(|| format!("{code} lacks {id}"))?
                    .into();
            }
            files.insert(
                format!("optional/{code}.webmanifest"),
                manifest.to_string().into(),
            );
            files.insert(format!("optional/{code}.ftl"), source.as_str().into());
        }
        Ok(files)
    }

    /// One of a language's messages that is a line of plain text.
    pub fn message(&self, code: &str, id: &str) -> Option<&str> {
        plain_messages(self.0.get(code)?).remove(id)
    }

    /// Puts a paragraph in each language in the place of each `%MESSAGE%`.
    pub fn fill(&self, template: String) -> String {
        PAGE_MESSAGES.iter().fold(template, |page, id| {
            let paragraph = |code: &String| {
                Some(format!(
                    "<p lang=\"{code}\">{}</p>",
                    html_escape::encode_text(self.message(code, id)?)
                ))
            };
            page.replace(
                &format!("%{id}%"),
                &String::from_iter(self.0.keys().filter_map(paragraph)),
            )
        })
    }
}
