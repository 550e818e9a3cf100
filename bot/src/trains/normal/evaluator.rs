//! The score of a play, and the terms that both games have.

use dominoes_engine::trains::{End, Place, PublicHand, Style, TileSet};
use dominoes_engine::{Seat, Tile};

use super::terms::{Term, Weights};
use crate::trains::plan::{NUMBER_COUNT, suit_lengths};
use crate::trains::plays::Play;

/// A seat with fewer tiles than this is near to going out.
const SAFE_HAND_SIZE: usize = 5;
/// What each tile of an opening chain adds to its score.
const CHAIN_TILE_SCORE: f32 = 8.0;

/// The end of a seat's own train. Chicken Foot has none.
#[inline]
pub fn own_end(public: &PublicHand, seat: Seat) -> Option<End> {
    let end = public.ends().get(seat.index()).copied();
    end.filter(|end| end.on == Place::Train(seat))
}

/// Scores the plays of one turn, from the seat's own tiles and what is public.
pub struct Evaluator<'a> {
    pub(super) public: &'a PublicHand,
    pub(super) seat: Seat,
    pub(super) hand: TileSet,
    pub(super) unseen: TileSet,
    pub(super) suit_lengths: [u8; NUMBER_COUNT],
    /// How near the nearest other seat is to going out, from 0 to 4.
    pub(super) urgency: f32,
}

impl<'a> Evaluator<'a> {
    #[inline]
    pub fn new(public: &'a PublicHand, seat: Seat, hand: TileSet) -> Self {
        let others = public.rules().seats().filter(|&other| other != seat);
        let fewest = others.map(|other| public.hand_count(other)).min();
        Self {
            public,
            seat,
            hand,
            unseen: public.unlaid() - hand,
            suit_lengths: suit_lengths(hand),
            urgency: nearness_to_going_out(fewest.unwrap_or(SAFE_HAND_SIZE)),
        }
    }

    /// `planned` is the train that the seat could lay on its own after the play.
    #[inline]
    pub fn score(&self, play: Play, planned: TileSet, weights: &Weights) -> f32 {
        if self.public.is_in_chains() {
            // A chain lays the whole plan, so the most tiles and then the most pips are all that count.
            let chain = planned | play.tile.into();
            return CHAIN_TILE_SCORE * chain.len() as f32 + self.weight(chain) / 10.0;
        }
        let mut score = 0.0;
        self.terms(play, planned, &mut |term, value| {
            score += weights[term as usize] * value;
        });
        score
    }

    /// Gives `add` the value of each term. One that is left out is 0.
    #[inline]
    pub fn terms(&self, play: Play, planned: TileSet, add: &mut impl FnMut(Term, f32)) {
        let weight = self.weight(play.tile.into());
        add(Term::Weight, weight);
        add(Term::WeightWhenUrgent, weight * self.urgency);
        add(Term::Double, play.tile.is_double().into());
        for number in numbers_of(play.tile) {
            match self.suit_lengths[usize::from(number)] {
                1 => add(Term::NumbersLost, 1.0),
                2 if self.strands_double(play.tile, number) => add(Term::StrandsDouble, 1.0),
                _ => {}
            }
        }
        match self.public.rules().style() {
            Style::MexicanTrain => self.mexican_train_terms(play, planned, add),
            Style::ChickenFoot => self.chicken_foot_terms(play, add),
        }
    }

    /// Whether `tile` is the hand's only other tile of the number of a double that it holds.
    #[inline]
    fn strands_double(&self, tile: Tile, number: u8) -> bool {
        (self.hand - tile.into()) & TileSet::suit(number) == double_of(number)
    }

    /// What some tiles would cost at the end of the hand, in tens.
    #[inline]
    pub(super) fn weight(&self, tiles: TileSet) -> f32 {
        self.public.rules().score_of(tiles) as f32 * 0.1
    }

    #[inline]
    pub(super) fn unseen_of(&self, number: u8) -> f32 {
        (self.unseen & TileSet::suit(number)).len() as f32
    }

    /// The terms of a double that must be played on before anything else.
    #[inline]
    pub(super) fn open_double_terms(
        &self,
        double: Tile,
        is_covered: bool,
        add: &mut impl FnMut(Term, f32),
    ) {
        if !is_covered {
            add(Term::DoubleUncovered, 1.0);
            add(Term::DoubleUncoveredWhenUrgent, self.urgency);
            add(Term::DoubleUnseen, self.unseen_of(double.high()));
        }
    }
}

#[inline]
pub(super) fn nearness_to_going_out(hand_size: usize) -> f32 {
    SAFE_HAND_SIZE.saturating_sub(hand_size.max(1)) as f32
}

#[inline]
pub(super) fn double_of(number: u8) -> TileSet {
    TileSet::DOUBLES & TileSet::suit(number)
}

/// A tile's two numbers, or a double's one.
#[inline]
pub(super) fn numbers_of(tile: Tile) -> impl Iterator<Item = u8> {
    let count = if tile.is_double() { 1 } else { 2 };
    [tile.high(), tile.low()].into_iter().take(count)
}
