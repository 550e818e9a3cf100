//! The Board as a host sees it, rendered without a browser.

mod hands;
mod hosting;
mod screen;
mod snapshots;
mod words;
