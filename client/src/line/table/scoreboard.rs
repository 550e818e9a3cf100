//! A line game's scores, as the scoreboard takes them.

use dioxus::prelude::*;
use dominoes_engine::{EndsRule, PublicHand};

use super::score_art::{FivesTally, PegBoard, PointMarks};
use crate::base::language::Language;
use crate::base::table::scoreboard::{HandScores, Scoreboard, ScoreboardFace};
use crate::line::scene::Scene;

/// The highest target that is drawn as a peg board.
const MOST_HOLES: u32 = 121;
/// The highest target that is drawn with a mark for each point.
const MOST_MARKS: u32 = 12;

pub(super) fn scoreboard<'a>(scene: &Scene<'a>, language: Language) -> Scoreboard<'a> {
    let finished = scene.finished.iter().map(|result| HandScores {
        number: result.hand,
        gains: result.gains.clone(),
        after_reset: result.before_reset.is_some().then_some(&result.scores),
    });
    Scoreboard {
        goal: language.format("goal", &[("target", scene.view.rules.target().into())]),
        stake: scene.stake,
        hands: finished.chain(hand_in_play(scene)).collect(),
        face: ScoreboardFace::Columns(
            (0..scene.scores.len())
                .map(|side| drawing(scene, side))
                .collect(),
        ),
    }
}

/// What each side has scored in the unfinished hand, if any side has.
fn hand_in_play<'a>(scene: &Scene) -> Option<HandScores<'a>> {
    let mut gains = vec![0; scene.scores.len()];
    let mut has_scores = false;
    for score in scene.log.iter().flat_map(|entry| &entry.scored) {
        gains[score.side.index()] += score.points;
        has_scores = true;
    }
    (has_scores && !scene.at.shows_result).then_some(HandScores {
        number: scene.at.hand,
        gains,
        after_reset: None,
    })
}

fn drawing(scene: &Scene, side: usize) -> Option<Element> {
    let rules = &scene.view.rules;
    let points = scene.scores[side];
    let target = rules.target();
    if rules.ends() == EndsRule::FivesAndThrees && target <= MOST_HOLES {
        Some(rsx! { PegBoard { points, before: score_before(scene, side), target } })
    } else if rules.ends() == EndsRule::Fives {
        Some(rsx! { FivesTally { points, target } })
    } else if !rules.counts_pips() && target <= MOST_MARKS {
        Some(rsx! { PointMarks { points, target } })
    } else {
        None
    }
}

/// A side's score before its last gain, in play or at the end of a hand. It is 0 after a reset.
/// Of a hand that the log no longer holds, only the result is known.
fn score_before(scene: &Scene, side: usize) -> u32 {
    let view = scene.view;
    let mut scores = Vec::new();
    for hand in 0..=scene.at.hand {
        if let Some(deal) = view.deals.iter().find(|deal| deal.hand == hand) {
            let mut public = PublicHand::after(&view.rules, &deal.scores, []);
            scores.push(deal.scores[side]);
            let shown = view.log.iter().filter(|entry| entry.seq <= scene.at.seq);
            for entry in shown.filter(|entry| entry.hand == hand) {
                public.follow(entry);
                scores.push(public.standing().scores()[side]);
            }
        }
        scores.extend(
            scene
                .finished
                .get(hand as usize)
                .map(|result| result.scores[side]),
        );
    }
    let now = scene.scores[side];
    let before = scores.into_iter().rfind(|&score| score != now);
    before.filter(|&score| score < now).unwrap_or(0)
}
