#![doc = include_str!("../README.md")]
//!
//! Numbers such as R7 cite the project's `RULINGS.md`.

mod action;
mod award;
mod by_seat;
mod deal;
mod ending;
mod ends;
mod game;
mod json;
mod lacks;
mod legal;
mod line;
mod log;
mod points;
mod public_hand;
mod record;
mod refusal;
mod result;
mod round;
mod rules;
mod scorekeeper;
mod seal;
mod seat;
mod secret;
mod setting;
mod shuffle;
mod side;
mod standing;
mod style;
mod text;
mod tile;
mod tile_set;
mod view;

pub use action::{Action, Arm};
pub use award::{Award, Batida, LastTile};
pub use by_seat::{BySeat, BySide};
pub use deal::{Deal, DealError};
pub use ending::{Ending, Outcome};
pub use ends::{End, Ends};
pub use game::{MAX_NAME_CHARS, Match, STATE_VERSION, Setup, SetupError, Status};
pub use json::{JsonError, MAX_JSON_BYTES, from_json};
pub use legal::LegalActions;
pub use line::{Laid, Line};
pub use log::{LogEntry, Reason, Score};
pub use points::Points;
pub use public_hand::PublicHand;
#[cfg(feature = "files")]
pub use record::{FileEntry, RecordFile};
pub use record::{LinkError, Record, RecordError, RecordedHand, VerifyError};
pub use refusal::Refusal;
pub use result::{Block, HandResult, Shown};
pub use round::Round;
pub use rules::{Rules, RulesError};
pub use scorekeeper::{Entered, Entry, EntryError, HandEnd, HandTotal, Impossible, Scorekeeper};
pub use seal::Seal;
pub use seat::{Seat, SeatSet};
pub use secret::{Commitment, Proof, Secret};
pub use setting::{
    BlockRule, BlockTie, Capicua, CapicuaEnds, Direction, EndsRule, Finish, FirstLead, Group,
    HandBonus, HandValue, NextLead, OpeningPassRule, Out, Pips, Redeal, Reset, Rounding, Set,
    Setting, Showdown, Stock, Teams, TieLead, TieStake,
};
pub use side::Side;
pub use standing::Standing;
pub use style::Style;
pub use text::ParseError;
pub use tile::Tile;
pub use tile_set::{TileSet, Tiles};
pub use view::{DealView, OwnTiles, PlayerView, View};
