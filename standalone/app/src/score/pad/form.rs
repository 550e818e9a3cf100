//! The form for one round, which takes a number for each player.

use dioxus::prelude::*;
use dominoes_client::TileFace;

use super::draft::{Fault, doubt, first_counts, numbers, piles};
use super::edit::PadEdit;
use super::ledger::contents;
use super::messages::{doubt_text, fault_text, form_hint, form_title, names};
use super::sheet::{PadEntry, ScorePad};
use crate::score::keyboard::use_keyboard;
use crate::score::keypad::Keypad;
use crate::score::pips::{Pile, PipCounts};
use crate::text::t;
use crate::ui::{ConfirmButton, Dialog};

#[component]
pub fn RoundForm(
    pad: ReadSignal<ScorePad>,
    edit: ReadSignal<PadEdit>,
    on_done: EventHandler<Option<PadEntry>>,
    on_edit: EventHandler<Option<PadEdit>>,
) -> Element {
    let mut counts = use_signal(|| first_counts(&pad.peek(), edit()));
    // These are the counts as they were when the form last declined to save them.
    let mut declined = use_signal(|| None::<PipCounts>);
    let was_declined = move || declined.read().as_ref() == Some(&counts.read());
    let save = use_callback(move |()| {
        let pad = pad();
        let round = edit().index(&pad);
        match numbers(&pad, round, &counts()) {
            Ok(numbers) if doubt(&pad, round, &numbers).is_none() || was_declined() => {
                return on_done(Some(PadEntry::Round(numbers)));
            }
            Err(Fault::Missing(player)) => counts.write().select(Pile::Player(player)),
            _ => {}
        }
        declined.set(Some(counts()));
    });
    let on_press = use_callback(move |press| counts.write().press(&piles(&pad.read()), press));
    // Enter only goes down the list, so that it can pass a blank on a plain pad and still save.
    let select_next = use_callback(move |()| {
        let piles = piles(&pad.read());
        let current = counts.peek().current(&piles);
        let rest = piles.into_iter().skip_while(|&pile| Some(pile) != current);
        counts.write().select_uncounted(&Vec::from_iter(rest))
    });
    let (on_key, on_pointer) = use_keyboard(on_press, select_next, save);

    let pad = pad.read();
    let round = edit().index(&pad);
    let checked = was_declined().then(|| numbers(&pad, round, &counts.read()));
    let is_doubted = matches!(checked, Some(Ok(_)));
    let notice = checked.and_then(|checked| match checked {
        Ok(numbers) => doubt(&pad, round, &numbers).map(|doubt| doubt_text(&pad, doubt, &numbers)),
        Err(fault) => Some(fault_text(&pad, fault)),
    });
    let scoring = pad.rules.scoring();
    let tiles = Vec::from_iter(scoring.iter().flat_map(|scoring| scoring.tiles(round)));
    let is_plain = scoring.is_none();
    let cell_width = contents(&pad).form_cell_width(if is_plain { 5 } else { 3 });
    rsx! {
        Dialog { title: form_title(&pad, edit()), on_close: move |()| on_edit(None),
            div {
                class: "score-form pad-form",
                style: "--cell-width: {cell_width}px",
                tabindex: "-1",
                autofocus: true,
                onkeydown: on_key,
                onpointerdown: on_pointer,
                if let Some(tile) = pad.rules.engine(round) {
                    p { class: "hint pad-hint",
                        span { class: "pad-engine", TileFace { tile, colour_coded: true } }
                        {form_hint(pad.rules, round)}
                    }
                }
                Keypad { counts: counts(), tiles, colour_coded: true, piles: piles(&pad), labels: names(&pad), on_press }
                if let Some(text) = notice {
                    p { class: "notice", role: "alert", "{text}" }
                }
                div { class: "score-write",
                    button { class: "button primary big", onclick: move |_| save(()), {t(if is_doubted { "score-write-anyway" } else { "score-write" })} }
                }
                if let PadEdit::Correct(index) = edit() {
                    div { class: "row",
                        ConfirmButton {
                            label: t("score-strike"),
                            question: t(if is_plain || index + 1 == pad.round_count() { "score-strike-question" } else { "score-strike-hand-question" }),
                            on_yes: move |()| on_done(None),
                        }
                        if pad.has_room() {
                            button { class: "button", onclick: move |_| on_edit(Some(PadEdit::Insert(index))),
                                {t(if is_plain { "score-insert-round" } else { "score-insert-hand" })}
                            }
                        }
                    }
                }
            }
        }
    }
}
