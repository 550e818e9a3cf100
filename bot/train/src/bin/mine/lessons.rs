//! The lessons' positions. In each, the lesson's one idea tells the answer from every other move.

use dominoes_bot::coach::explain;
use dominoes_bot::review::Fact::{self, *};
use dominoes_bot::review::{Block, Count, Holding, Reason};
use dominoes_engine::{Action, Match, Rules, Style};
use rayon::prelude::*;

use crate::position::{answer, hands, line, others, sole_clue, view};

/// A style, and the fact that must tell a step's answer from the other moves.
type LessonStep = (Style, fn(&Fact) -> bool);

macro_rules! steps {
    ($($style:ident: [$($fact:pat),+];)+) => {
        &[$($((Style::$style, |fact| matches!(fact, $fact))),+),+]
    };
}

const STEPS: &[LessonStep] = steps! {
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
const MIN_BLOCK_MARGIN: u32 = 8;
/// A learner is asked to count no more unseen tiles than this.
const MAX_TILES_TO_COUNT: usize = 3;

pub fn lines() -> Vec<String> {
    STEPS.par_iter().enumerate().map(find).collect()
}

fn is_simple(reason: &Reason) -> bool {
    if let GoodBlock(block) | BadBlock(block) = reason.fact {
        return block.ours.pips.abs_diff(block.theirs.pips) >= MIN_BLOCK_MARGIN;
    }
    let [few, more] = [reason.better, reason.worse].map(|tiles| tiles.len());
    !matches!(reason.fact, FewerReplies | FewerScorers { .. })
        || few <= MAX_TILES_TO_COUNT && more > few + 1
}

fn find((index, &(style, is_wanted)): (usize, &LessonStep)) -> String {
    let step = |game: Match| {
        let view = view(&game);
        let is_taught = |reason: Reason| is_wanted(&reason.fact) && is_simple(&reason);
        let teaching_clue = |best: Action| {
            let has_reason = |other| explain(&view, other, best).is_some_and(is_taught);
            let has_few_others = (1..=3).contains(&others(&view, best).count());
            if !has_few_others || !others(&view, best).all(has_reason) {
                return None;
            }
            sole_clue(&view, best).filter(|clue| is_taught(clue.reason))
        };
        // Finding the answer is slow, so first see whether any move would suit the lesson.
        let may_suit = |&action| teaching_clue(action).is_some();
        if game.version() <= 1 || !view.legal_actions.iter().any(may_suit) {
            return None;
        }
        let best = answer(&view)?.best;
        let clue = teaching_clue(best)?;
        let theme = clue.reason.theme().id();
        Some(format!("{theme} {}", line(&game, best, clue.against)))
    };
    hands(Rules::from(style), 1000 + index as u64)
        .flatten()
        .find_map(step)
        .expect("the hands never end")
}
