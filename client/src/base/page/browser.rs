//! The few things that need the real page: focus, a dragged tile and time.

use dioxus::prelude::*;
use dominoes_engine::Tile;
use web_sys::wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, PointerEvent, ResizeObserverEntry};

use super::measures::Measures;

/// Pixels above and below a rack's tiles, as in `rack.css`.
const RACK_PADDING: f32 = 8.0;

/// The Board's root element. Nothing outside it is touched.
#[derive(Clone, Default)]
pub struct Page {
    root: Option<Element>,
    /// The rack's tile that is being moved without a render.
    captured: Option<HtmlElement>,
}

impl Page {
    /// Finds the root through a resize event, which unlike `onmounted` needs no renderer feature.
    pub fn attach(&mut self, event: &Event<ResizeData>) {
        let entry = event.downcast::<ResizeObserverEntry>();
        self.root = entry.and_then(|entry| entry.target().closest(".dm").ok()?);
    }

    /// Focuses the first of `selectors` that is there.
    pub fn focus(&self, selectors: &[&str]) {
        focus(selectors.iter().find_map(|selector| self.find(selector)));
    }

    pub fn focus_is_on(&self, selector: &str) -> bool {
        self.focused()
            .is_some_and(|focused| focused.matches(selector).unwrap_or(false))
    }

    /// Moves the focus along the ends if it is on one, or else along the rack.
    pub fn move_focus(&self, step: i32) {
        let selector = match self.focus_is_on(".dm-end") {
            true => ".dm-end:enabled",
            false => ".dm-held",
        };
        let row: Vec<HtmlElement> = self.all(selector).collect();
        let focused = self.focused();
        let current = row
            .iter()
            .position(|item| Some(&**item) == focused.as_ref());
        let next = current.map_or(0, |index| {
            (index as i32 + step).rem_euclid(row.len() as i32)
        });
        focus(row.get(next as usize).cloned().map(Element::from));
    }

    /// Keeps a pointer's events on the tile that it went down on, wherever it goes.
    pub fn capture(&mut self, event: &Event<PointerData>) {
        if let Some(event) = event.downcast::<PointerEvent>()
            && let Some(target) = event.target()
            && let Ok(Some(held)) = target.unchecked_into::<Element>().closest(".dm-held")
        {
            self.offset_captured(None);
            self.captured = held.first_element_child().map(JsCast::unchecked_into);
            // This fails only for a pointer that has already been lifted.
            _ = held.set_pointer_capture(event.pointer_id());
        }
    }

    /// Moves the captured tile with the pointer, without a render; `None` lets it slide back.
    pub fn offset_captured(&self, by: Option<(f64, f64)>) {
        let offset = by.map(|(x, y)| format!("translate({}px,{}px)", x as i32, y as i32));
        if let Some(tile) = &self.captured {
            _ = tile
                .style()
                .set_property("transform", &offset.unwrap_or_default());
        }
    }

    /// Raises the captured tile, or lowers all, at once: a render takes a slow phone too long.
    pub fn raise(&self, raised: bool) {
        for lift in self.all(".dm-lift") {
            let is_raised = raised && self.captured.as_ref() == Some(&lift);
            _ = lift.toggle_attribute_with_force("data-raised", is_raised);
        }
    }

    /// Sends a tile of the rack on its way to an element, also without a render.
    pub fn slide_tile_to(&mut self, tile: Tile, target: &str) {
        if let Some(held) = self.find(&format!(".dm-held[data-tile='{tile}']"))
            && let Some(target) = self.find(target)
        {
            let [from, to] = [&held, &target].map(Element::get_bounding_client_rect);
            let across = to.left() - from.left() + (to.width() - from.width()) / 2.0;
            let down = to.top() - from.top() + (to.height() - from.height()) / 2.0;
            self.captured = held.first_element_child().map(JsCast::unchecked_into);
            self.offset_captured(Some((across, down)));
        }
    }

    pub fn is_on_felt(&self, at: (f64, f64)) -> bool {
        self.distance_to(".dm-felt", at) == Some(0.0)
    }

    /// The tile whose place in the rack is at a point.
    pub fn rack_tile_at(&self, at: (f64, f64)) -> Option<Tile> {
        let held = self
            .all(".dm-held")
            .find(|held| distance(held, at) == 0.0)?;
        held.get_attribute("data-tile")?.parse().ok()
    }

    /// The distance is in the screen's pixels, so that a tilted table needs no arithmetic.
    pub fn distance_to(&self, selector: &str, at: (f64, f64)) -> Option<f64> {
        Some(distance(&self.find(selector)?, at))
    }

    /// A point of the screen, measured from the middle of the room for the laid tiles.
    pub fn point_in_view(&self, (x, y): (f64, f64)) -> Option<(f32, f32)> {
        let view = self.find(".dm-view")?.get_bounding_client_rect();
        let (left, top) = (
            view.left() + view.width() / 2.0,
            view.top() + view.height() / 2.0,
        );
        Some(((x - left) as f32, (y - top) as f32))
    }

    /// A point of the screen, measured from an element's top left corner.
    pub fn point_in(&self, selector: &str, (x, y): (f64, f64)) -> Option<(f32, f32)> {
        let rect = self.find(selector)?.get_bounding_client_rect();
        Some(((x - rect.left()) as f32, (y - rect.top()) as f32))
    }

    /// Keeps a pointer's events on the viewport, so that a drag may leave it and ends in no tap.
    pub fn capture_for_view(&self, event: &Event<PointerData>) {
        if let Some(viewport) = self.find(".dm-viewport") {
            // This fails only for a pointer that has already been lifted.
            _ = viewport.set_pointer_capture(event.pointer_id());
        }
    }

    pub fn measure(&self) -> Option<Measures> {
        let size = |selector| {
            let element = self.all(selector).next()?;
            Some((
                element.offset_width() as f32,
                element.offset_height() as f32,
            ))
        };
        let rack = self.find(".dm-rack")?.client_height() as f32 - RACK_PADDING;
        let (width, height) = size(".dm-view-gauge")?;
        Some(Measures {
            board: size(".dm-table")?,
            view: size(".dm-view").filter(|&(width, _)| width > 0.0)?,
            usual_view: (width, height + rack - size(".dm-gauge")?.1),
        })
    }

    fn all(&self, selector: &str) -> impl Iterator<Item = HtmlElement> {
        let found = self
            .root
            .as_ref()
            .and_then(|root| root.query_selector_all(selector).ok());
        (0..).map_while(move |index| Some(found.as_ref()?.get(index)?.unchecked_into()))
    }

    fn find(&self, selector: &str) -> Option<Element> {
        self.root.as_ref()?.query_selector(selector).ok()?
    }

    fn focused(&self) -> Option<Element> {
        self.root.as_ref()?.owner_document()?.active_element()
    }
}

/// The distance from a point to the nearest part of an element, which is 0 inside it.
pub fn distance(element: &Element, (x, y): (f64, f64)) -> f64 {
    let rect = element.get_bounding_client_rect();
    let across = (rect.left() - x).max(x - rect.right()).max(0.0);
    let down = (rect.top() - y).max(y - rect.bottom()).max(0.0);
    (across * across + down * down).sqrt()
}

fn focus(element: Option<Element>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = element {
        _ = element
            .unchecked_into::<HtmlElement>()
            .focus_with_options(&options);
    }
}

pub async fn sleep(millis: u32) {
    gloo_timers::future::TimeoutFuture::new(millis).await;
}
