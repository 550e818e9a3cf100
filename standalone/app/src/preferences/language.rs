//! Choosing and fetching the language. Any but English is fetched when it is first wanted.

use dioxus::prelude::*;
use dominoes_client::Language;
use gloo_timers::future::TimeoutFuture;

use super::values::preferences;
use crate::browser;
use crate::text::{self, ShownLanguage, language, t};
use crate::ui::RadioGroup;

/// How long the first screen waits for its language before it is shown in English.
const FETCH_TIMEOUT_MS: u32 = 3000;

/// The download of the language that was last wanted.
#[derive(Clone, Copy)]
struct LanguageDownload {
    succeeded: Resource<bool>,
    is_slow: Signal<bool>,
}

/// Provides the language that the preferences or the browser ask for. Returns whether there is a
/// language to show yet.
pub fn use_language() -> bool {
    let wanted = use_memo(wanted_language);
    let mut shown =
        use_signal(|| (*wanted.peek() == Language::English).then_some(Language::English));
    let mut show = move |fetched: Option<Language>| {
        let next = fetched.or(*shown.peek()).unwrap_or_default();
        if *shown.peek() != Some(next) {
            shown.set(Some(next));
        }
    };
    let mut is_slow = use_signal(|| false);
    let succeeded = use_resource(move || async move {
        let language = wanted();
        let on_slow = || is_slow.set(true);
        let is_fetched = browser::warn_if_slow(text::fetch(language), on_slow).await;
        is_slow.set(false);
        show(is_fetched.then_some(language));
        is_fetched
    });
    use_future(move || async move {
        TimeoutFuture::new(FETCH_TIMEOUT_MS).await;
        show(None);
    });
    use_context_provider(|| ShownLanguage(shown));
    use_context_provider(|| LanguageDownload { succeeded, is_slow });
    use_effect(describe_page);
    shown().is_some()
}

fn wanted_language() -> Language {
    let chosen = preferences().read().language;
    chosen.unwrap_or_else(browser_language)
}

/// The first of the browser's languages that the game speaks.
fn browser_language() -> Language {
    let tags = browser::language_tags();
    tags.iter()
        .find_map(|tag| Language::from_tag(tag))
        .unwrap_or_default()
}

/// Puts the page's language, description and manifest in the language on show.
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

/// A choice of every language, with `first` at the top.
#[component]
pub fn LanguageChoice(first: Option<Language>) -> Element {
    let mut download: LanguageDownload = use_context();
    let mut languages = Language::ALL.to_vec();
    if let Some(index) = languages
        .iter()
        .position(|&language| Some(language) == first)
    {
        languages[..=index].rotate_right(1);
    }
    let wanted = wanted_language();
    rsx! {
        div { class: "languages",
            RadioGroup {
                label: t("preferences-language"),
                options: languages.iter().map(|language| language.name().to_owned()).collect::<Vec<_>>(),
                picked: languages.iter().position(|&language| language == wanted),
                on_pick: move |index: usize| preferences().write().language = Some(languages[index]),
            }
        }
        if download.is_slow.cloned() {
            p { class: "hint", role: "status", {t("app-loading")} }
        } else if download.succeeded.cloned() == Some(false) {
            div { class: "notice", role: "alert",
                p { {t("app-needs-connection")} }
                button { class: "button", r#type: "button", onclick: move |_| download.succeeded.restart(), {t("app-try-again")} }
            }
        }
    }
}
