//! The page that an invitation links to. A chat app previews it, and a browser goes on to the table.

use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse};
use html_escape::encode_double_quoted_attribute as escape;

use super::caller::Caller;
use super::state::Shared;
use crate::rooms::secrets::normalize_code;

/// The words for a server with no app: a language, a title for a table with no name, and a line under it.
const ENGLISH: (&str, &str, &str) = (
    "en",
    "Dominoes",
    "Come and play dominoes. Tap to take a seat: there is nothing to install.",
);

/// A wrong code, or one guess too many, gets the same page with no name, and the app explains.
pub async fn page(
    State(shared): State<Shared>,
    Caller(address): Caller,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> impl IntoResponse {
    let table = match shared.visit(address, &code).await {
        Ok(code) => shared
            .registry
            .info(&code)
            .await
            .map(|room| room.table)
            .unwrap_or_default(),
        Err(_) => Default::default(),
    };
    let site = shared.site;
    let language = table.language.split('-').next().unwrap_or_default();
    let translated = site
        .message(language, "app-name")
        .zip(site.message(language, "app-invitation"));
    let (language, untitled, line) =
        translated.map_or(ENGLISH, |(name, line)| (language, name, line));
    let line = escape(line);
    let title = escape(if table.name.is_empty() {
        untitled
    } else {
        &table.name
    });
    let code: String = normalize_code(&code)
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .collect();
    let picture = format!(
        "{}/{}",
        shared.proxies.own_origin(&headers),
        site.asset("icon-512.png")
    );
    let picture = escape(&picture);
    let page = format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>{title}</title>
<meta property="og:type" content="website">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{line}">
<meta property="og:image" content="{picture}">
<script defer src="../{script}"></script>
<a id="table" href="../#/room/{code}">{line}</a>
"#,
        script = site.asset("invitation.js"),
    );
    let headers = [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'none'; script-src 'self'; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, Html(page))
}
