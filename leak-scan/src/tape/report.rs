//! What a scan by tapes found, and what it did not reach.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::blame::Spot;
use super::gaps::gaps;
use super::hunt::MOST_MOVES;
use super::protocol::Hello;
use super::tally::Tally;
use super::{Baseline, Place, Reproducer, Sight};
use crate::report::section;
use crate::{Share, ZoneCoverage};

const LIMITS: [&str; 3] = [
    "Entropy: whether the game's real randomness can be guessed.",
    "Seats that share their screens, how long an answer takes, and who may ask for a view.",
    "Positions that these matches did not reach. More matches and other seeds reach more.",
];

/// The outcome of a scan by tapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing was found beyond the baseline, and every zone was varied enough for each viewer, in
    /// each phase and each tenth of a deal and of a match.
    Clean,
    /// Something hidden reached a viewer.
    Leak,
    /// With no declaration: no channel tells more than the main view, which was not checked.
    Consistent,
    /// Nothing was found, but too little was looked at.
    Inconclusive,
}

impl Verdict {
    /// The exit status that reports it: 0, 1 or 2.
    pub fn exit_status(self) -> u8 {
        match self {
            Self::Clean => 0,
            Self::Leak => 1,
            Self::Consistent | Self::Inconclusive => 2,
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// One leak, wherever and however often it showed.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// Each channel, with the field of it, in which it showed.
    pub fields: BTreeSet<String>,
    /// Everybody who was sent it.
    pub viewers: BTreeSet<String>,
    /// Everywhere that it showed.
    pub places: BTreeSet<Place>,
    /// How many differences there were.
    pub times: u64,
    /// The shortest match found that shows it.
    pub sight: Sight,
    /// That match and its twin.
    #[serde(skip)]
    pub reproducer: Reproducer,
    /// Where the reproducer has been saved, if it has.
    pub file: Option<String>,
}

/// How well one zone was varied for one viewer in one phase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Coverage {
    /// The viewer.
    pub viewer: String,
    /// The phase.
    pub phase: String,
    /// The zone.
    pub zone: String,
    /// The steps at which the zone hid something.
    pub steps: u64,
    /// Those that were compared with a twin in which it differed.
    pub twinned: u64,
    /// Those twins, each counted once.
    pub twins: u64,
}

/// The result of a [`Scan`](super::Scan). It prints as a report for people.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The outcome.
    pub verdict: Verdict,
    /// The game's name.
    pub game: String,
    /// The seed that repeats this scan.
    pub seed: u64,
    /// The matches played.
    pub matches: u64,
    /// The twins in which something hidden differed.
    pub twins: u64,
    /// The steps compared, over all twins.
    pub comparisons: u64,
    /// The share of steps with something hidden that had a twin, from 0 to 1.
    pub covered: f64,
    /// The same, in the last quarter of each match.
    pub covered_late: f64,
    /// How long the scan took.
    pub seconds: f64,
    /// The channels that were read.
    pub channels: BTreeSet<String>,
    /// Twins by viewer, phase and zone.
    pub coverage: Vec<Coverage>,
    /// Twins by viewer, zone and tenth.
    pub zones: Vec<ZoneCoverage>,
    /// The leaks that the baseline does not accept.
    pub findings: Vec<Finding>,
    /// The baseline's places at which a leak showed.
    pub accepted: BTreeSet<Place>,
    /// The baseline's places at which none did.
    pub unseen: BTreeSet<Place>,
    /// Why the scan cannot be called clean, leaks aside.
    pub gaps: Vec<String>,
    /// What this scan says nothing about.
    pub not_covered: Vec<String>,
}

impl Report {
    pub(super) fn new(
        hello: &Hello,
        tally: Tally,
        findings: Vec<Finding>,
        baseline: &Baseline,
        seed: u64,
    ) -> Self {
        let mut gaps = gaps(hello, &tally);
        let verdict = match (findings.is_empty(), gaps.is_empty(), hello.declared) {
            (false, ..) => Verdict::Leak,
            (true, false, _) => Verdict::Inconclusive,
            (true, true, false) => Verdict::Consistent,
            (true, true, true) => Verdict::Clean,
        };
        if !hello.declared {
            let how = "Write one, starting from `leak-scan draft`, and pass it as --declare.";
            gaps.push(format!("No finished declaration says what a viewer may know, so the game's own view was trusted. {how}"));
        }
        let mut not_covered = hello.limits.clone();
        not_covered.extend(
            hello
                .ignore
                .iter()
                .map(|path| format!("{path}, which the declaration ignores.")),
        );
        if tally.cut_off > 0 {
            not_covered.push(format!(
                "What comes after move {MOST_MOVES}, where {} matches were cut off.",
                tally.cut_off
            ));
        }
        not_covered.extend(LIMITS.map(String::from));
        let share = |it: Share| it.twinned as f64 / it.steps.max(1) as f64;
        let cell = |([viewer, phase, zone], share): ([String; 3], Share)| Coverage {
            viewer,
            phase,
            zone,
            steps: share.steps,
            twinned: share.twinned,
            twins: share.twins,
        };
        let (mut accepted, old) = (tally.accepted, &tally.accepted_for_anybody);
        let unseen =
            &(&baseline.accepted - &accepted) - &old.iter().map(Spot::for_anybody).collect();
        accepted.extend(old.iter().flat_map(|spot| tally.blame.places(spot)));
        Self {
            verdict,
            game: hello.game.clone(),
            seed,
            matches: tally.matches,
            twins: tally.twins,
            comparisons: tally.comparisons,
            covered: share(tally.all),
            covered_late: share(tally.late),
            seconds: 0.0,
            channels: tally.channels,
            coverage: tally.cells.into_iter().map(cell).collect(),
            zones: tally.zones,
            findings,
            unseen,
            accepted,
            gaps,
            not_covered,
        }
    }

    /// A baseline that accepts all that this scan saw.
    pub fn baseline(&self) -> Baseline {
        let found = self.findings.iter().flat_map(|finding| &finding.places);
        found.chain(&self.accepted).cloned().collect()
    }

    /// The verdict and the figures, in one line.
    pub fn summary(&self) -> String {
        format!(
            "{}: {} matches, {} twins, {} comparisons; a twin at {:.0}% of steps, and {:.0}% of the last quarter; {:.1} s",
            self.verdict,
            self.matches,
            self.twins,
            self.comparisons,
            100.0 * self.covered,
            100.0 * self.covered_late,
            self.seconds
        )
    }

    /// A line for each phase and zone: the steps that had a twin, for each viewer.
    pub fn coverage_lines(&self) -> Vec<String> {
        let mut cells: Vec<_> = self.coverage.iter().collect();
        cells.sort_by_key(|cell| (&cell.phase, &cell.zone));
        let rows = cells.chunk_by(|a, b| (&a.phase, &a.zone) == (&b.phase, &b.zone));
        let line = |row: &[&Coverage]| {
            let viewers = row
                .iter()
                .map(|it| format!("{}: {}/{}", it.viewer, it.twinned, it.steps));
            format!(
                "{}, in phase {}. {}",
                row[0].zone,
                row[0].phase,
                Vec::from_iter(viewers).join(", ")
            )
        };
        rows.map(line).collect()
    }
}

pub(super) fn list<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    Vec::from_iter(names.into_iter().map(String::as_str)).join(", ")
}

impl Finding {
    /// The field and the viewers, in one line.
    pub fn title(&self) -> String {
        let zones = list(self.sight.zones.iter().map(|zone| &zone[0]));
        format!(
            "{}: tells {} about {zones}",
            list(&self.fields),
            list(&self.viewers)
        )
    }
}

impl Display for Finding {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const PATHS_SHOWN: usize = 4;
        let paths = Vec::from_iter(BTreeSet::from_iter(self.places.iter().map(|it| &it.path)));
        let more = if paths.len() > PATHS_SHOWN {
            ", …"
        } else {
            ""
        };
        let phases = list(BTreeSet::from_iter(self.places.iter().map(|it| &it.phase)));
        let paths = list(paths.into_iter().take(PATHS_SHOWN));
        write!(
            f,
            "{}\nSeen {} times, in phase {phases}, at {paths}{more}",
            self.sight, self.times
        )?;
        self.file
            .iter()
            .try_for_each(|file| write!(f, "\nTo see it again: leak-scan replay {file}"))
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "Audit of {}, seed {}\nChannels: {}",
            self.game,
            self.seed,
            list(&self.channels)
        )?;
        section(
            f,
            "Steps with a twin, by zone, phase and viewer",
            self.coverage_lines(),
        )?;
        section(f, "Not covered", &self.not_covered)?;
        section(f, "Accepted by the baseline", &self.accepted)?;
        section(f, "In the baseline, and not seen", &self.unseen)?;
        section(f, "Too little was checked", &self.gaps)?;
        for finding in &self.findings {
            section(
                f,
                &format!("LEAK {}", finding.title()),
                finding.to_string().lines(),
            )?;
        }
        write!(f, "\n{}", self.summary())
    }
}
