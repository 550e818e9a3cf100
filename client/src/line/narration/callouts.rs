//! What is called out when somebody scores, and when a hand or the match ends.

use dominoes_engine::{Action, Batida, HandResult, Outcome, PublicHand, Reason, Score, Seat, Tile};

use super::narrator::Narrator;
use crate::base::characters::Region;
use crate::base::language::Arg;
use crate::base::table::Callout;
use crate::line::regions::region_of;
use crate::line::scene::Scene;

impl Narrator<'_> {
    /// Everything to call out at this moment.
    pub fn callouts(&self) -> Vec<Callout> {
        let Self { scene, rules, .. } = *self;
        let Some(entry) = scene.last() else {
            let stake = [("stake", scene.stake.into())];
            let callout = || self.callout(Seat::ALL[0], "stake", &stake);
            return Vec::from_iter((scene.stake > 1).then(callout));
        };
        let seat = entry.player_id;
        let mut callouts: Vec<Callout> =
            entry.scored.iter().map(|score| self.score(score)).collect();
        let partner = rules
            .partner(seat)
            .map_or("", |partner| self.roster.name(partner));
        let partner = [("partner", partner.into())];
        if entry.action == Action::HandOver {
            callouts.push(self.callout(seat, "hand-over", &partner));
        } else if entry.action.tile().is_some() {
            let made = PublicHand::after(rules, &[], scene.log)
                .ends()
                .points(rules);
            if made > entry.points() {
                let args = [("points", made.into()), ("target", rules.target().into())];
                callouts.push(self.callout(seat, "too-many", &args));
            }
            if scene.sits_out(seat) {
                callouts.push(self.callout(seat, "sits-out", &partner));
            }
        }
        if let Some(result) = scene.result {
            callouts.push(self.ending(result));
            callouts.extend(self.consequences(result));
        }
        callouts
    }

    /// How the hand ended.
    pub fn ending(&self, result: &HandResult) -> Callout {
        let award = result.award;
        let (id, points) = if let Some(award) = award.filter(|_| is_chuchazo(self.scene, result)) {
            ("chuchazo", award.chuchazo)
        } else if let Some(points) = award.and_then(|award| award.capicua) {
            ("capicua", points)
        } else {
            match (award.and_then(|award| award.batida), result.outcome) {
                (Some(Batida::Carroca), _) => ("carroca", 0),
                (Some(Batida::LaELo), _) => ("la-e-lo", 0),
                (Some(Batida::Cruzada), _) => ("cruzada", 0),
                (_, Outcome::Domino) => ("domino", 0),
                (_, Outcome::Block) => ("block", 0),
                (_, Outcome::Target) => ("target", self.rules.target()),
            }
        };
        let winner = result.winner_id.or(self.scene.winners.first().copied());
        let seat = winner.unwrap_or(result.leader_id);
        let mut callout = self.callout(seat, id, &[("points", points.into())]);
        callout.side = result
            .winner_id
            .map(|seat| self.rules.side_of(seat).index());
        if let Some(block) = result.block.as_ref().filter(|_| result.winner_id.is_none()) {
            let id = if block.level {
                "why-nobody"
            } else {
                "why-no-chip"
            };
            callout.detail = self.language.text(id);
        }
        callout
    }

    /// What else a result brought: scores that went back to 0, or a shutout.
    pub fn consequences(&self, result: &HandResult) -> Vec<Callout> {
        self.reset(result)
            .into_iter()
            .chain(self.shutout())
            .collect()
    }

    /// Who won the match, if it is over.
    pub fn victory(&self) -> Option<String> {
        let winners = self.scene.winners;
        let side = self.rules.side_of(*winners.first()?);
        let is_ours = self.roster.you.is_some_and(|you| winners.contains(&you));
        let args = [
            ("side", self.roster.side_names[side.index()].as_str().into()),
            ("players", winners.len().into()),
        ];
        let id = if is_ours { "you-win" } else { "they-win" };
        Some(self.language.format(id, &args))
    }

    /// The messages `shout-ID` and `why-ID`.
    fn callout(&self, seat: Seat, id: &str, args: &[(&str, Arg)]) -> Callout {
        Callout {
            title: self.about(seat, &format!("shout-{id}"), args),
            detail: self.about(seat, &format!("why-{id}"), args),
            side: None,
        }
    }

    /// Points scored in play.
    fn score(&self, score: &Score) -> Callout {
        let id = match score.reason {
            Reason::OpeningPass => "opening-pass",
            Reason::AllPass => "all-pass",
            Reason::Count => "count",
        };
        let counted = score.ends.iter().filter_map(|end| end.counts);
        let sum: Vec<String> = counted.map(|pips| pips.to_string()).collect();
        let side = score.side.index();
        let args = [
            ("points", score.points.into()),
            ("side", self.roster.side_labels[side].as_str().into()),
            ("sum", sum.join(" + ").into()),
        ];
        Callout {
            title: self.language.format(&format!("shout-{id}"), &args),
            detail: self.language.format(&format!("why-{id}"), &args),
            side: Some(side),
        }
    }

    /// Whose scores went back to 0 when the hand ended (R37).
    fn reset(&self, result: &HandResult) -> Option<Callout> {
        let before = result.before_reset.as_ref()?;
        let sides = self
            .roster
            .side_labels
            .iter()
            .zip(before)
            .zip(&result.scores);
        let lost = sides.filter(|((_, before), after)| before > after);
        let lost: Vec<String> = lost
            .map(|((side, before), _)| format!("{side} {before}"))
            .collect();
        let id = if lost.len() == before.len() {
            "wipe"
        } else {
            "drop"
        };
        Some(self.callout(result.leader_id, id, &[("scores", lost.join(", ").into())]))
    }

    /// The callout for a match that some side has lost without a point.
    fn shutout(&self) -> Option<Callout> {
        let sides = self
            .scene
            .shut_out()
            .map(|side| &*self.roster.side_names[side]);
        let sides = sides.collect::<Vec<_>>().join(", ");
        // Where the first point wins, every loser has none.
        if sides.is_empty() || self.rules.target() <= 1 {
            return None;
        }
        Some(self.callout(self.scene.winners[0], "shutout", &[("sides", sides.into())]))
    }
}

/// Going out with the double blank is cheered where it has a name, whether or not it pays.
pub(super) fn is_chuchazo(scene: &Scene, result: &HandResult) -> bool {
    let rules = &scene.view.rules;
    let has_name = rules.chuchazo() > 0 || region_of(rules.style()) == Region::Hispanic;
    let last = scene.last().and_then(|entry| entry.action.tile());
    has_name && result.outcome == Outcome::Domino && last == Some(Tile::DOUBLE_BLANK)
}
