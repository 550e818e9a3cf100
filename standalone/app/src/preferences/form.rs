//! The preferences form, on a screen of its own and at the table.

use dioxus::prelude::*;
use dominoes_client::{Preferences, Speed};

use super::language::LanguageChoice;
use super::values::{NAME_LIMIT, preferences};
use crate::backup::BackupForm;
use crate::text::t;
use crate::ui::{FacePicker, Page, RadioGroup, Switch, TextField};

const HINTS: [(Option<bool>, &str); 3] = [
    (None, "preferences-hints-style"),
    (Some(true), "preferences-hints-on"),
    (Some(false), "preferences-hints-off"),
];

/// Each choice of table talk: the values of `talk` and of `every_play`, and its message.
const TALK: [(bool, Option<bool>, &str); 4] = [
    (true, None, "preferences-hints-style"),
    (true, Some(true), "preferences-talk-every"),
    (true, Some(false), "preferences-talk-notable"),
    (false, None, "preferences-talk-off"),
];

const SPEEDS: [(Speed, &str); 4] = [
    (Speed::Slow, "preferences-speed-slow"),
    (Speed::Normal, "preferences-speed-normal"),
    (Speed::Fast, "preferences-speed-fast"),
    (Speed::Instant, "preferences-speed-instant"),
];

#[component]
pub fn PreferencesScreen() -> Element {
    rsx! {
        Page { title: t("preferences-title"),
            div { class: "paper", PreferencesForm {} }
            section { class: "paper",
                h2 { {t("backup-title")} }
                BackupForm {}
            }
        }
    }
}

/// Each change applies, and is saved, at once. The form belongs on a `.paper`.
#[component]
pub fn PreferencesForm() -> Element {
    let mut preferences = preferences();
    let board = preferences.read().board;
    rsx! {
        LanguageChoice {}
        RadioGroup {
            label: t("preferences-speed"),
            options: SPEEDS.map(|(_, name)| t(name)).to_vec(),
            picked: SPEEDS.iter().position(|&(speed, _)| speed == board.speed),
            on_pick: move |index: usize| preferences.write().board.speed = SPEEDS[index].0,
        }
        RadioGroup {
            label: t("preferences-hints"),
            options: HINTS.map(|(_, name)| t(name)).to_vec(),
            picked: HINTS.iter().position(|&(hints, _)| hints == board.hints),
            on_pick: move |index: usize| preferences.write().board.hints = HINTS[index].0,
        }
        p { class: "hint", {t("preferences-hints-explained")} }
        Switch { label: t("preferences-coach"), on: preferences.read().coach, on_change: move |on| preferences.write().coach = on }
        p { class: "hint", {t("preferences-coach-explained")} }
        Section { title: t("preferences-looks"),
            {switch("preferences-tilted", |board| &mut board.tilted)}
            {switch("preferences-coloured-pips", |board| &mut board.coloured_pips)}
            {switch("preferences-coloured-nines", |board| &mut board.coloured_nines)}
            {switch("preferences-big-tiles", |board| &mut board.big_tiles)}
            {switch("preferences-numerals", |board| &mut board.numerals)}
        }
        Section { title: t("preferences-life"),
            RadioGroup {
                label: t("preferences-talk"),
                options: TALK.map(|(.., name)| t(name)).to_vec(),
                picked: TALK.iter().position(|&(talk, every_play, _)| talk == board.talk && (!talk || every_play == board.every_play)),
                on_pick: move |index: usize| {
                    let board = &mut preferences.write().board;
                    (board.talk, board.every_play, _) = TALK[index];
                },
            }
            {switch("preferences-sound", |board| &mut board.sound)}
            {switch("preferences-music", |board| &mut board.music)}
        }
        Section { title: t("preferences-names"), {name_fields()} }
    }
}

#[component]
fn Section(title: String, children: Element) -> Element {
    rsx! {
        fieldset { class: "preferences-section",
            legend { "{title}" }
            {children}
        }
    }
}

fn switch(label: &str, field: fn(&mut Preferences) -> &mut bool) -> Element {
    let mut preferences = preferences();
    let mut board = preferences.read().board;
    rsx! {
        Switch {
            label: t(label),
            on: *field(&mut board),
            on_change: move |on| *field(&mut preferences.write().board) = on,
        }
    }
}

/// The fields for the player's own name and face.
#[component]
pub fn OwnNameAndFace(name_label: String, face_label: String) -> Element {
    let mut preferences = preferences();
    rsx! {
        TextField {
            label: name_label,
            value: preferences.read().names[0].clone(),
            limit: NAME_LIMIT,
            on_change: move |name| preferences.write().names[0] = name,
        }
        FacePicker {
            label: face_label,
            picked: preferences.read().animal,
            on_pick: move |animal| preferences.write().animal = Some(animal),
        }
    }
}

fn name_fields() -> Element {
    let mut preferences = preferences();
    rsx! {
        OwnNameAndFace { name_label: t("preferences-name-0"), face_label: t("preferences-face") }
        for (index, value) in preferences().names.into_iter().enumerate().skip(1) {
            TextField {
                label: t(&format!("preferences-name-{index}")),
                value,
                limit: NAME_LIMIT,
                on_change: move |name| preferences.write().names[index] = name,
            }
        }
        for (index, value) in preferences().teams.into_iter().enumerate() {
            TextField {
                label: t(&format!("preferences-team-{index}")),
                value,
                limit: NAME_LIMIT,
                on_change: move |name| preferences.write().teams[index] = name,
            }
        }
        p { class: "hint", {t("preferences-names-explained")} }
    }
}
