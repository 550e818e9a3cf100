//! The lessons' positions. In each, the lesson's one idea tells the answer from every other move.

use dominoes_bot::coach::explain;
use dominoes_bot::review::Fact::{self, *};
use dominoes_bot::review::{Block, Count, Holding, Reason};
use dominoes_engine::{Action, Match, Rules, Style};
use rayon::prelude::*;

use crate::position::{answer, hands, line, others, sole_clue, view};

/// A style, and the fact that must tell a step's answer from the other moves.
type Step = (Style, fn(&Fact) -> bool);

macro_rules! steps {
    ($($style:ident: [$($fact:pat),+];)+) => {
        &[$($((Style::$style, |fact| matches!(fact, $fact))),+),+]
    };
}

const STEPS: &[Step] = steps! {
    PuertoRican200: [Double, Double];
    Draw: [Weight, Weight];
    PuertoRican200: [LongSuit { .. }, LongSuit { .. }, FollowUp];
    PuertoRican200: [FewerReplies, FewerReplies];
    PuertoRican200: [RivalLacks(_), ShutsOutRival(_)];
    Draw: [ShutsOutRival(_)];
    PuertoRican200: [PartnerLacks(_), ShutsOutPartner(_)];
    International: [PartnersLead { .. }];
    PuertoRican200: [GoodBlock(_), BadBlock(_)];
    Draw: [GoodBlock(Block { theirs: Holding { draws: 1.., .. }, .. })];
    AllFives: [
        Points { better: Count { points: 10, .. }, .. },
        Points { better: Count { points: 15, .. }, .. },
        Points { better: Count { points: 20.., .. }, .. }
    ];
    AllFives: [FewerScorers { .. }, FewerScorers { .. }];
};

/// A lesson's block is won or lost by at least this many pips.
const PLAIN_BLOCK: u32 = 8;
/// A learner is asked to count no more unseen tiles than this.
const PLAIN_COUNT: usize = 3;

pub fn lines() -> Vec<String> {
    STEPS.par_iter().enumerate().map(find).collect()
}

fn is_plain(reason: &Reason) -> bool {
    if let GoodBlock(block) | BadBlock(block) = reason.fact {
        return block.ours.pips.abs_diff(block.theirs.pips) >= PLAIN_BLOCK;
    }
    let (few, more) = (reason.better.len(), reason.worse.len());
    !matches!(reason.fact, FewerReplies | FewerScorers { .. })
        || few <= PLAIN_COUNT && more > few + 1
}

fn find((place, &(style, is_wanted)): (usize, &Step)) -> String {
    let step = |game: Match| {
        let view = view(&game);
        let is_taught = |reason: Reason| is_wanted(&reason.fact) && is_plain(&reason);
        let teach = |best: Action| {
            let is_told = |other| explain(&view, other, best).is_some_and(is_taught);
            ((1..=3).contains(&others(&view, best).count()) && others(&view, best).all(is_told))
                .then_some(())?;
            sole_clue(&view, best).filter(|clue| is_taught(clue.reason))
        };
        let mut moves = view.legal_actions.iter().filter(|_| game.version() > 1);
        moves.find_map(|&action| teach(action))?;
        let best = answer(&view)?.best;
        let clue = teach(best)?;
        let theme = clue.reason.theme().id();
        Some(format!("{theme} {}", line(&game, best, clue.against)))
    };
    hands(Rules::from(style), 1000 + place as u64)
        .flatten()
        .find_map(step)
        .expect("the hands never end")
}
