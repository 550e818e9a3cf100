//! Starting a match, without losing one in progress to a stray tap.

use dioxus::prelude::*;

use super::save::SavedMatch;
use super::state::Solo;
use crate::game::{AnyRules, map_game};
use crate::lobby::{LastTable, Lineup, mark_style_seen};
use crate::preferences::preferences;
use crate::route::Route;
use crate::text::{style_name, t, t_with};
use crate::ui::Dialog;

/// A button that deals a match and goes to its table. It asks first if a match of that style is in
/// progress. `prepare` may change the new match before it is saved.
#[component]
pub fn PlayButton(
    #[props(into)] rules: AnyRules,
    lineup: Lineup,
    prepare: Option<Callback<SavedMatch, SavedMatch>>,
    #[props(default = "button primary big")] class: &'static str,
    children: Element,
) -> Element {
    let style = rules.style();
    let mut is_asking = use_signal(|| false);
    let deal = use_callback(move |()| {
        let lineup = lineup.clone().seated_at(&rules);
        mark_style_seen(style);
        LastTable::new(rules, lineup.clone()).save();
        let people = preferences().peek().guests.clone();
        let mut dealt: SavedMatch = map_game!(rules, rules => Solo::deal(rules, lineup, &people));
        if let Some(prepare) = prepare {
            dealt = prepare(dealt);
        }
        dealt.save_as_last_opened();
        Route::PlayStyle(style).go();
    });
    let start = move |_| match SavedMatch::unfinished(style) {
        Some(_) => is_asking.set(true),
        None => deal(()),
    };
    rsx! {
        button { class, onclick: start, {children} }
        if is_asking() {
            Dialog { title: t("solo-replace-title"), on_close: move |()| is_asking.set(false),
                p { {t_with("solo-replace", &[("style", style_name(style).into())])} }
                div { class: "row",
                    button { class: "button primary", onclick: move |_| deal(()), {t("solo-replace-yes")} }
                    a { class: "button", href: Route::PlayStyle(style).href(), {t("solo-replace-no")} }
                }
            }
        }
    }
}
