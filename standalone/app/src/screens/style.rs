//! A style's own screen: its rules, who plays, and the button that deals.

use std::collections::BTreeMap;

use dioxus::prelude::*;
use dominoes_engine::Style;

use super::start::Unfinished;
use crate::game::{AnyRules, AnyStyle};
use crate::learn::LessonLink;
use crate::lobby::{
    HouseRules, LastTable, LengthChoice, Lineup, MyTables, RulesSheet, SeatsChoice, TableDraft,
    explain, has_seen_style, mark_style_seen,
};
use crate::solo::{LineupForm, PlayButton, SavedMatch};
use crate::storage::Key;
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
    // A line style is one region's rules. A train game has no such styles, and each household has
    // its own rules, so this screen edits the table that "My table" keeps for the game.
    let has_house_rules = style.trains().is_some();
    let draft = use_draft(style, has_house_rules);
    let fault = draft.read().rules().err().map(|error| explain(&error));
    let rules = draft.read().rules().unwrap_or(style.into());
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
                LengthChoice { draft }
                if fault.is_none() {
                    LineupForm { rules, lineup }
                }
            }
        },
        rsx! {
            section { class: "paper",
                h2 { {t("lobby-rules")} }
                p { class: "style-blurb", {style_blurb(style)} }
                if fault.is_none() {
                    RulesSheet { rules }
                }
            }
        },
    ];
    // Before a line style's first match, its rules come first. A train game's table must be set up
    // before Play is of any use.
    sections.rotate_left(usize::from(is_new && !has_house_rules));
    rsx! {
        Page { title: style_name(style),
            LessonLink { style }
            {sections.into_iter()}
            if has_house_rules {
                section { class: "paper",
                    h2 { {t("lobby-house-rules")} }
                    p { class: "hint", {t("lobby-my-table-kept")} }
                    HouseRules { draft }
                }
            }
            div { class: "pinned",
                if let Some(fault) = fault {
                    p { class: "notice", "{fault.message}" }
                    button { class: "button primary big", disabled: true, {t("lobby-play")} }
                } else if let Some(unfinished) = unfinished {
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

/// The table that the screen deals. If it `is_kept`, it is the player's own for the style, and each
/// change to it is saved.
fn use_draft(style: AnyStyle, is_kept: bool) -> Signal<TableDraft> {
    let key = Key::<MyTables>::single;
    let kept = move || is_kept.then(|| key().load().unwrap_or_default());
    let draft = use_signal(|| kept().unwrap_or_default().table(style));
    use_effect(move || {
        let draft = draft();
        if let Some(mut tables) = kept().filter(|tables| tables.table(style) != draft) {
            tables.put(draft);
            key().save(&tables);
        }
    });
    draft
}
