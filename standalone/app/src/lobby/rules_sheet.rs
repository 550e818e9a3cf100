//! A table's rules: pictures of what matters most, and the rest in words, folded away.

use dioxus::prelude::*;
use dominoes_client::{RuleSection, TileFace, rules_in_words, trains};
use dominoes_engine::{EndsRule, Rules, Tile};

use crate::game::{AnyRules, Game};
use crate::text::{language, t, t_with};

/// Explains `rules`. The sheet belongs on a `.paper`, under an `h2`.
#[component]
pub fn RulesSheet(#[props(into)] rules: AnyRules) -> Element {
    // A train game's paragraphs bring their own pictures, and those that do are not folded away.
    let (figures, sections) = match &rules {
        Game::Line(rules) => (line_figures(rules), rules_in_words(rules, language())),
        Game::Trains(rules) => (Vec::new(), trains::rules_in_words(rules, language())),
    };
    let pictured = sections.iter().filter(|section| section.picture.is_some());
    rsx! {
        for (caption, tiles) in figures {
            figure { class: "rule-figure",
                div { aria_hidden: "true", {tiles.split(' ').map(symbol)} }
                figcaption { "{caption}" }
            }
        }
        {pictured.map(paragraph)}
        details { class: "rule-group",
            summary { {t("rules-all")} }
            {sections.iter().filter(|section| section.picture.is_none()).map(paragraph)}
        }
    }
}

fn paragraph(section: &RuleSection) -> Element {
    rsx! {
        div { class: "rule-section",
            h3 { "{section.title}" }
            if let Some(picture) = &section.picture {
                div { class: "rule-picture", {picture} }
            }
            p { "{section.text}" }
        }
    }
}

/// Each picture's caption, and its [`symbol`]s with spaces between.
type Figures = Vec<(String, &'static str)>;

fn line_figures(rules: &Rules) -> Figures {
    let when_stuck = if rules.has_boneyard() {
        "rules-draw"
    } else {
        "rules-pass"
    };
    let (scoring, tiles) = match rules.ends() {
        EndsRule::Fives => ("rules-fives", "6-3 3-3| 4-3< = 10"),
        EndsRule::FivesAndThrees => ("rules-threes", "6-4 4-4| 4-3 = 9"),
        _ if !rules.counts_pips() => ("rules-hands", "5-2 2-2| + 2-1"),
        EndsRule::Off => ("rules-pips", "6-2| + 3-1| = 12"),
    };
    let figures = [
        ("rules-matching", "5-2< 5-5| 5-3 + 3-1"),
        (when_stuck, "5-2< 5-3 × 6-4| 1-0|"),
        (scoring, tiles),
    ];
    let target = [("target", rules.target().into())];
    figures
        .map(|(id, tiles)| (t_with(id, &target), tiles))
        .into()
}

/// Draws a tile, or a sign such as `+`. A tile has `|` after it if it stands upright, and `<` if
/// its low half is on the left.
fn symbol(text: &str) -> Element {
    let upright = text.ends_with('|');
    match text.trim_end_matches(['|', '<']).parse::<Tile>() {
        Ok(tile) => rsx! {
            span { "data-upright": upright, "data-turned": text.ends_with('<'), TileFace { tile, upright } }
        },
        Err(_) => rsx! { b { "{text}" } },
    }
}
