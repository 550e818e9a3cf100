//! What a view shows of the game, as a hash. Stored hashes depend on these texts, so they never
//! change: that is why they are not the view's own JSON, which may gain fields.

use dominoes_engine::{Action, Arm, Commitment, End, HandResult, Laid, LineGames, Secret, View};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::base::fair::{ViewHasher, list};

/// Format 2 covers all of a view but its `id`, and the names, which change when a seat is taken.
#[derive(Default)]
pub(crate) struct Format2 {
    results: Sha256,
}

impl ViewHasher<LineGames> for Format2 {
    fn add_result(&mut self, result: &HandResult) {
        let facts = json!([score(result), result_details(result)]);
        self.results.update(facts.to_string());
    }

    fn hash(&self, view: &View) -> String {
        let hasher = self.results.clone().chain_update(position(view));
        hex(hasher.chain_update(view_details(view).to_string()))
    }
}

/// Format 1 is only read. It has the results last, so each view's hash takes them all in again.
#[derive(Default)]
pub(crate) struct Format1 {
    /// The items of a JSON list.
    results: String,
}

impl ViewHasher<LineGames> for Format1 {
    fn add_result(&mut self, result: &HandResult) {
        if !self.results.is_empty() {
            self.results.push(',');
        }
        self.results.push_str(&score(result).to_string());
    }

    fn hash(&self, view: &View) -> String {
        let mut open_list = position(view);
        open_list.pop();
        let parts = [&open_list, ",[", &self.results, "]]"];
        hex(parts.into_iter().fold(Sha256::new(), Sha256::chain_update))
    }
}

fn hex(hasher: Sha256) -> String {
    hex::encode(hasher.finalize())
}

fn position(view: &View) -> String {
    let laid = |laid: &Laid| json!([laid.tile, laid.outer]);
    let arms = Arm::ALL.map(|arm| list(view.line.arm(arm), laid));
    let mut legal: Vec<String> = view.legal_actions.iter().map(Action::to_string).collect();
    legal.sort();
    // A commitment to a known secret is the rules in the one form that no release changes.
    let rules = Commitment::new(Secret::new([0; 32]), &view.rules);
    json!([
        [view.commitment, rules, view.viewer_ids],
        [view.version, view.hand_number, view.stock_count],
        [view.active_player_id, view.scores, view.winner_ids, legal],
        list(&view.players, |player| json!([
            player.side,
            player.hand,
            player.hand_count,
            player.passed_on
        ])),
        [view.line.lead.as_ref().map(laid), arms, view.line.spinner],
        ends(&view.line.ends),
        list(&view.log, |entry| json!([
            entry.seq,
            entry.player_id,
            entry.action.to_string(),
            entry.points()
        ])),
    ])
    .to_string()
}

fn view_details(view: &View) -> Value {
    let deals = list(&view.deals, |deal| {
        let own = list(&deal.own, |own| {
            json!([own.player_id, own.dealt, own.drawn])
        });
        let lead = json!([deal.leader_id, deal.forced_lead]);
        json!([deal.hand, lead, deal.scores, deal.stake, own])
    });
    let log = list(&view.log, |entry| {
        let scored = list(&entry.scored, |score| {
            json!([score.side, score.points, score.reason, ends(&score.ends)])
        });
        json!([entry.hand, entry.low_left, scored])
    });
    json!([view.status, view.line.count, deals, log])
}

fn score(result: &HandResult) -> Value {
    let showdown = list(&result.showdown, |shown| json!([shown.pips, shown.tiles]));
    json!([
        result.seq,
        result.winner_id,
        result.gains,
        result.scores,
        showdown
    ])
}

fn result_details(result: &HandResult) -> Value {
    let block = list(result.block.as_slice(), |block| {
        json!([block.blocker_id, block.lightest_ids, block.level])
    });
    let award = list(result.award.as_slice(), |award| {
        json!([
            [
                award.opponent_pips,
                award.own_pips,
                award.pips,
                award.rounded
            ],
            [
                award.capicua,
                award.chuchazo,
                award.hand_bonus,
                award.batida
            ],
            [award.stake, award.void, award.total],
        ])
    });
    json!([
        [result.hand, result.leader_id, result.outcome],
        list(&result.showdown, |shown| json!(shown.player_id)),
        [block, award, result.before_reset],
    ])
}

fn ends(ends: &[End]) -> Value {
    list(ends, |end| json!([end.arm, end.number, end.counts]))
}
