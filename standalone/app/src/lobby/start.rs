//! The start screen: one tap to a game, and a card for each other way to play.

use dioxus::prelude::*;
use dominoes_client::{TileFace, style_blurb};
use dominoes_engine::{Rules, Style, Tile};

use super::regions::regions;
use super::{LastTable, PlayButton, is_known};
use crate::browser;
use crate::preferences::{LanguageChoice, language};
use crate::route::Route;
use crate::solo::Solo;
use crate::storage::{self, StorageNotices};
use crate::text::{style_name, t, t_with};
use crate::ui::{Dialog, Glyph, Icon, Title};

const FAN: [&str; 5] = ["3-1", "5-4", "6-6", "5-2", "4-0"];

#[component]
pub fn StartScreen() -> Element {
    rsx! {
        div { class: "page start",
            nav { class: "page-bar",
                LanguageButton {}
                {bar_link(Route::History, Glyph::TALLY, t("history-title"))}
                {bar_link(Route::Preferences, Glyph::SLIDERS, t("preferences-title"))}
            }
            main { class: "felt",
                div { class: "start-hero",
                    div { class: "start-fan", aria_hidden: "true",
                        for tile in FAN.iter().filter_map(|tile| tile.parse::<Tile>().ok()) {
                            span { TileFace { tile, upright: true } }
                        }
                    }
                    Title { text: t("app-name") }
                    p { class: "start-tagline", {t("app-tagline")} }
                    crate::online::LiveMatches {}
                    QuickStart {}
                    div { class: "start-learn",
                        for (to, glyph, name) in [(Route::Learn, Glyph::BULB, "learn-title"), (Route::Puzzles, Glyph::QUESTION, "puzzles-title"), (Route::Daily, Glyph::CALENDAR, "daily-title")] {
                            a { class: "button", href: to.href(), Icon { glyph } {t(name)} }
                        }
                    }
                    a { class: "button", href: Route::Friends.href(),
                        Icon { glyph: Glyph::FRIENDS }
                        {t("online-title")}
                    }
                    a { class: "button", href: Route::Score.href(),
                        Icon { glyph: Glyph::PENCIL }
                        {t("score-title")}
                    }
                    StorageNotices {}
                }
                {styles()}
                p { class: "hint start-promise",
                    {t("app-promise")}
                    a { class: "start-link", href: Route::About.href(), {t("about-title")} }
                }
            }
        }
    }
}

#[component]
fn LanguageButton() -> Element {
    let mut is_open = use_signal(|| false);
    rsx! {
        button { class: "button quiet start-language", onclick: move |_| is_open.set(true),
            Icon { glyph: Glyph::GLOBE }
            {language().name()}
        }
        if is_open() {
            Dialog { title: t("preferences-language"), on_close: move |()| is_open.set(false), LanguageChoice {} }
        }
    }
}

fn bar_link(to: Route, glyph: Glyph, label: String) -> Element {
    rsx! {
        a { class: "button quiet", href: to.href(),
            Icon { glyph }
            span { class: "start-link-label", "{label}" }
        }
    }
}

/// Continues the match in progress, or deals another at the last table.
#[component]
fn QuickStart() -> Element {
    let load = || {
        (
            Solo::unfinished().map(|solo| solo.view()),
            LastTable::load(),
        )
    };
    let mut saved = use_signal(load);
    storage::use_other_tabs("", move || saved.set(load()));
    let (unfinished, last) = saved();
    let (rules, company) = (last.rules, last.company());
    let table = format!("{} · {}", table_name(&rules), company.summary());
    rsx! {
        if let Some(view) = unfinished {
            a { class: "button primary big start-play", href: Route::Play.href(),
                {t("lobby-continue")}
                small {
                    {table_name(&view.rules)}
                    " · "
                    {t_with("lobby-hand", &[("hand", (view.hand_number + 1).into())])}
                }
            }
            PlayButton { class: "button start-new", rules, company,
                {t("lobby-new-match")}
                small { "{table}" }
            }
        } else {
            PlayButton { class: "button primary big start-play", rules, company,
                {t("lobby-play")}
                small { "{table}" }
            }
            if !is_known(rules.style()) {
                a { class: "start-link", href: Route::Style(rules.style()).href(), {t("lobby-first-time")} }
            }
        }
    }
}

/// The style's name, and whether any of its rules are changed.
pub fn table_name(rules: &Rules) -> String {
    let style = style_name(rules.style());
    match rules.house_rules().next() {
        Some(_) => t_with("lobby-with-house-rules", &[("style", style.into())]),
        None => style,
    }
}

fn styles() -> Element {
    rsx! {
        section { class: "start-styles",
            h2 { {t("lobby-styles")} }
            for region in regions(&browser::language_tags()) {
                h3 { {t(&format!("lobby-region-{}", region.id))} }
                for style in region.styles {
                    Card {
                        to: Route::Style(style),
                        flag: style.id(),
                        title: style_name(style),
                        blurb: style_blurb(style, language()),
                        if let Ok(tile) = emblem(style).parse::<Tile>() {
                            TileFace { tile, upright: true }
                        }
                    }
                }
            }
            Card { to: Route::MyTable, flag: "own", title: t("lobby-my-table"), blurb: t("lobby-my-table-blurb"),
                Icon { glyph: Glyph::PENCIL }
            }
        }
    }
}

/// A tile to know a style's card by.
fn emblem(style: Style) -> &'static str {
    match style {
        Style::AllFives => "5-5",
        Style::Dominican1v1 => "2-1",
        Style::PuertoRican200 => "2-0",
        Style::PuertoRican500 => "5-0",
        Style::Cuban => "9-9",
        Style::Mauritian => "1-1",
        Style::Block => "0-0",
        Style::Draw => "3-1",
        Style::Muggins => "4-1",
        Style::FivesAndThrees => "5-3",
        Style::Venezuelan => "4-4",
        Style::International => "6-5",
        Style::Jamaican => "6-0",
        Style::CutThroat => "6-1",
        Style::Haitian => "4-0",
        Style::Martinique => "3-0",
        Style::Pernambuco => "4-3",
        Style::Dominican | _ => "6-6",
    }
}

#[component]
fn Card(to: Route, flag: &'static str, title: String, blurb: String, children: Element) -> Element {
    rsx! {
        a { class: "start-card", href: to.href(),
            span { class: "start-emblem", "data-flag": flag, aria_hidden: "true", {children} }
            strong { "{title}" }
            span { "{blurb}" }
        }
    }
}
