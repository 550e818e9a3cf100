//! An invisible element that takes the presses meant for what lies under it.

use std::cell::Cell;
use std::rc::Rc;

use dioxus::prelude::spawn;
use web_sys::wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::base::page::sleep;

pub const SELECTOR: &str = ".dm-shield";

/// A cooldown is half a second, counted in steps: while a slow phone is busy drawing, the second
/// tap waits in a queue, and so does the next step.
const STEPS: u32 = 5;
const STEP_MS: u32 = 100;
/// Pixels by which the two taps of a double tap may differ.
const REACH: f64 = 40.0;

async fn wait_for_cooldown() {
    for _ in 0..STEPS {
        sleep(STEP_MS).await;
    }
}

/// The time within which a second press belongs to the first.
pub struct Cooldown(Rc<Cell<bool>>);

impl Cooldown {
    pub fn begin() -> Self {
        let is_over = Rc::new(Cell::new(false));
        let cooldown = Self(is_over.clone());
        spawn(async move {
            wait_for_cooldown().await;
            is_over.set(true);
        });
        cooldown
    }

    pub fn is_over(&self) -> bool {
        self.0.get()
    }
}

/// A rectangle of the window: its left, top, width and height.
#[derive(Clone, Copy)]
pub struct ScreenRect([f64; 4]);

impl ScreenRect {
    pub fn of(element: &Element) -> Self {
        let rect = element.get_bounding_client_rect();
        Self([rect.left(), rect.top(), rect.width(), rect.height()])
    }

    /// The area in which the second tap of a double tap at a point may land.
    pub fn around((x, y): (f64, f64)) -> Self {
        Self([x - REACH, y - REACH, 2.0 * REACH, 2.0 * REACH])
    }

    pub fn centre(self) -> (f64, f64) {
        let [left, top, width, height] = self.0;
        (left + width / 2.0, top + height / 2.0)
    }
}

/// A shield is removed after a cooldown, or when it is dropped.
pub struct Shield(Vec<Element>);

impl Shield {
    /// Covers a whole sheet.
    pub fn over(sheet: &Element) -> Self {
        Self::expiring(Vec::from_iter(add_to(sheet)))
    }

    /// Covers a part of the window. A modal dialog lies over all else, so each of `layers` gets
    /// a piece.
    pub fn over_rect(rect: ScreenRect, layers: impl Iterator<Item = Element>) -> Self {
        let pieces: Vec<Element> = layers.filter_map(|layer| add_to(&layer)).collect();
        for piece in &pieces {
            let style = piece.unchecked_ref::<HtmlElement>().style();
            for (name, pixels) in ["left", "top", "width", "height"].into_iter().zip(rect.0) {
                _ = style.set_property(name, &format!("{}px", pixels.round() as i32));
            }
            _ = piece.set_attribute("data-spot", "");
        }
        Self::expiring(pieces)
    }

    pub fn is_active(&self) -> bool {
        self.0.iter().any(|piece| piece.is_connected())
    }

    fn expiring(pieces: Vec<Element>) -> Self {
        let expiring = Self(pieces.clone());
        spawn(async move {
            wait_for_cooldown().await;
            drop(expiring);
        });
        Self(pieces)
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        self.0.iter().for_each(Element::remove);
    }
}

fn add_to(parent: &Element) -> Option<Element> {
    let piece = parent.owner_document()?.create_element("div").ok()?;
    piece.set_class_name(&SELECTOR[1..]);
    parent.append_child(&piece).ok()?;
    Some(piece)
}
