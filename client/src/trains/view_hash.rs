//! What a view shows of the game, as a hash. Stored hashes depend on these texts, so they never
//! change: that is why they are not the view's own JSON, which may gain fields.

use dominoes_engine::trains::{HandResult, TrainGames, View};
use dominoes_engine::{Commitment, Secret};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::base::fair::{ViewHasher, list};

/// It covers all of a view but its `id`, and the names, which change when a seat is taken.
#[derive(Default)]
pub(super) struct TrainViewHasher {
    results: Sha256,
}

impl ViewHasher<TrainGames> for TrainViewHasher {
    fn add_result(&mut self, result: &HandResult) {
        let showdown = list(&result.showdown, |shown| {
            json!([shown.player_id, shown.pips, shown.tiles])
        });
        let ending = json!([result.engine, result.outcome, result.winner_id]);
        let facts = json!([result.hand, result.seq, ending, showdown, result.scores]);
        self.results.update(facts.to_string());
    }

    fn hash(&self, view: &View) -> String {
        let mut legal = Vec::from_iter(view.legal_actions.iter().map(ToString::to_string));
        legal.sort();
        // A commitment to a known secret is the rules in the one form that no release changes.
        let rules = Commitment::new(Secret::new([0; 32]), &view.rules);
        let tableau = &view.tableau;
        let deals = list(&view.deals, |deal| {
            let start = deal.start;
            let engine = json!([start.engine_holder_id, start.drawn_for_engine]);
            let own = list(&deal.own, |own| {
                json!([own.player_id, own.dealt, own.drawn])
            });
            json!([start.hand, start.leader_id, engine, deal.scores, own])
        });
        let facts = json!([
            [view.commitment, rules, view.viewer_ids, view.status],
            [view.version, view.hand_number, view.stock_count],
            [view.active_player_id, view.scores, view.winner_ids, legal],
            list(&view.players, |player| json!([
                player.hand,
                player.hand_count
            ])),
            [tableau.engine, tableau.markers],
            list(&tableau.ends, |end| json!([end.on, end.number])),
            list(&tableau.open_doubles, |double| json!([
                double.on,
                double.tile,
                double.needs
            ])),
            deals,
        ]);
        // The two long lists are most of the work, so they are written without JSON.
        let mut hasher = self.results.clone().chain_update(facts.to_string());
        for laid in &tableau.tiles {
            hasher.update(format!("{}@{}:{} ", laid.tile, laid.on, laid.outer));
        }
        for entry in &view.log {
            let (seq, hand, seat) = (entry.seq, entry.hand, entry.player_id);
            hasher.update(format!("{seq}/{hand}/{seat}/{} ", entry.action));
        }
        hex::encode(hasher.finalize())
    }
}
