//! The form for a style, its seats and every house rule.

use dioxus::prelude::*;
use dominoes_client::group_title;
use dominoes_engine::{Group, Rules, RulesError, Setting, Style};

use super::TableDraft;
use crate::preferences::language;
use crate::text::{setting_name, style_name, t, t_with, value_name};
use crate::ui::{Choice, Select, TextField};

const SEATS: [usize; 3] = [2, 3, 4];
/// More characters than any number needs, so that 1000 is refused and not cut to 100.
const NUMBER_LIMIT: usize = 9;

/// Edits `draft`, and says why whenever it cannot be played. It belongs on a `.paper`.
///
/// A style that is left keeps its house rules in `others`. `children` go before the house rules.
#[component]
pub fn TablePicker(
    draft: Signal<TableDraft>,
    others: Option<Signal<Vec<TableDraft>>>,
    children: Element,
) -> Element {
    let mut others = others.unwrap_or(use_signal(Vec::new));
    let change_style = move |index: usize| {
        let mut drafts = TableDraft::first_of_each_style([draft()].into_iter().chain(others()));
        drafts.retain(|it| *it != it.style.into());
        let style = Style::ALL[index];
        let kept = drafts.iter().find(|it| it.style == style).cloned();
        draft.set(kept.unwrap_or(style.into()));
        others.set(drafts);
    };
    let fault = draft.read().rules().err().map(|error| explain(&error));
    rsx! {
        Select {
            label: t("lobby-base-style"),
            options: Style::ALL.iter().copied().map(style_name).collect::<Vec<_>>(),
            picked: Style::ALL.iter().position(|&style| style == draft.read().style),
            on_pick: change_style,
        }
        SeatsChoice { draft }
        if let Some((words, None)) = &fault {
            p { class: "notice", role: "alert", "{words}" }
        }
        {children}
        div {
            for &group in Group::ALL {
                HouseRules { group, draft, fault: fault.clone() }
            }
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
fn HouseRules(group: Group, draft: Signal<TableDraft>, fault: Option<Fault>) -> Element {
    let settings = Setting::ALL.iter().copied();
    let settings: Vec<Setting> = settings
        .filter(|setting| setting.group() == group)
        .collect();
    let is_changed = |setting: &Setting| draft.read().options.contains_key(setting.id());
    let changed = settings
        .iter()
        .filter(|setting| is_changed(setting))
        .count();
    let at_fault = |setting| fault.as_ref().filter(|it| it.1 == Some(setting));
    // Once it has been opened for a fault, it stays open while that is put right.
    let mut has_been_faulted = use_hook(|| CopyValue::new(false));
    *has_been_faulted.write() |= settings.iter().any(|&it| at_fault(it).is_some());
    rsx! {
        details { class: "rule-group", open: has_been_faulted(),
            summary {
                {group_title(group, language())}
                if changed > 0 {
                    span { class: "rule-changes", {t_with("lobby-changed", &[("count", changed.into())])} }
                }
            }
            for setting in settings {
                div { class: "house-rule", "data-changed": is_changed(&setting),
                    HouseRule { setting, draft }
                    if let Some((words, _)) = at_fault(setting) {
                        p { class: "notice", role: "alert", "{words}" }
                    }
                }
            }
        }
    }
}

#[component]
fn HouseRule(setting: Setting, draft: Signal<TableDraft>) -> Element {
    let (values, value) = (setting.values(), draft.read().value(setting).into_owned());
    let mut wants_number = use_signal(|| false);
    // It is kept as typed: a field that dropped the "1." of "1.5" would go on to hold 5.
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

/// A whole number as the rules spell it. Anything else is empty, which they refuse.
fn whole_number(text: &str) -> String {
    let number = text.trim().parse::<u32>();
    number.map(|it| it.to_string()).unwrap_or_default()
}

fn about_range(id: &str, setting: Setting) -> String {
    let (least, most) = setting.range().map_or((0, 0), |range| range.into_inner());
    t_with(
        id,
        &[
            ("rule", setting_name(setting).into()),
            ("least", least.into()),
            ("most", most.into()),
        ],
    )
}

/// Why rules cannot be played, and the setting to change.
type Fault = (String, Option<Setting>);

pub(super) fn explain(error: &RulesError) -> Fault {
    let (id, mut arguments) = match *error {
        RulesError::TooFewTiles { tiles, seats, set } => (
            "lobby-too-few-tiles",
            vec![
                ("tiles", tiles.into()),
                ("seats", seats.into()),
                ("set", set.into()),
            ],
        ),
        RulesError::NeedsChipOut(_) => {
            let value = value_name(Setting::HandValue, "chip-out");
            ("lobby-needs-chip-out", vec![("value", value.into())])
        }
        RulesError::ResetNeedsLowTarget(_) => {
            let most = Rules::HIGHEST_TARGET_WITH_RESET;
            ("lobby-reset-target", vec![("most", most.into())])
        }
        RulesError::ResetNeedsPlainEnds => ("lobby-reset-ends", Vec::new()),
        RulesError::MightNeverEnd(..) => ("lobby-might-never-end", Vec::new()),
        RulesError::BadValue(setting, _) if setting.range().is_some() => {
            return (about_range("lobby-bad-number", setting), Some(setting));
        }
        RulesError::UnknownStyle(_)
        | RulesError::UnknownSetting(_)
        | RulesError::BadValue(..)
        | RulesError::MissingSetting(_)
        | RulesError::Seats(_)
        | RulesError::PairsNeedFour(_) => ("lobby-unplayable", Vec::new()),
    };
    let conflict = error.conflict();
    if let Some([rule, other]) = conflict {
        arguments.push(("rule", setting_name(rule).into()));
        arguments.push(("other-rule", setting_name(other).into()));
    }
    (t_with(id, &arguments), conflict.map(|[rule, _]| rule))
}
