//! Keeps each open end within reach when the camera cannot show them all.

use super::camera::Felt;
use crate::base::table::rack_grid::TOUCH_TARGET;

/// How far inside the felt an end must be to stay where it is: just under half of the smallest
/// tile.
const INSIDE: f32 = 9.5;

/// An end that is out of view, as it stands at the edge of the felt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pin {
    pub at: (f32, f32),
    /// `left`, `right`, `top` or `bottom`.
    pub edge: &'static str,
}

/// An end is its empty square and its open tile's, in pixels from the middle of the felt. If either
/// is out of view, it is pinned at the nearest place where it is a whole touch target, clear of the
/// others.
pub(crate) fn pin_ends(felt: Felt, ends: &[[(f32, f32); 2]]) -> Vec<Option<Pin>> {
    let (right, bottom) = (felt.width / 2.0, felt.height / 2.0);
    let is_hidden = |&(x, y): &(f32, f32)| x.abs() > right - INSIDE || y.abs() > bottom - INSIDE;
    let hidden = |end: &[(f32, f32); 2]| end.iter().copied().find(is_hidden);
    let in_view = ends.iter().filter(|end| hidden(end).is_none());
    let mut taken: Vec<(f32, f32)> = in_view.map(|end| end[0]).collect();
    let within = |at: f32, edge: f32| {
        let limit = (edge - TOUCH_TARGET / 2.0).max(0.0);
        at.clamp(-limit, limit)
    };
    let mut pin = |(x, y): (f32, f32)| {
        let is_beside = x.abs() - right > y.abs() - bottom;
        let edge = match is_beside {
            true if x < 0.0 => "left",
            true => "right",
            false if y < 0.0 => "top",
            false => "bottom",
        };
        let (x, y) = (within(x, right), within(y, bottom));
        // Along the edge, a quarter of a target at a time, to each side in turn.
        let steps =
            (0..32).flat_map(|step| [step, -step].map(|step| step as f32 * TOUCH_TARGET / 4.0));
        let mut places = steps.map(|by| match is_beside {
            true => (x, within(y + by, bottom)),
            false => (within(x + by, right), y),
        });
        let is_clear = |&(x, y): &(f32, f32)| {
            taken
                .iter()
                .all(|other| (other.0 - x).abs().max((other.1 - y).abs()) >= TOUCH_TARGET)
        };
        let at = places.find(is_clear).unwrap_or((x, y));
        taken.push(at);
        Pin { at, edge }
    };
    ends.iter().map(|end| hidden(end).map(&mut pin)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ends_that_are_out_of_view_at_one_corner_are_whole_targets_apart_from_each_other() {
        let felt = Felt::new((440.0, 180.0), false);
        let ends = [
            (500.0, 200.0),
            (400.0, 150.0),
            (190.0, 60.0),
            (300.0, 400.0),
        ];
        let pins = pin_ends(felt, &ends.map(|end| [end, end]));
        let edges = Vec::from_iter(pins.iter().map(|pin| pin.map(|pin| pin.edge)));
        assert_eq!(edges, [Some("right"), Some("right"), None, Some("bottom")]);
        let places = Vec::from_iter(
            pins.iter()
                .zip(ends)
                .map(|(pin, end)| pin.map_or(end, |pin| pin.at)),
        );
        for (index, (x, y)) in places.iter().enumerate() {
            assert!(x.abs() <= 198.0 && y.abs() <= 68.0, "{places:?}");
            let is_apart =
                |other: &(f32, f32)| (other.0 - x).abs().max((other.1 - y).abs()) >= 44.0;
            assert!(places[..index].iter().all(is_apart), "{places:?}");
        }
    }

    #[test]
    fn an_end_is_pinned_if_its_tile_cannot_be_seen() {
        let pins = pin_ends(
            Felt::new((440.0, 180.0), false),
            &[[(0.0, -70.0), (0.0, -92.0)]],
        );
        assert_eq!(
            pins,
            [Some(Pin {
                at: (0.0, -68.0),
                edge: "top"
            })]
        );
    }
}
