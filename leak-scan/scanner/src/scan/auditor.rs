//! What the scanner needs from a way of finding twins.

use super::description::Description;
use super::observations::Observations;
use crate::{Baseline, Dice, Entropy, Finding};

/// Takes each fraction of some work that gets done.
pub(crate) type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// Plays a game's matches, finds their twins, and compares the two. Each thread has its own.
pub(crate) trait Auditor: Send {
    /// Why the game could not be scanned.
    type Error: Send;
    /// What is kept of one occurrence of a leak, until the scan knows which is the earliest.
    type Example: Send;

    fn description(&self) -> &Description;

    /// How many matches to play when the user names no number.
    fn usual_matches(&mut self) -> Result<usize, Self::Error> {
        Ok(self.description().min_matches)
    }

    fn audit_match(&mut self, job: MatchJob) -> Result<Observations<Self::Example>, Self::Error>;

    /// Whether playing as many matches again is likely to change the verdict.
    fn wants_more_matches(&self, observed: &Observations<Self::Example>, has_gaps: bool) -> bool;

    /// Turns the earliest example of a leak into its finding. Gives `None` if the example does not
    /// show again, which means that the twin did not cause it.
    fn confirm(&mut self, example: Self::Example) -> Result<Option<Finding>, Self::Error>;

    /// Runs the entropy check, if the game can be made to deal from the scanner's randomness.
    fn check_entropy(&self, _seed: u64, _deals: usize) -> Option<Entropy> {
        None
    }
}

/// One match to play and audit.
pub(crate) struct MatchJob<'a> {
    /// The match's number in the scan, counted from 0.
    pub number: usize,
    /// The match's own generator, so that no choice depends on which thread plays it.
    pub rng: Dice,
    pub baseline: &'a Baseline,
    /// Takes each fraction of this match that gets done.
    pub progress: Progress<'a>,
}
