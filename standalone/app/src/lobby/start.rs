//! The start screen: one tap to a game, and a card for each other way to play.

use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::Tile;

use super::quick_start::{QuickStart, Saved};
use super::style_cards::StyleCards;
use crate::browser;
use crate::online::LiveMatches;
use crate::preferences::{LanguageChoice, language};
use crate::route::Route;
use crate::storage::{self, StorageNotices};
use crate::text::t;
use crate::ui::{Dialog, Glyph, Icon, Title};

const FAN: [&str; 5] = ["3-1", "5-4", "6-6", "5-2", "4-0"];

#[component]
pub fn StartScreen() -> Element {
    let mut saved = use_signal(Saved::load);
    storage::use_other_tabs("", move || saved.set(Saved::load()));
    rsx! {
        StartPage {
            saved: saved(),
            language_tags: browser::language_tags(),
            live_matches: rsx! { LiveMatches {} },
            notices: rsx! { StorageNotices {} },
        }
    }
}

/// The screen itself. It asks the browser for nothing, so that it can be drawn ahead of a visit.
#[component]
fn StartPage(
    saved: Saved,
    language_tags: Vec<String>,
    live_matches: Element,
    notices: Element,
) -> Element {
    let ways = [
        (Route::Learn, Glyph::BULB, "learn-title"),
        (Route::Puzzles, Glyph::QUESTION, "puzzles-title"),
        (Route::Daily, Glyph::CALENDAR, "daily-title"),
    ];
    let in_company = [
        (Route::Friends, Glyph::FRIENDS, "online-title"),
        (Route::Score, Glyph::PENCIL, "score-title"),
    ];
    rsx! {
        div { class: "page start",
            nav { class: "page-bar",
                LanguageButton {}
                {bar_link(Route::History, Glyph::TALLY, t("history-title"))}
                {bar_link(Route::Preferences, Glyph::SLIDERS, t("preferences-title"))}
            }
            main { class: "felt",
                div { class: "start-hero",
                    div { class: "start-name",
                        div { class: "start-fan", aria_hidden: "true",
                            for tile in FAN.iter().filter_map(|tile| tile.parse::<Tile>().ok()) {
                                span { TileFace { tile, upright: true } }
                            }
                        }
                        Title { text: t("app-name") }
                        p { class: "start-tagline", {t("app-tagline")} }
                    }
                    QuickStart { saved: saved.clone(), live_matches }
                    div { class: "start-ways",
                        div { class: "start-learn", {ways.into_iter().map(way_link)} }
                        {in_company.into_iter().map(way_link)}
                    }
                }
                {notices}
                StyleCards { language_tags, unfinished: saved.unfinished }
                p { class: "hint start-promise",
                    {t("app-promise")}
                    a { class: "start-link", href: Route::About.href(), {t("about-title")} }
                }
            }
        }
    }
}

fn way_link((to, glyph, name): (Route, Glyph, &str)) -> Element {
    rsx! {
        a { class: "button", href: to.href(),
            Icon { glyph }
            {t(name)}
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

#[cfg(test)]
mod tests {
    use dominoes_client::Language;

    use super::*;
    use crate::preferences::use_fixed_language;
    use crate::text::tests::load;

    fn first_visit(language: Language) -> Element {
        use_fixed_language(language);
        rsx! {
            StartPage {
                saved: Saved::default(),
                language_tags: Vec::new(),
                live_matches: VNode::empty(),
                notices: VNode::empty(),
            }
        }
    }

    /// The build puts these snapshots in the page, where they show until the app has arrived.
    #[test]
    fn the_prerendered_start_screen_is_current() {
        for &language in Language::ALL {
            load(language);
            let mut dom = VirtualDom::new_with_props(first_visit, language);
            dom.rebuild_in_place();
            // The lines are for whoever reads a change. The build joins them again.
            let tags = ["<a ", "<div", "<h", "<svg"].into_iter();
            let html = tags.fold(dioxus_ssr::render(&dom), |html, tag| {
                html.replace(tag, &format!("\n{tag}"))
            });
            insta::with_settings!({
                snapshot_path => "../../web/prerendered",
                prepend_module_to_snapshot => false,
                omit_expression => true,
            }, {
                insta::assert_snapshot!(language.code(), html.trim());
            });
        }
    }
}
