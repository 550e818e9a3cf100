//! A style's own screen: its rules, who plays, and the button that deals.

use std::collections::BTreeMap;

use dioxus::prelude::*;
use dominoes_engine::Style;

use super::start::Unfinished;
use crate::game::{AnyRules, AnyStyle};
use crate::lobby::{
    LastTable, Lineup, RulesSheet, SeatsChoice, TableDraft, has_seen_style, mark_style_seen,
};
use crate::solo::{LineupForm, PlayButton, SavedMatch};
use crate::text::{style_blurb, style_name, t};
use crate::ui::Page;

#[component]
pub fn StyleScreen(style: AnyStyle) -> Element {
    let is_new = use_hook(|| !has_seen_style(style));
    use_hook(|| mark_style_seen(style));
    let lineup = use_signal(|| Lineup {
        guests: Vec::new(),
        ..LastTable::load().lineup
    });
    let unfinished = use_hook(|| SavedMatch::unfinished(style).as_ref().map(Unfinished::of));
    let draft = use_signal(|| TableDraft::from(style));
    let usual = AnyRules::from(style);
    let rules = draft.read().rules().unwrap_or(usual);
    // Pairs need all four seats, and one style is named for its two.
    let seats_vary =
        style != Style::Dominican1v1.into() && AnyRules::new(style, 3, &BTreeMap::new()).is_ok();
    let mut sections = [
        rsx! {
            section { class: "paper",
                h2 { {t("solo-company")} }
                if seats_vary {
                    SeatsChoice { draft }
                }
                LineupForm { rules, lineup }
            }
        },
        rsx! {
            section { class: "paper",
                h2 { {t("lobby-rules")} }
                p { class: "style-blurb", {style_blurb(style)} }
                RulesSheet { rules }
            }
        },
    ];
    // Before a style's first match, its rules come first.
    sections.rotate_left(usize::from(is_new));
    rsx! {
        Page { title: style_name(style),
            {sections.into_iter()}
            div { class: "pinned",
                if let Some(unfinished) = unfinished {
                    div { class: "style-actions",
                        a { class: "button primary start-other", href: unfinished.href(),
                            {t("lobby-continue")}
                            small { {unfinished.hand_in_words()} }
                        }
                        PlayButton { class: "button", rules, lineup: lineup(), {t("lobby-new-match")} }
                    }
                } else {
                    PlayButton { rules, lineup: lineup(), {t("lobby-play")} }
                }
            }
        }
    }
}
