//! A style's own screen: its rules, before sitting down to them.

use dioxus::prelude::*;
use dominoes_client::{rules_in_words, style_blurb};
use dominoes_engine::{Rules, Style};

use super::picker::SeatsChoice;
use super::{LastTable, LevelChoice, PlayButton, TableDraft};
use crate::preferences::language;
use crate::text::{style_name, t};
use crate::ui::Page;

#[component]
pub fn StyleScreen(style: Style) -> Element {
    let level = use_signal(|| LastTable::load().level);
    let draft = use_signal(|| TableDraft::from(style));
    let usual = Rules::from(style);
    let rules = draft.read().rules().unwrap_or(usual);
    // Pairs need all four seats, and one style is named for its two.
    let seats_vary = style != Style::Dominican1v1 && Rules::new(style, 3, []).is_ok();
    rsx! {
        Page { title: style_name(style),
            div { class: "paper",
                p { class: "style-blurb", {style_blurb(style, language())} }
                if seats_vary {
                    SeatsChoice { draft }
                }
                LevelChoice { level }
            }
            section { class: "paper",
                h2 { {t("lobby-rules")} }
                RulesInWords { rules }
            }
            div { class: "pinned",
                PlayButton { rules, level: level(), {t("lobby-play")} }
            }
        }
    }
}

/// The rules in plain words, made from the settings. It belongs on a `.paper`, under an `h2`.
#[component]
pub fn RulesInWords(rules: Rules) -> Element {
    rsx! {
        for section in rules_in_words(&rules, language()) {
            div { class: "rule-section",
                h3 { "{section.title}" }
                p { "{section.text}" }
            }
        }
    }
}
