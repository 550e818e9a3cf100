//! The Board as a host sees it, rendered without a browser.

mod hands;
mod hosting;
mod information;
mod pegs;
mod rare_rules;
mod results;
mod screen;
mod shown;
mod snapshots;
mod trains;
mod words;
