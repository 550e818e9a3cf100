//! The page outside a browser, where nothing has the focus or is dragged, and no time passes.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::measures::Measures;

#[derive(Clone, Default)]
pub struct Page {}

impl Page {
    pub fn attach(&mut self, _event: &Event<ResizeData>) {}

    pub fn focus(&self, _selectors: &[&str]) {}

    pub fn focus_is_on(&self, _selector: &str) -> bool {
        false
    }

    pub fn move_focus(&self, _step: i32) {}

    pub fn capture(&self, _event: &Event<PointerData>) {}

    pub fn offset_captured(&self, _by: Option<(f64, f64)>) {}

    pub fn raise(&self, _raised: bool) {}

    pub fn slide_tile_to(&mut self, _tile: Tile, _target: &str) {}

    pub fn is_on_felt(&self, _point: (f64, f64)) -> bool {
        false
    }

    pub fn rack_tile_at(&self, _point: (f64, f64)) -> Option<Tile> {
        None
    }

    pub fn point_in_view(&self, _point: (f64, f64)) -> Option<(f32, f32)> {
        None
    }

    pub fn point_in(&self, _selector: &str, _point: (f64, f64)) -> Option<(f32, f32)> {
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
