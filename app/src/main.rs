//! The page: every screen of the app.

use dioxus::prelude::*;

fn main() {
    dioxus_web::launch::launch_cfg(|| rsx! { "Dominoes" }, dioxus_web::Config::new());
}
