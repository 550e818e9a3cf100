//! The web app, embedded in the binary: served, or written out as static files.

mod earlier;
mod export;
mod message;
mod version;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use axum::Router;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use dominoes_server::Site;

/// Nothing but this origin. Inline styles are how the Board places its tiles.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self'; connect-src 'self'; \
    worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const INDEX: &str = "index.html";

struct File {
    path: &'static str,
    plain: &'static [u8],
    gzip: &'static [u8],
    brotli: &'static [u8],
}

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

impl File {
    fn is_at_root(&self) -> bool {
        !self.path.contains('/')
    }

    fn respond(&self, request: &HeaderMap) -> Response {
        let headers = [
            (header::CONTENT_TYPE, self.content_type()),
            (header::CACHE_CONTROL, self.cache_control()),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "same-origin"),
        ];
        let offers = request.get(header::ACCEPT_ENCODING);
        let smallest_first = [("br", self.brotli), ("gzip", self.gzip)];
        let is_offered =
            |(coding, _): &(&str, _)| offers.is_some_and(|offers| accepts(offers, coding));
        match smallest_first.into_iter().find(is_offered) {
            Some((coding, body)) => {
                (headers, [(header::CONTENT_ENCODING, coding)], body).into_response()
            }
            None => (headers, self.plain).into_response(),
        }
    }

    fn content_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("webmanifest") => "application/manifest+json",
            Some("txt" | "ftl") => "text/plain; charset=utf-8",
            Some("ttf") => "font/ttf",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            _ => "application/octet-stream",
        }
    }

    /// An asset's path holds a hash of the app, so what is at that path never changes.
    fn cache_control(&self) -> &'static str {
        if self.path.starts_with("assets/") {
            "public, max-age=31536000, immutable"
        } else {
            "no-cache"
        }
    }
}

fn accepts(offers: &HeaderValue, wanted: &str) -> bool {
    offers.to_str().unwrap_or("").split(',').any(|offer| {
        let (coding, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let refused = weight.trim().trim_start_matches("q=").parse() == Ok(0.0_f32);
        coding.trim().eq_ignore_ascii_case(wanted) && !refused
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCRIPT: File = File {
        path: "assets/abc/page.js",
        plain: b"plain",
        gzip: b"gzip",
        brotli: b"brotli",
    };

    #[test]
    fn each_caller_gets_the_smallest_form_that_it_takes() {
        let cases = [
            ("gzip, deflate, br", Some("br")),
            ("br;q=0, GZIP; q=0.5", Some("gzip")),
            ("gzip;q=0", None),
            ("identity", None),
        ];
        for (offers, coding) in cases {
            let offer = (header::ACCEPT_ENCODING, HeaderValue::from_static(offers));
            let response = SCRIPT.respond(&HeaderMap::from_iter([offer]));
            let sent = response.headers().get(header::CONTENT_ENCODING);
            assert_eq!(sent.map(|it| it.to_str().unwrap()), coding, "{offers}");
        }
    }

    #[test]
    fn only_versioned_files_are_kept_for_ever() {
        let page = File {
            path: INDEX,
            ..SCRIPT
        };
        assert!(SCRIPT.cache_control().contains("immutable"));
        assert_eq!(page.cache_control(), "no-cache");
    }
}
