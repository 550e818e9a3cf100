//! The line as the camera shows it, with its open ends. It is a component of its own so that a
//! drag or a pinch draws nothing else again.

use dioxus::prelude::*;
use dominoes_engine::Arm;

use super::controls::TAP_SLOP;
use super::line::DRAWN_TILE;
use super::page::Page;
use super::{px, translate};
use crate::line::layout::{Camera, Felt, Opening, Pin, Rect, pin_ends};

#[derive(Clone, PartialEq)]
pub(super) struct OpenEnd {
    pub opening: Opening,
    pub number: u8,
    pub shows_number: bool,
    pub state: &'static str,
    pub label: String,
    pub is_enabled: bool,
    /// A ghost takes the place of its socket.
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
    /// The point between the first two fingers, and how far apart they are.
    fn grip(&self) -> Option<((f32, f32), f32)> {
        let one = self.fingers.first()?.1;
        let other = self.fingers.get(1).map_or(one, |it| it.1);
        let middle = ((one.0 + other.0) / 2.0, (one.1 + other.1) / 2.0);
        Some((middle, distance(one, other).max(1.0)))
    }
}

/// `children` are the tiles. `on_pinch` is given the least tile that a pinch has asked for.
#[component]
pub(super) fn Viewport(
    page: CopyValue<Page>,
    felt: Felt,
    camera: Camera,
    whole: Rect,
    tile_count: usize,
    is_pannable: bool,
    label: String,
    ends: Vec<OpenEnd>,
    on_end: EventHandler<Arm>,
    on_pinch: EventHandler<f32>,
    children: Element,
) -> Element {
    // Where the player has taken the camera. That lasts until there is something else to show.
    let scene = (
        felt.width,
        felt.height,
        felt.least_tile == 0.0,
        whole,
        tile_count,
    );
    let mut moved = use_signal(|| None::<(_, Camera)>);
    let own = move || {
        moved()
            .filter(|&(of_scene, _)| of_scene == scene)
            .map(|(_, camera)| camera)
    };
    let mut gesture = use_hook(|| CopyValue::new(Gesture::default()));
    let point = move |event: &Event<PointerData>| {
        page.read().in_view(event.client_coordinates().to_tuple())
    };

    let touch = move |event: Event<PointerData>| {
        if event.is_primary() {
            gesture.set(Gesture::default());
        }
        if let Some(at) = point(&event).filter(|_| is_pannable) {
            gesture.write().fingers.push((event.pointer_id(), at));
        }
    };
    let mut slide = move |event: Event<PointerData>| {
        let mut gesture = gesture.write();
        let finger = gesture
            .fingers
            .iter()
            .position(|it| it.0 == event.pointer_id())?;
        let (at, before) = (point(&event)?, gesture.grip()?);
        if !gesture.has_moved && distance(at, gesture.fingers[finger].1) < TAP_SLOP as f32 {
            return None;
        }
        page.read().capture_for_view(&event);
        gesture.fingers[finger].1 = at;
        gesture.has_moved = true;
        gesture.has_pinched |= gesture.fingers.len() > 1;
        let after = gesture.grip()?;
        let zoom = after.1 / before.1;
        let from = own().unwrap_or(camera);
        moved.set(Some((
            scene,
            from.moved(felt, whole, (before.0, after.0), zoom),
        )));
        Some(())
    };
    let lift = move |event: Event<PointerData>| {
        let mut gesture = gesture.write();
        gesture.fingers.retain(|it| it.0 != event.pointer_id());
        let is_over = gesture.fingers.is_empty() && std::mem::take(&mut gesture.has_pinched);
        if let Some(camera) = own().filter(|_| is_over) {
            // Whoever zooms out to the whole line wants to go on seeing all of it.
            on_pinch(if camera.shows(felt, whole) {
                0.0
            } else {
                camera.tile
            });
        }
    };

    let own = own();
    let camera = own.unwrap_or(camera);
    let (x, y) = camera.pixels(Default::default());
    let permille = (camera.tile / DRAWN_TILE as f32 * 1000.0).round() as i32;
    let squares = |end: &OpenEnd| [end.opening.beyond, end.opening.tip].map(|it| camera.pixels(it));
    let pins = pin_ends(felt, &Vec::from_iter(ends.iter().map(squares)));
    rsx! {
        div {
            class: "dm-viewport",
            "data-pannable": is_pannable.then_some(true),
            "data-moved": own.is_some().then_some(true),
            onpointerdown: touch,
            onpointermove: move |event| _ = slide(event),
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
    end: &OpenEnd,
    camera: Camera,
    pinned: Option<Pin>,
    on_end: EventHandler<Arm>,
) -> Element {
    let Opening {
        arm,
        on,
        tip,
        beyond,
        ..
    } = end.opening;
    let [(x, y), tip] =
        [beyond, tip].map(|square| pinned.map_or(camera.pixels(square), |it| it.at));
    rsx! {
        button {
            key: "{arm.letter()}",
            class: "dm-end",
            r#type: "button",
            "data-arm": arm.letter(),
            "data-state": end.state,
            "data-pinned": pinned.map(|it| it.edge),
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
