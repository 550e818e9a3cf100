//! Writing an entry from a keyboard.

use dioxus::prelude::*;
use dominoes_engine::Scorekeeper;

use super::draft::EntryDraft;

/// Returns the form's key and pointer handlers. Digits and Backspace edit the number that the form
/// asks for, and Enter goes to the next number or saves. After Tab, Enter is left to the control
/// that has the focus.
pub fn use_keyboard(
    mut draft: Signal<EntryDraft>,
    keeper: Memo<Scorekeeper>,
    save: Callback,
) -> (Callback<KeyboardEvent>, Callback<PointerEvent>) {
    let mut has_tabbed = use_hook(|| CopyValue::new(false));
    let on_key = use_callback(move |event: KeyboardEvent| {
        let shortcuts = Modifiers::CONTROL | Modifiers::META | Modifiers::ALT;
        let key = event.key();
        let keeper = keeper();
        let piles = draft.peek().piles(&keeper);
        let is_count = draft.peek().entry.end.is_none() && keeper.rules().scores_ends();
        let digit = key.to_string().parse::<u32>().ok();
        if event.modifiers().intersects(shortcuts) {
            return;
        } else if let (Some(digit), true) = (digit, is_count) {
            // No ends add up to a hundred, so a third digit begins again.
            let count = &mut draft.write().entry.count;
            let tens = if *count > 9 { 0 } else { *count };
            *count = 10 * tens + digit;
        } else if let Some(digit) = digit {
            draft.write().pips.type_digit(&piles, digit);
        } else if key == Key::Backspace && is_count {
            draft.write().entry.count /= 10;
        } else if key == Key::Backspace {
            draft.write().pips.erase_digit(&piles);
        } else if key == Key::Enter && !has_tabbed() {
            let goes_on = draft.write().pips.select_uncounted(&piles);
            if !goes_on && !event.is_auto_repeating() {
                save(());
            }
        } else {
            has_tabbed.set(has_tabbed() || key == Key::Tab);
            return;
        }
        event.prevent_default();
        has_tabbed.set(false);
    });
    (on_key, use_callback(move |_| has_tabbed.set(false)))
}
