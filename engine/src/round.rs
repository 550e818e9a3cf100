//! One hand in play: the only implementation of the rules, for real games and rollouts alike.

use crate::action::{Action, Arm};
use crate::award::LastTile;
use crate::by_seat::{BySeat, BySide};
use crate::deal::{Deal, DealError};
use crate::ending::{Ending, Leftovers};
use crate::ends::Ends;
use crate::legal::LegalActions;
use crate::points::Points;
use crate::refusal::Refusal;
use crate::rules::Rules;
use crate::seat::Seat;
use crate::setting::{OpeningPassRule, Stock};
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
    /// What each side has scored in this hand.
    gains: BySide<u32>,
    hands: BySeat<TileSet>,
    stock: TileSet,
    ends: Ends,
    /// What the seat on turn may lay. Before the lead, that may be one forced tile.
    playable: TileSet,
    leader: Seat,
    turn: Seat,
    last_to_lay: Seat,
    drawn: u8,
    stage: Stage,
    ending: Option<Ending>,
}

/// How far a hand has got, for the rules that turn on its first actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// Nothing has been done, and the leader may hand the lead over (R30).
    Choosing,
    /// The last action was the lead.
    JustLed,
    /// The last action was an opening pass, which the partner's tile will earn (R33).
    PassOwed,
    Other,
}

impl Round {
    /// Starts the next hand of a match that stands so. The deal's stated leader leads anything;
    /// without one, the first-lead rule decides (R4).
    ///
    /// # Errors
    /// The deal does not suit the rules, or nobody has the lead.
    #[inline]
    pub fn new(rules: Rules, deal: &Deal, standing: Standing) -> Result<Self, DealError> {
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
            number: standing.hand(),
            standing,
            gains: BySide::default(),
            hands: deal.hands,
            stock: deal.stock_set,
            ends: Ends::new(&rules, deal.low_left()),
            playable,
            leader,
            turn: leader,
            last_to_lay: leader,
            drawn: 0,
            stage: if deal.leader().is_some() && rules.pair_chooses_leader() {
                Stage::Choosing
            } else {
                Stage::Other
            },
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

    /// Each side's score in the match, with this hand's points and, once it has ended, its award
    /// and any reset.
    #[inline]
    pub fn scores(&self) -> &[u32] {
        self.standing.scores()
    }

    /// What each side has scored in this hand, in play and by its award, whatever was reset after.
    #[inline]
    pub fn gains(&self) -> &[u32] {
        &self.gains.as_slice()[..self.rules.side_count()]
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

    fn leftovers(&self) -> Leftovers<'_> {
        Leftovers {
            rules: &self.rules,
            standing: &self.standing,
            leader: self.leader,
            last_to_lay: self.last_to_lay,
            pips: BySeat::from_fn(|seat| self.hand(seat).pips()),
        }
    }

    /// The tiles that are not on the table.
    pub(crate) fn unplayed(&self) -> TileSet {
        self.held() | self.stock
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

    /// The seat that leads this hand: after a hand-over, the partner (R30).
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

    /// Whether the seat on turn may hand the lead over to its partner (R30).
    #[inline]
    pub fn may_hand_over(&self) -> bool {
        self.stage == Stage::Choosing
    }

    /// What the seat on turn may do: never nothing until the hand has ended (R6).
    #[inline]
    pub fn legal_actions(&self) -> LegalActions {
        match self.ending {
            Some(_) => LegalActions::default(),
            None => LegalActions::new(self.playable, &self.ends, self.instead_of_playing()),
        }
    }

    /// What the seat on turn may do besides laying a tile (R6, R30).
    #[inline]
    fn instead_of_playing(&self) -> Option<Action> {
        if !self.playable.is_empty() {
            self.may_hand_over().then_some(Action::HandOver)
        } else if self.can_draw() {
            Some(Action::Draw)
        } else {
            Some(Action::Pass)
        }
    }

    #[inline]
    fn can_draw(&self) -> bool {
        self.rules.drawable(self.stock().len()) > 0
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
        let is_due = || self.instead_of_playing() == Some(action);
        match action {
            Action::Play { tile, arm } if self.may_lay(tile, arm) => Ok(self.lay(tile, arm)),
            Action::Play { tile, arm } => Err(self.why_not(tile, arm)),
            Action::Draw if is_due() => Ok(self.draw()),
            Action::Draw => Err(Refusal::CannotDraw),
            Action::Pass if is_due() => Ok(self.pass()),
            Action::Pass => Err(Refusal::CannotPass),
            Action::HandOver if is_due() => Ok(self.hand_over()),
            Action::HandOver => Err(Refusal::CannotHandOver),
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

    /// R32: a seat that has no tiles is skipped. Some seat always has one.
    #[inline]
    fn pass_the_turn(&mut self) {
        self.turn = self.rules.next_seat(self.turn);
        while self.hand(self.turn).is_empty() {
            self.turn = self.rules.next_seat(self.turn);
        }
        self.playable = self.hand(self.turn) & self.ends.fits();
    }

    /// R30: from here on the partner is the leader.
    fn hand_over(&mut self) -> Points {
        let partner = self.rules.partner(self.turn).unwrap_or(self.turn);
        (self.leader, self.turn, self.last_to_lay) = (partner, partner, partner);
        self.playable = self.hand(partner);
        self.stage = Stage::Other;
        self.no_points()
    }

    #[inline]
    fn lay(&mut self, tile: Tile, arm: Option<Arm>) -> Points {
        let seat = self.turn;
        self.hands[seat].remove(tile);
        let ends_before = self.ends;
        self.ends.lay_fitting(tile, arm);
        self.last_to_lay = seat;
        self.pass_the_turn();

        let mut points = self.no_points();
        points.count = self.ends.points(&self.rules);
        if self.stage == Stage::PassOwed {
            points.opening_pass = self.rules.opening_pass().into();
        }
        self.stage = arm.map_or(Stage::JustLed, |_| Stage::Other);

        // R11: going out comes before a block.
        let has_tiles = |seat| !self.hand(seat).is_empty();
        if !has_tiles(seat) && self.rules.last_tile_ends_hand(seat, has_tiles) {
            return self.go_out(points, LastTile::new(self, tile, &ends_before));
        }
        let points = self.score(points);
        if self.ending.is_none() && self.is_blocked() {
            self.end(Ending::block(&self.leftovers()));
        }
        points
    }

    fn go_out(&mut self, points: Points, last: LastTile) -> Points {
        let mut ending = Ending::domino(&self.leftovers(), last);
        let paid = self
            .standing
            .score_last_tile(&self.rules, points, &mut ending);
        self.gains[paid.side] += paid.total();
        match self.standing.winner() {
            Some(_) => self.ending = Some(Ending::TARGET),
            None => self.end(ending),
        }
        paid
    }

    /// R6: one tile at a time, and the turn stays. R12: no block is tested after a draw.
    fn draw(&mut self) -> Points {
        let tile = self.stock()[0];
        self.drawn += 1;
        self.stock.remove(tile);
        self.hands[self.turn].insert(tile);
        self.playable = TileSet::from(tile) & self.ends.fits();
        self.stage = Stage::Other;
        self.no_points()
    }

    #[inline]
    fn pass(&mut self) -> Points {
        let on_the_lead = std::mem::replace(&mut self.stage, Stage::Other) == Stage::JustLed;
        self.pass_the_turn();

        let mut points = self.no_points();
        if self.is_blocked() {
            // R10: a tile that blocks earns no pass bonus.
            self.end(Ending::block(&self.leftovers()));
            return points;
        }
        // R9, R33: the next seat could not answer the lead.
        if on_the_lead {
            let in_pairs = self.rules.partner(self.leader).is_some();
            if in_pairs && self.rules.opening_pass_rule() == OpeningPassRule::PartnerPlays {
                self.stage = Stage::PassOwed;
            } else {
                points.opening_pass = self.rules.opening_pass_points(self.ends.differ());
            }
        }
        // R10: the hand is not blocked, so the one seat that has not passed can go on.
        if self.turn == self.last_to_lay {
            points.all_pass = self.rules.all_pass().into();
        }
        self.score(points)
    }

    #[inline]
    fn no_points(&self) -> Points {
        Points {
            side: self.rules.side_of(self.last_to_lay),
            ..Points::default()
        }
    }

    /// Scores points in play, which may win there and then (R19), and gives those that were paid.
    #[inline]
    fn score(&mut self, points: Points) -> Points {
        if points.total() == 0 {
            return points;
        }
        let paid = self.standing.score(&self.rules, points);
        self.gains[paid.side] += paid.total();
        if self.standing.winner().is_some() {
            self.ending = Some(Ending::TARGET);
        }
        paid
    }

    /// Whether nobody can play, even by drawing (R12, R29).
    #[inline]
    fn is_blocked(&self) -> bool {
        let fitting = |tiles: TileSet| !(tiles & self.ends.fits()).is_empty();
        !fitting(self.held())
            && match self.rules.stock() {
                Stock::Asleep | Stock::Draw => !self.can_draw(),
                Stock::DrawLive => !self.can_draw() || !fitting(self.stock),
            }
    }

    fn end(&mut self, ending: Ending) {
        if let Some((side, points)) = self.standing.close(&self.rules, self.leader, &ending) {
            self.gains[side] = self.gains[side].saturating_add(points);
        }
        self.ending = Some(ending);
    }
}
