//! The scanner: it plays matches on several threads, sums what they show, and gives the verdict.
//!
//! An [`Auditor`] finds the twins of each match. There are two, in `builder` and in `tape`.

mod attribution;
mod auditor;
mod conclusion;
mod description;
mod gaps;
mod leaks;
mod observations;
mod pool;

use std::time::Instant;

pub(crate) use self::attribution::{Exposure, ZoneNames};
pub(crate) use self::auditor::{Auditor, MatchJob, Progress};
pub(crate) use self::description::{Description, MAX_MOVES};
pub(crate) use self::leaks::{Change, Leaks, TwinDifference};
pub(crate) use self::observations::Observations;
pub(crate) use self::pool::Pool;
use crate::{Baseline, Dice, ENTROPY_DEALS, Report};

/// With [`Scan::AUTO`], the usual number of matches is played at most this many times.
const MAX_BATCHES: usize = 4;

/// The settings of an audit. The same seed gives the same report on any number of threads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scan {
    /// How many whole matches to play. The default is [`Scan::AUTO`].
    pub matches: usize,
    /// The seed of every random choice. The default is 0.
    pub seed: u64,
    /// How many matches to audit at once. The default is 1.
    pub threads: usize,
    /// The leaks that do not fail the scan. The default accepts none.
    pub baseline: Baseline,
    /// How many deals the [entropy check](crate::check_entropy) makes. `None` turns the check off,
    /// and the default is [`ENTROPY_DEALS`]. Only a [`Game`](crate::Game) can be checked for entropy.
    pub entropy_deals: Option<usize>,
}

impl Default for Scan {
    fn default() -> Self {
        Self {
            matches: Self::AUTO,
            seed: 0,
            threads: 1,
            baseline: Baseline::default(),
            entropy_deals: Some(ENTROPY_DEALS),
        }
    }
}

/// Something that a [`Scan`] can audit: a [`Game`](crate::Game), which builds its own twins, or a
/// [`Subject`](crate::tape::Subject), whose twins the scan finds.
pub trait Scannable {
    /// What a scan returns: a [`Report`] for a `Game`, and a `Result` of one for a `Subject`, whose
    /// adapter may fail.
    type Outcome;

    /// Does the work of [`Scan::run_with_progress`].
    fn scan_with(&self, scan: &Scan, progress: &(dyn Fn(f64) + Sync)) -> Self::Outcome;
}

impl Scan {
    /// As a number of matches, this lets the scan choose. It plays the game's usual number, and up
    /// to four times as many if those leave too little checked.
    pub const AUTO: usize = usize::MAX;

    /// Audits `game`.
    pub fn run<G: Scannable>(&self, game: &G) -> G::Outcome {
        self.run_with_progress(game, |_| {})
    }

    /// Audits `game`, and calls `progress` with each fraction of the work that gets done. The
    /// fractions add up to 1 before any matches beyond the usual number are played.
    pub fn run_with_progress<G: Scannable>(
        &self,
        game: &G,
        progress: impl Fn(f64) + Sync,
    ) -> G::Outcome {
        game.scan_with(self, &progress)
    }

    /// The whole scan. `open` makes an auditor for each thread.
    pub(crate) fn audit<A: Auditor>(
        &self,
        open: impl Fn() -> Result<A, A::Error> + Sync,
        progress: Progress,
    ) -> Result<Report, A::Error> {
        let started = Instant::now();
        let mut pool = Pool::new(&open, self.threads)?;
        let mut observed = self.observe(&mut pool, progress)?;
        // A finding must show again in a new process, as it will have to when somebody replays it.
        let mut fresh = None;
        let findings = observed.leaks.take_findings(|example| match &mut fresh {
            Some(auditor) => A::confirm(auditor, example),
            None => fresh.insert(open()?).confirm(example),
        })?;
        let auditor = pool.first();
        let entropy = self.entropy_deals;
        let entropy = entropy.and_then(|deals| auditor.check_entropy(self.seed, deals));
        let description = auditor.description();
        let report = conclusion::report(description, observed, &self.baseline, findings, entropy);
        Ok(Report {
            seed: self.seed,
            seconds: started.elapsed().as_secs_f64(),
            ..report
        })
    }

    /// Plays the matches, and sums what they show.
    pub(crate) fn observe<A: Auditor>(
        &self,
        pool: &mut Pool<A>,
        progress: Progress,
    ) -> Result<Observations<A::Example>, A::Error> {
        let (matches, batches) = match self.matches {
            Self::AUTO => (pool.first().usual_matches()?, MAX_BATCHES),
            matches => (matches, 1),
        };
        let mut observed = Observations::default();
        observed.coverage.channels = pool.first().description().channels.clone();
        for batch in 0..batches {
            let progress = |fraction_of_match: f64| {
                if batch == 0 {
                    progress(fraction_of_match / matches as f64);
                }
            };
            let numbers = batch * matches..(batch + 1) * matches;
            let parts = pool.map(numbers, |auditor, number| {
                auditor.audit_match(MatchJob {
                    number,
                    rng: Dice::stream(self.seed, number as u64),
                    baseline: &self.baseline,
                    progress: &progress,
                })
            })?;
            parts.into_iter().for_each(|part| observed.add(part));
            let auditor = pool.first();
            let has_gaps = !gaps::find(auditor.description(), &observed).is_empty();
            if !auditor.wants_more_matches(&observed, has_gaps) {
                break;
            }
        }
        Ok(observed)
    }
}
