//! One hand in play: the only implementation of the rules, for real games and rollouts alike.

use crate::base::deal_error::DealError;
use crate::base::refusal::Refusal;
use crate::base::seat::Seat;
use crate::base::tile::Tile;
use crate::line::action::{Action, Arm};
use crate::line::by_seat::{BySeat, BySide};
use crate::line::deal::Deal;
use crate::line::ending::Ending;
use crate::line::ends::Ends;
use crate::line::last_tile::LastTile;
use crate::line::leftovers::Leftovers;
use crate::line::legal::LegalActions;
use crate::line::points::Points;
use crate::line::rules::Rules;
use crate::line::setting::OpeningPassRule;
use crate::line::standing::Standing;
use crate::line::tile_set::TileSet;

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
    opening: Opening,
    ending: Option<Ending>,
}

/// How far a hand has got, for the rules that turn on its first actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Opening {
    /// Nothing has been done, and the leader may hand the lead over (R30).
    MayHandOver,
    /// The last action was the lead.
    JustLed,
    /// The last action was an opening pass, which the partner's tile will earn (R33).
    PassOwed,
    /// No rule about the first actions applies any more.
    Over,
}

impl Round {
    /// Starts the next hand of a match at `standing`. The deal's stated leader leads anything;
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
            opening: if deal.leader().is_some() && rules.pair_chooses_leader() {
                Opening::MayHandOver
            } else {
                Opening::Over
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
    fn held(&self) -> TileSet {
        Seat::ALL
            .into_iter()
            .fold(TileSet::EMPTY, |all, seat| all | self.hand(seat))
    }

    fn leftovers(&self) -> Leftovers<'_> {
        Leftovers {
            rules: &self.rules,
            hand: self.standing.hand(),
            stake: self.standing.stake(),
            leader: self.leader,
            last_to_lay: self.last_to_lay,
            pips: BySeat::from_fn(|seat| self.hand(seat).pips()),
        }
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
        self.opening == Opening::MayHandOver
    }

    /// What the seat on turn may do: never nothing until the hand has ended (R6).
    #[inline]
    pub fn legal_actions(&self) -> LegalActions {
        match self.ending {
            Some(_) => LegalActions::default(),
            None => LegalActions::new(self.playable, &self.ends, self.action_besides_laying()),
        }
    }

    /// What the seat on turn may do besides laying a tile (R6, R30).
    #[inline]
    fn action_besides_laying(&self) -> Option<Action> {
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
        let is_due = || self.action_besides_laying() == Some(action);
        match action {
            Action::Play { tile, arm } if self.may_lay(tile, arm) => Ok(self.lay(tile, arm)),
            Action::Play { tile, arm } => Err(self.refusal_to_lay(tile, arm)),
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

    /// The first reason why the seat on turn may not lay a tile (R24).
    #[cold]
    fn refusal_to_lay(&self, tile: Tile, arm: Option<Arm>) -> Refusal {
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

    /// Gives the turn to the next seat that has tiles (R32). Some seat always has one.
    #[inline]
    fn advance_turn(&mut self) {
        self.turn = self.rules.next_seat(self.turn);
        while self.hand(self.turn).is_empty() {
            self.turn = self.rules.next_seat(self.turn);
        }
        self.playable = self.hand(self.turn) & self.ends.fits();
    }

    /// Makes the partner the leader (R30).
    fn hand_over(&mut self) -> Points {
        let partner = self.rules.partner(self.turn).unwrap_or(self.turn);
        (self.leader, self.turn, self.last_to_lay) = (partner, partner, partner);
        self.playable = self.hand(partner);
        self.opening = Opening::Over;
        self.no_points()
    }

    #[inline]
    fn lay(&mut self, tile: Tile, arm: Option<Arm>) -> Points {
        let seat = self.turn;
        self.hands[seat].remove(tile);
        let ends_before = self.ends;
        self.ends.lay_fitting(tile, arm);
        self.last_to_lay = seat;
        self.advance_turn();

        let mut points = self.no_points();
        points.count = self.ends.points(&self.rules);
        if self.opening == Opening::PassOwed {
            points.opening_pass = self.rules.opening_pass().into();
        }
        self.opening = arm.map_or(Opening::JustLed, |_| Opening::Over);

        // Going out comes before a block (R11).
        let has_tiles = |seat| !self.hand(seat).is_empty();
        if !has_tiles(seat) && self.rules.last_tile_ends_hand(seat, has_tiles) {
            let last = LastTile::new(&self.rules, tile, &ends_before, self.held() | self.stock);
            return self.go_out(points, last);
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

    /// Draws one tile, and the turn stays with the seat (R6). A draw never blocks the hand (R12).
    fn draw(&mut self) -> Points {
        let tile = self.stock()[0];
        self.drawn += 1;
        self.stock.remove(tile);
        self.hands[self.turn].insert(tile);
        self.playable = TileSet::from(tile) & self.ends.fits();
        self.opening = Opening::Over;
        self.no_points()
    }

    #[inline]
    fn pass(&mut self) -> Points {
        let on_the_lead = std::mem::replace(&mut self.opening, Opening::Over) == Opening::JustLed;
        self.advance_turn();

        let mut points = self.no_points();
        if self.is_blocked() {
            // A tile that blocks earns no pass bonus (R10).
            self.end(Ending::block(&self.leftovers()));
            return points;
        }
        // The next seat could not answer the lead (R9, R33).
        if on_the_lead {
            let in_pairs = self.rules.partner(self.leader).is_some();
            if in_pairs && self.rules.opening_pass_rule() == OpeningPassRule::PartnerPlays {
                self.opening = Opening::PassOwed;
            } else {
                points.opening_pass = self.rules.opening_pass_points(self.ends.differ());
            }
        }
        // The hand is not blocked, so the one seat that has not passed can go on (R10).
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
            && (!self.can_draw() || !self.rules.draws_out_before_block() && !fitting(self.stock))
    }

    fn end(&mut self, ending: Ending) {
        if let Some((side, points)) =
            self.standing
                .pay_and_end_hand(&self.rules, self.leader, &ending)
        {
            self.gains[side] = self.gains[side].saturating_add(points);
        }
        self.ending = Some(ending);
    }
}
