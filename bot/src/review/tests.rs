//! Every reason given is checked against the true round, which the reasons never see.

use std::collections::HashSet;
use std::mem::discriminant;

use dominoes_engine::{Action, Match, Round, Seat, Secret, Style, TileSet};

use super::Reason;
use super::explain::explain;
use crate::{Level, decide};

const KINDS_OF_REASON: usize = 15;

/// A move made on the true round.
struct Tried {
    round: Round,
    points: u32,
}

impl Tried {
    fn new(mut round: Round, action: Action) -> Self {
        let points = round.apply(round.turn(), action).unwrap().count;
        Self { round, points }
    }

    fn showing(&self, number: u8) -> usize {
        let ends = self.round.ends().iter();
        ends.filter(|end| end.number == number).count()
    }

    fn off_the_table(&self) -> TileSet {
        let held = Seat::ALL.into_iter().flat_map(|seat| self.round.hand(seat));
        held.chain(self.round.stock().iter().copied()).collect()
    }

    fn fitting(&self, tiles: TileSet) -> usize {
        (tiles & self.round.ends().fits()).len()
    }

    fn fits_none_of(&self, tiles: TileSet) -> bool {
        self.fitting(tiles) == 0
    }

    fn scorers_hidden_from(&self, seat: Seat) -> usize {
        let hidden = self.off_the_table() - self.round.hand(seat);
        let ends = self.round.ends();
        let scoring = hidden.iter().filter(|&tile| {
            ends.iter().filter(|end| tile.has(end.number)).any(|end| {
                let mut after = *ends;
                after.lay(tile, Some(end.arm));
                after.points(self.round.rules()) > 0
            })
        });
        scoring.count()
    }
}

fn is_true(reason: Reason, game: &Match, [played, best]: [Action; 2]) -> bool {
    let (round, rules) = (*game.round(), game.rules());
    let (me, next) = (round.turn(), rules.next_seat(round.turn()));
    let partner = rules.next_seat(next);
    let has_partner = partner != me && rules.side_of(partner) == rules.side_of(me);
    let (did, could) = (Tried::new(round, played), Tried::new(round, best));
    let (kept, would_keep) = (did.round.hand(me), could.round.hand(me));
    let lacks = |seat, number| (round.hand(seat) & TileSet::suit(number)).is_empty();
    let view = game.view(me);
    let has_done = |seat, action| {
        let mut log = view.hand_log().iter();
        log.any(|entry| entry.player_id == seat && entry.action == action)
    };
    let exploits = |seat, number| {
        seat == next && lacks(next, number) && could.showing(number) > did.showing(number)
    };
    match reason {
        Reason::MissedPoints { points } => could.points == points && did.points < points,
        Reason::Blocked { pips } => did.fits_none_of(did.off_the_table()) && kept.pips() == pips,
        Reason::MissedBlock { pips } => {
            could.fits_none_of(could.off_the_table()) && would_keep.pips() == pips
        }
        Reason::PartnerPassed { number } => {
            let passed = has_done(partner, Action::Pass) && lacks(partner, number);
            has_partner && passed && did.showing(number) > could.showing(number)
        }
        Reason::OpponentPassed { seat, number } => {
            has_done(seat, Action::Pass) && exploits(seat, number)
        }
        Reason::OpponentDrew { seat, number } => {
            has_done(seat, Action::Draw) && exploits(seat, number)
        }
        Reason::CoveredPartnersLead { number } => {
            let led = round.leader() == partner && view.line.lead.unwrap().tile.has(number);
            has_partner && led && did.showing(number) == 0 && could.showing(number) > 0
        }
        Reason::SetUpPoints { tiles, fewer } => {
            (did.scorers_hidden_from(me), could.scorers_hidden_from(me)) == (tiles, fewer)
        }
        Reason::NoFollowUp => did.fits_none_of(kept) && !could.fits_none_of(would_keep),
        Reason::KeptDouble { tile } => {
            tile.is_double() && kept.contains(tile) && !would_keep.contains(tile)
        }
        Reason::StrongSuit { number, tiles } => {
            (would_keep & TileSet::suit(number)).len() == tiles && could.showing(number) > 0
        }
        Reason::KeptWeight { pips } => kept.pips() == would_keep.pips() + pips,
        Reason::MoreToPlay { tiles, fewer } => {
            (could.fitting(would_keep), did.fitting(kept)) == (tiles, fewer) && tiles > fewer
        }
        Reason::FewerReplies { tiles, fewer } => {
            let unseen = did.off_the_table() - kept;
            (did.fitting(unseen), could.fitting(unseen)) == (tiles, fewer) && tiles > fewer
        }
        Reason::LastOfSuit { number } => {
            let holds = |hand: TileSet| hand.iter().any(|tile| tile.has(number));
            !holds(kept) && holds(would_keep)
        }
    }
}

#[test]
fn every_reason_is_borne_out_by_the_position() {
    let (mut kinds, mut unexplained) = (HashSet::new(), 0);
    for (seed, &style) in (0..70).zip(Style::ALL.iter().cycle()) {
        let mut game = Match::new(style.into(), Secret::new([seed; 32]));
        while let Some(seat) = game.turn() {
            let view = game.view(seat);
            let played = decide(&view, Level::Random, seed.into()).unwrap();
            assert_eq!(explain(&view, played, played), None);
            for &best in view.legal_actions.iter().filter(|&&best| best != played) {
                let Some(reason) = explain(&view, played, best) else {
                    unexplained += 1;
                    continue;
                };
                let place = format!("seed {seed}, version {}", view.version);
                assert!(is_true(reason, &game, [played, best]), "{reason}: {place}");
                assert!(!reason.to_string().contains("that number"), "{place}");
                kinds.insert(discriminant(&reason));
            }
            game.apply(seat, played).unwrap();
        }
    }
    assert_eq!(kinds.len(), KINDS_OF_REASON);
    assert!(unexplained > 0, "a reason was found for everything");
}
