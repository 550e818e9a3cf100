//! The form for a style, its seats and every house rule.

use dioxus::prelude::*;
use dominoes_client::group_title;
use dominoes_engine::{Group, RulesError, Setting, Style};

use super::TableDraft;
use crate::preferences::language;
use crate::text::{setting_name, style_name, t, t_with, value_name};
use crate::ui::{Choice, Select};

const SEATS: [usize; 3] = [2, 3, 4];

/// Edits `draft`, and says why whenever it cannot be played. It belongs on a `.paper`.
#[component]
pub fn TablePicker(draft: Signal<TableDraft>) -> Element {
    rsx! {
        Select {
            label: t("lobby-base-style"),
            options: Style::ALL.iter().copied().map(style_name).collect::<Vec<_>>(),
            picked: Style::ALL.iter().position(|&style| style == draft.read().style),
            on_pick: move |index: usize| draft.set(Style::ALL[index].into()),
        }
        SeatsChoice { draft }
        div {
            for &group in Group::ALL {
                HouseRules { group, draft }
            }
        }
        if let Err(error) = draft.read().rules() {
            p { class: "notice", role: "alert", {explain(&error)} }
        }
    }
}

#[component]
pub(super) fn SeatsChoice(draft: Signal<TableDraft>) -> Element {
    rsx! {
        Choice {
            label: t("lobby-seats"),
            options: SEATS.map(|seats| seats.to_string()).to_vec(),
            picked: SEATS.iter().position(|&seats| seats == draft.read().seats),
            on_pick: move |index: usize| draft.write().set_seats(SEATS[index]),
        }
    }
}

#[component]
fn HouseRules(group: Group, draft: Signal<TableDraft>) -> Element {
    let settings = Setting::ALL.iter().copied();
    let settings: Vec<Setting> = settings
        .filter(|setting| setting.group() == group)
        .collect();
    let is_changed = |setting: &Setting| draft.read().options.contains_key(setting.id());
    let changed = settings
        .iter()
        .filter(|setting| is_changed(setting))
        .count();
    rsx! {
        details { class: "rule-group",
            summary {
                {group_title(group, language())}
                if changed > 0 {
                    span { class: "rule-changes", {t_with("lobby-changed", &[("count", changed.into())])} }
                }
            }
            for setting in settings {
                div { class: "house-rule", "data-changed": is_changed(&setting),
                    HouseRule { setting, draft }
                }
            }
        }
    }
}

#[component]
fn HouseRule(setting: Setting, draft: Signal<TableDraft>) -> Element {
    let values = setting.values();
    rsx! {
        Select {
            label: setting_name(setting),
            options: values.iter().map(|value| value_name(setting, value)).collect::<Vec<_>>(),
            picked: values.iter().position(|&value| value == draft.read().value(setting)),
            on_pick: move |index: usize| draft.write().set(setting, values[index]),
        }
    }
}

fn explain(error: &RulesError) -> String {
    let &RulesError::TooFewTiles {
        tiles, seats, set, ..
    } = error
    else {
        return t("lobby-unplayable");
    };
    let arguments = [
        ("tiles", tiles.into()),
        ("seats", seats.into()),
        ("set", set.into()),
        ("tiles-rule", setting_name(Setting::Tiles).into()),
        ("set-rule", setting_name(Setting::Set).into()),
    ];
    t_with("lobby-too-few-tiles", &arguments)
}
