//! The arithmetic of a result: every step from a side's old score to its new one.

use dominoes_engine::{AwardStep, Block, BlockRule, BlockTie, HandResult, Pips, Reason, Seat};

use super::narrator::Narrator;
use crate::base::table::result_sheet::ScoreSum;

/// A step's message, and its number with a sign: `+`, `×`, `−`, or `→` for what the sum becomes.
type SumRow = (&'static str, String);

impl Narrator<'_> {
    /// The steps to one side's change of score, each in words.
    pub fn sum(&self, result: &HandResult, side: usize) -> ScoreSum {
        let rules = self.rules;
        let has_won = result
            .winner_id
            .is_some_and(|seat| rules.side_of(seat).index() == side);
        let award = result.award.filter(|_| has_won);
        let mut rows: Vec<SumRow> = Vec::new();
        if let Some(award) = award {
            rows.extend(award.steps(rules, result.outcome).map(award_row));
        }
        let in_play = [
            (Reason::Count, "sum-counts"),
            (Reason::OpeningPass, "sum-opening-pass"),
            (Reason::AllPass, "sum-all-pass"),
        ];
        for (reason, id) in in_play {
            let scored = self.scene.log.iter().flat_map(|entry| &entry.scored);
            let own = scored.filter(|score| score.side.index() == side && score.reason == reason);
            rows.extend(row_unless_zero(
                id,
                '+',
                own.map(|score| score.points).sum(),
            ));
        }
        rows.extend(row_unless_zero(
            "sum-reset",
            '−',
            lost_to_reset(result, side),
        ));
        let args = [
            ("target", rules.target().into()),
            (
                "theirs",
                award.map_or(0, |award| award.opponent_pips).into(),
            ),
            ("ours", award.map_or(0, |award| award.own_pips).into()),
            ("hand", (result.hand + 1).into()),
        ];
        let in_words = |(id, value)| (self.about(result.leader_id, id, &args), value);
        ScoreSum {
            steps: rows.into_iter().map(in_words).collect(),
            total: score_change(result, side),
        }
    }

    /// The numbers that decided a block.
    pub fn explain_block(&self, result: &HandResult, block: &Block) -> String {
        let Self { rules, roster, .. } = *self;
        let pips = |seat: Seat| {
            result
                .showdown
                .get(seat.index())
                .map_or(0, |shown| shown.pips)
        };
        let next = rules.next_seat(block.blocker_id);
        let sides = rules
            .sides()
            .zip(&roster.side_labels)
            .map(|(side, name)| format!("{name} {}", rules.seats_of(side).map(pips).sum::<u32>()));
        let (id, deciding) = match rules.block() {
            BlockRule::BlockerVNext if roster.you == Some(next) => {
                ("block-duel-you", Some(block.blocker_id))
            }
            BlockRule::BlockerVNext => ("block-duel", Some(block.blocker_id)),
            BlockRule::LighterSide => ("block-sides", None),
            BlockRule::LightestHand => ("block-hands", block.lightest_ids.first().copied()),
        };
        let args = [
            ("pips", deciding.map_or(0, pips).into()),
            ("next", roster.name(next).into()),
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

/// How much a side's score changed in the hand, with its sign.
pub(crate) fn score_change(result: &HandResult, side: usize) -> String {
    let gained = result.gains[side];
    let lost = lost_to_reset(result, side);
    let sign = if lost > gained { '−' } else { '+' };
    format!("{sign}{}", gained.abs_diff(lost))
}

fn award_row(step: AwardStep) -> SumRow {
    match step {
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
    }
}

fn row_unless_zero(id: &'static str, sign: char, points: u32) -> Option<SumRow> {
    (points > 0).then(|| (id, format!("{sign} {points}")))
}

/// The points that a side lost by going back to 0 (R37).
fn lost_to_reset(result: &HandResult, side: usize) -> u32 {
    let before = result.before_reset.as_ref();
    before.map_or(0, |before| before[side].saturating_sub(result.scores[side]))
}
