//! The line games: two to four seats lay tiles in one line, which branches only at a spinner.

mod action;
mod award;
mod by_seat;
mod deal;
mod dealer;
mod ending;
mod ends;
mod family;
mod lacks;
mod last_tile;
mod leftovers;
mod legal;
mod limits;
mod line_of_play;
mod link;
mod log;
mod match_hand;
mod outcome;
mod points;
mod public_hand;
mod record;
mod redact;
mod result;
mod round;
mod rules;
mod scorekeeper;
mod setting;
mod side;
mod standing;
mod style;
mod tile_set;
mod view;

pub use action::{Action, Arm};
pub use award::{Award, AwardStep};
pub use by_seat::{BySeat, BySide};
pub use deal::Deal;
pub use ending::Ending;
pub use ends::{End, Ends};
#[cfg(feature = "files")]
pub use family::{FileEntry, RecordFile};
pub use family::{LineGames, Match, Proof, Record, RecordedHand, Setup};
pub use lacks::Lacks;
pub use last_tile::{Batida, LastTile};
pub use legal::LegalActions;
pub use limits::{LINE_NUMBERS, MAX_LINE_SEATS, MIN_LINE_SEATS, SEATS_FOR_PAIRS};
pub use line_of_play::{Laid, Line};
pub use log::{LogEntry, Reason, Score};
pub use outcome::Outcome;
pub use points::Points;
pub use public_hand::PublicHand;
pub use result::{Block, HandResult, Shown};
pub use round::Round;
pub use rules::{Rules, RulesError};
pub use scorekeeper::{Entered, Entry, EntryError, HandEnd, HandTotal, Impossible, Scorekeeper};
pub use setting::{
    BlockRule, BlockTie, Capicua, CapicuaEnds, Direction, EndsRule, Finish, FirstLead, HandBonus,
    HandValue, NextLead, OpeningPassRule, Out, Pips, Redeal, Reset, Rounding, Set, Setting,
    Showdown, Stock, Teams, TieLead, TieStake,
};
pub use side::Side;
pub use standing::Standing;
pub use style::Style;
pub use tile_set::{TileSet, Tiles};
pub use view::{DealView, OwnTiles, PlayerView, View};
