//! Line icons, drawn on a 24-unit square.

use dioxus::prelude::*;

/// The SVG path that an [`Icon`] shows.
#[derive(Clone, Copy, PartialEq)]
pub struct Glyph(&'static str);

impl Glyph {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const BIN: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
    pub const BULB: Self = Self("M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M8 14h2");
    pub const GLOBE: Self =
        Self("M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18");
    pub const QUESTION: Self = Self("M8 8c0-5 8-5 8 0 0 3-4 3-4 7M12 19v1");
    pub const TICK: Self = Self("M5 13l5 5L20 7");
    pub const CHAIR: Self = Self("M7 21V4h10v17M7 9h10M5 14h14");
    pub const CHART: Self = Self("M4 4v16h16M7 15l4-5 3 3 5-7");
    pub const CHAT: Self = Self("M4 5h16v11h-9l-5 4v-4H4zM8 9h8M8 12h5");
    pub const CUP: Self =
        Self("M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8");
    pub const FLAG: Self = Self("M6 21V4M6 5h12l-3 4 3 4H6");
    pub const PHONE: Self = Self("M7 3h10v18H7zM11 18h2");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const EARLIER: Self = Self("M18 6l-7 6 7 6zM7 6v12");
    pub const EYE: Self = Self("M2 12c5-8 15-8 20 0-5 8-15 8-20 0M12 9a3 3 0 100 6 3 3 0 000-6");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const FRIENDS: Self =
        Self("M9 5a3 3 0 100 6 3 3 0 000-6M3 20c0-8 12-8 12 0M16 5c3 1 3 5 0 6M18 15c2 1 3 3 3 5");
    pub const KEY: Self = Self("M7 8a4 4 0 100 8 4 4 0 000-8M11 12h10v4M17 12v3");
    pub const LATER: Self = Self("M6 6l7 6-7 6zM17 6v12");
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const ROBOT: Self = Self("M5 8h14v11H5zM12 8V4M9 12v1M15 12v1M10 16h4M2 12v3M22 12v3");
    pub const RULES: Self = Self("M6 3h9l4 4v14H6zM10 11h5M10 15h5");
    pub const SAVE: Self = Self("M12 4v11M7 11l5 5 5-5M5 20h14");
    pub const SHIELD: Self = Self("M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6zM9 12l2 2 4-4");
    pub const SLIDERS: Self = Self("M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M8 15v4");
    pub const SWAP: Self = Self("M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4");
    pub const TALLY: Self = Self("M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8");
    pub const PENCIL: Self = Self("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");
}

/// An icon that screen readers skip, because the control around it carries the name.
#[component]
pub fn Icon(glyph: Glyph) -> Element {
    rsx! {
        svg { class: "icon", view_box: "0 0 24 24", "aria-hidden": "true",
            path { d: glyph.0 }
        }
    }
}
