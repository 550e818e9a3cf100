use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::{TileFace, pip_places};
use crate::base::STYLESHEET;
use crate::base::art::{TileLook, use_tile_look};

#[test]
fn each_number_has_that_many_pips_apart_and_the_same_either_way_up() {
    for number in Tile::NUMBERS {
        let places = pip_places(number);
        assert_eq!(places.len(), usize::from(number));
        for (index, &(x, y)) in places.iter().enumerate() {
            assert!(places.contains(&(-x, -y)), "{number}");
            let is_apart = |&(a, b): &(i32, i32)| (a - x).abs().max((b - y).abs()) >= 10;
            assert!(places[..index].iter().all(is_apart), "{number}");
        }
    }
}

/// The linear red, green and blue of the colour that follows `before` in the stylesheet.
fn colour_after(before: &str) -> [f64; 3] {
    let (_, rest) = STYLESHEET.split_once(before).expect(before);
    let (_, digits) = rest.split_once('#').unwrap();
    let bytes: [u8; 3] = hex::decode(&digits[..6]).unwrap().try_into().unwrap();
    bytes.map(|byte| ((f64::from(byte) / 255.0 + 0.055) / 1.055).powf(2.4))
}

fn mix(weights: [f64; 3], parts: [f64; 3]) -> f64 {
    (0..3).map(|index| weights[index] * parts[index]).sum()
}

/// A colour in the Oklab space, where 0.02 is about the least difference that can be seen.
fn oklab(colour: [f64; 3]) -> [f64; 3] {
    let to_cones = [
        [0.4122, 0.5363, 0.0514],
        [0.2119, 0.6807, 0.1074],
        [0.0883, 0.2817, 0.63],
    ];
    let to_lab = [
        [0.2105, 0.7936, -0.0041],
        [1.978, -2.4286, 0.4506],
        [0.0259, 0.7828, -0.8087],
    ];
    let cones = to_cones.map(|row| mix(row, colour).cbrt());
    to_lab.map(|row| mix(row, cones))
}

#[test]
fn each_number_has_a_colour_that_stands_out_from_the_tile_and_from_the_others() {
    let colour = |number| colour_after(&format!("[data-number=\"{number}\"]) {{ --dm-number"));
    let brightness = |colour| mix([0.2126, 0.7152, 0.0722], colour) + 0.05;
    let tile = brightness(colour_after(".dm-bone {"));
    for number in Tile::NUMBERS {
        assert!(tile / brightness(colour(number)) > 4.3, "{number}");
        for other in 0..number {
            let [one, two] = [number, other].map(colour).map(oklab);
            let apart = [0, 1, 2].map(|axis| one[axis] - two[axis]);
            assert!(mix(apart, apart).sqrt() > 0.08, "{number} and {other}");
        }
    }
}

fn drawn(colour_coded: bool, numerals: bool, flipped: bool) -> String {
    let table = |(look, flipped)| {
        use_tile_look(look);
        rsx! { TileFace { tile: "12-5".parse().unwrap(), flipped } }
    };
    let look = TileLook {
        colour_coded,
        numerals,
    };
    let mut dom = VirtualDom::new_with_props(table, (look, flipped));
    dom.rebuild_in_place();
    dioxus_ssr::render(&dom)
}

#[test]
fn numerals_are_drawn_by_preference_or_kept_ready_in_a_colour_coded_set() {
    assert!(!drawn(false, false, false).contains("numeral"));
    assert!(drawn(true, false, false).contains(r#"data-numerals="small""#));
    for colour_coded in [false, true] {
        let html = drawn(colour_coded, true, false);
        assert!(html.contains(r#"data-numerals="always""#));
        assert_eq!(html.contains("data-coded"), colour_coded);
    }
}

#[test]
fn a_flipped_tile_has_its_low_half_first() {
    for flipped in [false, true] {
        let html = drawn(true, false, flipped);
        let at = |text| html.find(text).unwrap();
        assert_eq!(at(r#"pips="5""#) < at(r#"pips="12""#), flipped);
        assert_eq!(at(">5<") < at(">12<"), flipped);
    }
}
