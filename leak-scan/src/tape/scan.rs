//! Sharing the matches among adapters, and gathering what they give.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use super::blame::Blame;
use super::hunt::{MOST_MOVES, hunt};
use super::protocol::{Adapter, AdapterError, Answer, Hello};
use super::self_test::Planted;
use super::tally::{Group, Tally};
use super::vary::Kind;
use super::{Baseline, Finding, Report, SelfTest, Subject};
use crate::Dice;

/// With no number of matches given, enough are played to have about this many steps.
const STEPS_WANTED: usize = 800;
const FEWEST_MATCHES: usize = 14;
const MOST_MATCHES: usize = 200;
/// As many again are played while that would reach the floor of coverage, in up to this many batches.
const MOST_BATCHES: usize = 4;

/// An audit by tapes. The same seed gives the same report on any number of threads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scan {
    /// How many matches to play. The default is 14, or up to 200 if they are short, and up to four
    /// times as many where that is all that `clean` lacks.
    pub matches: Option<usize>,
    /// The seed of every random choice. The default is 0.
    pub seed: u64,
    /// How many matches to audit at once. The default is 1.
    pub threads: usize,
    /// The leaks that do not fail it. The default has none.
    pub baseline: Baseline,
}

impl Default for Scan {
    fn default() -> Self {
        Self {
            matches: None,
            seed: 0,
            threads: 1,
            baseline: Baseline::default(),
        }
    }
}

impl Scan {
    /// Audits a game.
    ///
    /// # Errors
    /// If its adapter fails, or it cannot be replayed.
    pub fn run(&self, subject: &Subject) -> Result<Report, AdapterError> {
        self.run_with_progress(subject, |_| {})
    }

    /// As [`Scan::run`], calling `progress` with the share of it that each match is.
    ///
    /// # Errors
    /// As [`Scan::run`].
    pub fn run_with_progress(
        &self,
        subject: &Subject,
        progress: impl Fn(f64) + Sync,
    ) -> Result<Report, AdapterError> {
        let started = Instant::now();
        let (hello, mut tally) = self.tally(|| subject.open(), progress)?;
        let mut findings = Vec::new();
        let mut shrinker = None;
        for ((field, kind), group) in std::mem::take(&mut tally.groups) {
            let adapter = match &mut shrinker {
                Some(adapter) => adapter,
                none => none.insert(subject.open()?.0),
            };
            match finding(&mut **adapter, &hello, &field, group, &tally.blame)? {
                Some(finding) => findings.push((kind, finding)),
                None => drop(tally.unsteady.insert(field)),
            }
        }
        let findings = merged(findings);
        let mut report = Report::new(&hello, tally, findings, &self.baseline, self.seed);
        report.seconds = started.elapsed().as_secs_f64();
        Ok(report)
    }

    /// Plants a leak from each of the game's zones, and scans for them, with `progress` as above.
    /// One is missed where `know` is too wide, or no twin is found.
    ///
    /// # Errors
    /// As [`Scan::run`].
    pub fn self_test(
        &self,
        subject: &Subject,
        progress: impl Fn(f64) + Sync,
    ) -> Result<SelfTest, AdapterError> {
        let open = || {
            subject
                .open()
                .map(|(adapter, hello)| (Box::new(Planted(adapter)) as _, hello))
        };
        let (hello, tally) = self.tally(open, progress)?;
        Ok(SelfTest::of(&hello, &tally))
    }

    fn tally<'a>(
        &self,
        open: impl Fn() -> Answer<(Box<dyn Adapter + 'a>, Hello)> + Sync,
        progress: impl Fn(f64) + Sync,
    ) -> Answer<(Hello, Tally)> {
        let (hello, mut tally) = self.batch(0, &open, &progress)?;
        for batch in 1..MOST_BATCHES {
            if self.matches.is_none() && tally.needs_more_matches() {
                tally = tally.add(self.batch(batch, &open, &|_| {})?.1);
            }
        }
        Ok((hello, tally))
    }

    fn batch<'a>(
        &self,
        batch: usize,
        open: &(impl Fn() -> Answer<(Box<dyn Adapter + 'a>, Hello)> + Sync),
        progress: &(impl Fn(f64) + Sync),
    ) -> Answer<(Hello, Tally)> {
        let next = AtomicUsize::new(0);
        let work = || {
            let (mut adapter, hello) = open()?;
            let matches = self
                .matches
                .map_or_else(|| usual_matches(&mut *adapter), Ok)?;
            let mut done = Vec::new();
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= matches {
                    return Ok((hello, done));
                }
                let dice = Dice::stream(self.seed, (batch * matches + number) as u64);
                let tally = hunt(&mut *adapter, &hello, &self.baseline, dice);
                // One failure is the scan's: the other threads take no more matches.
                done.push((
                    number,
                    tally.inspect_err(|_| next.store(matches, Ordering::Relaxed))?,
                ));
                progress(1.0 / matches as f64);
            }
        };
        let shares: Answer<Vec<_>> = thread::scope(|scope| {
            let threads = (0..self
                .threads
                .min(self.matches.unwrap_or(FEWEST_MATCHES))
                .max(1))
                .map(|_| scope.spawn(work));
            let joined = Vec::from_iter(threads)
                .into_iter()
                .map(|thread| thread.join());
            joined
                .map(|share| share.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        let (mut hellos, done): (Vec<Hello>, Vec<Vec<_>>) = shares?.into_iter().unzip();
        let mut done: Vec<_> = done.into_iter().flatten().collect();
        done.sort_by_key(|(number, _)| *number);
        let tally = done
            .into_iter()
            .map(|(_, tally)| tally)
            .fold(Tally::default(), Tally::add);
        Ok((hellos.swap_remove(0), tally))
    }
}

fn usual_matches(adapter: &mut dyn Adapter) -> Answer<usize> {
    const SAMPLES: u32 = 4;
    let steps = (0..SAMPLES).map(|seed| Ok(adapter.play(seed, MOST_MOVES)?.moves.len() + 1));
    let steps: usize = steps.sum::<Answer<_>>()?;
    Ok((STEPS_WANTED * SAMPLES as usize / steps).clamp(FEWEST_MATCHES, MOST_MATCHES))
}

/// Joins findings that one twin shows at one step, or that are in one field. A seed is its own leak,
/// wherever it is sent.
fn merged(mut findings: Vec<(Kind, Finding)>) -> Vec<Finding> {
    findings.sort_by_key(|(_, finding)| finding.sight.step);
    let mut kept: Vec<(Kind, Finding)> = Vec::new();
    for (kind, new) in findings {
        let is_like = |(other, known): &&mut (Kind, Finding)| {
            let same_twin =
                (new.sight.step, &new.sight.zones) == (known.sight.step, &known.sight.zones);
            (kind == Kind::Seed) == (*other == Kind::Seed)
                && (same_twin || !new.fields.is_disjoint(&known.fields))
        };
        match kept.iter_mut().find(is_like) {
            Some((_, known)) => {
                known.fields.extend(new.fields);
                known.viewers.extend(new.viewers);
                known.places.extend(new.places);
                known.times += new.times;
            }
            None => kept.push((kind, new)),
        }
    }
    kept.into_iter().map(|(_, finding)| finding).collect()
}

/// `None` if it does not show again, and so was not owed to the twin.
fn finding(
    adapter: &mut dyn Adapter,
    hello: &Hello,
    field: &str,
    group: Group,
    blame: &Blame,
) -> Answer<Option<Finding>> {
    let mut reproducer = group.earliest.reproducer;
    reproducer.shrink(adapter, &hello.viewers);
    let sight = reproducer.sight(adapter, &hello.viewers)?;
    Ok(sight.ok().map(|sight| Finding {
        fields: [field.to_owned()].into(),
        viewers: group.spots.iter().map(|it| it.viewer.clone()).collect(),
        places: group.spots.iter().flat_map(|it| blame.places(it)).collect(),
        times: group.times,
        sight,
        reproducer,
        file: None,
    }))
}
