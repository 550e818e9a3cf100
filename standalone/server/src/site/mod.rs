//! The web app, embedded in the binary: served, or written out as static files.

mod checksums;
mod export;
mod file;
mod message;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use axum::Router;
use axum::http::HeaderMap;
use axum::routing::get;
use dominoes_server::Site;

use self::file::{File, INDEX};

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The web app that this binary was built with.
pub struct EmbeddedSite;

impl Site for EmbeddedSite {
    fn router(&self) -> Router {
        FILES.iter().fold(Router::new(), |router, file| {
            let handler = get(move |request: HeaderMap| async move { file.respond(&request) });
            let router = router.route(&format!("/{}", file.path), handler.clone());
            match file.path {
                INDEX => router.route("/", handler),
                _ => router,
            }
        })
    }

    fn asset(&self, name: &str) -> &'static str {
        let mut paths = FILES.iter().map(|file| file.path);
        paths
            .find(|path| path.rsplit('/').next() == Some(name))
            .unwrap_or_default()
    }

    fn message(&self, language: &str, id: &str) -> Option<&'static str> {
        // Each language is parsed once, and not for every invitation.
        static MESSAGES: LazyLock<BTreeMap<&str, BTreeMap<&str, &str>>> = LazyLock::new(|| {
            let parsed = FILES.iter().filter_map(|file| {
                let code = file
                    .path
                    .rsplit_once("/optional/")?
                    .1
                    .strip_suffix(".ftl")?;
                let source = str::from_utf8(file.plain).ok()?;
                Some((code, message::plain_messages(source)))
            });
            parsed.collect()
        });
        MESSAGES.get(language)?.get(id).copied()
    }

    fn export(&self, dir: &Path) -> io::Result<()> {
        export::write(FILES, dir)
    }
}
