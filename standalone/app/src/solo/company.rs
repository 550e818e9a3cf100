//! Who plays at a table on this device: the people who pass the phone, and how well the bots do.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_engine::{Rules, Seat};
use serde::{Deserialize, Serialize};

use super::people::{GuestFields, OwnFields, about_seat};
use crate::lobby::level_name;
use crate::preferences::{Guest, chosen};
use crate::text::{t, t_with};
use crate::ui::{Choice, Switch};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Company {
    pub level: Level,
    /// The level of the player's own partner, if it has been chosen apart from the rest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner_level: Option<Level>,
    /// The people other than the player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<Seat>,
}

impl Company {
    /// Only those who have a seat at this table.
    pub fn at(mut self, rules: &Rules) -> Self {
        self.guests.retain(|seat| seat.index() < rules.seat_count());
        self
    }

    /// A few words on it, such as "Hard" or "3 people".
    pub fn summary(&self) -> String {
        match self.guests.len() {
            0 => level_name(self.level),
            guests => t_with("solo-people", &[("count", (guests + 1).into())]),
        }
    }
}

#[component]
pub fn CompanyForm(rules: Rules, company: Signal<Company>) -> Element {
    let now = company().at(&rules);
    let is_bot = |seat: &Seat| seat.index() > 0 && !now.guests.contains(seat);
    let partner = rules.partner(Seat::ALL[0]).filter(is_bot);
    let has_other_bots = rules
        .seats()
        .filter(is_bot)
        .any(|seat| Some(seat) != partner);
    let label = if partner.is_some() {
        "solo-rivals"
    } else {
        "lobby-level"
    };
    let keep_partner = partner.map(|_| now.partner_level.unwrap_or(now.level));
    rsx! {
        if has_other_bots {
            LevelChoice {
                label: t(label),
                level: now.level,
                on_pick: move |level| company.write().level = level,
            }
        }
        if let Some(level) = keep_partner {
            LevelChoice {
                label: t("solo-partner"),
                level,
                on_pick: move |level| company.write().partner_level = Some(level),
            }
        }
        details { class: "rule-group", open: use_hook(|| !now.guests.is_empty()),
            summary { {t("solo-pass-phone")} }
            p { class: "hint", {t("solo-pass-phone-hint")} }
            OwnFields {}
            for seat in rules.seats().skip(1) {
                {guest(seat, company)}
            }
        }
    }
}

fn guest(seat: Seat, mut company: Signal<Company>) -> Element {
    let mut chosen = chosen();
    let is_guest = company.read().guests.contains(&seat);
    rsx! {
        Switch {
            label: about_seat("solo-is-person", seat),
            on: is_guest,
            on_change: move |on: bool| {
                let guests = &mut company.write().guests;
                guests.retain(|&other| other != seat);
                guests.extend(on.then_some(seat));
            },
        }
        if is_guest {
            GuestFields {
                guest: chosen.read().guest_among(&chosen.read().guests, seat),
                on_change: move |guest: Guest| guest.put_in(&mut chosen.write().guests),
            }
        }
    }
}

#[component]
pub fn LevelChoice(label: String, level: Level, on_pick: EventHandler<Level>) -> Element {
    rsx! {
        Choice {
            label,
            options: Level::OPPONENTS.iter().copied().map(level_name).collect::<Vec<_>>(),
            picked: Level::OPPONENTS.iter().position(|&offered| offered == level),
            on_pick: move |index: usize| on_pick(Level::OPPONENTS[index]),
        }
    }
}
