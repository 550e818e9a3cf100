//! The lessons' positions. In each, the lesson's one idea tells the answer from every other move.

use dominoes_bot::coach::explain;
use dominoes_bot::review::Reason::{self, *};
use dominoes_engine::{Action, Match, Rules, Style};
use rayon::prelude::*;

use crate::position::{answer, hands, line, others, view};

/// The first lesson has no choices: twice one tile that fits, then none, and then the last.
const FIRST_STEPS: [fn(&Match, Action) -> bool; 4] = [
    |game, only| {
        game.version() == 3 && only.tile().is_some() && view(game).legal_actions.len() == 1
    },
    |game, only| {
        game.version() == 5 && only.tile().is_some() && view(game).legal_actions.len() == 1
    },
    |game, only| game.version() == 6 && only == Action::Pass,
    |game, only| {
        game.version() < 26
            && only.tile().is_some()
            && game.round().hand(game.round().turn()).len() == 1
    },
];

/// A style, and the reason that a step's answer must have.
type Step = (Style, fn(&Reason) -> bool);

macro_rules! steps {
    ($($style:ident: [$($reason:pat),+];)+) => {
        &[$($((Style::$style, |reason| matches!(reason, $reason))),+),+]
    };
}

const STEPS: &[Step] = steps! {
    PuertoRican200: [KeptDouble { .. }, KeptDouble { .. }];
    Draw: [KeptWeight { .. }, KeptWeight { .. }];
    PuertoRican200: [StrongSuit { .. }, StrongSuit { .. }, NoFollowUp];
    PuertoRican200: [FewerReplies { .. }, FewerReplies { .. }];
    PuertoRican200: [OpponentPassed { .. }, OpponentPassed { .. }];
    Draw: [OpponentDrew { .. }];
    PuertoRican200: [PartnerPassed { .. }, PartnerPassed { .. }];
    Cuban: [CoveredPartnersLead { .. }];
    PuertoRican200: [MissedBlock { pips: ..=6 }, Blocked { pips: 12.. }, MissedBlock { pips: ..=10 }];
    AllFives: [MissedPoints { points: 10 }, MissedPoints { points: 15 }, MissedPoints { points: 20.. }];
    AllFives: [SetUpPoints { fewer: ..=1, .. }, SetUpPoints { fewer: ..=1, .. }];
};

pub fn lines() -> Vec<String> {
    let first = FIRST_STEPS.iter().zip(0..).map(|(suits, seed)| {
        let mut turns = hands(Style::PuertoRican200.into(), seed).flatten();
        let found = turns.find_map(|game| {
            let (view, only) = (view(&game), view(&game).legal_actions[0]);
            (others(&view, only).count() == 0 && suits(&game, only))
                .then(|| line(&game, only, only))
        });
        format!("match {}", found.expect("the hands never end"))
    });
    first
        .chain(STEPS.par_iter().enumerate().map(find).collect::<Vec<_>>())
        .collect()
}

fn find((place, &(style, is_wanted)): (usize, &Step)) -> String {
    let step = |game: Match| {
        let view = view(&game);
        let is_plain = |&best: &Action| {
            let is_told = |other| explain(&view, other, best).filter(is_wanted).is_some();
            (1..=3).contains(&others(&view, best).count()) && others(&view, best).all(is_told)
        };
        view.legal_actions
            .iter()
            .copied()
            .find(is_plain)
            .filter(|_| game.version() > 1)?;
        let hint = answer(&view).filter(|hint| is_plain(&hint.best))?;
        let theme = explain(&view, hint.second, hint.best)?.theme();
        Some(format!(
            "{} {}",
            theme.id(),
            line(&game, hint.best, hint.second)
        ))
    };
    hands(Rules::from(style), 1000 + place as u64)
        .flatten()
        .find_map(step)
        .expect("the hands never end")
}
