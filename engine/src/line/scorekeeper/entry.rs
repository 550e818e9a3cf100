//! What a person at the table writes down.

use serde::{Deserialize, Serialize};

use crate::base::seat::Seat;
use crate::line::by_seat::BySide;
use crate::line::ending::Ending;
use crate::line::last_tile::LastTile;

/// One action that may score: a tile, or a pass that earns somebody a bonus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Entry {
    /// The seat that laid the last tile. With a `total`, any seat of the side that won.
    pub seat: Seat,
    /// What the ends add up to after that tile (R8), or 0 for a pass.
    pub count: u32,
    /// Whether it earns the bonus for a pass on the lead (R9).
    pub opening_pass: bool,
    /// Whether that lead was not a double (R33).
    pub mixed_lead: bool,
    /// Whether every other seat has now passed (R10).
    pub all_pass: bool,
    /// How the hand ended, if it did.
    pub end: Option<HandEnd>,
    /// The table's own result for that hand, in place of each seat's pips.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total: Option<HandTotal>,
}

impl Entry {
    /// An action of `seat` that scores nothing, to be filled in.
    pub const fn by(seat: Seat) -> Self {
        Self {
            seat,
            count: 0,
            opening_pass: false,
            mixed_lead: false,
            all_pass: false,
            end: None,
            total: None,
        }
    }
}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HandEnd {
    /// The tile that went out; none for a block.
    pub out: Option<LastTile>,
    /// Who led, where [`leaders`](crate::Scorekeeper::leaders) does not say.
    pub leader: Option<Seat>,
    /// The pips left with each seat. Only those of
    /// [`must_count`](crate::Scorekeeper::must_count) are read.
    pub pips: Vec<Option<u32>>,
}

/// A hand's result, as the table worked it out. The rules add the rounding, bonuses and stake.
///
/// ```
/// use dominoes_engine::{Entry, HandEnd, HandTotal, LastTile, Scorekeeper, Seat, Style};
///
/// let mut keeper = Scorekeeper::new(Style::Dominican.into());
/// let mut entry = Entry::by(Seat::ALL[1]);
/// let capicua = LastTile { capicua: true, ..LastTile::default() };
/// entry.end = Some(HandEnd { out: Some(capicua), leader: None, pips: Vec::new() });
/// entry.total = Some(HandTotal::Won(35));
/// keeper.enter(&entry)?;
/// assert_eq!(keeper.standing().scores(), [0, 60]);
/// assert!(keeper.leaders().iter().eq([Seat::ALL[1], Seat::ALL[3]]));
/// # Ok::<(), dominoes_engine::EntryError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum HandTotal {
    /// The entry's side won, and collects these pips: those of
    /// [`Rules::pips_after`](crate::Rules::pips_after), unrounded. They are not read where a hand
    /// is not worth its pips.
    Won(u32),
    /// It was blocked, and nobody won it (R13, R34).
    Unwon,
}

/// What an [`Entry`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entered {
    /// What each side gained.
    pub gains: BySide<u32>,
    /// How the hand ended, if it did.
    pub ending: Option<Ending>,
    /// Whether some score then went back to 0 (R37).
    pub reset: bool,
}
