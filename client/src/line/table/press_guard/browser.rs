//! Watches a page's presses and its sheets, and ignores a press that meets a shield.

use std::rc::Rc;

use dioxus::prelude::{Callback, CopyValue, WritableExt, use_callback, use_hook};
use web_sys::js_sys::Array;
use web_sys::wasm_bindgen::closure::Closure;
use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Document, Element, Event, KeyboardEvent, MouseEvent, MutationObserver, MutationObserverInit,
};

use super::shield::{self, Moment, Shield, Spot};
use crate::line::table::page::distance;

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
    /// None for a control that repeats, for as long as it stays where it was.
    shield: Option<Shield>,
    /// Until it is over, or the control has left, changes to the page count as the press's doing.
    watch: Option<Moment>,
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
    met_shield: bool,
}

impl Guard {
    fn on_event(&mut self, event: &Event) -> Option<()> {
        let target: Element = event.target()?.dyn_into().ok()?;
        let mut is_ignored = false;
        match event.type_().as_str() {
            _ if !event.is_trusted() => {}
            "pointerdown" => {
                self.met_shield = matches(&target, shield::SELECTOR);
                // A press anywhere else is a deliberate one.
                self.last.take_if(|_| !self.met_shield);
            }
            // It would take the focus away, and select text.
            "mousedown" => is_ignored = self.met_shield,
            "click" => is_ignored = self.on_click(&target, event.unchecked_ref()),
            "keydown" => is_ignored = self.on_key(&target, event.dyn_ref()?),
            _ if matches(&target, "[type=radio], [type=checkbox]") => {}
            _ => self.lower_shields(),
        }
        if is_ignored {
            event.prevent_default();
            event.stop_propagation();
        }
        Some(())
    }

    /// Whether to ignore it. Enter, Space and screen readers click too, with no `detail`.
    fn on_click(&mut self, target: &Element, click: &MouseEvent) -> bool {
        let by_key = click.detail() == 0;
        if !by_key && std::mem::take(&mut self.met_shield) {
            return true;
        }
        let field = || closest(target, FIELDS).filter(|_| !by_key);
        let control = closest(target, BUTTONS).or_else(field);
        let Some(control) = control.filter(|it| closest(it, self.area).is_some()) else {
            return false;
        };
        if by_key && self.is_too_soon_for_a_key(&control) {
            return true;
        }
        let spot = Spot::of(&control);
        let at = match by_key {
            true => spot.centre(),
            false => (click.client_x().into(), click.client_y().into()),
        };
        // A drag ends with a click on the control that it began on, wherever the finger is.
        if distance(&control, at) <= SLOP {
            self.last = Some(Press {
                shield: (!self.repeats(&control)).then(|| self.shield_on(spot)),
                control,
                at,
                by_key,
                watch: Some(Moment::begin()),
            });
        }
        false
    }

    /// A key goes to wherever the focus has been taken, so its shield counts everywhere.
    fn is_too_soon_for_a_key(&self, control: &Element) -> bool {
        let is_up = |shield: &Option<Shield>| shield.as_ref().is_some_and(Shield::is_up);
        let follows_a_key = |last: &Press| last.by_key && is_up(&last.shield);
        let mut sheets = self.sheets.iter();
        self.last.as_ref().is_some_and(follows_a_key)
            || sheets.any(|(sheet, shield)| is_up(shield) && sheet.contains(Some(control)))
    }

    /// Whether to ignore it. A key that is held down presses only a button that repeats.
    fn on_key(&mut self, target: &Element, key: &KeyboardEvent) -> bool {
        if !matches!(key.key().as_str(), "Enter" | " ") {
            self.lower_shields();
            return false;
        }
        let is_same = self.last.as_ref().is_some_and(|it| it.control == *target);
        key.repeat() && matches(target, BUTTONS) && !(is_same && self.repeats(target))
    }

    /// Whoever types, or moves the focus, has seen what is there.
    fn lower_shields(&mut self) {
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
        let has_left = |it: &mut Press| {
            let is_watched = it.watch.as_ref().is_some_and(|moment| !moment.is_over());
            is_watched && distance(&it.control, it.at) > SLOP
        };
        if let Some(last) = self.last.take_if(has_left) {
            let shield = Some(self.shield_on(Spot::around(last.at)));
            self.last = Some(Press {
                shield,
                watch: None,
                ..last
            });
        }
    }

    fn repeats(&self, control: &Element) -> bool {
        let selectors = [FIELDS, REPEATING, self.repeating];
        selectors.iter().any(|selector| matches(control, selector))
    }

    fn shield_on(&self, spot: Spot) -> Shield {
        Shield::on_spot(spot, self.all(LAYERS))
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
            met_shield: false,
        }))
    });
    let notify = use_callback(move |news: JsValue| {
        if let Some(guard) = &mut *guard.write() {
            match news.dyn_ref() {
                Some(event) => _ = guard.on_event(event),
                None => guard.on_change(),
            }
        }
    });
    use_hook(|| Rc::new(document.and_then(|it| Listeners::add(it, notify))));
}

struct Listeners {
    document: Document,
    observer: MutationObserver,
    callback: Closure<dyn Fn(JsValue)>,
}

impl Listeners {
    /// `notify` gets each event, and each list of changes to the page.
    fn add(document: Document, notify: Callback<JsValue>) -> Option<Self> {
        let callback = Closure::<dyn Fn(JsValue)>::new(move |news| notify.call(news));
        let function = callback.as_ref().unchecked_ref();
        let (observer, changes) = (
            MutationObserver::new(function).ok()?,
            MutationObserverInit::new(),
        );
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
        let (document, function) = (&self.document, self.callback.as_ref().unchecked_ref());
        for name in EVENTS {
            _ = document.remove_event_listener_with_callback_and_bool(name, function, true);
        }
    }
}

fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}
