//! Estimates of who would win if a play blocked the hand.

use dominoes_engine::{Seat, Tile, TileSet};

use crate::line::observations::Observations;

/// The margins in pips that separate the columns of the `BLOCK` term.
const MARGINS: [f32; 7] = [-12.0, -6.0, -2.0, 0.0, 2.0, 6.0, 12.0];

/// The column of the `BLOCK` term, supposing that every unseen tile has the mean number of pips. It runs
/// from 0, where the blocker's side is much heavier, to 7, where it is much lighter.
#[cold]
pub(super) fn column(observed: &Observations, blocker: Seat, laid: Tile, kept: TileSet) -> usize {
    let unseen = observed.public.unplayed() - kept - laid.into();
    let mean = unseen.pips() as f32 / unseen.len().max(1) as f32;
    let margin = margin(observed, blocker, kept, |_, size| mean * size as f32);
    MARGINS.partition_point(|&step| step < margin)
}

/// Whether the blocker's side wins however the unseen tiles lie.
#[cold]
pub(super) fn is_sure_win(
    observed: &Observations,
    blocker: Seat,
    laid: Tile,
    kept: TileSet,
) -> bool {
    let unseen = observed.public.unplayed() - kept - laid.into();
    let mut pips = Vec::from_iter(unseen.iter().map(Tile::pips));
    pips.sort_unstable();
    let worst_case = |is_partner, size| {
        let pips: u32 = if is_partner {
            pips.iter().rev().take(size).sum()
        } else {
            pips.iter().take(size).sum()
        };
        pips as f32
    };
    margin(observed, blocker, kept, worst_case) > 0.0
}

/// How many pips lighter the blocker's side is than its lightest rival. `guess` gives the pips of a
/// hidden hand, from whether it is the partner's and how many tiles it has.
fn margin(
    observed: &Observations,
    blocker: Seat,
    kept: TileSet,
    guess: impl Fn(bool, usize) -> f32,
) -> f32 {
    let public = &observed.public;
    let rules = public.rules();
    let is_ours = |seat: Seat| rules.side_of(seat) == rules.side_of(blocker);
    let pips = |seat: Seat| {
        if seat == blocker {
            return kept.pips() as f32;
        }
        let must_draw = seat == rules.next_seat(blocker) && rules.draws_out_before_block();
        let drawn = if must_draw { public.drawable() } else { 0 };
        guess(is_ours(seat), public.hand_count(seat) + drawn)
    };
    let lightest = |ours: bool| {
        let seats = rules.seats().filter(|&seat| is_ours(seat) == ours);
        let weighed = seats.filter_map(|seat| rules.weighed_in_block(blocker, seat));
        let weights = weighed.map(|hands| hands.iter().map(pips).sum());
        weights.fold(f32::MAX, f32::min)
    };
    lightest(false) - lightest(true)
}
