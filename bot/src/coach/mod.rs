//! Advice for a player, from their view alone: what the table has given away, and what to play.
//!
//! ```
//! use dominoes_bot::coach::{Counts, hint};
//! use dominoes_engine::{Match, Secret, Style};
//!
//! let game = Match::new(Style::Cuban.into(), Secret::random());
//! let seat = game.turn().expect("a new match has a leader");
//! let view = game.view(seat);
//! assert_eq!(Counts::new(&view, seat).expect("that seat's view").unseen.len(), 10);
//! assert!(hint(&view, 1).is_some_and(|hint| view.legal_actions.contains(&hint.best)));
//! ```

mod example;
mod theme;

use dominoes_engine::{Action, Seat, Tile, TileSet, View};
use serde::{Deserialize, Serialize};

pub use self::example::{Example, Playout, example};
pub use self::theme::Theme;
use crate::clues::{Clues, LACKS};
pub use crate::reason::{Clue, clues, explain};
use crate::reason::{Fact, Reason};
use crate::review::grade::{CLEAR, Gap, appraise_choice, value, worth};

/// Where every sampled deal agrees there is no error, and a lead counts as this many.
const MOST_ERRORS: f32 = 99.0;

/// What a seat can know of the tiles that it has not seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// For each number from 0, how many of its tiles are neither on the table nor in the seat's hand.
    pub unseen: Vec<usize>,
    /// Each other seat that is sure to hold none of some numbers, by its passes and draws.
    pub lacking: Vec<(Seat, Vec<u8>)>,
}

impl Counts {
    /// `None` if the view does not show `seat`'s tiles. It reads no other hand.
    pub fn new(view: &View, seat: Seat) -> Option<Self> {
        let (hand, clues) = (view.players.get(seat.index())?.hand?, Clues::of(view));
        let suit = |number| view.rules.set().tiles() & TileSet::suit(number);
        let numbers = Tile::NUMBERS.filter(|&number| !suit(number).is_empty());
        let lacks = |other: Seat| {
            // A tile that it has just drawn, and not yet answered for, may be of any number.
            let last = view
                .hand_log()
                .last()
                .map(|entry| (entry.player_id, entry.action));
            let is_sure = |&number: &u8| {
                last != Some((other, Action::Draw))
                    && clues.interest[other].get(number) == LACKS
                    && (suit(number) - clues.lacks[other]).is_empty()
            };
            Some((other, Vec::from_iter(numbers.clone().filter(is_sure))))
                .filter(|it| !it.1.is_empty())
        };
        let unseen = clues.public.unplayed() - hand;
        Some(Self {
            unseen: numbers
                .clone()
                .map(|number| (unseen & suit(number)).len())
                .collect(),
            lacking: view
                .rules
                .seats()
                .filter(|&other| other != seat)
                .filter_map(lacks)
                .collect(),
        })
    }
}

/// The best move, and how far ahead it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The move with the best chance of winning the match.
    pub best: Action,
    /// The next best.
    pub second: Action,
    /// How much more of the match, from 0 to 1, the best is worth than that.
    pub lead: f32,
    /// Its least lead over any other move, in standard errors of the sampling.
    pub errors: f32,
}

impl Hint {
    /// Whether it leads every other move by more than the sampling could account for.
    pub fn is_clear(&self) -> bool {
        self.errors > CLEAR
    }
}

/// Weighs the moves of the seat on turn on the same deals as [`grade`](crate::review::grade), so with
/// one seed the review never faults a hint. `None` if the view is not that seat's, or there is no choice.
pub fn hint(view: &View, seed: u64) -> Option<Hint> {
    hint_with(view, seed, 1)
}

/// The same, with `effort` times the work.
pub fn hint_with(view: &View, seed: u64, effort: usize) -> Option<Hint> {
    let mut ranked = appraise_choice(
        view,
        *view.legal_actions.first()?,
        seed,
        effort.max(1),
        None,
    )?;
    let mut take_best = || {
        let places = (0..ranked.len()).rev();
        let best =
            places.max_by(|&one, &other| worth(&ranked[one]).total_cmp(&worth(&ranked[other])))?;
        Some(ranked.remove(best))
    };
    let (best, second) = (take_best()?, take_best()?);
    let gaps = ranked
        .iter()
        .chain([&second])
        .map(|other| Gap::between(&best, other, value));
    let errors = gaps.map(|gap| gap.mean / gap.error.max(f32::MIN_POSITIVE));
    Some(Hint {
        best: best.action,
        second: second.action,
        lead: Gap::between(&best, &second, value).mean,
        errors: errors.fold(MOST_ERRORS, f32::min),
    })
}

/// Whether two legal actions are one move: the same tile, on ends that are alike.
pub fn is_same_move(view: &View, one: Action, other: Action) -> bool {
    Clues::of(view).is_same_move(one, other)
}

impl Reason {
    /// The skill that it is about.
    pub const fn theme(self) -> Theme {
        match self.fact {
            Fact::Double => Theme::Double,
            Fact::Weight => Theme::Weight,
            Fact::LongSuit { .. } | Fact::FollowUp | Fact::MoreToPlay | Fact::LastOfSuit { .. } => {
                Theme::Suit
            }
            Fact::FewerReplies => Theme::Count,
            Fact::ShutsOutRival(_) | Fact::RivalLacks(_) => Theme::Pass,
            Fact::ShutsOutPartner(_) | Fact::PartnerLacks(_) | Fact::PartnersLead { .. } => {
                Theme::Partner
            }
            Fact::GoodBlock(_) | Fact::BadBlock(_) => Theme::Block,
            Fact::Points { .. } => Theme::Points,
            Fact::FewerScorers { .. } => Theme::Guard,
        }
    }
}
