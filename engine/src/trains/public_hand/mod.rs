//! What everybody knows of a hand. It is all that the rules ask about, but for a seat's own tiles.

mod legal;
mod play;

use serde::{Deserialize, Serialize};

use crate::base::seat::{Seat, SeatSet};
use crate::base::tile::Tile;
use crate::trains::deal::HandStart;
use crate::trains::ends::{End, Ends, OpenDouble};
use crate::trains::limits::MAX_SEATS;
use crate::trains::log::LogEntry;
use crate::trains::rules::Rules;
use crate::trains::setting::{EngineRule, FirstTurn};
use crate::trains::style::Style;
use crate::trains::tile_set::TileSet;

/// What ended a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// A seat went out (R47).
    Domino,
    /// Nobody could play (R48).
    Block,
}

/// One hand as a spectator sees it. It is `Copy`, and never allocates.
///
/// ```
/// use dominoes_engine::trains::{Match, Style};
/// use dominoes_engine::{SeatSet, Secret};
///
/// let game = Match::new(Style::MexicanTrain.into(), Secret::random());
/// let hand = game.view(SeatSet::NONE).public_hand().expect("the view is a real one");
/// // The seat on turn can start its own train or the Mexican, each from the 12-12.
/// assert!(hand.open_ends().map(|end| end.number).eq([12, 12]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublicHand {
    rules: Rules,
    engine: Tile,
    unlaid: TileSet,
    ends: Ends,
    markers: SeatSet,
    hand_counts: [u8; MAX_SEATS],
    stock_count: u8,
    turn: Seat,
    /// How many seats have still to finish their first turn.
    first_turns_left: u8,
    /// Whether the seat on turn has laid a tile in this turn: a double, or part of a chain.
    has_laid: bool,
    /// Whether it has drawn since the turn began, or since that tile.
    has_drawn: bool,
    first_out: Option<Seat>,
    outcome: Option<Outcome>,
}

impl PublicHand {
    /// The hand before its first move, or `None` if no deal under these rules opens so.
    pub fn new(rules: &Rules, start: &HandStart) -> Option<Self> {
        let engine = rules.engine_of(start.hand)?;
        let seats = rules.seat_count();
        let (leader, holder) = (start.leader_id, start.engine_holder_id);
        let stock = rules.tiles_to_deal(engine).len() - seats * usize::from(rules.tiles());
        let stock_count = stock.checked_sub(start.drawn_for_engine)? as u8;
        let suits_the_rules = match rules.engine() {
            EngineRule::Aside => holder.is_none() && start.drawn_for_engine == 0,
            EngineRule::Dealt => holder.is_some_and(|seat| seat.index() < seats),
        };
        if !suits_the_rules || leader.index() >= seats {
            return None;
        }
        let mut hand_counts = [0; MAX_SEATS];
        hand_counts[..seats].fill(rules.tiles());
        for seat in start.drawers(rules) {
            hand_counts[seat.index()] += 1;
        }
        if let Some(holder) = holder {
            hand_counts[holder.index()] -= 1;
        }
        Some(Self {
            rules: *rules,
            engine,
            unlaid: rules.set().tiles() - engine.into(),
            ends: Ends::around(engine, rules),
            markers: SeatSet::NONE,
            hand_counts,
            stock_count,
            // Whoever laid the engine moves first in Mexican Train only (R45).
            turn: match (holder, rules.style()) {
                (None, _) => leader,
                (Some(holder), Style::MexicanTrain) => holder,
                (Some(holder), Style::ChickenFoot) => rules.next_seat(holder),
            },
            first_turns_left: seats as u8,
            has_laid: false,
            has_drawn: false,
            first_out: None,
            outcome: None,
        })
    }

    /// The hand after its log, or any first part of it. `None` if the rules refuse any of it.
    pub fn after<'a>(
        rules: &Rules,
        start: &HandStart,
        log: impl IntoIterator<Item = &'a LogEntry>,
    ) -> Option<Self> {
        let mut hand = Self::new(rules, start)?;
        for entry in log {
            hand.apply(entry.player_id, entry.action).ok()?;
        }
        Some(hand)
    }

    /// The table's rules.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The double in the middle (R44).
    pub const fn engine(&self) -> Tile {
        self.engine
    }

    /// The tiles that are not on the table.
    #[inline]
    pub const fn unlaid(&self) -> TileSet {
        self.unlaid
    }

    /// Every end, whoever may play on it. Mexican Train has each seat's train and then the Mexican.
    #[inline]
    pub fn ends(&self) -> &[End] {
        self.ends.ends()
    }

    /// The doubles that wait for tiles, oldest first.
    #[inline]
    pub fn open_doubles(&self) -> &[OpenDouble] {
        self.ends.doubles()
    }

    /// The seats whose trains are marked (R51).
    #[inline]
    pub const fn markers(&self) -> SeatSet {
        self.markers
    }

    /// How many tiles a seat holds.
    #[inline]
    pub const fn hand_count(&self, seat: Seat) -> usize {
        self.hand_counts[seat.index()] as usize
    }

    /// How many tiles are in the boneyard.
    #[inline]
    pub const fn stock_count(&self) -> usize {
        self.stock_count as usize
    }

    /// The seat on turn, until the hand has ended.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        self.outcome.is_none().then_some(self.turn)
    }

    /// Whether the seat on turn has drawn, and so must lay that tile or pass (R46).
    #[inline]
    pub const fn has_drawn(&self) -> bool {
        self.has_drawn
    }

    /// Whether the seat on turn is moving again, after a double (R52) or in its chain (R54).
    #[inline]
    pub const fn is_moving_again(&self) -> bool {
        self.has_laid
    }

    /// Whether the seats are still laying their opening chains (R54).
    #[inline]
    pub fn is_in_chains(&self) -> bool {
        self.first_turns_left > 0 && self.rules.opening() == FirstTurn::Chain
    }

    /// What ended the hand, if it has ended.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The seat that went out first. Among chains, the hand goes on after that (R54).
    #[inline]
    pub const fn first_out(&self) -> Option<Seat> {
        self.first_out
    }
}
