//! What a player aims at with a move. A move that meets an aim better than another has a reason.

use dominoes_engine::TileSet;

use super::choice::{After, Choice};
use super::{Fact, Lack, Reason};

/// A difference in weight that a player would remark on.
const NOTABLE_PIPS: u32 = 4;
/// The same, in a count of unseen tiles.
const NOTABLE_TILES: usize = 2;
/// Where this few unseen tiles are left, one more is worth remarking on.
const FEW_TILES: usize = 2;

/// One for each kind of [`Fact`].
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
    /// The most telling first.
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

impl Choice<'_> {
    pub(super) fn explain(&self, better: &After, worse: &After) -> Option<Reason> {
        let mut aims = Aim::ALL.into_iter();
        aims.find_map(|aim| self.reason(aim, better, worse))
    }

    /// How well a move meets an aim. More is better.
    pub(super) fn merit(&self, aim: Aim, after: &After) -> i32 {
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
            Aim::Double => after.tile.is_double().into(),
            Aim::LongSuit => self.long_suit(after).is_some().into(),
            Aim::Weight => after.tile.pips() as i32,
            Aim::MoreToPlay => size(after.fitting(after.held)),
            Aim::FewReplies => -size(after.fitting(self.unseen)),
            Aim::KeepSuits => after.used_up().next().is_none().into(),
        }
    }

    /// Whether an aim could be what decides between these moves. Nothing follows a block or a last
    /// tile, and no rule of thumb explains turning points down.
    fn bears_on(&self, aim: Aim, better: &After, worse: &After) -> bool {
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
    pub(super) fn reason(&self, aim: Aim, better: &After, worse: &After) -> Option<Reason> {
        (self.merit(aim, better) > self.merit(aim, worse) && self.bears_on(aim, better, worse))
            .then_some(())?;
        let both = |tiles: &dyn Fn(&After) -> TileSet| [tiles(better), tiles(worse)];
        let fewer = |[few, more]: [TileSet; 2]| {
            let is_notable = few.len() <= FEW_TILES || more.len() >= few.len() + NOTABLE_TILES;
            is_notable.then_some([few, more])
        };
        let lacked = |after, lack: Lack| self.tips(after, |end| lack.open.contains(end.number));
        let [better_count, worse_count] = [better, worse].map(|it| self.count(&it.ends, self.seat));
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
                    .filter(|it| it.ours.pips < it.theirs.pips)?;
                (Fact::GoodBlock(block), [better.held | self.unseen, none])
            }
            Aim::AvoidBlock => {
                let block = self
                    .block(worse)
                    .filter(|it| it.ours.pips > it.theirs.pips)?;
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
                let (seat, (lead, number)) = (self.partner?, self.partners_lead(better)?);
                self.public.ends().iter().find(|end| end.number == number)?;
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
            Aim::Double => (Fact::Double, both(&|after| after.tile.into())),
            Aim::LongSuit => {
                let number = self
                    .long_suit(better)
                    .filter(|&it| better.holding(it).len() > 1)?;
                (
                    Fact::LongSuit { number },
                    both(&|after| after.holding(number)),
                )
            }
            Aim::Weight => {
                let is_notable =
                    better.tile.pips() >= worse.tile.pips() + NOTABLE_PIPS || self.blocks(better);
                (is_notable && self.view.rules.blocks_are_won()).then_some(())?;
                (Fact::Weight, both(&|after| after.tile.into()))
            }
            Aim::MoreToPlay => (Fact::MoreToPlay, both(&|after| after.fitting(after.held))),
            Aim::FewReplies => (
                Fact::FewerReplies,
                fewer(both(&|after| after.fitting(self.unseen)))?,
            ),
            Aim::KeepSuits => {
                let may_return = |&number: &u8| !(self.unseen & TileSet::suit(number)).is_empty();
                let number = worse.used_up().find(may_return)?;
                (Fact::LastOfSuit { number }, [none, worse.tile.into()])
            }
        };
        Some(Reason {
            fact,
            better,
            worse,
        })
    }
}
