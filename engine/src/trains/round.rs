//! One hand with every tile known.

use std::fmt;

use crate::base::deal_error::DealError;
use crate::base::refusal::Refusal;
use crate::base::seat::Seat;
use crate::base::tile::Tile;
use crate::trains::action::Action;
use crate::trains::deal::{Deal, HandStart};
use crate::trains::public_hand::PublicHand;
use crate::trains::rules::Rules;
use crate::trains::tile_set::TileSet;

/// A [`PublicHand`] and where the hidden tiles lie. It is `Copy` and never allocates, so real
/// matches and the bots' rollouts both use it.
///
/// ```
/// use dominoes_engine::Secret;
/// use dominoes_engine::trains::{Match, Style};
///
/// let mut round = *Match::new(Style::ChickenFoot.into(), Secret::random()).round();
/// while let Some(seat) = round.public().turn() {
///     let action = round.legal_actions().next().expect("a seat on turn has a move");
///     round.apply(seat, action)?;
/// }
/// # Ok::<(), dominoes_engine::Refusal>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Round {
    public: PublicHand,
    hidden: Deal,
}

impl Round {
    /// Hand number `hand` before its first move, once the engine has been found and laid (R45).
    ///
    /// # Errors
    /// The deal has no leader, or does not suit the rules.
    pub fn new(rules: &Rules, hand: u32, deal: &Deal) -> Result<(Self, HandStart), DealError> {
        let engine = deal.check(rules, hand)?;
        let place = deal.stock().iter().position(|&tile| tile == engine);
        let in_whole_circuits =
            place.map_or(0, |place| (place + 1).next_multiple_of(rules.seat_count()));
        let mut start = HandStart {
            hand,
            leader_id: deal.leader().ok_or(DealError::NoLeader)?,
            engine_holder_id: None,
            drawn_for_engine: in_whole_circuits.min(deal.stock().len()),
        };
        let mut hidden = deal.with_leader(None);
        start.drawers(rules).for_each(|seat| hidden.draw(seat));
        let holder = rules
            .seats()
            .find(|&seat| hidden.hand(seat).contains(engine));
        if let Some(holder) = holder {
            hidden.take(holder, engine);
        }
        start.engine_holder_id = holder;
        let public = PublicHand::new(rules, &start).expect("the deal was checked");
        Ok((Self { public, hidden }, start))
    }

    /// A hand in progress, with the unlaid tiles in these hands and this stock. It does not ask
    /// whether earlier draws and passes fit them.
    ///
    /// # Errors
    /// The tiles are not the unlaid ones, or a hand is not of its size.
    pub fn resume(
        public: &PublicHand,
        hands: &[TileSet],
        stock: &[Tile],
    ) -> Result<Self, DealError> {
        let hidden = Deal::new(hands, stock)?;
        hidden.check_tiles(public.rules(), public.unlaid(), |seat| {
            public.hand_count(seat)
        })?;
        let public = *public;
        Ok(Self { public, hidden })
    }

    /// What everybody knows of the hand.
    #[inline]
    pub const fn public(&self) -> &PublicHand {
        &self.public
    }

    /// The tiles that a seat holds.
    #[inline]
    pub const fn hand(&self, seat: Seat) -> TileSet {
        self.hidden.hand(seat)
    }

    /// The boneyard, in the order it is drawn.
    #[inline]
    pub fn stock(&self) -> &[Tile] {
        self.hidden.stock()
    }

    /// What a seat would score if the hand ended now (R49).
    #[inline]
    pub fn score_of(&self, seat: Seat) -> u32 {
        self.public.rules().score_of(self.hand(seat))
    }

    /// What the seat on turn may do.
    #[inline]
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone {
        let hand = self.public.turn().map(|seat| self.hand(seat));
        self.public.legal_actions(hand.unwrap_or_default())
    }

    /// Plays an action for a seat.
    ///
    /// # Errors
    /// The first [`Refusal`] that holds (R58). The hand is then as it was.
    #[inline]
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.public.apply_holding(seat, action, self.hand(seat))?;
        match action {
            Action::Play { tile, .. } => self.hidden.take(seat, tile),
            Action::Draw => self.hidden.draw(seat),
            Action::Pass | Action::Stop => {}
        }
        Ok(())
    }
}

/// Shows public facts only, so that a host's logs hold no hidden tile.
impl fmt::Debug for Round {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Round");
        fields
            .field("turn", &self.public.turn())
            .finish_non_exhaustive()
    }
}
