//! The page, where there is no browser: nothing has focus, nothing is dragged, no time passes.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::Measures;

#[derive(Clone, Default)]
pub struct Page {}

impl Page {
    pub fn attach(&mut self, _event: &Event<ResizeData>) {}

    pub fn focus(&self, _selectors: &[&str]) {}

    pub fn focus_is_on(&self, _selector: &str) -> bool {
        false
    }

    pub fn move_focus(&self, _step: i32) -> Option<()> {
        None
    }

    pub fn capture(&self, _event: &Event<PointerData>) {}

    pub fn carry(&self, _by: Option<(f64, f64)>) {}

    pub fn raise(&self, _raised: bool) {}

    pub fn throw(&mut self, _tile: Tile, _target: &str) -> Option<()> {
        None
    }

    pub fn is_on_felt(&self, _point: (f64, f64)) -> bool {
        false
    }

    pub fn held_at(&self, _point: (f64, f64)) -> Option<Tile> {
        None
    }

    pub fn in_view(&self, _point: (f64, f64)) -> Option<(f32, f32)> {
        None
    }

    pub fn capture_for_view(&self, _event: &Event<PointerData>) {}

    pub fn measure(&self) -> Option<Measures> {
        None
    }

    pub fn distance_to(&self, _selector: &str, _point: (f64, f64)) -> Option<f64> {
        None
    }
}

pub async fn sleep(_millis: u32) {}
