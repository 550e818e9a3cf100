//! A hand with every tile known or guessed, which bots play to its end.

use dominoes_engine::trains::{Action, MAX_SEATS, PublicHand, Round, TileSet};
use dominoes_engine::{Seat, Tile};

use super::normal::{Evaluator, Weights, own_end};
use super::plan::Plan;
use super::plays::{Play, list_plays};

/// A hand in a rollout. In place of a `Round`'s one stock, each seat draws from its own place in
/// the shuffled boneyard. The odds are the same, but a seat then draws the same tiles whichever
/// move is being rolled out, which keeps luck out of the moves' differences.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub public: PublicHand,
    pub hands: [TileSet; MAX_SEATS],
    pub plans: [Plan; MAX_SEATS],
    stock: &'a [Tile],
    drawn: TileSet,
    /// Where in `stock` each seat looks for its next tile.
    draw_places: [usize; MAX_SEATS],
}

impl<'a> Position<'a> {
    /// The hands and the stock must be the unlaid tiles, in the numbers that `public` says.
    pub fn new(public: &PublicHand, hands: [TileSet; MAX_SEATS], stock: &'a [Tile]) -> Self {
        let seats = public.rules().seat_count();
        Self {
            public: *public,
            hands,
            plans: [Plan::NONE; MAX_SEATS],
            stock,
            drawn: TileSet::EMPTY,
            draw_places: std::array::from_fn(|seat| seat * stock.len() / seats),
        }
    }

    /// A real hand, with its boneyard in the order of `stock`. Each seat starts with the longest
    /// train that it can make, as normal would.
    pub fn of_round(round: &Round, stock: &'a [Tile]) -> Self {
        let mut position = Self::new(round.public(), [TileSet::EMPTY; MAX_SEATS], stock);
        for seat in round.public().rules().seats() {
            position.hands[seat.index()] = round.hand(seat);
            if let Some(end) = own_end(round.public(), seat) {
                position.plans[seat.index()] = Plan::longest(round.hand(seat), end.number);
            }
        }
        position
    }

    /// Plays a legal action of the seat on turn.
    #[inline]
    pub fn apply(&mut self, seat: Seat, action: Action) {
        let applied = self.public.apply(seat, action);
        applied.expect("the action is a legal one");
        match action {
            Action::Play { tile, .. } => self.hands[seat.index()].remove(tile),
            Action::Draw => self.draw(seat),
            Action::Pass | Action::Stop => {}
        }
    }

    /// Plays until the hand ends, as normal would with quicker plans. Gives the number of actions.
    pub fn play_to_end(&mut self, weights: &Weights) -> u32 {
        let mut plays = Vec::with_capacity(16);
        let mut actions = 0;
        while let Some(seat) = self.public.turn() {
            let action = self.choose(seat, weights, &mut plays);
            self.apply(seat, action);
            actions += 1;
        }
        actions
    }

    /// The move of the seat on turn, from its own tiles alone. It leaves the seat's plays in `plays`.
    #[inline]
    pub fn choose(&mut self, seat: Seat, weights: &Weights, plays: &mut Vec<Play>) -> Action {
        let hand = self.hands[seat.index()];
        list_plays(&self.public, hand, plays);
        let mut best = match plays[..] {
            [] => {
                let action = self.public.action_without_a_tile(hand);
                return action.expect("a seat with no play draws, passes or stops");
            }
            [only] => return only.action(),
            [first, ..] => (first, f32::MIN),
        };
        if let Some(end) = own_end(&self.public, seat) {
            self.plans[seat.index()].update(hand, end.number);
        }
        let evaluator = Evaluator::new(&self.public, seat, hand);
        for &play in plays.iter() {
            let score = evaluator.score(play, self.planned_after(seat, play), weights);
            if score >= best.1 {
                best = (play, score);
            }
        }
        best.0.action()
    }

    /// The tiles of the seat's plan after a play. The plan must be up to date.
    #[inline]
    pub fn planned_after(&self, seat: Seat, play: Play) -> TileSet {
        let plan = &self.plans[seat.index()];
        match own_end(&self.public, seat) {
            None => TileSet::EMPTY,
            Some(end) if end == play.end => plan.after(play),
            Some(_) => plan.without(play.tile),
        }
    }

    /// What each seat would score if the hand ended now.
    pub fn scores(&self) -> [u32; MAX_SEATS] {
        self.hands.map(|hand| self.public.rules().score_of(hand))
    }

    fn draw(&mut self, seat: Seat) {
        let place = &mut self.draw_places[seat.index()];
        while self.drawn.contains(self.stock[*place]) {
            *place = (*place + 1) % self.stock.len();
        }
        self.drawn.insert(self.stock[*place]);
        self.hands[seat.index()].insert(self.stock[*place]);
    }
}

/// How far a seat's score is below the mean of the others'.
pub fn points_of(seat: Seat, scores: &[u32]) -> f32 {
    let own = scores[seat.index()];
    let others = scores.iter().sum::<u32>() - own;
    others as f32 / (scores.len() - 1) as f32 - own as f32
}
