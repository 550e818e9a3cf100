//! A QR code, for a phone's camera.

use dioxus::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The white border that a camera needs, in modules.
const QUIET: i32 = 4;

#[component]
pub fn Qr(text: String, label: String) -> Element {
    let Ok(code) = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Medium) else {
        return VNode::empty();
    };
    let size = code.size();
    let modules = (0..size * size).map(|index| (index % size, index / size));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let d: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = size + 2 * QUIET;
    rsx! {
        svg { class: "qr", role: "img", "aria-label": label, view_box: "-{QUIET} -{QUIET} {side} {side}",
            path { d }
        }
    }
}
