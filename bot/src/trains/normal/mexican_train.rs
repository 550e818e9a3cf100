//! The terms of a play in Mexican Train: the planned train, the marker, spare tiles and doubles.

use dominoes_engine::trains::{Place, TileSet};

use super::evaluator::{Evaluator, double_of, nearness_to_going_out};
use super::terms::Term;
use crate::trains::plays::Play;

impl Evaluator<'_> {
    #[inline]
    pub(super) fn mexican_train_terms(
        &self,
        play: Play,
        planned: TileSet,
        add: &mut impl FnMut(Term, f32),
    ) {
        let length = planned.len() as f32;
        add(Term::PlannedTiles, length);
        add(Term::PlannedTilesWhenUrgent, length * self.urgency);
        add(Term::PlannedWeight, self.weight(planned));
        add(Term::KeepsOwnTile, (length >= 1.0).into());
        add(Term::KeepsTwoOwnTiles, (length >= 2.0).into());

        let is_own = play.end.on == Place::Train(self.seat);
        let spare = self.hand - planned - play.tile.into();
        if is_own {
            add(Term::OwnTrain, 1.0);
            if self.public.markers().contains(self.seat) {
                add(Term::LiftsMarker, 1.0);
                add(Term::ProtectsPlan, length.min(4.0));
            }
        } else {
            self.other_train_terms(play, spare, add);
        }
        if play.tile.is_double() {
            self.double_terms(play, is_own, planned, add);
        }
    }

    #[inline]
    fn other_train_terms(&self, play: Play, spare: TileSet, add: &mut impl FnMut(Term, f32)) {
        if let Place::Train(owner) = play.end.on {
            add(Term::OthersTrain, 1.0);
            let nearness = nearness_to_going_out(self.public.hand_count(owner));
            add(Term::LeadersTrain, nearness);
        }
        if !play.tile.is_double() {
            let follows = spare & TileSet::suit(play.outer());
            add(Term::FollowUp, (!follows.is_empty()).into());
            let holds_double = !(follows & double_of(play.outer())).is_empty();
            add(Term::OpensOwnDouble, holds_double.into());
            add(Term::OpensToOthers, self.unseen_of(play.outer()));
            add(Term::ClosesToOthers, self.unseen_of(play.end.number));
        }
    }

    /// The engine says whether the double earns another tile, and where that tile may go.
    fn double_terms(
        &self,
        play: Play,
        is_own: bool,
        planned: TileSet,
        add: &mut impl FnMut(Term, f32),
    ) {
        let mut after = *self.public;
        if after.apply(self.seat, play.action()).is_err() || !after.is_moving_again() {
            return;
        }
        let rest = self.hand - play.tile.into();
        let next = rest & after.playable();
        self.open_double_terms(play.tile, !next.is_empty(), add);
        if is_own && !planned.is_empty() {
            add(Term::DoubleThenPlan, 1.0);
        } else if !(next - planned).is_empty() {
            add(Term::DoubleThenSpare, 1.0);
        }
        add(
            Term::DoubleThenOut,
            (rest.len() == 1 && next == rest).into(),
        );
    }
}
