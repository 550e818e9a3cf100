//! A moment in words: for screen readers, and for the banners that celebrate it.

use dominoes_engine::{
    Action, Award, Batida, HandResult, LogEntry, Outcome, PublicHand, Reason, Score, Seat, Tile,
    View,
};

use super::{Names, Region, Scene};
use crate::line::rules_text::capicua_word;
use crate::{Arg, Language};

/// A cry and its explanation.
pub(crate) struct Shout {
    pub title: String,
    pub detail: String,
    /// The side that it is a cheer for.
    pub side: Option<usize>,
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
            ("capicua", capicua_word(&self.view.rules).into()),
        ];
        self.language.format(id, &[&usual, more].concat())
    }

    /// The last action and what came of it.
    pub fn announcement(&self, scene: &Scene) -> String {
        let Some(entry) = scene.last() else {
            let hand = [("hand", (scene.at.hand + 1).into())];
            let deal = scene.turn.map(|seat| self.about(seat, "say-deal", &hand));
            return sentences(deal, self.shouts(scene), None);
        };
        let next = self.view.rules.next_seat(entry.player_id);
        let skipped = entry.action != Action::Draw && scene.sits_out(next);
        sentences(
            self.action(scene, entry),
            self.shouts(scene),
            skipped.then(|| self.about(next, "say-skipped", &[])),
        )
    }

    /// What there is to cry out at this moment.
    pub fn shouts(&self, scene: &Scene) -> Vec<Shout> {
        let Some(entry) = scene.last() else {
            let stake = [("stake", scene.stake.into())];
            return Vec::from_iter(
                (scene.stake > 1).then(|| self.shout(Seat::ALL[0], "stake", &stake)),
            );
        };
        let (rules, seat) = (&self.view.rules, entry.player_id);
        let mut shouts: Vec<Shout> = entry.scored.iter().map(|score| self.score(score)).collect();
        let partner = [(
            "partner",
            rules
                .partner(seat)
                .map_or("", |partner| self.names.of(partner))
                .into(),
        )];
        if entry.action == Action::HandOver {
            shouts.push(self.shout(seat, "hand-over", &partner));
        } else if entry.action.tile().is_some() {
            let made = PublicHand::after(rules, &[], scene.log)
                .ends()
                .points(rules);
            let args = [("points", made.into()), ("target", rules.target().into())];
            shouts.extend((made > entry.points()).then(|| self.shout(seat, "too-many", &args)));
            shouts.extend(
                scene
                    .sits_out(seat)
                    .then(|| self.shout(seat, "sits-out", &partner)),
            );
        }
        if let Some(result) = scene.result {
            shouts.push(self.ending(scene, result));
            shouts.extend(self.reset(result));
            shouts.extend(self.shutout(scene));
        }
        shouts
    }

    /// The messages `shout-ID` and `why-ID`.
    fn shout(&self, seat: Seat, id: &str, args: &[(&str, Arg)]) -> Shout {
        Shout {
            title: self.about(seat, &format!("shout-{id}"), args),
            detail: self.about(seat, &format!("why-{id}"), args),
            side: None,
        }
    }

    fn action(&self, scene: &Scene, entry: &LogEntry) -> Option<String> {
        Some(match entry.action {
            Action::Play { .. } => format!("{} {}", self.deed(scene, entry), self.ends(scene)),
            // Its shout says it all.
            Action::HandOver => return None,
            Action::Draw | Action::Pass => self.deed(scene, entry),
        })
    }

    /// Who did what. An end is named by its number, since an arm may be drawn pointing anywhere.
    pub fn deed(&self, scene: &Scene, entry: &LogEntry) -> String {
        let seat = entry.player_id;
        match entry.action {
            Action::Play { tile, .. } => {
                let tile = ("tile", tile.to_string().into());
                match scene.joined(entry) {
                    Some(to) => self.about(seat, "say-play", &[tile, ("number", to.into())]),
                    None => self.about(seat, "say-lead", &[tile]),
                }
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
            Action::HandOver => self.about(seat, "why-hand-over", &[]),
        }
    }

    /// The tile that `entry` drew, if the listener drew it.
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
            .take_while(|at| at.seq <= entry.seq)
            .filter(|at| at.player_id == seat && at.action == Action::Draw);
        Some(draws.zip(&own.drawn).last()?.1.to_string())
    }

    /// The open ends. A double at a tip is told, as it matters to the count.
    pub fn ends(&self, scene: &Scene) -> String {
        let lone = scene.line.tiles().count() == 1 && scene.line.tiles().all(Tile::is_double);
        let ends = scene.line.ends.iter().skip(usize::from(lone)).map(|end| {
            let double = end.counts > Some(end.number);
            let id = if lone {
                "say-lone-double"
            } else if double {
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
            side: Some(score.side.index()),
        }
    }

    /// How the hand ended.
    pub fn ending(&self, scene: &Scene, result: &HandResult) -> Shout {
        let (id, points) = match (result.outcome, result.award) {
            (_, Some(award)) if is_chuchazo(self.view, scene.log, result) => {
                ("chuchazo", award.chuchazo)
            }
            (_, Some(award)) if award.capicua.is_some() => ("capicua", award.capicua.unwrap_or(0)),
            (
                _,
                Some(Award {
                    batida: Some(Batida::Carroca),
                    ..
                }),
            ) => ("carroca", 0),
            (
                _,
                Some(Award {
                    batida: Some(Batida::LaELo),
                    ..
                }),
            ) => ("la-e-lo", 0),
            (
                _,
                Some(Award {
                    batida: Some(Batida::Cruzada),
                    ..
                }),
            ) => ("cruzada", 0),
            (Outcome::Domino, _) => ("domino", 0),
            (Outcome::Block, _) => ("block", 0),
            (Outcome::Target, _) => ("target", self.view.rules.target()),
        };
        let seat = result
            .winner_id
            .or(scene.winners.first().copied())
            .unwrap_or(result.leader_id);
        let args = [("points", points.into())];
        let mut shout = self.shout(seat, id, &args);
        shout.side = result
            .winner_id
            .map(|it| self.view.rules.side_of(it).index());
        if let Some(block) = result.block.as_ref().filter(|_| result.winner_id.is_none()) {
            shout.detail = self.language.text(if block.level {
                "why-nobody"
            } else {
                "why-no-chip"
            });
        }
        shout
    }

    /// Whose scores went back to 0 when the hand ended (R37).
    pub fn reset(&self, result: &HandResult) -> Option<Shout> {
        let before = result.before_reset.as_ref()?;
        let sides = self.names.sides.iter().zip(before).zip(&result.scores);
        let lost = sides.filter(|((_, before), after)| before > after);
        let lost: Vec<String> = lost
            .map(|((side, before), _)| format!("{side} {before}"))
            .collect();
        let id = if lost.len() == before.len() {
            "wipe"
        } else {
            "drop"
        };
        Some(self.shout(result.leader_id, id, &[("scores", lost.join(", ").into())]))
    }

    /// The cry for a match that some side has lost without a point.
    pub fn shutout(&self, scene: &Scene) -> Option<Shout> {
        // Where the first point wins, every loser has none.
        (self.view.rules.target() > 1).then_some(())?;
        let sides = scene
            .shut_out()
            .map(|side| &*self.names.sides_in_full[side]);
        let sides = Some(sides.collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty())?;
        Some(self.shout(scene.winners[0], "shutout", &[("sides", sides.into())]))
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

/// Going out with the double blank is cheered where it has a name, whether or not it pays.
pub(super) fn is_chuchazo(view: &View, log: &[LogEntry], result: &HandResult) -> bool {
    let has_name = view.rules.chuchazo() > 0 || Region::of(view.rules.style()) == Region::Hispanic;
    let last = log.last().and_then(|entry| entry.action.tile());
    has_name && result.outcome == Outcome::Domino && last == Some(Tile::DOUBLE_BLANK)
}

fn sentences(first: Option<String>, shouts: Vec<Shout>, last: Option<String>) -> String {
    let shouts = shouts
        .into_iter()
        .map(|Shout { title, detail, .. }| format!("{title} {detail}."));
    Vec::from_iter(first.into_iter().chain(shouts).chain(last)).join(" ")
}
