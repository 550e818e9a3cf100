//! What the server asks of the web app, which the binary embeds.

use std::io;
use std::path::Path;

use axum::Router;

/// The web app's files.
pub trait Site: Sync {
    /// A route for each file, and `/` for the page. It sets no fallback, so it merges with any
    /// other router.
    fn router(&self) -> Router;

    /// The path of one of the app's versioned files. It is empty in a build without the app.
    fn asset(&self, name: &str) -> &'static str;

    /// One of the app's plain messages, in a language other than English.
    fn message(&self, language: &str, id: &str) -> Option<&'static str>;

    /// Writes the app into `dir` as static files, which work under any path of any web server. Of
    /// what is there already, it replaces only an earlier export.
    ///
    /// # Errors
    ///
    /// If somebody else's file is in the way, which changes nothing; if a file cannot be written,
    /// which leaves an earlier export working; or if this binary was built without the app.
    fn export(&self, dir: &Path) -> io::Result<()>;
}
