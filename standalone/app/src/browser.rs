//! The few things that the app asks of the browser itself.

use std::fmt::Display;
use std::pin::pin;

use dioxus::html::FileData;
use futures_util::future::{Either, select};
use gloo_net::http::{Request, Response};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, Blob, Document, Event, HtmlAnchorElement, ReadableStreamDefaultReader,
    ReadableStreamReadResult, Url, Window,
};

/// How long a download may take before the player is told of it.
const SLOW_MS: u32 = 1500;
/// How long a download may bring nothing before it is given up.
const STALLED_MS: u32 = 20_000;

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// The address of one of this release's files, which all lie beside its worker.
pub fn asset(name: &str) -> Option<String> {
    let worker = document()
        .document_element()?
        .get_attribute("data-worker")?;
    Some(format!("{}/{name}", worker.rsplit_once('/')?.0))
}

/// One of this release's files, unless it cannot be had just now or has stopped arriving.
pub async fn fetch_asset(name: &str) -> Option<Vec<u8>> {
    let controller = AbortController::new().ok()?;
    let bytes = fetch_unless_stalled(&asset(name)?, &controller).await;
    if bytes.is_none() {
        // The next request for this file would otherwise queue behind this one.
        controller.abort();
    }
    bytes
}

async fn fetch_unless_stalled(address: &str, controller: &AbortController) -> Option<Vec<u8>> {
    let request = Request::get(address).abort_signal(Some(&controller.signal()));
    let response = with_timeout(STALLED_MS, request.send()).await?;
    let body = response.ok().filter(Response::ok)?.body()?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let mut bytes = Vec::new();
    loop {
        let read = with_timeout(STALLED_MS, JsFuture::from(reader.read())).await?;
        let read: ReadableStreamReadResult = read.ok()?.unchecked_into();
        if read.get_done() == Some(true) {
            return Some(bytes);
        }
        bytes.extend(js_sys::Uint8Array::new(&read.get_value()).to_vec());
    }
}

/// The result of `work`, unless it takes over `milliseconds`. Then the work is dropped.
pub async fn with_timeout<T>(milliseconds: u32, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), TimeoutFuture::new(milliseconds)).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}

/// Waits for a download, and calls `on_slow` once it has taken long enough to need explaining.
pub async fn warn_if_slow<T>(download: impl Future<Output = T>, on_slow: impl FnOnce()) -> T {
    match select(pin!(download), TimeoutFuture::new(SLOW_MS)).await {
        Either::Left((done, _)) => done,
        Either::Right(((), download)) => {
            on_slow();
            download.await
        }
    }
}

/// Writes an error to the browser's console, where the app has a way to go on without the result.
pub fn log_warning(error: &dyn Display) {
    web_sys::console::warn_1(&error.to_string().into());
}

/// Bytes from the browser's cryptographic generator.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
        .expect("every browser that runs WebAssembly has a random generator");
    bytes
}

/// The languages that the browser asks for, as tags such as `es-DO`, best first.
pub fn language_tags() -> Vec<String> {
    let tags = window().navigator().languages();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Offers `text` to the player as a file to save.
pub fn download(file_name: &str, text: &str) {
    let parts = js_sys::Array::of1(&text.into());
    let url = Blob::new_with_str_sequence(&parts)
        .and_then(|blob| Url::create_object_url_with_blob(&blob));
    if let (Ok(url), Ok(link)) = (url, document().create_element("a")) {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_href(&url);
        link.set_download(file_name);
        link.click();
    }
}

/// Why a file gave no text.
#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    TooLarge,
    NotText,
}

/// The text of a file of at most `limit` bytes.
pub async fn read_text(file: &FileData, limit: u64) -> Result<String, ReadError> {
    if file.size() > limit {
        return Err(ReadError::TooLarge);
    }
    let text = file.read_string().await.ok();
    text.filter(|text| !has_replaced_bytes(text, file.size()))
        .ok_or(ReadError::NotText)
}

/// The browser replaces any bytes that it cannot decode, which changes the text's length.
fn has_replaced_bytes(text: &str, file_size: u64) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER) && text.len() as u64 != file_size
}

/// Puts `text` on the clipboard, and returns whether it could. A page served over plain HTTP has
/// no clipboard.
pub async fn copy(text: &str) -> bool {
    window().is_secure_context() && {
        let written = window().navigator().clipboard().write_text(text);
        JsFuture::from(written).await.is_ok()
    }
}

/// Has `page-start.js` load the server's release of the app, if that is not this one.
pub fn look_for_new_release() {
    dispatch_event("dominoes-outdated");
}

/// Tells `wake-lock.js`, which keeps the screen awake, that a table has come or gone.
pub fn table_changed() {
    dispatch_event("dominoes-table");
}

/// Has `paper-picture.js` draw the score paper that is on the screen, and share the picture.
pub fn share_score_sheet() {
    dispatch_event("dominoes-paper");
}

/// The whole address of `path`, which is relative to the page.
pub fn address(path: &str) -> String {
    let page = window().location().href().unwrap_or_default();
    Url::new_with_base(path, &page).map_or(page, |url| url.href())
}

fn dispatch_event(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_replacement_character_is_refused_unless_the_file_had_it() {
        for (file, is_refused) in [(&b"S\xfcd"[..], true), ("S\u{fffd}d".as_bytes(), false)] {
            let text = String::from_utf8_lossy(file);
            assert_eq!(
                super::has_replaced_bytes(&text, file.len() as u64),
                is_refused
            );
        }
    }
}
