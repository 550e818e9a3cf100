//! Why rules cannot be played, in words for programmers and for players.

use crate::base::text::{list, quoted};
use crate::line::limits::{MAX_LINE_SEATS, MIN_LINE_SEATS, SEATS_FOR_PAIRS};
use crate::line::setting::Setting;
use crate::line::style::Style;

pub(super) const HIGHEST_TARGET_WITH_RESET: u32 = 6;

/// Why a table cannot be made (R23).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// No style has this id.
    #[error("{} is not a style; the styles are {}", quoted(.0), list(Style::ALL))]
    UnknownStyle(String),
    /// No setting has this id.
    #[error("{} is not an option; the options are {}", quoted(.0), list(Setting::ALL))]
    UnknownSetting(String),
    /// The setting does not take this value.
    #[error("`{}` cannot be {}; it takes {}", .0, quoted(.1), .0.describe_values())]
    BadValue(Setting, String),
    /// Stored rules lack this setting.
    #[error("the stored settings lack `{0}`")]
    MissingSetting(Setting),
    /// There are this many seats, which is too few or too many.
    #[error("`seats` is {0}, but dominoes is for {MIN_LINE_SEATS} to {MAX_LINE_SEATS} players")]
    Seats(usize),
    /// The game is in pairs, but has this many seats.
    #[error("`teams` is pairs, which needs {SEATS_FOR_PAIRS} players, but `seats` is {0}")]
    PairsNeedFour(usize),
    /// The deal needs more tiles than there are.
    #[error("`tiles` deals {tiles} each to {seats} seats, but `set` has only {set} tiles")]
    TooFewTiles {
        /// Tiles for each seat.
        tiles: usize,
        /// The number of seats.
        seats: usize,
        /// Tiles in the set.
        set: usize,
    },
    /// `finish` is exact or `out` is both, as this setting says, and a hand is not a chip-out.
    #[error("`{0}` is {value}, which needs `hand-value` to be chip-out", value = if *.0 == Setting::Out { "both" } else { "exact" })]
    NeedsChipOut(Setting),
    /// Scores go back to 0, and the target is this high.
    #[error("`reset` needs a `target` of at most {HIGHEST_TARGET_WITH_RESET}, but it is {0}")]
    ResetNeedsLowTarget(u32),
    /// Scores go back to 0, and the ends score.
    #[error("`reset` needs `ends` to be off")]
    ResetNeedsPlainEnds,
    /// Under these two settings so few hands would score that the match might never end.
    #[error(
        "with this `{0}` and this `{1}`, so few hands of double-nine score that the match might never end"
    )]
    MightNeverEnd(Setting, Setting),
}

impl RulesError {
    /// Whether the table has the wrong number of seats for these rules.
    pub const fn is_seat_count(&self) -> bool {
        matches!(self, Self::Seats(_) | Self::PairsNeedFour(_))
    }

    /// The two settings that cannot go together, if that is the fault. Changing either can mend it,
    /// and a form shows the error beside the first.
    pub const fn conflict(&self) -> Option<[Setting; 2]> {
        match *self {
            Self::TooFewTiles { .. } => Some([Setting::Tiles, Setting::Set]),
            Self::NeedsChipOut(setting) => Some([setting, Setting::HandValue]),
            Self::ResetNeedsLowTarget(_) => Some([Setting::Reset, Setting::Target]),
            Self::ResetNeedsPlainEnds => Some([Setting::Reset, Setting::Ends]),
            Self::MightNeverEnd(one, other) => Some([one, other]),
            Self::UnknownStyle(_)
            | Self::UnknownSetting(_)
            | Self::BadValue(..)
            | Self::MissingSetting(_)
            | Self::Seats(_)
            | Self::PairsNeedFour(_) => None,
        }
    }

    /// The error in English for players, with each setting's label where `Display` has its id. An
    /// error that a lobby's menus cannot cause reads as in `Display`.
    pub fn for_players(&self) -> String {
        let [first, second] = self
            .conflict()
            .map_or([""; 2], |pair| pair.map(Setting::label));
        match *self {
            Self::Seats(seats) => format!(
                "Dominoes is for {MIN_LINE_SEATS} to {MAX_LINE_SEATS} players, and this table has \
                 {seats}."
            ),
            Self::PairsNeedFour(seats) => format!(
                "Partners need {SEATS_FOR_PAIRS} players, and this table has {seats}. Open a table \
                 for {SEATS_FOR_PAIRS}, or leave “{}” as the style has it.",
                Setting::Teams.label()
            ),
            Self::TooFewTiles { tiles, seats, set } => format!(
                "{tiles} tiles each for {seats} players makes {}, and the set has only {set}. Open \
                 a table with fewer tiles each, or a bigger set.",
                tiles * seats
            ),
            Self::NeedsChipOut(_) => format!(
                "That choice of “{first}” needs “{second}” to be “{}”.",
                Setting::HandValue.value_label("chip-out")
            ),
            Self::ResetNeedsLowTarget(target) => format!(
                "Scores can go back to zero only in a match to {HIGHEST_TARGET_WITH_RESET} or \
                 less, and this one is to {target}. Change “{second}” or “{first}”."
            ),
            Self::ResetNeedsPlainEnds => format!(
                "Scores cannot go back to zero where the ends score. Change “{second}” or “{first}”."
            ),
            Self::MightNeverEnd(..) => format!(
                "With double-nine, so few hands would score that the match might never end. Change \
                 “{first}” or “{second}”."
            ),
            Self::UnknownStyle(_)
            | Self::UnknownSetting(_)
            | Self::BadValue(..)
            | Self::MissingSetting(_) => self.to_string(),
        }
    }
}
