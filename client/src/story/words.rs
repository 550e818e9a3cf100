//! A moment in words: for screen readers, and for the banners that celebrate it.

use dominoes_engine::{Action, Arm, HandResult, LogEntry, Outcome, Reason, Score, Seat, View};

use super::{Names, Scene};
use crate::{Arg, Language};

/// A cry and its explanation.
pub(crate) struct Shout {
    pub title: String,
    pub detail: String,
}

#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub view: &'a View,
    pub names: &'a Names,
    pub language: Language,
}

impl Narrator<'_> {
    /// A message that may name `seat`, address it as "you", and use the style's own words.
    pub fn about(&self, seat: Seat, id: &str, more: &[(&str, Arg)]) -> String {
        let who = if self.names.you == Some(seat) {
            "you"
        } else {
            "other"
        };
        let usual = [
            ("name", self.names.of(seat).into()),
            ("who", who.into()),
            ("style", self.view.rules.style().id().into()),
        ];
        self.language.format(id, &[&usual, more].concat())
    }

    /// The last action and what came of it.
    pub fn announcement(&self, scene: &Scene) -> String {
        let Some(entry) = scene.last() else {
            let hand = [("hand", (scene.at.hand + 1).into())];
            return scene
                .turn
                .map(|seat| self.about(seat, "say-deal", &hand))
                .unwrap_or_default();
        };
        let mut parts = vec![self.action(scene, entry)];
        let scored = entry.scored.iter().map(|score| self.score(score));
        let shouts = scored.chain(scene.result.map(|result| self.ending(scene, result)));
        parts.extend(shouts.map(|Shout { title, detail }| format!("{title} {detail}.")));
        parts.join(" ")
    }

    fn action(&self, scene: &Scene, entry: &LogEntry) -> String {
        let seat = entry.player_id;
        match entry.action {
            Action::Play { tile, arm } => {
                let id = if arm.is_some() {
                    "say-play"
                } else {
                    "say-lead"
                };
                let arm = arm.map_or("", Arm::letter);
                let args = [("tile", tile.to_string().into()), ("arm", arm.into())];
                format!("{} {}", self.about(seat, id, &args), self.ends(scene))
            }
            Action::Draw => {
                let drawn = self.own_draw(scene, entry);
                let id = if drawn.is_some() {
                    "say-own-draw"
                } else {
                    "say-draw"
                };
                self.about(seat, id, &[("tile", drawn.unwrap_or_default().into())])
            }
            Action::Pass => self.about(seat, "say-pass", &[]),
            _ => self.about(seat, "say-unknown", &[]),
        }
    }

    /// The tile just drawn, if the listener drew it.
    fn own_draw(&self, scene: &Scene, entry: &LogEntry) -> Option<String> {
        let seat = self.names.you.filter(|&you| you == entry.player_id)?;
        let deal = self
            .view
            .deals
            .iter()
            .find(|deal| deal.hand == entry.hand)?;
        let own = deal.own.iter().find(|own| own.player_id == seat)?;
        let draws = scene
            .log
            .iter()
            .filter(|at| at.player_id == seat && at.action == Action::Draw);
        Some(draws.zip(&own.drawn).last()?.1.to_string())
    }

    /// The open ends. A double at a tip is told, as it matters to the count.
    pub fn ends(&self, scene: &Scene) -> String {
        let ends = scene.line.ends.iter().map(|end| {
            let double = end.counts > Some(end.number);
            let id = if double {
                "say-double-end"
            } else {
                "say-plain-end"
            };
            self.language.format(id, &[("number", end.number.into())])
        });
        let ends = ends.collect::<Vec<_>>().join(", ");
        let id = if ends.is_empty() {
            "say-no-ends"
        } else {
            "say-ends"
        };
        self.language.format(id, &[("ends", ends.into())])
    }

    /// Every side's score.
    pub fn standing(&self, scene: &Scene) -> String {
        let sides = self.names.sides.iter().zip(&scene.scores);
        let scores: Vec<String> = sides
            .map(|(side, score)| format!("{side} {score}"))
            .collect();
        self.language
            .format("say-scores", &[("scores", scores.join(", ").into())])
    }

    /// Points scored in play.
    pub fn score(&self, score: &Score) -> Shout {
        let id = match score.reason {
            Reason::OpeningPass => "opening-pass",
            Reason::AllPass => "all-pass",
            Reason::Count => "count",
            _ => "unknown",
        };
        let counted = score.ends.iter().filter_map(|end| end.counts);
        let sum: Vec<String> = counted.map(|pips| pips.to_string()).collect();
        let args = [
            ("points", score.points.into()),
            ("side", self.names.sides[score.side.index()].as_str().into()),
            ("sum", sum.join(" + ").into()),
        ];
        Shout {
            title: self.language.format(&format!("shout-{id}"), &args),
            detail: self.language.format(&format!("why-{id}"), &args),
        }
    }

    /// How the hand ended.
    pub fn ending(&self, scene: &Scene, result: &HandResult) -> Shout {
        let (id, points) = match (result.outcome, result.award) {
            (_, Some(award)) if award.chuchazo > 0 => ("chuchazo", award.chuchazo),
            (_, Some(award)) if award.capicua.is_some() => ("capicua", award.capicua.unwrap_or(0)),
            (Outcome::Domino, _) => ("domino", 0),
            (Outcome::Block, _) => ("block", 0),
            (Outcome::Target, _) => ("target", self.view.rules.target()),
            _ => ("unknown", 0),
        };
        let seat = result
            .winner_id
            .or(scene.winners.first().copied())
            .unwrap_or(result.leader_id);
        let args = [("points", points.into())];
        let nobody = result.outcome == Outcome::Block && result.winner_id.is_none();
        let why = format!("why-{}", if nobody { "nobody" } else { id });
        Shout {
            title: self.about(seat, &format!("shout-{id}"), &args),
            detail: self.about(seat, &why, &args),
        }
    }

    /// Who won the match, if it is over.
    pub fn victory(&self, scene: &Scene) -> Option<String> {
        let side = self.view.rules.side_of(*scene.winners.first()?);
        let ours = self
            .names
            .you
            .is_some_and(|you| scene.winners.contains(&you));
        let args = [
            (
                "side",
                self.names.sides_in_full[side.index()].as_str().into(),
            ),
            ("players", scene.winners.len().into()),
        ];
        Some(
            self.language
                .format(if ours { "you-win" } else { "they-win" }, &args),
        )
    }
}
