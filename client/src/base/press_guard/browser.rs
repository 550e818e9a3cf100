//! Watches a page's presses and its sheets, and ignores a press that meets a shield.

use std::rc::Rc;

use dioxus::prelude::{Callback, CopyValue, WritableExt, use_callback, use_hook};
use web_sys::js_sys::Array;
use web_sys::wasm_bindgen::closure::Closure;
use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Document, Element, Event, KeyboardEvent, MouseEvent, MutationObserver, MutationObserverInit,
};

use super::shield::{self, Cooldown, ScreenRect, Shield};
use crate::base::page::distance;

const EVENTS: [&str; 5] = ["pointerdown", "mousedown", "click", "keydown", "input"];
const BUTTONS: &str = "button, a[href], summary, [role=button]";
const FIELDS: &str = "label, input, select, textarea";
/// The buttons that are meant to be pressed again at once, on any page.
const REPEATING: &str = "[aria-pressed], .dm-boneyard";
const SHEETS: &str = "dialog[open], .dm-sheet, .dm-cover";
const LAYERS: &str = "body, dialog[open]";
/// Pixels by which a control may be off a finger and still be under it.
const SLOP: f64 = 12.0;

struct Press {
    control: Element,
    at: (f64, f64),
    by_key: bool,
    /// A control that repeats has no shield, for as long as it stays where it was.
    shield: Option<Shield>,
    /// Until this cooldown is over or the control has moved, a change to the page is put down to
    /// the press.
    cooldown: Option<Cooldown>,
}

struct Guard {
    document: Document,
    /// The selector of the part of the page that is guarded.
    area: &'static str,
    repeating: &'static str,
    last: Option<Press>,
    /// The sheets that are open, each with the shield that it got as it opened.
    sheets: Vec<(Element, Option<Shield>)>,
    /// The pointer came down on a shield, which may be gone by the time that it is lifted.
    pressed_shield: bool,
}

impl Guard {
    fn on_event(&mut self, event: &Event) {
        let Some(Ok(target)) = event.target().map(JsCast::dyn_into::<Element>) else {
            return;
        };
        let mut is_ignored = false;
        match event.type_().as_str() {
            _ if !event.is_trusted() => {}
            "pointerdown" => {
                self.pressed_shield = matches(&target, shield::SELECTOR);
                // A press anywhere else is a deliberate one.
                self.last.take_if(|_| !self.pressed_shield);
            }
            // A mouse press on a shield would take the focus away, and select text.
            "mousedown" => is_ignored = self.pressed_shield,
            "click" => is_ignored = self.on_click(&target, event.unchecked_ref()),
            "keydown" => is_ignored = event.dyn_ref().is_some_and(|key| self.on_key(&target, key)),
            _ if matches(&target, "[type=radio], [type=checkbox]") => {}
            _ => self.remove_shields(),
        }
        if is_ignored {
            event.prevent_default();
            event.stop_propagation();
        }
    }

    /// Whether to ignore the click. Enter, Space and screen readers click too, with no `detail`.
    fn on_click(&mut self, target: &Element, click: &MouseEvent) -> bool {
        let by_key = click.detail() == 0;
        if !by_key && std::mem::take(&mut self.pressed_shield) {
            return true;
        }
        let field = || closest(target, FIELDS).filter(|_| !by_key);
        let control = closest(target, BUTTONS).or_else(field);
        let Some(control) = control.filter(|control| closest(control, self.area).is_some()) else {
            return false;
        };
        if by_key && self.is_too_soon_for_a_key(&control) {
            return true;
        }
        let rect = ScreenRect::of(&control);
        let at = match by_key {
            true => rect.centre(),
            false => (click.client_x().into(), click.client_y().into()),
        };
        // A drag ends with a click on the control that it began on, wherever the finger is.
        if distance(&control, at) <= SLOP {
            self.last = Some(Press {
                shield: (!self.repeats(&control)).then(|| self.shield_on(rect)),
                control,
                at,
                by_key,
                cooldown: Some(Cooldown::begin()),
            });
        }
        false
    }

    /// A key goes to wherever the focus has been taken, so its shield counts everywhere.
    fn is_too_soon_for_a_key(&self, control: &Element) -> bool {
        let is_active = |shield: &Option<Shield>| shield.as_ref().is_some_and(Shield::is_active);
        let follows_a_key = |last: &Press| last.by_key && is_active(&last.shield);
        let mut sheets = self.sheets.iter();
        self.last.as_ref().is_some_and(follows_a_key)
            || sheets.any(|(sheet, shield)| is_active(shield) && sheet.contains(Some(control)))
    }

    /// Whether to ignore the key. One that is held down presses only a button that repeats.
    fn on_key(&mut self, target: &Element, key: &KeyboardEvent) -> bool {
        if !matches!(key.key().as_str(), "Enter" | " ") {
            self.remove_shields();
            return false;
        }
        let is_same = self
            .last
            .as_ref()
            .is_some_and(|last| last.control == *target);
        key.repeat() && matches(target, BUTTONS) && !(is_same && self.repeats(target))
    }

    /// Whoever types, or moves the focus, has seen what is there.
    fn remove_shields(&mut self) {
        self.last = None;
        for (_, shield) in &mut self.sheets {
            *shield = None;
        }
    }

    fn on_change(&mut self) {
        let open: Vec<Element> = self.all(SHEETS).collect();
        self.sheets.retain(|(sheet, _)| open.contains(sheet));
        for sheet in open {
            let is_new = self.sheets.iter().all(|(known, _)| *known != sheet);
            if is_new && closest(&sheet, self.area).is_some() {
                let shield = Shield::over(&sheet);
                self.sheets.push((sheet, Some(shield)));
            }
        }
        // Something else has come under the finger.
        let has_left = |press: &mut Press| {
            let is_watched = press
                .cooldown
                .as_ref()
                .is_some_and(|cooldown| !cooldown.is_over());
            is_watched && distance(&press.control, press.at) > SLOP
        };
        if let Some(last) = self.last.take_if(has_left) {
            let shield = Some(self.shield_on(ScreenRect::around(last.at)));
            self.last = Some(Press {
                shield,
                cooldown: None,
                ..last
            });
        }
    }

    fn repeats(&self, control: &Element) -> bool {
        let selectors = [FIELDS, REPEATING, self.repeating];
        selectors.iter().any(|selector| matches(control, selector))
    }

    fn shield_on(&self, rect: ScreenRect) -> Shield {
        Shield::over_rect(rect, self.all(LAYERS))
    }

    fn all(&self, selector: &str) -> impl Iterator<Item = Element> {
        let found = self.document.query_selector_all(selector).ok();
        (0..).map_while(move |index| Some(found.as_ref()?.get(index)?.unchecked_into()))
    }
}

/// Listens ahead of every handler in the page, for as long as the component lives.
pub fn use_listeners(is_needed: bool, area: &'static str, repeating: &'static str) {
    let document = web_sys::window().and_then(|window| window.document());
    let document = document.filter(|_| is_needed);
    let mut guard = use_hook(|| {
        CopyValue::new(document.clone().map(|document| Guard {
            document,
            area,
            repeating,
            last: None,
            sheets: Vec::new(),
            pressed_shield: false,
        }))
    });
    let notify = use_callback(move |event_or_changes: JsValue| {
        if let Some(guard) = &mut *guard.write() {
            match event_or_changes.dyn_ref() {
                Some(event) => guard.on_event(event),
                None => guard.on_change(),
            }
        }
    });
    use_hook(|| Rc::new(document.and_then(|document| Listeners::add(document, notify))));
}

struct Listeners {
    document: Document,
    observer: MutationObserver,
    callback: Closure<dyn Fn(JsValue)>,
}

impl Listeners {
    /// `notify` gets each event, and each list of changes to the page.
    fn add(document: Document, notify: Callback<JsValue>) -> Option<Self> {
        let callback =
            Closure::<dyn Fn(JsValue)>::new(move |event_or_changes| notify.call(event_or_changes));
        let function = callback.as_ref().unchecked_ref();
        let observer = MutationObserver::new(function).ok()?;
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_attribute_filter(&Array::of1(&"open".into()));
        observer.observe_with_options(&document, &changes).ok()?;
        for name in EVENTS {
            _ = document.add_event_listener_with_callback_and_bool(name, function, true);
        }
        Some(Self {
            document,
            observer,
            callback,
        })
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        self.observer.disconnect();
        let function = self.callback.as_ref().unchecked_ref();
        for name in EVENTS {
            _ = self
                .document
                .remove_event_listener_with_callback_and_bool(name, function, true);
        }
    }
}

fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}
