//! Every view that a server showed, kept small: which views they were, and one hash of them all.

use std::collections::BTreeMap;

use dominoes_engine::{Action, Arm, Commitment, Laid, Match, Seat, SeatSet, Secret, View};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Transcript {
    /// The version of each view and whose it was, in the order seen.
    views: Vec<(u32, Viewer)>,
    /// A hash of those views, each chained to the one before.
    chain: String,
    /// The hash of the latest alone, since it comes again with every change to the room.
    latest: String,
    /// Each move that was seen, by its `seq`.
    moves: BTreeMap<u32, String>,
    pub final_score: Option<FinalScore>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Viewer {
    One(Option<Seat>),
    Several(Vec<Seat>),
}

impl Viewer {
    fn of(view: &View) -> Self {
        match &view.viewer_ids[..] {
            [] | [_] => Self::One(view.viewer_ids.first().copied()),
            seats => Self::Several(seats.to_vec()),
        }
    }

    fn seats(&self) -> SeatSet {
        match self {
            Self::One(seat) => seat.iter().copied().collect(),
            Self::Several(seats) => seats.iter().copied().collect(),
        }
    }
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FinalScore {
    /// The players' names, in seat order.
    pub names: Vec<String>,
    /// Each side's score.
    pub scores: Vec<u32>,
    /// The winning side's seats.
    pub winners: Vec<Seat>,
}

impl FinalScore {
    /// `None` while the match goes on.
    pub fn of(view: &View) -> Option<Self> {
        (!view.winner_ids.is_empty()).then(|| Self {
            names: view.players.iter().map(|it| it.name.clone()).collect(),
            scores: view.scores.clone(),
            winners: view.winner_ids.clone(),
        })
    }
}

impl Transcript {
    pub fn note(&mut self, view: &View) {
        self.final_score = self.final_score.take().or_else(|| FinalScore::of(view));
        let latest = hash(&facts(view).to_string());
        if latest == self.latest {
            return;
        }
        self.views.push((view.version, Viewer::of(view)));
        self.chain = hash(&format!("{}{latest}", self.chain));
        self.latest = latest;
        for entry in &view.log {
            self.moves
                .entry(entry.seq)
                .or_insert_with(|| entry.action.to_string());
        }
    }

    pub fn first_version(&self) -> Option<u32> {
        self.views.first().map(|&(version, _)| version)
    }

    pub fn has_views(&self) -> bool {
        !self.views.is_empty()
    }

    /// Whether a match, given as it stood at each version, shows every view that was seen.
    pub fn is_of(&self, versions: &[Match]) -> bool {
        let mut again = Self::default();
        for (version, viewer) in &self.views {
            let Some(game) = versions.get(*version as usize) else {
                return false;
            };
            again.note(&game.view(viewer.seats()));
        }
        again.chain == self.chain
    }

    /// The move with this `seq`, if it was seen.
    pub fn seen_move(&self, seq: u32) -> Option<Action> {
        self.moves.get(&seq)?.parse().ok()
    }
}

fn hash(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}

/// What a view shows of the game. Stored hashes depend on this text, so it never changes: that is
/// why it is not the view's own JSON, which may gain fields.
fn facts(view: &View) -> Value {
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
        list(&view.players, |it| json!([
            it.side,
            it.hand,
            it.hand_count,
            it.passed_on
        ])),
        [view.line.lead.as_ref().map(laid), arms, view.line.spinner],
        list(&view.line.ends, |it| json!([it.arm, it.number, it.counts])),
        list(&view.log, |it| json!([
            it.seq,
            it.player_id,
            it.action.to_string(),
            it.points()
        ])),
        list(&view.results, |it| {
            let showdown = list(&it.showdown, |it| json!([it.pips, it.tiles]));
            json!([it.seq, it.winner_id, it.gains, it.scores, showdown])
        }),
    ])
}

fn list<T>(items: &[T], fact: impl Fn(&T) -> Value) -> Value {
    items.iter().map(fact).collect()
}
