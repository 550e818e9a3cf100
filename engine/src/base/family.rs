//! What a family of games gives to the code that all families share.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::game::MatchHand;
use crate::base::record::{LinkFormat, RecordFormat};
use crate::base::text::ParseError;

/// A value that can be kept, compared, sent to another thread, and written and read as JSON.
pub trait Data: Clone + Debug + Eq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Debug + Eq + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// A set of games that share their types. Only this crate can implement it.
///
/// ```
/// use dominoes_engine::family::{Family, Match};
/// use dominoes_engine::{LineGames, Secret, Style};
///
/// fn play_to_the_end<F: Family>(rules: F::Rules) -> Match<F> {
///     let mut game = Match::new(rules, Secret::random());
///     while let Some(seat) = game.turn() {
///         game.apply(seat, game.legal_actions(seat)[0]).expect("it is legal");
///     }
///     game
/// }
/// assert!(play_to_the_end::<LineGames>(Style::Cuban.into()).record().is_some());
/// ```
pub trait Family: Copy + Debug + Default + Eq + Hash + Send + Sync + 'static {
    /// A table's rules.
    type Rules: TableRules;
    /// A move. As text it is one word, as in a record.
    type Action: Data + Copy + Hash + Display + FromStr<Err = ParseError>;
    /// One hand's tiles, as they lie before the first move.
    type Deal: Data + Copy + RecordFormat<Self> + LinkFormat<Self>;
    /// One hand with every tile known.
    type Round: Copy;
    /// One action, as everybody saw it.
    type LogEntry: Data;
    /// A finished hand, as everybody is told it.
    type HandResult: Data;
    /// A match as some set of seats may know it.
    type View: Data;
    #[doc(hidden)]
    type Hand: MatchHand<Self>;
}

/// What the rules of every family can tell.
pub trait TableRules: Data + Copy + Hash + From<Self::Style> {
    /// A named way of playing. As text it is its id.
    type Style: Data + Copy + Hash + Display + FromStr<Err = Self::Error>;
    /// Why a table cannot be made.
    type Error: Error + Clone + Eq + Send + Sync + 'static;

    /// A style for `seats` players, with house rules as pairs of id and value.
    ///
    /// # Errors
    /// An unknown id or value, or a combination that cannot be played.
    fn with_options<'a>(
        style: Self::Style,
        seats: usize,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Self::Error>;

    /// Rules from every setting's id and value, as they are stored.
    ///
    /// # Errors
    /// As [`TableRules::with_options`], or a setting is lacking.
    fn with_settings(
        style: Self::Style,
        seats: usize,
        settings: &BTreeMap<String, String>,
    ) -> Result<Self, Self::Error>;

    /// The style that the table started from.
    fn style(&self) -> Self::Style;

    /// How many seats the table has.
    fn seat_count(&self) -> usize;

    /// How many scores are kept.
    fn side_count(&self) -> usize;

    /// The id and value of each setting that is stored, in the order that a commitment has them.
    fn settings(&self) -> Vec<(&'static str, Cow<'static, str>)>;

    /// The id and value of each setting that differs from the style's.
    fn options(&self) -> Vec<(&'static str, Cow<'static, str>)>;
}
