//! The line as the camera shows it, with its open ends. It is a component of its own so that a
//! drag or a pinch draws nothing else again.

use dioxus::prelude::*;
use dominoes_engine::Arm;

use super::laid_tiles::DRAWN_TILE;
use crate::base::controls::TAP_SLOP;
use crate::base::page::Page;
use crate::base::table::markup::{px, translate};
use crate::line::layout::{Camera, Felt, Pin, PlacedEnd, Rect, pin_ends};

/// The button that lays a tile on an open end.
#[derive(Clone, PartialEq)]
pub(super) struct EndButton {
    pub placed: PlacedEnd,
    pub number: u8,
    pub shows_number: bool,
    pub state: &'static str,
    pub label: String,
    pub is_enabled: bool,
    /// Whether a ghost takes the place of the end's empty square.
    pub has_ghost: bool,
}

/// The fingers on the felt.
#[derive(Default)]
struct Gesture {
    /// Each pointer, and where it last was, in pixels from the middle of the view.
    fingers: Vec<(i32, (f32, f32))>,
    has_moved: bool,
    has_pinched: bool,
}

impl Gesture {
    /// The point between the first two fingers, and how far apart they are. One must be down.
    fn middle_and_spread(&self) -> ((f32, f32), f32) {
        let one = self.fingers[0].1;
        let other = self.fingers.get(1).map_or(one, |&(_, at)| at);
        let middle = ((one.0 + other.0) / 2.0, (one.1 + other.1) / 2.0);
        (middle, distance(one, other).max(1.0))
    }
}

/// `children` are the tiles. `on_pinch` is given the smallest size of tile that a pinch has asked
/// for.
#[component]
pub(super) fn Viewport(
    page: CopyValue<Page>,
    felt: Felt,
    camera: Camera,
    whole: Rect,
    tile_count: usize,
    is_pannable: bool,
    label: String,
    ends: Vec<EndButton>,
    on_end: EventHandler<Arm>,
    on_pinch: EventHandler<f32>,
    children: Element,
) -> Element {
    // The player's own camera lasts until any of this changes, and there is something else to show.
    let subject = (
        felt.width,
        felt.height,
        felt.min_tile == 0.0,
        whole,
        tile_count,
    );
    let mut moved = use_signal(|| None::<(_, Camera)>);
    let own_camera = move || {
        moved()
            .filter(|&(of_subject, _)| of_subject == subject)
            .map(|(_, camera)| camera)
    };
    let mut gesture = use_hook(|| CopyValue::new(Gesture::default()));
    let point = move |event: &Event<PointerData>| {
        page.read()
            .point_in_view(event.client_coordinates().to_tuple())
    };

    let touch = move |event: Event<PointerData>| {
        if event.is_primary() {
            gesture.set(Gesture::default());
        }
        if let Some(at) = point(&event).filter(|_| is_pannable) {
            gesture.write().fingers.push((event.pointer_id(), at));
        }
    };
    let slide = move |event: Event<PointerData>| {
        let mut gesture = gesture.write();
        let mut pointers = gesture.fingers.iter().map(|&(pointer, _)| pointer);
        let Some(finger) = pointers.position(|pointer| pointer == event.pointer_id()) else {
            return;
        };
        let Some(at) = point(&event) else {
            return;
        };
        if !gesture.has_moved && distance(at, gesture.fingers[finger].1) < TAP_SLOP as f32 {
            return;
        }
        page.read().capture_for_view(&event);
        let (from, spread_before) = gesture.middle_and_spread();
        gesture.fingers[finger].1 = at;
        gesture.has_moved = true;
        gesture.has_pinched |= gesture.fingers.len() > 1;
        let (to, spread) = gesture.middle_and_spread();
        let camera = own_camera().unwrap_or(camera);
        moved.set(Some((
            subject,
            camera.moved(felt, whole, (from, to), spread / spread_before),
        )));
    };
    let lift = move |event: Event<PointerData>| {
        let mut gesture = gesture.write();
        gesture
            .fingers
            .retain(|&(pointer, _)| pointer != event.pointer_id());
        let is_over = gesture.fingers.is_empty() && std::mem::take(&mut gesture.has_pinched);
        if let Some(camera) = own_camera().filter(|_| is_over) {
            // Whoever zooms out to the whole line wants to go on seeing all of it.
            on_pinch(if camera.shows(felt, whole) {
                0.0
            } else {
                camera.tile
            });
        }
    };

    let own_camera = own_camera();
    let camera = own_camera.unwrap_or(camera);
    let (x, y) = camera.pixels(Default::default());
    let permille = (camera.tile / DRAWN_TILE as f32 * 1000.0).round() as i32;
    let squares =
        |end: &EndButton| [end.placed.beyond, end.placed.tip].map(|square| camera.pixels(square));
    let pins = pin_ends(felt, &Vec::from_iter(ends.iter().map(squares)));
    rsx! {
        div {
            class: "dm-viewport",
            "data-pannable": is_pannable.then_some(true),
            "data-moved": own_camera.is_some().then_some(true),
            onpointerdown: touch,
            onpointermove: slide,
            onpointerup: lift,
            onpointercancel: lift,
            // The click that ends a drag is not a tap.
            onclick: move |event| {
                if std::mem::take(&mut gesture.write().has_moved) {
                    event.stop_propagation();
                }
            },
            div { class: "dm-clip",
                div {
                    class: "dm-line",
                    role: "img",
                    aria_label: label,
                    transform: "{translate(x, y)} scale({permille / 10}.{permille % 10}%)",
                    {children}
                }
            }
            {ends.iter().zip(pins).map(|(end, pinned)| button(end, camera, pinned, on_end))}
        }
    }
}

/// An end that is out of view is `pinned` at the edge, and says its number whatever the hints.
fn button(
    end: &EndButton,
    camera: Camera,
    pinned: Option<Pin>,
    on_end: EventHandler<Arm>,
) -> Element {
    let PlacedEnd {
        arm,
        on,
        tip,
        beyond,
        ..
    } = end.placed;
    let [(x, y), tip] =
        [beyond, tip].map(|square| pinned.map_or(camera.pixels(square), |pin| pin.at));
    rsx! {
        button {
            key: "{arm.letter()}",
            class: "dm-end",
            r#type: "button",
            "data-arm": arm.letter(),
            "data-state": end.state,
            "data-pinned": pinned.map(|pin| pin.edge),
            "data-taken": (end.has_ghost && pinned.is_none()).then_some(true),
            aria_label: "{end.label}",
            disabled: !end.is_enabled,
            font_size: px(camera.tile),
            transform: translate(x, y),
            onclick: move |event| {
                event.stop_propagation();
                on_end(arm);
            },
            span { class: "dm-socket",
                if pinned.is_some() && on.is_double() {
                    "{on}"
                } else if pinned.is_some() || end.shows_number {
                    "{end.number}"
                }
            }
            span { class: "dm-tip", transform: translate(tip.0 - x, tip.1 - y) }
        }
    }
}

fn distance(one: (f32, f32), other: (f32, f32)) -> f32 {
    let (across, down) = (one.0 - other.0, one.1 - other.1);
    (across * across + down * down).sqrt()
}
