//! Every view that a server showed, kept small: which views they were, and one hash of them all.

use std::collections::BTreeMap;

use dominoes_engine::Seat;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The fields' names are those of the stored JSON. Format 1 is only read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transcript {
    /// The views that were noted in format 1: the version of each and whose it was, in order.
    views: Vec<(u32, Format1Viewer)>,
    /// A hash of those views, each chained to the one before.
    chain: String,
    /// The views that were noted in format 2, in the order seen.
    #[serde(default)]
    runs: Vec<ViewRun>,
    /// The chained hash of the views in `runs`.
    #[serde(default)]
    runs_chain: String,
    /// The hash of the latest view alone, since that view comes again with each change to a room.
    latest: String,
    /// The text of each move that was seen, by its `seq`.
    moves: BTreeMap<u32, String>,
    pub(super) final_score: Option<FinalScore>,
}

/// One viewer's views of the versions from `first` to `last`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ViewRun {
    pub first: u32,
    pub last: u32,
    pub seats: Vec<Seat>,
    /// Whether the views had none of the last hand's tiles, as for somebody who has just sat down.
    pub hides_last_hand: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Format1Viewer {
    One(Option<Seat>),
    Several(Vec<Seat>),
}

impl Format1Viewer {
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

/// What a transcript takes from one view.
pub(crate) struct SeenView<'a> {
    pub version: u32,
    pub viewers: &'a [Seat],
    pub hides_last_hand: bool,
    /// The game's hash of everything that the view shows of the match.
    pub hash: String,
    pub final_score: Option<FinalScore>,
}

impl Transcript {
    /// Notes a view, unless it is the latest one again.
    pub fn note_view(&mut self, view: SeenView) {
        self.final_score = self.final_score.take().or(view.final_score);
        if view.hash == self.latest {
            return;
        }
        let is_continued = |run: &&mut ViewRun| {
            run.last.checked_add(1) == Some(view.version)
                && run.seats == view.viewers
                && run.hides_last_hand == view.hides_last_hand
        };
        match self.runs.last_mut().filter(is_continued) {
            Some(run) => run.last = view.version,
            None => self.runs.push(ViewRun {
                first: view.version,
                last: view.version,
                seats: view.viewers.to_vec(),
                hides_last_hand: view.hides_last_hand,
            }),
        }
        self.runs_chain = chained(&self.runs_chain, &view.hash);
        self.latest = view.hash;
    }

    /// Notes a move, unless one with this `seq` has been seen.
    pub fn note_move(&mut self, seq: u32, action: &dyn ToString) {
        self.moves.entry(seq).or_insert_with(|| action.to_string());
    }

    /// The text of the move with this `seq`, if it was seen.
    pub fn seen_move(&self, seq: u32) -> Option<&str> {
        self.moves.get(&seq).map(String::as_str)
    }

    pub fn first_version(&self) -> Option<u32> {
        let in_format_1 = self.views.first().map(|&(version, _)| version);
        in_format_1.or(self.runs.first().map(|run| run.first))
    }

    pub fn has_views(&self) -> bool {
        self.first_version().is_some()
    }

    /// The seats whose tiles each view showed.
    pub(super) fn seats(&self) -> impl Iterator<Item = &Seat> {
        let in_format_1 = self.views.iter().flat_map(|(_, viewer)| viewer.seats());
        in_format_1.chain(self.runs.iter().flat_map(|run| &run.seats))
    }

    /// The views that were noted in format 1, and those noted in format 2.
    pub fn runs_by_format(&self) -> [Vec<ViewRun>; 2] {
        let runs_of_one = self.views.iter().map(|(version, viewer)| ViewRun {
            first: *version,
            last: *version,
            seats: viewer.seats().to_vec(),
            hides_last_hand: false,
        });
        [runs_of_one.collect(), self.runs.clone()]
    }

    /// Whether these are the hashes of the views in [`runs_by_format`](Self::runs_by_format).
    pub fn has_hashes(&self, format_1: &[String], format_2: &[String]) -> bool {
        let chain_of = |hashes: &[String]| {
            let link = |chain: String, hash: &String| chained(&chain, hash);
            hashes.iter().fold(String::new(), link)
        };
        chain_of(format_1) == self.chain && chain_of(format_2) == self.runs_chain
    }
}

/// The hash of a `chain` of views, with one more.
fn chained(chain: &str, view_hash: &str) -> String {
    hex::encode(
        Sha256::new()
            .chain_update(chain)
            .chain_update(view_hash)
            .finalize(),
    )
}
