//! An invisible element that takes the presses meant for what lies under it.

use std::cell::Cell;
use std::rc::Rc;

use dioxus::prelude::spawn;
use web_sys::wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::line::table::page::sleep;

pub const SELECTOR: &str = ".dm-shield";

/// A moment is half a second, in steps. While a slow phone is busy drawing, the second tap
/// waits in a queue, and so does the next step.
const STEPS: u32 = 5;
const STEP_MS: u32 = 100;
/// Pixels by which the two taps of a double tap may differ.
const REACH: f64 = 40.0;

async fn wait_a_moment() {
    for _ in 0..STEPS {
        sleep(STEP_MS).await;
    }
}

/// The time within which a second press belongs to the first.
pub struct Moment(Rc<Cell<bool>>);

impl Moment {
    pub fn begin() -> Self {
        let is_over = Rc::new(Cell::new(false));
        let moment = Self(is_over.clone());
        spawn(async move {
            wait_a_moment().await;
            is_over.set(true);
        });
        moment
    }

    pub fn is_over(&self) -> bool {
        self.0.get()
    }
}

/// A rectangle of the window: its left, top, width and height.
#[derive(Clone, Copy)]
pub struct Spot([f64; 4]);

impl Spot {
    pub fn of(element: &Element) -> Self {
        let rect = element.get_bounding_client_rect();
        Self([rect.left(), rect.top(), rect.width(), rect.height()])
    }

    /// Wherever the second tap of a double tap at a point may land.
    pub fn around((x, y): (f64, f64)) -> Self {
        Self([x - REACH, y - REACH, 2.0 * REACH, 2.0 * REACH])
    }

    pub fn centre(self) -> (f64, f64) {
        let [left, top, width, height] = self.0;
        (left + width / 2.0, top + height / 2.0)
    }
}

/// It goes after a moment, or when it is dropped.
pub struct Shield(Vec<Element>);

impl Shield {
    /// Covers a whole sheet.
    pub fn over(sheet: &Element) -> Self {
        Self::raise(Vec::from_iter(add_to(sheet)))
    }

    /// Covers a part of the window. A modal dialog lies over all else, so each of `layers` gets
    /// a piece.
    pub fn on_spot(spot: Spot, layers: impl Iterator<Item = Element>) -> Self {
        let pieces: Vec<Element> = layers.filter_map(|layer| add_to(&layer)).collect();
        for piece in &pieces {
            let style = piece.unchecked_ref::<HtmlElement>().style();
            for (name, pixels) in ["left", "top", "width", "height"].into_iter().zip(spot.0) {
                _ = style.set_property(name, &format!("{}px", pixels.round() as i32));
            }
            _ = piece.set_attribute("data-spot", "");
        }
        Self::raise(pieces)
    }

    pub fn is_up(&self) -> bool {
        self.0.iter().any(|piece| piece.is_connected())
    }

    fn raise(pieces: Vec<Element>) -> Self {
        let expiring = Self(pieces.clone());
        spawn(async move {
            wait_a_moment().await;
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
