//! The language on show. Any but English is fetched when it is first wanted.

use dioxus::prelude::*;
use dominoes_client::Language;
use gloo_timers::future::TimeoutFuture;

use super::chosen;
use crate::browser;
use crate::text::{self, t};
use crate::ui::Choice;

/// How long the first screen waits for its language before it is shown in English.
const PATIENCE_MS: u32 = 3000;

#[derive(Clone, Copy)]
struct Spoken {
    shown: Signal<Option<Language>>,
    /// Whether the one that was last wanted could be fetched.
    fetched: Resource<bool>,
    /// Whether it is still on its way, after a while.
    is_slow: Signal<bool>,
}

/// Follows the preferences and the browser. Tells whether there is a language to show yet.
pub fn use_language() -> bool {
    let wanted = use_memo(|| chosen().read().language.unwrap_or_else(browser_language));
    let mut shown = use_signal(|| Some(Language::English).filter(|it| *it == *wanted.peek()));
    let mut settle = move |fetched: Option<Language>| {
        let next = fetched.or(*shown.peek()).unwrap_or_default();
        if *shown.peek() != Some(next) {
            shown.set(Some(next));
        }
    };
    let mut is_slow = use_signal(|| false);
    let fetched = use_resource(move || async move {
        let language = wanted();
        let on_slow = || is_slow.set(true);
        let is_fetched = browser::telling_if_slow(text::fetch(language), on_slow).await;
        is_slow.set(false);
        settle(is_fetched.then_some(language));
        is_fetched
    });
    use_future(move || async move {
        TimeoutFuture::new(PATIENCE_MS).await;
        settle(None);
    });
    use_context_provider(|| Spoken {
        shown,
        fetched,
        is_slow,
    });
    use_effect(describe_page);
    shown().is_some()
}

/// Shows everything below the caller in one language, with no browser.
#[cfg(test)]
pub fn use_fixed_language(language: Language) {
    let spoken = Spoken {
        shown: use_signal(|| Some(language)),
        fetched: use_resource(|| async { true }),
        is_slow: use_signal(|| false),
    };
    use_context_provider(|| spoken);
}

pub fn language() -> Language {
    (consume_context::<Spoken>().shown)().unwrap_or_default()
}

/// The first of the browser's languages that the game speaks.
fn browser_language() -> Language {
    let tags = browser::language_tags();
    tags.iter()
        .find_map(|tag| Language::from_tag(tag))
        .unwrap_or_default()
}

fn describe_page() {
    let code = language().code();
    let manifest = match language() == Language::English {
        true => "manifest.webmanifest".to_owned(),
        false => browser::asset(&format!("optional/{code}.webmanifest")).unwrap_or_default(),
    };
    let changes = [
        ("html", "lang", code.to_owned()),
        ("meta[name=description]", "content", t("app-description")),
        ("link[rel=manifest]", "href", manifest),
    ];
    for (selector, attribute, value) in changes {
        if let Ok(Some(element)) = browser::document().query_selector(selector) {
            let _ = element.set_attribute(attribute, &value);
        }
    }
}

/// Every language, with `first` first.
#[component]
pub fn LanguageChoice(first: Option<Language>) -> Element {
    let Spoken {
        mut fetched,
        is_slow,
        ..
    } = use_context();
    let mut languages = Language::ALL.to_vec();
    if let Some(place) = languages.iter().position(|&it| Some(it) == first) {
        languages[..=place].rotate_right(1);
    }
    let wanted = chosen().read().language.unwrap_or_else(browser_language);
    rsx! {
        div { class: "languages",
            Choice {
                label: t("preferences-language"),
                options: languages.iter().map(|it| it.name().to_owned()).collect::<Vec<_>>(),
                picked: languages.iter().position(|&it| it == wanted),
                on_pick: move |index: usize| chosen().write().language = Some(languages[index]),
            }
        }
        if is_slow() {
            p { class: "hint", role: "status", {t("app-loading")} }
        } else if fetched() == Some(false) {
            div { class: "notice", role: "alert",
                p { {t("app-needs-connection")} }
                button { class: "button", r#type: "button", onclick: move |_| fetched.restart(), {t("app-try-again")} }
            }
        }
    }
}
