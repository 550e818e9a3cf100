//! The form for a new pad.

use dioxus::prelude::*;
use dominoes_engine::trains::{Scoring, Set, Setting};

use super::messages::{player_labels, set_name};
use super::rules::{PadRules, WinningTotal};
use super::sheet::{PLAYERS, ScorePad};
use crate::score::names::NameFields;
use crate::text::{t, t_with};
use crate::ui::{RadioGroup, Select};

const SETS: [Set; 2] = [Set::DoubleNine, Set::DoubleTwelve];
/// The shorter matches on offer, beside one hand for every double.
const SHORT_MATCHES: [u8; 2] = [4, 7];
const WINNING_TOTALS: [(WinningTotal, &str); 2] = [
    (WinningTotal::Highest, "score-highest"),
    (WinningTotal::Lowest, "score-lowest"),
];

/// The form starts with the rules `first`. It keeps the count of `players` and their `names` in its
/// parent, so that they outlast a change of game.
#[component]
pub fn NewPadForm(first: PadRules, players: Signal<usize>, names: Signal<Vec<String>>) -> Element {
    let mut rules = use_signal(|| first);
    let submit = move |event: FormEvent| {
        event.prevent_default();
        ScorePad::start(rules(), names.read()[..players()].to_vec());
    };
    rsx! {
        form { class: "score-new", onsubmit: submit,
            match rules() {
                PadRules::Trains(scoring) => scoring_fields(scoring, rules),
                PadRules::Plain(winning) => rsx! {
                    RadioGroup {
                        label: t("score-who-wins"),
                        options: Vec::from(WINNING_TOTALS.map(|(_, id)| t(id))),
                        picked: WINNING_TOTALS.iter().position(|&(other, _)| other == winning),
                        on_pick: move |index: usize| rules.set(PadRules::Plain(WINNING_TOTALS[index].0)),
                    }
                },
            }
            Select {
                label: t("lobby-seats"),
                options: Vec::from_iter(PLAYERS.map(|count| count.to_string())),
                picked: players() - PLAYERS.start(),
                on_pick: move |index: usize| players.set(PLAYERS.start() + index),
            }
            NameFields { labels: player_labels(players()), names }
            button { class: "button primary big", {t("score-start")} }
        }
    }
}

fn scoring_fields(scoring: Scoring, mut rules: Signal<PadRules>) -> Element {
    let (set, hands, blank) = (scoring.set(), scoring.hands(), scoring.double_blank());
    let mut change = move |set, hands, blank| {
        if let Ok(changed) = Scoring::new(scoring.style(), set, hands, blank) {
            rules.set(PadRules::Trains(changed));
        }
    };
    let short = SHORT_MATCHES.iter().position(|&short| short == hands);
    let hands_at = |index: Option<usize>, set: Set| {
        let short = index.and_then(|index| SHORT_MATCHES.get(index));
        short.copied().unwrap_or(set.doubles())
    };
    let all = t_with("score-all-hands", &[("hands", set.doubles().into())]);
    let lengths = SHORT_MATCHES.iter().map(u8::to_string).chain([all]);
    let blanks = Setting::DoubleBlank.values().iter();
    let blanks = Vec::from_iter(blanks.filter_map(|value| value.parse::<u8>().ok()));
    rsx! {
        RadioGroup {
            label: t("score-set"),
            options: Vec::from(SETS.map(set_name)),
            picked: SETS.iter().position(|&other| other == set),
            on_pick: move |index: usize| change(SETS[index], hands_at(short, SETS[index]), blank),
        }
        RadioGroup {
            label: t("score-hands"),
            options: Vec::from_iter(lengths),
            picked: short.unwrap_or(SHORT_MATCHES.len()),
            on_pick: move |index| change(set, hands_at(Some(index), set), blank),
        }
        RadioGroup {
            label: t("score-double-blank"),
            options: Vec::from_iter(blanks.iter().map(u8::to_string)),
            picked: blanks.iter().position(|&other| other == blank),
            on_pick: move |index: usize| change(set, hands, blanks[index]),
        }
    }
}
