//! What each family decides of its records and links. A family's deal implements both traits.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{RecordError, RecordedHand};
use crate::base::deal_error::DealError;
use crate::base::family::{Family, TableRules};
use crate::base::seat::Seat;
use crate::base::tile::Tile;

pub(crate) type StyleOf<F> = <<F as Family>::Rules as TableRules>::Style;
pub(crate) type RulesErrorOf<F> = <<F as Family>::Rules as TableRules>::Error;

/// One hand in a record's JSON.
#[derive(Serialize, serde::Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a hand: an object with `deal` and `moves`"
)]
pub struct WrittenHand {
    pub(crate) deal: Vec<Vec<Tile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stock: Option<Vec<Tile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leader: Option<usize>,
    moves: Option<Vec<String>>,
    #[serde(rename = "meta", skip_serializing)]
    _notes: Option<serde::de::IgnoredAny>,
}

impl WrittenHand {
    pub(crate) fn new(
        hands: &[impl Copy + IntoIterator<Item = Tile>],
        stock: Option<&[Tile]>,
        leader: Option<Seat>,
        moves: impl Iterator<Item = String>,
    ) -> Self {
        Self {
            deal: hands.iter().map(|&hand| Vec::from_iter(hand)).collect(),
            stock: stock.map(<[Tile]>::to_vec),
            leader: leader.map(Seat::index),
            moves: Some(moves.collect()),
            _notes: None,
        }
    }

    pub(crate) fn leader(&self) -> Result<Option<Seat>, DealError> {
        let seat = |index| Seat::new(index).ok_or(DealError::NoSuchLeader(index));
        self.leader.map(seat).transpose()
    }

    /// Each move, as `read` gives it.
    pub(crate) fn moves<T, E: std::fmt::Display>(
        &self,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>, RecordError> {
        let texts = self.moves.iter().flatten().enumerate();
        texts
            .map(|(index, text)| read(text).map_err(|error| RecordError::bad(error).at_move(index)))
            .collect()
    }
}

/// A family's part of a record's JSON.
pub trait RecordFormat<F: Family>: Sized {
    /// Rules from a record's `options`. The match has been played, so they open even if a new
    /// table could not have them.
    fn recorded_rules<'a>(
        style: StyleOf<F>,
        seats: usize,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<F::Rules, RulesErrorOf<F>> {
        F::Rules::with_options(style, seats, options)
    }

    /// The value of the setting with this id, if the rules have one.
    fn setting_value(rules: &F::Rules, id: &str) -> Option<String>;

    /// Requires the rules' set, each tile once, in hands of the right size, for hand number `hand`.
    fn check_against(&self, rules: &F::Rules, hand: u32) -> Result<(), DealError>;

    fn read_hand(written: &WrittenHand, rules: &F::Rules) -> Result<RecordedHand<F>, RecordError>;

    fn write_hand(hand: &RecordedHand<F>) -> WrittenHand;

    /// What to add to the error for a refused move. It tells only what is public.
    fn note_on_refusal(_round: &F::Round) -> String {
        String::new()
    }

    /// The same deal, with a stock whose order the record did not state as `shuffle` leaves it.
    fn with_unknown_stock_shuffled(self, _shuffle: impl FnOnce(&mut [Tile])) -> Self {
        self
    }
}

/// A family's part of a link. Stored links depend on all of it.
pub trait LinkFormat<F: Family>: Sized {
    /// The first byte of the links that are written. No two families share one.
    const FORMAT: u8;
    /// Formats that are only read. They have the same bytes, without the teams' names.
    const FORMATS_WITHOUT_TEAMS: &'static [u8] = &[];

    /// A deal that the secret does not give, as it is packed.
    type Packed: Serialize + DeserializeOwned;

    /// The settings that a link holds by their place. It holds any other as `id=value`.
    fn positional_settings(style: StyleOf<F>) -> impl Iterator<Item = &'static str>;

    /// Whether the error is about an id or a value that a later release may know.
    fn is_unknown(error: &RulesErrorOf<F>) -> bool;

    fn pack(&self) -> Self::Packed;

    fn unpack(packed: &Self::Packed, rules: &F::Rules) -> Option<Self>;

    fn move_code(action: F::Action) -> u16;

    fn move_of(code: u16) -> Option<F::Action>;
}

/// Settings by id, for JSON.
pub(crate) type SettingValues = BTreeMap<String, String>;
