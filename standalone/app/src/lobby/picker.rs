//! The form for a style, its seats and every house rule.

use std::slice::from_ref;

use dioxus::prelude::*;
use dominoes_client::group_title;
use dominoes_engine::Group;

use super::draft::TableDraft;
use super::fault::{Fault, about_range, explain};
use super::my_tables::MyTables;
use crate::game::{AnySetting, AnyStyle};
use crate::text::{language, setting_name, style_name, t, t_with, value_name};
use crate::ui::{RadioGroup, Select, TextField};

/// The field takes more characters than any number needs, so that 1000 is refused and not
/// cut to 100.
const NUMBER_LIMIT: usize = 9;
/// The numbers of hands that are offered besides all of them, which can take hours.
const SHORT_MATCHES: [&str; 2] = ["4", "7"];

/// Edits `draft`, and says why whenever it cannot be played. The form belongs on a `.paper`.
///
/// The form offers `styles`, and one that is left keeps its house rules in `tables`. `children` go
/// before the house rules.
#[component]
pub fn TablePicker(
    draft: Signal<TableDraft>,
    styles: ReadSignal<Vec<AnyStyle>>,
    tables: Option<Signal<MyTables>>,
    children: Element,
) -> Element {
    let mut tables = tables.unwrap_or(use_signal(MyTables::default));
    let change_style = move |index: usize| {
        tables.write().put(draft());
        draft.set(tables.peek().table(styles.read()[index]));
    };
    let fault = draft.read().rules().err().map(|error| explain(&error));
    rsx! {
        Select {
            label: t("lobby-base-style"),
            options: styles.read().iter().copied().map(style_name).collect::<Vec<_>>(),
            picked: styles.read().iter().position(|&style| style == draft.read().style),
            on_pick: change_style,
        }
        SeatsChoice { draft }
        LengthChoice { draft }
        if let Some(Fault { message, setting: None }) = &fault {
            p { class: "notice", role: "alert", "{message}" }
        }
        {children}
        HouseRules { draft }
    }
}

/// A choice of how many play.
#[component]
pub fn SeatsChoice(draft: Signal<TableDraft>) -> Element {
    let counts = draft.read().style.seat_counts();
    let least = *counts.start();
    rsx! {
        RadioGroup {
            label: t("lobby-seats"),
            options: Vec::from_iter(counts.clone().map(|seats| seats.to_string())),
            picked: counts.clone().position(|seats| seats == draft.read().seats),
            on_pick: move |index: usize| draft.write().set_seats(least + index),
        }
    }
}

/// A choice of a short match, a middling one or a whole one, if the style counts its hands.
#[component]
pub fn LengthChoice(draft: Signal<TableDraft>) -> Element {
    let hands = AnySetting::HANDS;
    if !draft.read().style.settings().contains(&hands) {
        return VNode::empty();
    }
    let all = draft.read().usual(hands).into_owned();
    let mut options = Vec::from(SHORT_MATCHES.map(String::from));
    let values = [&options[..], from_ref(&all)].concat();
    options.push(t_with("lobby-all-hands", &[("hands", all.into())]));
    let picked = values
        .iter()
        .position(|value| *value == draft.read().value(hands));
    rsx! {
        RadioGroup {
            label: t("lobby-length"),
            options,
            picked,
            on_pick: move |index: usize| draft.write().set(hands, &values[index]),
        }
    }
}

/// Every house rule of the draft's style, in groups that are folded away.
#[component]
pub fn HouseRules(draft: Signal<TableDraft>) -> Element {
    let fault = draft.read().rules().err().map(|error| explain(&error));
    rsx! {
        div {
            for &group in Group::ALL {
                RuleGroup { group, draft, fault: fault.clone() }
            }
        }
    }
}

#[component]
fn RuleGroup(group: Group, draft: Signal<TableDraft>, fault: Option<Fault>) -> Element {
    let mut settings = draft.read().style.settings();
    settings.retain(|setting| setting.group() == group);
    let is_changed = |setting: &AnySetting| draft.read().options.contains_key(setting.id());
    let changed = settings
        .iter()
        .filter(|setting| is_changed(setting))
        .count();
    let at_fault = |setting| {
        fault
            .as_ref()
            .filter(|fault| fault.setting == Some(setting))
    };
    // A group that was opened for a fault stays open while the fault is put right.
    let mut has_been_faulted = use_hook(|| CopyValue::new(false));
    *has_been_faulted.write() |= settings.iter().any(|&setting| at_fault(setting).is_some());
    if settings.is_empty() {
        return VNode::empty();
    }
    rsx! {
        details { class: "rule-group", open: has_been_faulted(),
            summary {
                {group_title(group, language())}
                if changed > 0 {
                    span { class: "rule-changes", {t_with("lobby-changed", &[("count", changed.into())])} }
                }
            }
            for setting in settings {
                div { key: "{setting}", class: "house-rule", "data-changed": is_changed(&setting),
                    HouseRule { setting, draft }
                    if let Some(Fault { message, .. }) = at_fault(setting) {
                        p { class: "notice", role: "alert", "{message}" }
                    }
                }
            }
        }
    }
}

#[component]
fn HouseRule(setting: AnySetting, draft: Signal<TableDraft>) -> Element {
    let values = setting.values();
    let value = draft.read().value(setting).into_owned();
    let mut wants_number = use_signal(|| false);
    // The text is kept as typed: a field that dropped the "1." of "1.5" would go on to hold 5.
    let mut typed = use_signal(String::new);
    let listed = values.iter().position(|&listed| listed == value);
    let typing = setting
        .range()
        .filter(|_| wants_number() || listed.is_none());
    let names = values.iter().map(|value| value_name(setting, value));
    let other = setting.range().map(|_| t("lobby-other-number"));
    rsx! {
        Select {
            label: setting_name(setting),
            options: names.chain(other).collect::<Vec<_>>(),
            picked: listed.filter(|_| typing.is_none()).unwrap_or(values.len()),
            on_pick: move |index: usize| {
                wants_number.set(index == values.len());
                values.get(index).inspect(|value| draft.write().set(setting, value));
            },
        }
        if typing.is_some() {
            TextField {
                label: about_range("lobby-number", setting),
                value: if whole_number(&typed.read()) == value { typed() } else { whole_number(&value) },
                limit: NUMBER_LIMIT,
                numeric: true,
                on_change: move |text: String| {
                    wants_number.set(true);
                    draft.write().set(setting, &whole_number(&text));
                    typed.set(text);
                },
            }
        }
    }
}

/// A whole number as the rules spell it. Any other text gives an empty string, which they refuse.
fn whole_number(text: &str) -> String {
    let number = text.trim().parse::<u32>();
    number.map(|number| number.to_string()).unwrap_or_default()
}
