//! One of the app's files, as an HTTP reply.

use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use headers::{HeaderMapExt, IfNoneMatch};

/// The app loads nothing from another origin. Inline styles are how the Board places its tiles.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self'; connect-src 'self'; \
    worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

pub const INDEX: &str = "index.html";

/// The build script writes these.
pub struct File {
    pub path: &'static str,
    pub etag: &'static str,
    pub plain: &'static [u8],
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

impl File {
    pub fn is_at_root(&self) -> bool {
        !self.path.contains('/')
    }

    pub fn respond(&self, request: &HeaderMap) -> Response {
        let headers = [
            (header::CONTENT_TYPE, self.content_type()),
            (header::CACHE_CONTROL, self.cache_control()),
            (header::ETAG, self.etag),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "same-origin"),
        ];
        let cached = request
            .typed_get::<IfNoneMatch>()
            .zip(self.etag.parse().ok());
        if cached.is_some_and(|(cached, own)| !cached.precondition_passes(&own)) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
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
        etag: r#"W/"abc""#,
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
            assert_eq!(
                sent.map(|value| value.to_str().unwrap()),
                coding,
                "{offers}"
            );
        }
    }

    #[test]
    fn a_caller_that_has_the_file_is_not_sent_it_again() {
        let cases = [
            (r#"W/"abc""#, 304),
            (r#""old", "abc""#, 304),
            ("*", 304),
            (r#"W/"old""#, 200),
            ("abc", 200),
        ];
        for (cached, status) in cases {
            let condition = (header::IF_NONE_MATCH, HeaderValue::from_static(cached));
            let response = SCRIPT.respond(&HeaderMap::from_iter([condition]));
            assert_eq!(response.status(), status, "{cached}");
            assert_eq!(response.headers()[header::ETAG], SCRIPT.etag);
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
