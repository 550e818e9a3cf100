//! The Board as a host sees it, rendered without a browser.

mod hands;
mod hosting;
mod more_rules;
mod pegs;
mod results;
mod screen;
mod showing;
mod shown;
mod snapshots;
mod words;
