//! One hand in play: the only implementation of the rules, for real games and rollouts alike.

use crate::action::{Action, Arm};
use crate::by_seat::BySeat;
use crate::deal::{Deal, DealError};
use crate::ending::Ending;
use crate::ends::Ends;
use crate::legal::LegalActions;
use crate::refusal::Refusal;
use crate::rules::Rules;
use crate::seat::Seat;
use crate::setting::Stock;
use crate::side::Side;
use crate::standing::Standing;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// One hand from the lead to its end, with every tile known. It is `Copy` and never allocates.
///
/// It is the referee's knowledge: show a player a [`View`](crate::View) instead.
///
/// ```
/// use dominoes_engine::{Match, Secret, Style};
///
/// let mut round = *Match::new(Style::Dominican.into(), Secret::random()).round();
/// while let Some(action) = round.legal_actions().next() {
///     round.apply(round.turn(), action)?;
/// }
/// assert!(round.ending().is_some());
/// # Ok::<(), dominoes_engine::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    deal: Deal,
    number: u32,
    standing: Standing,
    hands: BySeat<TileSet>,
    stock: TileSet,
    ends: Ends,
    /// What the seat on turn may lay. Before the lead, that may be one forced tile.
    playable: TileSet,
    leader: Seat,
    turn: Seat,
    last_to_lay: Seat,
    drawn: u8,
    passes_in_a_row: u8,
    just_led: bool,
    ending: Option<Ending>,
}

/// What one action scored during play. It all goes to the side that laid the last tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Points {
    /// The side that laid the last tile.
    pub side: Side,
    /// For the count (R8).
    pub count: u32,
    /// For a pass on the lead (R9).
    pub opening_pass: u32,
    /// For making every other seat pass (R10).
    pub all_pass: u32,
}

impl Points {
    /// All of it.
    #[inline]
    pub const fn total(&self) -> u32 {
        self.count + self.opening_pass + self.all_pass
    }
}

impl Round {
    /// Starts hand `number` of a match (from 0), where the sides have `scores`. The deal's stated
    /// leader leads anything; without one, the first-lead rule decides (R4).
    ///
    /// # Errors
    /// The deal does not suit the rules, or nobody has the lead.
    #[inline]
    pub fn new(rules: Rules, deal: &Deal, number: u32, scores: &[u32]) -> Result<Self, DealError> {
        deal.check(&rules)?;
        let (leader, playable) = match deal.leader() {
            Some(leader) => (leader, deal.hands[leader]),
            None => {
                let (holder, tile) = deal.first_lead(&rules).ok_or(DealError::NoLeader)?;
                (holder, tile.into())
            }
        };
        Ok(Self {
            rules,
            deal: *deal,
            number,
            standing: Standing::new(&rules, scores),
            hands: deal.hands,
            stock: deal.stock_set,
            ends: Ends::new(&rules, deal.low_left()),
            playable,
            leader,
            turn: leader,
            last_to_lay: leader,
            drawn: 0,
            passes_in_a_row: 0,
            just_led: false,
            ending: None,
        })
    }

    /// The rules in play.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The tiles as they lay before the lead.
    #[inline]
    pub const fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Which hand of the match this is, from 0.
    #[inline]
    pub const fn number(&self) -> u32 {
        self.number
    }

    /// Each side's score in the match, with this hand's points and, once it has ended, its award.
    #[inline]
    pub fn scores(&self) -> &[u32] {
        self.standing.scores()
    }

    /// Where the match stands: once this hand has ended, who has won it or who leads next.
    #[inline]
    pub const fn standing(&self) -> &Standing {
        &self.standing
    }

    /// The tiles that a seat holds now.
    #[inline]
    pub fn hand(&self, seat: Seat) -> TileSet {
        self.hands[seat]
    }

    /// The tiles in all the hands.
    #[inline]
    pub(crate) fn held(&self) -> TileSet {
        Seat::ALL
            .into_iter()
            .fold(TileSet::EMPTY, |all, seat| all | self.hand(seat))
    }

    /// What is left of the stock, in the order it would be drawn.
    #[inline]
    pub fn stock(&self) -> &[Tile] {
        &self.deal.stock()[self.drawn.into()..]
    }

    /// The open ends.
    #[inline]
    pub const fn ends(&self) -> &Ends {
        &self.ends
    }

    /// The seat that leads this hand.
    #[inline]
    pub const fn leader(&self) -> Seat {
        self.leader
    }

    /// The seat on turn.
    #[inline]
    pub const fn turn(&self) -> Seat {
        self.turn
    }

    /// The seat that laid the last tile: in a block, the blocker (R12).
    #[inline]
    pub const fn last_to_lay(&self) -> Seat {
        self.last_to_lay
    }

    /// How the hand ended, once it has.
    #[inline]
    pub const fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// The tiles that the seat on turn may lay.
    #[inline]
    pub fn playable(&self) -> TileSet {
        self.playable
    }

    /// What the seat on turn may do: never nothing until the hand has ended (R6).
    #[inline]
    pub fn legal_actions(&self) -> LegalActions {
        match self.ending {
            Some(_) => LegalActions::default(),
            None => LegalActions::new(self.playable, &self.ends, self.instead_of_playing()),
        }
    }

    /// What a seat must do when none of its tiles fits (R6).
    #[inline]
    fn instead_of_playing(&self) -> Action {
        if self.rules.has_boneyard() && !self.stock.is_empty() {
            Action::Draw
        } else {
            Action::Pass
        }
    }

    /// Plays an action for a seat, and gives what it scored.
    ///
    /// # Errors
    /// The first [`Refusal`] that holds (R24). The round is then as it was.
    #[inline]
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Points, Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::GameOver);
        }
        if seat != self.turn {
            return Err(Refusal::NotYourTurn);
        }
        let is_due = || self.playable.is_empty() && action == self.instead_of_playing();
        match action {
            Action::Play { tile, arm } if self.may_lay(tile, arm) => Ok(self.lay(tile, arm)),
            Action::Play { tile, arm } => Err(self.why_not(tile, arm)),
            Action::Draw if is_due() => Ok(self.draw()),
            Action::Draw => Err(Refusal::CannotDraw),
            Action::Pass if is_due() => Ok(self.pass()),
            Action::Pass => Err(Refusal::CannotPass),
        }
    }

    #[inline]
    fn may_lay(&self, tile: Tile, arm: Option<Arm>) -> bool {
        match arm {
            Some(arm) => (self.playable & self.ends.suit(arm)).contains(tile),
            None => self.ends.is_empty() && self.playable.contains(tile),
        }
    }

    /// R24: the first reason why the seat on turn may not lay a tile.
    #[cold]
    fn why_not(&self, tile: Tile, arm: Option<Arm>) -> Refusal {
        if !self.hand(self.turn).contains(tile) {
            Refusal::TileNotInHand
        } else if self.ends.is_empty() && !self.playable.contains(tile) {
            Refusal::WrongLead
        } else if arm.and_then(|arm| self.ends.number(arm)).is_none() {
            Refusal::ArmNotOpen
        } else {
            Refusal::TileDoesNotFit
        }
    }

    #[inline]
    fn pass_the_turn(&mut self) {
        self.turn = self.rules.next_seat(self.turn);
        self.playable = self.hand(self.turn) & self.ends.fits();
    }

    #[inline]
    fn lay(&mut self, tile: Tile, arm: Option<Arm>) -> Points {
        let seat = self.turn;
        self.hands[seat].remove(tile);
        let ends_before = self.ends;
        self.ends.lay_fitting(tile, arm);
        self.just_led = arm.is_none();
        self.passes_in_a_row = 0;
        self.last_to_lay = seat;
        self.pass_the_turn();

        let points = Points {
            count: self.ends.points(&self.rules),
            ..self.no_points()
        };
        if self.score(points) {
            self.end(Ending::TARGET);
        } else if self.hand(seat).is_empty() {
            // R11: going out comes before a block.
            self.end(Ending::domino(self, tile, &ends_before));
        } else if self.is_blocked() {
            self.end(Ending::block(self));
        }
        points
    }

    /// R6: one tile at a time, and the turn stays. R12: no block is tested after a draw.
    fn draw(&mut self) -> Points {
        let tile = self.stock()[0];
        self.drawn += 1;
        self.stock.remove(tile);
        self.hands[self.turn].insert(tile);
        self.playable = TileSet::from(tile) & self.ends.fits();
        self.just_led = false;
        self.no_points()
    }

    #[inline]
    fn pass(&mut self) -> Points {
        let on_the_lead = std::mem::take(&mut self.just_led);
        self.passes_in_a_row += 1;
        self.pass_the_turn();

        let mut points = self.no_points();
        if self.is_blocked() {
            // R10: a tile that blocks earns no pass bonus.
            self.end(Ending::block(self));
            return points;
        }
        // R9: the next seat could not answer the lead.
        if on_the_lead {
            points.opening_pass = self.rules.opening_pass().into();
        }
        // R10: the hand is not blocked, so the one seat that has not passed can go on.
        if usize::from(self.passes_in_a_row) + 1 == self.rules.seat_count() {
            points.all_pass = self.rules.all_pass().into();
        }
        if self.score(points) {
            self.end(Ending::TARGET);
        }
        points
    }

    #[inline]
    fn no_points(&self) -> Points {
        Points {
            side: self.rules.side_of(self.last_to_lay),
            ..Points::default()
        }
    }

    /// Adds points scored in play, and tells whether they win there and then (R19).
    #[inline]
    fn score(&mut self, points: Points) -> bool {
        if points.total() == 0 {
            return false;
        }
        let wins = self
            .standing
            .wins_at_once(&self.rules, points.side, points.total());
        self.standing.add(points.side, points.total());
        wins
    }

    /// Whether nobody can play, even by drawing (R12).
    #[inline]
    fn is_blocked(&self) -> bool {
        let fitting = |tiles: TileSet| !(tiles & self.ends.fits()).is_empty();
        !fitting(self.held())
            && match self.rules.stock() {
                Stock::Asleep => true,
                Stock::Draw => self.stock.is_empty(),
                Stock::DrawLive => !fitting(self.stock),
            }
    }

    fn end(&mut self, ending: Ending) {
        if let Some((winner, award)) = ending.winner.zip(ending.award) {
            self.standing.add(self.rules.side_of(winner), award.total);
        }
        self.standing
            .end_hand(&self.rules, self.leader, ending.winner);
        self.ending = Some(ending);
    }
}
