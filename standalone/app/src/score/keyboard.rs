//! Writing an entry from a keyboard.

use dioxus::prelude::*;

use super::pips::Press;

/// Returns a form's key and pointer handlers. Digits, `-` and Backspace go to `on_press`. Enter goes
/// to the next number, or saves if `select_next` finds none. After Tab, Enter is left to the control
/// that has the focus.
pub fn use_keyboard(
    on_press: Callback<Press>,
    select_next: Callback<(), bool>,
    save: Callback,
) -> (Callback<KeyboardEvent>, Callback<PointerEvent>) {
    let mut has_tabbed = use_hook(|| CopyValue::new(false));
    let on_key = use_callback(move |event: KeyboardEvent| {
        let shortcuts = Modifiers::CONTROL | Modifiers::META | Modifiers::ALT;
        let key = event.key();
        let text = key.to_string();
        if event.modifiers().intersects(shortcuts) {
            return;
        } else if let Ok(digit) = text.parse() {
            on_press(Press::Digit(digit));
        } else if text == "-" {
            on_press(Press::Minus);
        } else if key == Key::Backspace {
            on_press(Press::Backspace);
        } else if key == Key::Enter && !has_tabbed() {
            if !select_next(()) && !event.is_auto_repeating() {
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
