//! The start screen: one tap to a game, and a card for each other way to play.

mod quick_start;
mod regions;
mod style_cards;

use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::Tile;

pub use quick_start::Unfinished;

use self::quick_start::{QuickStart, StartState};
use self::style_cards::StyleCards;
use crate::browser;
use crate::online::LiveMatches;
use crate::preferences::LanguageChoice;
use crate::route::Route;
use crate::storage;
use crate::text::{language, t};
use crate::ui::{Dialog, Glyph, Icon, StorageNotices, Title};

/// The tiles that are fanned out above the title.
const FAN: [&str; 5] = ["3-1", "5-4", "6-6", "5-2", "4-0"];

#[component]
pub fn StartScreen() -> Element {
    let mut state = use_signal(StartState::load);
    storage::use_any_change_in_other_tab(move || state.set(StartState::load()));
    rsx! {
        StartPage {
            state: state(),
            language_tags: browser::language_tags(),
            live_matches: rsx! { LiveMatches {} },
            notices: rsx! { StorageNotices {} },
        }
    }
}

/// The screen itself. It asks the browser for nothing, so that it can be drawn ahead of a visit.
#[component]
fn StartPage(
    state: StartState,
    language_tags: Vec<String>,
    live_matches: Element,
    notices: Element,
) -> Element {
    let learning = [
        (Route::Learn, Glyph::BULB, "learn-title"),
        (Route::Puzzles, Glyph::QUESTION, "puzzles-title"),
        (Route::Daily, Glyph::CALENDAR, "daily-title"),
    ];
    let with_others = [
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
                    QuickStart { state: state.clone(), live_matches }
                    div { class: "start-ways",
                        div { class: "start-learn", {learning.into_iter().map(feature_link)} }
                        {with_others.into_iter().map(feature_link)}
                    }
                }
                {notices}
                StyleCards { language_tags, unfinished: state.unfinished }
                p { class: "hint start-promise",
                    {t("app-promise")}
                    a { class: "start-link", href: Route::About.href(), {t("about-title")} }
                }
            }
        }
    }
}

fn feature_link((to, glyph, name): (Route, Glyph, &str)) -> Element {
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
    use crate::text::ShownLanguage;
    use crate::text::tests::load;

    fn first_visit(language: Language) -> Element {
        use_context_provider(|| ShownLanguage(Signal::new(Some(language))));
        rsx! {
            StartPage {
                state: StartState::default(),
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
            // The line breaks make a change easier to read. The build takes them out again.
            let tags = ["<a ", "<div", "<h", "<svg"].into_iter();
            let html = tags.fold(dioxus_ssr::render(&dom), |html, tag| {
                html.replace(tag, &format!("\n{tag}"))
            });
            insta::with_settings!({
                snapshot_path => "../../../web/prerendered",
                prepend_module_to_snapshot => false,
                omit_expression => true,
            }, {
                insta::assert_snapshot!(language.code(), html.trim());
            });
        }
    }
}
