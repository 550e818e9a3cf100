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
    let fetched = use_resource(move || async move {
        let language = wanted();
        let is_fetched = text::fetch(language).await;
        settle(is_fetched.then_some(language));
        is_fetched
    });
    use_future(move || async move {
        TimeoutFuture::new(PATIENCE_MS).await;
        settle(None);
    });
    use_context_provider(|| Spoken { shown, fetched });
    use_effect(describe_page);
    shown().is_some()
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
    let (mut fetched, mut languages) = (use_context::<Spoken>().fetched, Language::ALL.to_vec());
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
        if fetched() == Some(false) {
            div { class: "notice", role: "alert",
                p { {t("app-needs-connection")} }
                button { class: "button", r#type: "button", onclick: move |_| fetched.restart(), {t("app-try-again")} }
            }
        }
    }
}
