//! The arithmetic of a result: every step from a side's old score to its new one.

use dominoes_engine::{
    Award, AwardStep, Block, BlockRule, BlockTie, HandResult, Pips, Reason, Seat,
};

use super::{Narrator, Scene};

/// What a step is, and its number with a sign: `+`, `×`, `−`, or `→` for what the sum becomes.
type Step = (&'static str, String);

impl Narrator<'_> {
    /// The steps to one side's change of score, each in words. None if it made and lost nothing.
    pub fn sum(&self, scene: &Scene, result: &HandResult, side: usize) -> Vec<(String, String)> {
        let rules = &self.view.rules;
        let won = result.winner_id.zip(result.award);
        let won = won.filter(|&(seat, _)| rules.side_of(seat).index() == side);
        let mut steps = won.map_or(Vec::new(), |(_, award)| self.award_steps(result, award));
        let in_play = [
            (Reason::Count, "sum-counts"),
            (Reason::OpeningPass, "sum-opening-pass"),
            (Reason::AllPass, "sum-all-pass"),
        ];
        for (reason, id) in in_play {
            let scored = scene.log.iter().flat_map(|entry| &entry.scored);
            let own = scored.filter(|it| (it.side.index(), it.reason) == (side, reason));
            steps.extend(step(id, '+', own.map(|it| it.points).sum()));
        }
        steps.extend(step("sum-reset", '−', wiped(result, side)));
        let args = [
            ("target", rules.target().into()),
            ("theirs", won.map_or(0, |it| it.1.opponent_pips).into()),
            ("ours", won.map_or(0, |it| it.1.own_pips).into()),
            ("hand", (result.hand + 1).into()),
        ];
        let in_words = |(id, value)| (self.about(result.leader_id, id, &args), value);
        steps.into_iter().map(in_words).collect()
    }

    /// How much a side's score changed in the hand, with its sign.
    pub fn change(result: &HandResult, side: usize) -> String {
        let (gain, lost) = (result.gains[side], wiped(result, side));
        let sign = if lost > gain { '−' } else { '+' };
        format!("{sign}{}", gain.abs_diff(lost))
    }

    fn award_steps(&self, result: &HandResult, award: Award) -> Vec<Step> {
        let in_words = |step| match step {
            AwardStep::HandValue(_, value) => ("sum-hand", value.to_string()),
            AwardStep::Pips(Pips::All, pips) => ("sum-all", pips.to_string()),
            AwardStep::Pips(Pips::Difference, pips) => ("sum-difference", pips.to_string()),
            AwardStep::Pips(Pips::Opponents, pips) => ("sum-opponents", pips.to_string()),
            AwardStep::Rounded(pips) => ("sum-rounded", format!("→ {pips}")),
            AwardStep::Capicua(points) => ("sum-capicua", format!("+ {points}")),
            AwardStep::Chuchazo(points) => ("sum-chuchazo", format!("+ {points}")),
            AwardStep::HandBonus(points) => ("sum-hand-bonus", format!("+ {points}")),
            AwardStep::Stake(stake) => ("sum-stake", format!("× {stake}")),
            AwardStep::Void => ("sum-void", "→ 0".to_owned()),
        };
        let steps = award.steps(&self.view.rules, result.outcome);
        steps.map(in_words).collect()
    }

    /// The numbers that decided a block.
    pub fn why_block(&self, result: &HandResult, block: &Block) -> String {
        let (rules, names) = (&self.view.rules, self.names);
        let pips = |seat: Seat| result.showdown.get(seat.index()).map_or(0, |it| it.pips);
        let next = rules.next_seat(block.blocker_id);
        let sides = rules
            .sides()
            .zip(&names.sides)
            .map(|(side, name)| format!("{name} {}", rules.seats_of(side).map(pips).sum::<u32>()));
        let (id, deciding) = match rules.block() {
            BlockRule::BlockerVNext if names.you == Some(next) => {
                ("block-duel-you", Some(block.blocker_id))
            }
            BlockRule::BlockerVNext => ("block-duel", Some(block.blocker_id)),
            BlockRule::LighterSide => ("block-sides", None),
            BlockRule::LightestHand => ("block-hands", block.lightest_ids.first().copied()),
        };
        let args = [
            ("pips", deciding.map_or(0, pips).into()),
            ("next", names.of(next).into()),
            ("rival", pips(next).into()),
            ("sides", sides.collect::<Vec<_>>().join(", ").into()),
        ];
        let why = self.about(block.blocker_id, id, &args);
        let tie = match rules.block_tie() {
            _ if !block.level || result.winner_id.is_none() => return why,
            BlockTie::Leader => "block-tie-leader",
            BlockTie::Blocker => "block-tie-blocker",
            BlockTie::NotBlocker => "block-tie-not-blocker",
            BlockTie::Nobody => return why,
        };
        format!("{why} {}", self.language.text(tie))
    }
}

fn step(id: &'static str, sign: char, points: u32) -> Option<Step> {
    (points > 0).then(|| (id, format!("{sign} {points}")))
}

/// The points that a side lost by going back to 0 (R37).
fn wiped(result: &HandResult, side: usize) -> u32 {
    let before = result.before_reset.as_ref();
    before.map_or(0, |it| it[side].saturating_sub(result.scores[side]))
}
