//! The form for who plays on this device: the bots' levels, and the people who pass the phone.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_engine::Seat;

use super::people::{GuestFields, OwnFields, seat_label};
use crate::game::AnyRules;
use crate::lobby::{Lineup, level_name};
use crate::preferences::{Guest, preferences};
use crate::text::t;
use crate::ui::{RadioGroup, Switch};

/// Edits `lineup` for a table with these `rules`. The form belongs on a `.paper`.
#[component]
pub fn LineupForm(rules: AnyRules, lineup: Signal<Lineup>) -> Element {
    let seated = lineup().seated_at(&rules);
    let is_bot = |seat: &Seat| seat.index() > 0 && !seated.guests.contains(seat);
    let partner = rules.partner(Seat::ALL[0]).filter(is_bot);
    let has_other_bots = rules
        .seats()
        .filter(is_bot)
        .any(|seat| Some(seat) != partner);
    let levels = rules.style().levels();
    rsx! {
        if has_other_bots {
            LevelChoice {
                label: t(if partner.is_some() { "solo-rivals" } else { "lobby-level" }),
                levels,
                level: seated.level,
                on_pick: move |level| lineup.write().level = level,
            }
        }
        if partner.is_some() {
            LevelChoice {
                label: t("solo-partner"),
                levels,
                level: seated.partner_level.unwrap_or(seated.level),
                on_pick: move |level| lineup.write().partner_level = Some(level),
            }
        }
        details { class: "rule-group", open: use_hook(|| !seated.guests.is_empty()),
            summary { {t("solo-pass-phone")} }
            p { class: "hint",
                {t("solo-pass-phone-hint")}
                if rules.line().is_some() { " " {t("solo-pass-phone-pairs")} }
            }
            OwnFields {}
            for seat in rules.seats().skip(1) {
                {seat_fields(seat, lineup)}
            }
        }
    }
}

fn seat_fields(seat: Seat, mut lineup: Signal<Lineup>) -> Element {
    let mut preferences = preferences();
    let is_guest = lineup.read().guests.contains(&seat);
    rsx! {
        Switch {
            label: seat_label("solo-is-person", seat),
            on: is_guest,
            on_change: move |on: bool| {
                let guests = &mut lineup.write().guests;
                guests.retain(|&other| other != seat);
                guests.extend(on.then_some(seat));
            },
        }
        if is_guest {
            GuestFields {
                guest: preferences.read().guest_among(&preferences.read().guests, seat),
                on_change: move |guest: Guest| guest.put_in(&mut preferences.write().guests),
            }
        }
    }
}

#[component]
fn LevelChoice(
    label: String,
    levels: &'static [Level],
    level: Level,
    on_pick: EventHandler<Level>,
) -> Element {
    rsx! {
        RadioGroup {
            label,
            options: levels.iter().copied().map(level_name).collect::<Vec<_>>(),
            picked: levels.iter().position(|&offered| offered == level),
            on_pick: move |index: usize| on_pick(levels[index]),
        }
    }
}
