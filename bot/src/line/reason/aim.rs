//! What a player aims at with a move. A move that meets an aim better than another has a reason.

use dominoes_engine::{Action, TileSet, View};

use super::fact::{Fact, Lack, Reason};
use super::situation::{AfterMove, Situation};

/// The least difference in pips that a player would remark on.
const NOTABLE_PIPS: u32 = 4;
/// The least difference in a count of unseen tiles that a player would remark on.
const NOTABLE_TILES: usize = 2;
/// Where this few unseen tiles are left, one more is worth remarking on.
const FEW_TILES: usize = 2;

/// There is one aim for each kind of [`Fact`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Points,
    Block,
    AvoidBlock,
    ShutOutRival,
    LetPartnerPlay,
    LeaveRivalsLack,
    AvoidPartnersLack,
    PartnersLead,
    FewScorers,
    FollowUp,
    Double,
    LongSuit,
    Weight,
    MoreToPlay,
    FewReplies,
    KeepSuits,
}

impl Aim {
    /// Every aim, in the order that reasons are tried.
    pub const ALL: [Self; 16] = [
        Self::Points,
        Self::Block,
        Self::AvoidBlock,
        Self::ShutOutRival,
        Self::LetPartnerPlay,
        Self::LeaveRivalsLack,
        Self::AvoidPartnersLack,
        Self::PartnersLead,
        Self::FewScorers,
        Self::FollowUp,
        Self::Double,
        Self::LongSuit,
        Self::Weight,
        Self::MoreToPlay,
        Self::FewReplies,
        Self::KeepSuits,
    ];
}

/// The most important fact of the view that puts `better` above `worse`, if there is one. It reads
/// only the table and the tiles of the seat on turn.
pub fn explain(view: &View, worse: Action, better: Action) -> Option<Reason> {
    let situation = Situation::new(view)?;
    situation.explain(&situation.after(better)?, &situation.after(worse)?)
}

impl Situation<'_> {
    pub(super) fn explain(&self, better: &AfterMove, worse: &AfterMove) -> Option<Reason> {
        let mut aims = Aim::ALL.into_iter();
        aims.find_map(|aim| self.reason(aim, better, worse))
    }

    /// How well a move meets an aim. More is better.
    pub(super) fn merit(&self, aim: Aim, after: &AfterMove) -> i32 {
        let size = |tiles: TileSet| tiles.len() as i32;
        match aim {
            Aim::Points => self.count(&after.ends, self.seat).points as i32,
            Aim::Block => self.blocks(after).into(),
            Aim::AvoidBlock => (!self.blocks(after)).into(),
            Aim::ShutOutRival => self.shut_out(after, self.rival).is_some().into(),
            Aim::LetPartnerPlay => self.shut_out(after, self.partner).is_none().into(),
            Aim::LeaveRivalsLack => self.lack(after, self.rival).is_some().into(),
            Aim::AvoidPartnersLack => self.lack(after, self.partner).is_none().into(),
            Aim::PartnersLead => self.partners_lead(after).is_some().into(),
            Aim::FewScorers => -size(self.scorers(after)),
            Aim::FollowUp => size(after.fitting(after.held)).min(1),
            Aim::Double => after.play.tile.is_double().into(),
            Aim::LongSuit => self.long_suit(after).is_some().into(),
            Aim::Weight => after.play.tile.pips() as i32,
            Aim::MoreToPlay => size(after.fitting(after.held)),
            Aim::FewReplies => -size(after.fitting(self.unseen)),
            Aim::KeepSuits => after.used_up().next().is_none().into(),
        }
    }

    /// Whether an aim could be what decides between these moves. Nothing follows a block or a last
    /// tile, and no rule of thumb explains turning points down.
    fn is_relevant(&self, aim: Aim, better: &AfterMove, worse: &AfterMove) -> bool {
        let forgoes_points = self.merit(Aim::Points, better) < self.merit(Aim::Points, worse);
        match (aim, self.blocks(better), self.blocks(worse)) {
            (Aim::Points, ..) => !self.is_count_unsure(),
            _ if self.is_going_out() => false,
            (Aim::Block | Aim::AvoidBlock, ..) | (Aim::Weight, true, true) => true,
            (_, true, _) | (_, _, true) => false,
            (Aim::ShutOutRival | Aim::LetPartnerPlay | Aim::FewScorers, ..) => true,
            _ => !forgoes_points,
        }
    }

    /// The fact, if `better` meets the aim better than `worse` by enough to remark on.
    pub(super) fn reason(&self, aim: Aim, better: &AfterMove, worse: &AfterMove) -> Option<Reason> {
        let is_better = self.merit(aim, better) > self.merit(aim, worse);
        if !is_better || !self.is_relevant(aim, better, worse) {
            return None;
        }
        let both = |tiles: &dyn Fn(&AfterMove) -> TileSet| [tiles(better), tiles(worse)];
        let fewer = |[few, more]: [TileSet; 2]| {
            let is_notable = few.len() <= FEW_TILES || more.len() >= few.len() + NOTABLE_TILES;
            is_notable.then_some([few, more])
        };
        let lacked = |after, lack: Lack| self.tips(after, |end| lack.open.contains(end.number));
        let [better_count, worse_count] =
            [better, worse].map(|after| self.count(&after.ends, self.seat));
        let none = TileSet::EMPTY;
        let (fact, [better, worse]) = match aim {
            Aim::Points => (
                Fact::Points {
                    better: better_count,
                    worse: worse_count,
                },
                both(&|after| self.tips(after, |end| end.counts.is_some())),
            ),
            Aim::Block => {
                let block = self
                    .block(better)
                    .filter(|block| block.ours.pips < block.theirs.pips)?;
                (Fact::GoodBlock(block), [better.held | self.unseen, none])
            }
            Aim::AvoidBlock => {
                let block = self
                    .block(worse)
                    .filter(|block| block.ours.pips > block.theirs.pips)?;
                (Fact::BadBlock(block), [none, worse.held | self.unseen])
            }
            Aim::ShutOutRival => {
                let lack = self.shut_out(better, self.rival)?;
                (Fact::ShutsOutRival(lack), [lacked(better, lack), none])
            }
            Aim::LetPartnerPlay => {
                let lack = self.shut_out(worse, self.partner)?;
                (Fact::ShutsOutPartner(lack), [none, lacked(worse, lack)])
            }
            Aim::LeaveRivalsLack => {
                let lack = self.lack(better, self.rival)?;
                (Fact::RivalLacks(lack), [lacked(better, lack), none])
            }
            Aim::AvoidPartnersLack => {
                let lack = self.lack(worse, self.partner)?;
                (Fact::PartnerLacks(lack), [none, lacked(worse, lack)])
            }
            Aim::PartnersLead => {
                let seat = self.partner?;
                let (lead, number) = self.partners_lead(better)?;
                if self.public.ends().iter().all(|end| end.number != number) {
                    return None;
                }
                (Fact::PartnersLead { seat, number }, [lead.into(); 2])
            }
            Aim::FewScorers => (
                Fact::FewerScorers {
                    seat: self.rival?,
                    better: better_count,
                    worse: worse_count,
                },
                fewer(both(&|after| self.scorers(after)))?,
            ),
            Aim::FollowUp => (Fact::FollowUp, both(&|after| after.fitting(after.held))),
            Aim::Double => (Fact::Double, both(&|after| after.play.tile.into())),
            Aim::LongSuit => {
                let number = self
                    .long_suit(better)
                    .filter(|&number| better.held_of(number).len() > 1)?;
                (
                    Fact::LongSuit { number },
                    both(&|after| after.held_of(number)),
                )
            }
            Aim::Weight => {
                let is_notable = better.play.tile.pips() >= worse.play.tile.pips() + NOTABLE_PIPS
                    || self.blocks(better);
                if !is_notable || !self.view.rules.blocks_are_won() {
                    return None;
                }
                (Fact::Weight, both(&|after| after.play.tile.into()))
            }
            Aim::MoreToPlay => (Fact::MoreToPlay, both(&|after| after.fitting(after.held))),
            Aim::FewReplies => (
                Fact::FewerReplies,
                fewer(both(&|after| after.fitting(self.unseen)))?,
            ),
            Aim::KeepSuits => {
                let may_return = |&number: &u8| !(self.unseen & TileSet::suit(number)).is_empty();
                let number = worse.used_up().find(may_return)?;
                (Fact::LastOfSuit { number }, [none, worse.play.tile.into()])
            }
        };
        Some(Reason {
            fact,
            better,
            worse,
        })
    }
}
