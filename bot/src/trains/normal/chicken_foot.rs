//! The terms of a play in Chicken Foot: keeping tiles playable, and the feet of doubles.

use dominoes_engine::trains::{TOES, TileSet};

use super::evaluator::{Evaluator, double_of, numbers_of};
use super::terms::Term;
use crate::trains::plays::Play;

impl Evaluator<'_> {
    #[inline]
    pub(super) fn chicken_foot_terms(&self, play: Play, add: &mut impl FnMut(Term, f32)) {
        let rest = self.hand - play.tile.into();
        for number in numbers_of(play.tile) {
            if self.suit_lengths[usize::from(number)] == 1 {
                add(
                    Term::FootNumbersLost,
                    self.is_unseen(double_of(number)).into(),
                );
            }
        }
        let follows = rest & TileSet::suit(play.outer());
        if play.tile.is_double() {
            self.open_double_terms(play.tile, !follows.is_empty(), add);
            add(Term::OwnToes, follows.len().min(TOES.into()) as f32);
        } else {
            add(Term::FollowUp, (!follows.is_empty()).into());
        }
        self.end_terms(play, rest, add);
    }

    /// The terms of the ends that the play leaves, once any foot is finished.
    #[inline]
    fn end_terms(&self, play: Play, rest: TileSet, add: &mut impl FnMut(Term, f32)) {
        let others = self.public.ends().iter().filter(|&&end| end != play.end);
        let fit_others = others.fold(TileSet::EMPTY, |all, end| all | TileSet::suit(end.number));
        let is_only_end = |number| (fit_others & double_of(number)).is_empty();
        let playable = rest & (fit_others | TileSet::suit(play.outer()));
        add(Term::Playable, playable.len().min(4) as f32);
        add(Term::NothingPlayable, playable.is_empty().into());
        let doubles = playable & TileSet::DOUBLES;
        if !doubles.is_empty() {
            add(Term::PlayableDoubleWeight, self.weight(doubles));
        }
        if play.tile.is_double() {
            return;
        }
        if is_only_end(play.end.number) {
            add(Term::ClosesToOthers, self.unseen_of(play.end.number));
        }
        if is_only_end(play.outer()) {
            let double = double_of(play.outer());
            add(Term::OpensToOthers, self.unseen_of(play.outer()));
            add(Term::OpensOwnDouble, (!(rest & double).is_empty()).into());
            if self.is_unseen(double) {
                add(Term::OpensUnseenDouble, self.weight(double));
                let has_no_toe = self.suit_lengths[usize::from(play.outer())] == 1;
                add(Term::OpensFootWithoutToe, has_no_toe.into());
            }
        }
    }

    #[inline]
    fn is_unseen(&self, tiles: TileSet) -> bool {
        !(self.unseen & tiles).is_empty()
    }
}
