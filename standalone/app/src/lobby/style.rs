//! A style's own screen: its rules, before sitting down to them.

use dioxus::prelude::*;
use dominoes_client::style_blurb;
use dominoes_engine::{Rules, Style};

use super::picker::SeatsChoice;
use super::quick_start::Unfinished;
use super::{LastTable, PlayButton, RulesSheet, TableDraft, is_known, make_known};
use crate::preferences::language;
use crate::solo::{Company, CompanyForm, Solo};
use crate::text::{style_name, t};
use crate::ui::Page;

#[component]
pub fn StyleScreen(style: Style) -> Element {
    let is_new = use_hook(|| !is_known(style));
    use_hook(|| make_known(style));
    let company = use_signal(|| Company {
        guests: Vec::new(),
        ..LastTable::load().company()
    });
    let unfinished = use_hook(|| Solo::unfinished(style).as_ref().map(Unfinished::of));
    let draft = use_signal(|| TableDraft::from(style));
    let usual = Rules::from(style);
    let rules = draft.read().rules().unwrap_or(usual);
    // Pairs need all four seats, and one style is named for its two.
    let seats_vary = style != Style::Dominican1v1 && Rules::new(style, 3, []).is_ok();
    let mut papers = [
        rsx! {
            section { class: "paper",
                h2 { {t("solo-company")} }
                if seats_vary {
                    SeatsChoice { draft }
                }
                CompanyForm { rules, company }
            }
        },
        rsx! {
            section { class: "paper",
                h2 { {t("lobby-rules")} }
                p { class: "style-blurb", {style_blurb(style, language())} }
                RulesSheet { rules }
            }
        },
    ];
    // Before a style's first match, its rules come first.
    papers.rotate_left(usize::from(is_new));
    rsx! {
        Page { title: style_name(style),
            {papers.into_iter()}
            div { class: "pinned",
                if let Some(unfinished) = unfinished {
                    div { class: "style-actions",
                        a { class: "button primary start-other", href: unfinished.href(),
                            {t("lobby-continue")}
                            small { {unfinished.hand_in_words()} }
                        }
                        PlayButton { class: "button", rules, company: company(), {t("lobby-new-match")} }
                    }
                } else {
                    PlayButton { rules, company: company(), {t("lobby-play")} }
                }
            }
        }
    }
}
