//! The Board as a host sees it, rendered without a browser.

mod hosting;
mod screen;
mod snapshots;
mod words;
