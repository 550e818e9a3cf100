//! The start screen's card for each style.

use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::{Style, Tile, trains};

use super::quick_start::Unfinished;
use super::regions::{homes, regions};
use crate::game::{AnyStyle, Game};
use crate::route::Route;
use crate::text::{style_blurb, style_name, t};
use crate::ui::{Glyph, Icon};

#[component]
pub fn StyleCards(language_tags: Vec<String>, unfinished: Vec<Unfinished>) -> Element {
    rsx! {
        section { class: "start-styles",
            h2 { {t("lobby-styles")} }
            div { class: "start-regions",
                for region in regions(&language_tags) {
                    div {
                        h3 { {t(&format!("lobby-region-{}", region.id))} }
                        div { class: "start-cards",
                            for style in region.styles {
                                {style_card(style, unfinished.iter().find(|saved| saved.style() == style))}
                            }
                        }
                    }
                }
            }
            div { class: "start-cards",
                a { class: "start-card", href: Route::MyTable.href(),
                    span { class: "start-emblem", aria_hidden: "true", Icon { glyph: Glyph::PENCIL } }
                    strong { {t("lobby-my-table")} }
                    span { {t("lobby-my-table-blurb")} }
                }
            }
        }
    }
}

fn style_card(style: AnyStyle, unfinished: Option<&Unfinished>) -> Element {
    rsx! {
        // `prerendered.js` puts the cards in the visitor's order by their homes.
        a { class: "start-card", href: Route::Style(style).href(), "data-homes": homes(style),
            span { class: "start-emblem", "data-flag": style.id(), aria_hidden: "true",
                if let Ok(tile) = emblem(style).parse::<Tile>() {
                    TileFace { tile, upright: true }
                }
            }
            strong { {style_name(style)} }
            span {
                if let Some(unfinished) = unfinished {
                    b { {t("lobby-in-progress")} " · " {unfinished.hand_in_words()} }
                }
                {style_blurb(style)}
            }
        }
    }
}

/// The tile that is drawn on a style's card.
fn emblem(style: AnyStyle) -> &'static str {
    match style {
        Game::Line(style) => line_emblem(style),
        Game::Trains(trains::Style::MexicanTrain) => "12-12",
        Game::Trains(trains::Style::ChickenFoot) => "9-3",
    }
}

fn line_emblem(style: Style) -> &'static str {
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
        Style::Dominican => "6-6",
    }
}
