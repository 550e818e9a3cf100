//! The start screen: one tap to a game, and a card for each other way to play.

use dioxus::prelude::*;
use dominoes_client::{Language, TileFace, style_blurb};
use dominoes_engine::{Rules, Style, Tile};

use super::regions::regions;
use super::{LastTable, PlayButton, level_name};
use crate::browser;
use crate::preferences::{chosen, language};
use crate::route::Route;
use crate::solo::Solo;
use crate::storage::{self, StorageNotices};
use crate::text::{style_name, t, t_with};
use crate::ui::{Glyph, Icon, Title};

const FAN: [&str; 5] = ["3-1", "5-4", "6-6", "5-2", "4-0"];

#[component]
pub fn StartScreen() -> Element {
    rsx! {
        div { class: "page start",
            nav { class: "page-bar",
                OtherLanguage {}
                BarLink { to: Route::History, glyph: Glyph::TALLY, label: t("history-title") }
                BarLink { to: Route::Preferences, glyph: Glyph::SLIDERS, label: t("preferences-title") }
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
                    QuickStart {}
                    a { class: "button", href: Route::Friends.href(),
                        Icon { glyph: Glyph::FRIENDS }
                        {t("online-title")}
                    }
                    StorageNotices {}
                }
                Styles {}
                p { class: "hint start-promise", {t("app-promise")} }
            }
        }
    }
}

#[component]
fn OtherLanguage() -> Element {
    rsx! {
        for &other in Language::ALL.iter().filter(|&&other| other != language()) {
            button {
                class: "button quiet start-language",
                lang: other.code(),
                onclick: move |_| chosen().write().language = Some(other),
                {other.name()}
            }
        }
    }
}

#[component]
fn BarLink(to: Route, glyph: Glyph, label: String) -> Element {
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
    let (unfinished, LastTable { rules, level }) = saved();
    let table = format!("{} · {}", table_name(&rules), level_name(level));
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
            PlayButton { class: "button", rules, level, {t("lobby-new-match")} }
        } else {
            PlayButton { class: "button primary big start-play", rules, level,
                {t("lobby-play")}
                small { "{table}" }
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

#[component]
fn Styles() -> Element {
    rsx! {
        section { class: "start-styles",
            h2 { {t("lobby-styles")} }
            for region in regions(&browser::language_tags()) {
                h3 { {t(&format!("lobby-region-{}", region.id))} }
                for style in region.styles {
                    Card {
                        to: Route::Style(style),
                        title: style_name(style),
                        blurb: style_blurb(style, language()),
                        if let Ok(tile) = emblem(style).parse::<Tile>() {
                            TileFace { tile, upright: true }
                        }
                    }
                }
            }
            Card { to: Route::MyTable, title: t("lobby-my-table"), blurb: t("lobby-my-table-blurb"),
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
fn Card(to: Route, title: String, blurb: String, children: Element) -> Element {
    rsx! {
        a { class: "start-card", href: to.href(),
            span { class: "start-emblem", aria_hidden: "true", {children} }
            strong { "{title}" }
            span { "{blurb}" }
        }
    }
}
