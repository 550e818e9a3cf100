//! The few things that the app asks of the browser itself.

use wasm_bindgen::JsCast;
use web_sys::{Blob, Document, Event, HtmlAnchorElement, Url, Window};

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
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

/// Has `page-start.js` load the server's release of the app, if that is not this one.
pub fn look_for_new_release() {
    if let Ok(event) = Event::new("dominoes-outdated") {
        let _ = window().dispatch_event(&event);
    }
}
