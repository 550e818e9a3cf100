//! Why one move is better than another, in facts that the player could see.

use std::fmt;

use dominoes_engine::Tile;
use dominoes_engine::trains::{Action, PublicHand, Style, TileSet, View, longest_train};
use serde::{Deserialize, Serialize};

use crate::trains::normal::own_end;
use crate::trains::seat_view::SeatView;

/// A smaller gap in what two tiles would cost seldom decides a choice.
const MIN_WEIGHT_GAP: u32 = 8;

/// A fact that is true of one of two moves and false of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    /// The better move leaves more tiles that can go on the seat's own train, one after another.
    LongerTrain {
        /// How many can after the better move.
        better: usize,
        /// How many can after the worse move.
        worse: usize,
    },
    /// The better move takes the marker off the seat's train.
    LiftsMarker,
    /// The better move lets the seat lay another tile in the same turn.
    AnotherTile,
    /// The worse move is a double that must be played on, and the hand has no tile for it.
    UncoveredDouble,
    /// The worse move gives up the hand's last tile of a number whose double has yet to be laid.
    LastOfNumber {
        /// The number.
        number: u8,
    },
    /// The better move gets rid of a double, which fits only one number.
    Double,
    /// The better move gets rid of more points.
    Weight {
        /// What the better move's tile would cost if it stayed in the hand.
        better: u32,
        /// What the worse move's tile would cost.
        worse: u32,
    },
}

/// The first fact that speaks for `better` and against `worse`, if there is one. It reads the tiles
/// of the seat on turn and the table, and nothing else of the view.
///
/// `None` also if the view is not that seat's, or a move is not legal.
pub fn explain(view: &View, worse: Action, better: Action) -> Option<Reason> {
    // To stop keeps a tile, so no count of tiles can speak for it.
    better.tile()?;
    let own = SeatView::new(view)?;
    let (better, worse) = (After::of(&own, better)?, After::of(&own, worse)?);
    let is_marked = |after: &After| after.public.markers().contains(own.seat);
    let longer_train = Reason::LongerTrain {
        better: better.train_length,
        worse: worse.train_length,
    };
    let last_of_number = (worse.numbers_given_up(&own))
        .find(|&number| better.numbers_given_up(&own).all(|other| other != number));
    let weight = Reason::Weight {
        better: better.weight(),
        worse: worse.weight(),
    };
    // Each game has the facts that its own grades bear out, the most telling first.
    let fact = match own.public.rules().style() {
        Style::MexicanTrain => [
            (better.train_length > worse.train_length + 1).then_some(longer_train),
            (is_marked(&worse) && !is_marked(&better)).then_some(Reason::LiftsMarker),
            (better.lays_another() && !worse.lays_another()).then_some(Reason::AnotherTile),
            (worse.is_uncovered_double() && !better.is_uncovered_double())
                .then_some(Reason::UncoveredDouble),
            (better.train_length > worse.train_length).then_some(longer_train),
        ]
        .into_iter()
        .find_map(|fact| fact),
        Style::ChickenFoot => (better.is_double() && !worse.is_double())
            .then_some(Reason::Double)
            .or(last_of_number.map(|number| Reason::LastOfNumber { number })),
    };
    fact.or((better.weight() >= worse.weight() + MIN_WEIGHT_GAP).then_some(weight))
}

/// The table and the seat's tiles after a move.
struct After {
    tile: Option<Tile>,
    public: PublicHand,
    hand: TileSet,
    /// The most tiles that the seat could still lay on its own train.
    train_length: usize,
}

impl After {
    fn of(own: &SeatView, action: Action) -> Option<Self> {
        let mut public = own.public;
        let is_legal = own.view.legal_actions.contains(&action);
        if !is_legal || public.apply(own.seat, action).is_err() {
            return None;
        }
        let hand = own.hand - action.tile().into_iter().collect();
        let end = own_end(&public, own.seat);
        Some(Self {
            tile: action.tile(),
            public,
            hand,
            train_length: end.map_or(0, |end| longest_train(hand, end.number).len()),
        })
    }

    fn weight(&self) -> u32 {
        let laid = self.tile.into_iter().collect();
        self.public.rules().score_of(laid)
    }

    fn is_double(&self) -> bool {
        self.tile.is_some_and(Tile::is_double)
    }

    fn lays_another(&self) -> bool {
        self.public.is_moving_again() && !(self.hand & self.public.playable()).is_empty()
    }

    fn is_uncovered_double(&self) -> bool {
        let binding = self.public.binding_double();
        let laid = self
            .tile
            .filter(|&tile| binding.is_some_and(|double| double.tile == tile));
        laid.is_some_and(|tile| (self.hand & TileSet::suit(tile.high())).is_empty())
    }

    /// The laid tile's numbers that the hand no longer has, and whose doubles others may yet lay.
    fn numbers_given_up(&self, own: &SeatView) -> impl Iterator<Item = u8> {
        let unseen_doubles = (own.public.unlaid() - own.hand) & TileSet::DOUBLES;
        let numbers = self
            .tile
            .into_iter()
            .flat_map(|tile| [tile.high(), tile.low()]);
        numbers.filter(move |&number| {
            let suit = TileSet::suit(number);
            (self.hand & suit).is_empty() && !(unseen_doubles & suit).is_empty()
        })
    }
}

/// The reason in English, as the command line prints it.
impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::LongerTrain { better, worse } => write!(
                formatter,
                "the best move leaves a run of {better} for the player's own train, against {worse}"
            ),
            Self::LiftsMarker => formatter.write_str("the best move takes the marker off"),
            Self::AnotherTile => {
                formatter.write_str("the best move lets another tile be laid in the same turn")
            }
            Self::UncoveredDouble => {
                formatter.write_str("the hand has no tile for the double that was played")
            }
            Self::LastOfNumber { number } => write!(
                formatter,
                "this move gives up the hand's last {number}, and {number}-{number} is still to come"
            ),
            Self::Double => formatter
                .write_str("the best move gets rid of a double, which fits only one number"),
            Self::Weight { better, worse } => write!(
                formatter,
                "the best move gets rid of {better} points, against {worse}"
            ),
        }
    }
}
