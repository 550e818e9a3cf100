//! The version, the licences and the browsers that work.

use dioxus::prelude::*;

use crate::browser;
use crate::text::{t, t_with};
use crate::ui::Page;

#[component]
pub fn AboutScreen() -> Element {
    let version = [("version", env!("CARGO_PKG_VERSION").into())];
    rsx! {
        Page { title: t("about-title"),
            section { class: "paper",
                h2 { {t_with("about-version", &version)} }
                p { {t("app-promise")} }
                p { {t("about-browsers")} }
            }
            section { class: "paper",
                h2 { {t("about-licences")} }
                p { {t("about-licence")} }
                p { {t("about-others")} }
                a { class: "button", href: browser::asset("licences.txt"), {t("about-read")} }
            }
        }
    }
}
