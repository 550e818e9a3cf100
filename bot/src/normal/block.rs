//! Guessing who would win if a play blocked the hand.

use dominoes_engine::{BlockRule, Seat, Stock, Tile, TileSet};

use crate::clues::Clues;

/// The margins in pips that part the columns of the `BLOCK` term.
const MARGINS: [f32; 7] = [-12.0, -6.0, -2.0, 0.0, 2.0, 6.0, 12.0];

/// How good a block looks if the unseen tiles lie evenly: from 0, much heavier, to 7.
#[cold]
pub(super) fn outlook(clues: &Clues, blocker: Seat, laid: Tile, kept: TileSet) -> usize {
    let unseen = clues.public.unplayed() - kept - laid.into();
    let mean = unseen.pips() as f32 / unseen.len().max(1) as f32;
    let margin = margin(clues, blocker, kept, |_, size| mean * size as f32);
    MARGINS.partition_point(|&step| step < margin)
}

/// Whether the blocker's side is lightest however the unseen tiles lie.
#[cold]
pub(super) fn is_sure(clues: &Clues, blocker: Seat, laid: Tile, kept: TileSet) -> bool {
    let unseen = clues.public.unplayed() - kept - laid.into();
    let mut tiles_by_pips = [0; 19];
    for tile in unseen {
        tiles_by_pips[tile.pips() as usize] += 1;
    }
    let ascending =
        (0u32..19).flat_map(|pips| std::iter::repeat_n(pips, tiles_by_pips[pips as usize]));
    let worst = |is_partner, size| {
        let pips: u32 = if is_partner {
            ascending.clone().rev().take(size).sum()
        } else {
            ascending.clone().take(size).sum()
        };
        pips as f32
    };
    margin(clues, blocker, kept, worst) > 0.0
}

/// How much lighter the blocker's side is. `guess` weighs a hidden hand, given whether it is the
/// partner's and how many tiles it has.
fn margin(clues: &Clues, blocker: Seat, kept: TileSet, guess: impl Fn(bool, usize) -> f32) -> f32 {
    let rules = clues.public.rules();
    let next = rules.next_seat(blocker);
    let weigh = |seat: Seat| {
        if seat == blocker {
            return kept.pips() as f32;
        }
        let draws_it_all = seat == next && rules.stock() == Stock::Draw;
        let drawn = if draws_it_all {
            clues.public.drawable()
        } else {
            0
        };
        let is_partner = rules.side_of(seat) == rules.side_of(blocker);
        guess(is_partner, clues.public.hand_count(seat) + drawn)
    };
    let hands = |ours: bool| {
        let on_that_side =
            move |seat: &Seat| (rules.side_of(*seat) == rules.side_of(blocker)) == ours;
        rules.seats().filter(on_that_side).map(weigh)
    };
    match rules.block() {
        BlockRule::BlockerVNext => weigh(next) - weigh(blocker),
        BlockRule::LighterSide if rules.side_count() == 2 => {
            hands(false).sum::<f32>() - hands(true).sum::<f32>()
        }
        BlockRule::LighterSide | BlockRule::LightestHand => {
            hands(false).fold(f32::MAX, f32::min) - hands(true).fold(f32::MAX, f32::min)
        }
    }
}
