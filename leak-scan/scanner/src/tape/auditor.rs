//! Auditing a game through its adapter, by changing the tapes of its matches.

use super::protocol::{Adapter, AdapterError, AdapterResult, Hello};
use super::reproducer::Reproducer;
use super::twin_search::search_match;
use crate::Finding;
use crate::manifest::USUAL_MATCHES;
use crate::scan::{Auditor, Description, MAX_MOVES, MatchJob, Observations};

/// A game with short matches gets more of them, so that they have about this many steps in all.
const STEPS_WANTED: usize = 800;
const MAX_USUAL_MATCHES: usize = 200;
/// How many matches are played to estimate their length.
const SAMPLE_MATCHES: u32 = 4;

const LIMITS: [&str; 2] = [
    "Seats that share their screens, how long an answer takes, and who may ask for a view.",
    "Positions that these matches did not reach. More matches and other seeds reach more.",
];
const ADVICE: &str = "Play more matches, or raise the declaration's `effort`, or give it a `twin`. \
    Where a viewer can wholly deduce a zone, leave it out of `hidden`.";

pub(super) struct TapeAuditor<'a> {
    pub adapter: Box<dyn Adapter + 'a>,
    pub hello: Hello,
    description: Description,
}

impl<'a> TapeAuditor<'a> {
    /// Greets the adapter, and checks its answer.
    pub fn new(mut adapter: Box<dyn Adapter + 'a>) -> AdapterResult<Self> {
        let hello = adapter.hello()?;
        hello.validate()?;
        Ok(Self {
            adapter,
            description: describe(&hello),
            hello,
        })
    }
}

fn describe(hello: &Hello) -> Description {
    let ignored = hello.ignore.iter();
    let ignored = ignored.map(|path| format!("{path}, which the declaration ignores."));
    let limits = hello.limits.iter().cloned().chain(ignored);
    Description {
        game: hello.game.clone(),
        is_declared: hello.declared,
        min_matches: USUAL_MATCHES,
        viewers: hello.viewers.clone(),
        zones: hello.zones.clone(),
        phases: hello.phases.clone(),
        limits: limits.chain(LIMITS.map(String::from)).collect(),
        advice: ADVICE,
        ..Description::default()
    }
}

impl Auditor for TapeAuditor<'_> {
    type Error = AdapterError;
    type Example = Reproducer;

    fn description(&self) -> &Description {
        &self.description
    }

    fn usual_matches(&mut self) -> AdapterResult<usize> {
        let mut steps = 0;
        for seed in 0..SAMPLE_MATCHES {
            steps += self.adapter.play(seed, MAX_MOVES)?.moves.len() + 1;
        }
        let matches = STEPS_WANTED * SAMPLE_MATCHES as usize / steps;
        Ok(matches.clamp(USUAL_MATCHES, MAX_USUAL_MATCHES))
    }

    fn audit_match(&mut self, job: MatchJob) -> AdapterResult<Observations<Reproducer>> {
        let observed = search_match(&mut *self.adapter, &self.hello, job.baseline, job.rng)?;
        (job.progress)(1.0);
        Ok(observed)
    }

    /// Most gaps here come from the declaration, and more matches would not close them.
    fn wants_more_matches(&self, observed: &Observations<Reproducer>, _has_gaps: bool) -> bool {
        observed.coverage.fewest_twins_under_floor().is_some()
    }

    fn confirm(&mut self, mut reproducer: Reproducer) -> AdapterResult<Option<Finding>> {
        reproducer.shrink(&mut *self.adapter, &self.hello.viewers);
        let sighting = reproducer.sighting(&mut *self.adapter, &self.hello.viewers)?;
        Ok(sighting
            .ok()
            .map(|sighting| reproducer.into_finding(sighting)))
    }
}
