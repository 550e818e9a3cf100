//! Every view that a server showed, kept small: which views they were, and one hash of them all.

use std::collections::BTreeMap;

use dominoes_engine::{Action, Seat, SeatSet, View};
use serde::{Deserialize, Serialize};

use super::facts::{Format1, Format2, ViewHasher, chained};
use super::replay::Replay;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Transcript {
    /// The views that were noted in format 1: the version of each and whose it was, in order.
    views: Vec<(u32, Viewer)>,
    /// A hash of those views, each chained to the one before.
    chain: String,
    /// The views that were noted in format 2, in the order seen.
    #[serde(default)]
    runs: Vec<Run>,
    /// As `chain`, for the `runs`.
    #[serde(default)]
    runs_chain: String,
    /// The hash of the latest view alone, since it comes again with every change to the room.
    latest: String,
    /// Each move that was seen, by its `seq`.
    moves: BTreeMap<u32, String>,
    pub final_score: Option<FinalScore>,
}

/// One viewer's views of the versions from `first` to `last`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Run {
    first: u32,
    last: u32,
    seats: Vec<Seat>,
    /// Whether they had none of the last hand's tiles, as for somebody who has just sat down.
    hides_last_hand: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Viewer {
    One(Option<Seat>),
    Several(Vec<Seat>),
}

impl Viewer {
    fn seats(&self) -> &[Seat] {
        match self {
            Self::One(seat) => seat.as_slice(),
            Self::Several(seats) => seats,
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
        let mut hasher = Format2::default();
        view.results.iter().for_each(|it| hasher.add_result(it));
        let latest = hasher.hash(view);
        if latest == self.latest {
            return;
        }
        self.add_to_runs(view);
        self.runs_chain = chained(&self.runs_chain, &latest);
        self.latest = latest;
        for entry in &view.log {
            self.moves
                .entry(entry.seq)
                .or_insert_with(|| entry.action.to_string());
        }
    }

    fn add_to_runs(&mut self, view: &View) {
        let hides_last_hand = matches!(&view.deals[..], [last, _] if last.own.is_empty());
        let goes_on = |run: &&mut Run| {
            run.last.checked_add(1) == Some(view.version)
                && run.seats == view.viewer_ids
                && run.hides_last_hand == hides_last_hand
        };
        match self.runs.last_mut().filter(goes_on) {
            Some(run) => run.last = view.version,
            None => self.runs.push(Run {
                first: view.version,
                last: view.version,
                seats: view.viewer_ids.clone(),
                hides_last_hand,
            }),
        }
    }

    pub fn first_version(&self) -> Option<u32> {
        let in_format_1 = self.views.first().map(|&(version, _)| version);
        in_format_1.or(self.runs.first().map(|run| run.first))
    }

    pub fn has_views(&self) -> bool {
        self.first_version().is_some()
    }

    /// The seats whose tiles each view showed.
    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        let in_format_1 = self.views.iter().flat_map(|(_, viewer)| viewer.seats());
        in_format_1.chain(self.runs.iter().flat_map(|run| &run.seats))
    }

    /// Whether a match shows every view that was seen.
    pub fn is_of(&self, replay: &Replay) -> bool {
        let runs_of_one = self.views.iter().map(|(version, viewer)| Run {
            first: *version,
            last: *version,
            seats: viewer.seats().to_vec(),
            hides_last_hand: false,
        });
        let runs_of_one: Vec<Run> = runs_of_one.collect();
        chain_of(replay, &runs_of_one, &mut Format1::default()).as_ref() == Some(&self.chain)
            && chain_of(replay, &self.runs, &mut Format2::default()).as_ref()
                == Some(&self.runs_chain)
    }

    /// The move with this `seq`, if it was seen.
    pub fn seen_move(&self, seq: u32) -> Option<Action> {
        self.moves.get(&seq)?.parse().ok()
    }
}

/// The chain that `runs` would have in this match. `None` if it never reached one of their versions.
fn chain_of(replay: &Replay, runs: &[Run], hasher: &mut dyn ViewHasher) -> Option<String> {
    // Views may have come in any order, and the match is played through only once.
    let mut seen_at = vec![Vec::new(); replay.last.version() as usize + 1];
    let mut hashes = Vec::new();
    for run in runs {
        for version in run.first..=run.last {
            seen_at.get_mut(version as usize)?.push((hashes.len(), run));
            hashes.push(String::new());
        }
    }
    let (mut game, mut log) = (replay.first.clone(), replay.last.log());
    for seen in seen_at {
        for (place, run) in seen {
            let mut view = game.view_without_results(SeatSet::from_iter(run.seats.iter().copied()));
            if let ([last, _], true) = (&mut view.deals[..], run.hides_last_hand) {
                last.own.clear();
            }
            hashes[place] = hasher.hash(&view);
        }
        if let Some(entry) = log.next() {
            let finished = game.results().len();
            game.play(entry.action).ok()?;
            let results = &game.results()[finished..];
            results.iter().for_each(|it| hasher.add_result(it));
        }
    }
    let chain = |chain: String, hash: &String| chained(&chain, hash);
    Some(hashes.iter().fold(String::new(), chain))
}
