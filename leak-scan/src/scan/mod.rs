//! Running the three checks over whole matches.

mod audit;
mod fixed_text;
mod transcript;
mod zones;

use std::{ops::Range, time::Instant};

use rayon::{ThreadPoolBuilder, prelude::*};

use self::audit::Audit;
use crate::{Dice, Game, Manifest, Report, check_entropy, entropy, search::Vocabulary};

/// An audit of a [`Game`]. The same seed gives the same report on any number of threads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scan {
    /// How many whole matches to play. The default is 14.
    pub matches: usize,
    /// While nothing is found and too little has been checked, as many matches again are played, up
    /// to this many times. The default is 0.
    pub extra_batches: usize,
    /// The seed of every random choice. The default is 0.
    pub seed: u64,
    /// How many matches to audit at once. The default is 1.
    pub threads: usize,
    /// How many deals the entropy check makes: see [`check_entropy`]. `None` turns the check off.
    /// The default is 300,000.
    pub entropy_deals: Option<usize>,
}

impl Default for Scan {
    fn default() -> Self {
        Self {
            matches: 14,
            extra_batches: 0,
            seed: 0,
            threads: 1,
            entropy_deals: Some(entropy::BIRTHDAY_DEALS),
        }
    }
}

impl Scan {
    /// Audits `game`.
    pub fn run(&self, game: &impl Game) -> Report {
        self.run_with_progress(game, |_| {})
    }

    /// Audits `game`, and calls `progress` with each fraction of a match that gets done.
    pub fn run_with_progress(&self, game: &impl Game, progress: impl Fn(f64) + Sync) -> Report {
        let started = Instant::now();
        let manifest = game.manifest();
        let mut report = Report::empty(&manifest, self.seed);
        for batch in 0..=self.extra_batches {
            let numbers = batch * self.matches..(batch + 1) * self.matches;
            for part in self.audit_matches(game, &manifest, numbers, &progress) {
                report.add(part);
            }
            if !report.findings.is_empty() || report.find_gaps(&manifest).is_empty() {
                break;
            }
        }
        let check = |deals| check_entropy(self.seed, deals, |host| game.deal(host));
        report.entropy = self.entropy_deals.map(check);
        report.conclude(&manifest);
        report.seconds = started.elapsed().as_secs_f64();
        report
    }

    /// A report for each match, in order.
    fn audit_matches(
        &self,
        game: &impl Game,
        manifest: &Manifest,
        numbers: Range<usize>,
        progress: &(impl Fn(f64) + Sync),
    ) -> Vec<Report> {
        let vocabulary = Vocabulary::new(&manifest.pieces);
        let audit = |number: usize| {
            let mut dice = Dice::stream(self.seed, number as u64);
            let history = game.play(number, &mut dice);
            let audit = Audit::new(game, manifest, &vocabulary, &history, dice);
            audit.run(progress)
        };
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.min(self.matches).max(1));
        let pool = pool
            .build()
            .expect("the system can start a thread for each match");
        pool.install(|| numbers.into_par_iter().map(audit).collect())
    }
}
