//! Helpers for the text of findings, gaps and errors.

/// The part of `text` that lies around byte `at`, short enough to print.
pub(crate) fn excerpt(text: &str, at: usize) -> String {
    const BYTES_EACH_SIDE: usize = 60;
    let start = text.floor_char_boundary(at.saturating_sub(BYTES_EACH_SIDE));
    let end = text.floor_char_boundary(at + BYTES_EACH_SIDE);
    let before = if start > 0 { "…" } else { "" };
    let after = if end < text.len() { "…" } else { "" };
    let shown = text[start..end].replace(char::is_control, " ");
    format!("{before}{shown}{after}")
}

/// The items, with commas between them.
pub(crate) fn join(items: impl IntoIterator<Item = impl ToString>) -> String {
    let texts = items.into_iter().map(|item| item.to_string());
    Vec::from_iter(texts).join(", ")
}
