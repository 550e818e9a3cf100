//! A round's numbers while its form is open.

use dominoes_engine::trains::ImpossibleHand;

use super::edit::PadEdit;
use super::rules::pips;
use super::sheet::ScorePad;
use crate::score::pips::{Pile, PipCounts};

/// Why a round cannot be written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The player at this index has no pips yet.
    Missing(usize),
    /// Nobody has a number yet.
    Blank,
    Impossible(ImpossibleHand),
}

/// Why a hand that could happen is more likely a slip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// The player at this index has over a quarter of all the pips.
    Heavy(usize),
    SeveralOut,
}

pub fn piles(pad: &ScorePad) -> Vec<Pile> {
    (0..pad.names.len()).map(Pile::Player).collect()
}

/// The numbers that the form for `edit` opens with.
pub fn first_counts(pad: &ScorePad, edit: PadEdit) -> PipCounts {
    let scoring = pad.rules.scoring();
    let mut counts = scoring.map_or_else(PipCounts::plain, |_| PipCounts::default());
    if let PadEdit::Correct(round) = edit {
        let numbers = pad.rounds().nth(round).unwrap_or_default();
        for (player, &number) in numbers.iter().enumerate() {
            counts.set_signed(Pile::Player(player), number);
        }
    }
    counts
}

/// Each player's number for `round`. A blank is 0 on a plain pad, where often only one player
/// scores. In a hand of tiles 0 means going out, so it must be typed.
pub fn numbers(pad: &ScorePad, round: usize, counts: &PipCounts) -> Result<Vec<i32>, Fault> {
    let typed = Vec::from_iter(piles(pad).into_iter().map(|pile| counts.signed(pile)));
    let missing = typed.iter().position(Option::is_none);
    if let Some((player, _)) = missing.zip(pad.rules.scoring()) {
        return Err(Fault::Missing(player));
    }
    if typed.iter().all(Option::is_none) {
        return Err(Fault::Blank);
    }
    let numbers = Vec::from_iter(typed.into_iter().map(Option::unwrap_or_default));
    pad.rules
        .check(round, &numbers)
        .map_err(Fault::Impossible)?;
    Ok(numbers)
}

pub fn doubt(pad: &ScorePad, round: usize, numbers: &[i32]) -> Option<Doubt> {
    let scoring = pad.rules.scoring()?;
    let pips = pips(numbers);
    if scoring.has_several_out(round, &pips) {
        return Some(Doubt::SeveralOut);
    }
    let quarter = scoring.tiles(round).map(|(_, worth)| worth).sum::<u32>() / 4;
    pips.iter().position(|&own| own > quarter).map(Doubt::Heavy)
}
