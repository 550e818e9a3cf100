//! The few things that the app asks of the browser itself.

use dioxus::html::FileData;
use gloo_net::http::{Request, Response};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Document, Event, HtmlAnchorElement, Url, Window};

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

/// One of this release's files, unless it cannot be had just now.
pub async fn fetch_asset(name: &str) -> Option<Vec<u8>> {
    let response = Request::get(&asset(name)?).send().await.ok();
    response.filter(Response::ok)?.binary().await.ok()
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
pub enum Unread {
    TooLarge,
    NotText,
}

/// The text of a file of at most `limit` bytes.
pub async fn read_text(file: &FileData, limit: u64) -> Result<String, Unread> {
    if file.size() > limit {
        return Err(Unread::TooLarge);
    }
    let text = file.read_string().await.ok();
    text.filter(|text| !was_patched(text, file.size()))
        .ok_or(Unread::NotText)
}

/// The browser replaces any bytes that it cannot decode, which changes the text's length.
fn was_patched(text: &str, file_size: u64) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER) && text.len() as u64 != file_size
}

/// Whether `text` could be put on the clipboard. A page served over plain HTTP has none.
pub async fn copy(text: &str) -> bool {
    window().is_secure_context() && {
        let written = window().navigator().clipboard().write_text(text);
        JsFuture::from(written).await.is_ok()
    }
}

/// Has `page-start.js` load the server's release of the app, if that is not this one.
pub fn look_for_new_release() {
    signal("dominoes-outdated");
}

/// Tells `page-start.js`, which keeps the screen awake, that a table has come or gone.
pub fn table_changed() {
    signal("dominoes-table");
}

/// Has `paper-picture.js` draw the score paper that is on the screen, and share the picture.
pub fn share_score_paper() {
    signal("dominoes-paper");
}

/// The whole address of `path`, which is relative to the page.
pub fn address(path: &str) -> String {
    let page = window().location().href().unwrap_or_default();
    Url::new_with_base(path, &page).map_or(page, |url| url.href())
}

fn signal(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_replacement_character_is_refused_unless_the_file_had_it() {
        for (file, patched) in [(&b"S\xfcd"[..], true), ("S\u{fffd}d".as_bytes(), false)] {
            let text = String::from_utf8_lossy(file);
            assert_eq!(super::was_patched(&text, file.len() as u64), patched);
        }
    }
}
