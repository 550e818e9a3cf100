//! The fields for the players' names, on a new score sheet and for a correction.

use dioxus::prelude::*;
use dominoes_engine::{MAX_LINE_SEATS, Rules, Seat};

use crate::players::numbered_name;
use crate::preferences::NAME_LIMIT;
use crate::text::{t, t_with};
use crate::ui::{Dialog, Glyph, Icon, TextField};

/// A field for each seat. `names` has one for every seat that a table can have.
#[component]
pub fn NameFields(rules: Rules, names: Signal<Vec<String>>) -> Element {
    let label = |seat: Seat| match rules.partner(seat).filter(|&partner| partner < seat) {
        Some(partner) => {
            let player = ("player", numbered_name(seat).into());
            let number = ("number", (partner.index() + 1).into());
            t_with("score-partner-of", &[player, number])
        }
        None => numbered_name(seat),
    };
    rsx! {
        for seat in rules.seats() {
            TextField {
                label: label(seat),
                value: names.read()[seat.index()].clone(),
                limit: NAME_LIMIT,
                on_change: move |name| names.write()[seat.index()] = name,
            }
        }
    }
}

/// Pads `names` to the length that [`NameFields`] needs.
pub fn pad_names(mut names: Vec<String>) -> Vec<String> {
    names.resize(MAX_LINE_SEATS, String::new());
    names
}

#[component]
pub fn RenameButton(
    rules: Rules,
    names: Vec<String>,
    on_save: EventHandler<Vec<String>>,
) -> Element {
    let mut is_open = use_signal(|| false);
    let mut typed = use_signal(Vec::new);
    let open = move |_| {
        typed.set(pad_names(names.clone()));
        is_open.set(true);
    };
    let submit = move |event: FormEvent| {
        event.prevent_default();
        is_open.set(false);
        on_save(typed.read()[..rules.seat_count()].to_vec());
    };
    rsx! {
        button { class: "button", onclick: open, Icon { glyph: Glyph::PENCIL } {t("score-names")} }
        if is_open() {
            Dialog { title: t("score-names"), on_close: move |()| is_open.set(false),
                form { class: "score-names", onsubmit: submit,
                    NameFields { rules, names: typed }
                    button { class: "button primary big", {t("app-save")} }
                }
            }
        }
    }
}
