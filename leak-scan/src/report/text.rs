//! The report, for people.

use std::fmt::{self, Display, Formatter};

use super::{Coverage, Report, Verdict};
use crate::{Scan, ZoneCoverage, floor::ENOUGH_TWINS};

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "Audit of {}, seed {}", self.game, self.seed)?;
        let variants = self.variants.iter();
        let played: Vec<_> = variants.map(|(name, n)| format!("{name} {n}")).collect();
        writeln!(f, "Matches: {}", played.join(", "))?;
        self.write_channels(f)?;
        self.write_twins(f)?;
        self.write_entropy(f)?;
        section(f, "Declared", &self.declared)?;
        section(f, "Not covered", &self.not_covered)?;
        if self.verdict == Verdict::Inconclusive {
            self.write_gaps(f)?;
        }
        for finding in &self.findings {
            writeln!(f, "\nLEAK {finding}")?;
        }
        write!(
            f,
            "\n{}: {} matches, {} views, {} twins, {} comparisons, {:.1} s",
            self.verdict, self.matches, self.views, self.twins, self.comparisons, self.seconds
        )
    }
}

impl Report {
    fn write_channels(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "\n{:<14}{:>10}{:>10}",
            "Messages", "searched", "compared"
        )?;
        self.channels.iter().try_for_each(|channel| {
            let (name, searched, compared) = (channel.name, channel.searched, channel.compared);
            writeln!(
                f,
                "  {name:<12}{searched:>10}{compared:>10}  {}",
                channel.about
            )
        })
    }

    fn write_twins(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut phases = Vec::new();
        for cell in &self.coverage {
            if !phases.contains(&cell.phase) {
                phases.push(cell.phase);
            }
        }
        write!(f, "\n{:<14}", "Twins")?;
        phases
            .iter()
            .try_for_each(|phase| write!(f, "{phase:>10}"))?;
        for row in self.coverage.chunk_by(|a, b| a.viewer == b.viewer) {
            write!(f, "\n  {:<12}", row[0].viewer)?;
            for &phase in &phases {
                let cell = row.iter().find(|cell| cell.phase == phase);
                write!(f, "{:>10}", cell.map_or("-".into(), count))?;
            }
        }
        let total = |of: fn(&Coverage) -> u64| self.coverage.iter().map(of).sum::<u64>();
        writeln!(f, "\n  Each needs {ENOUGH_TWINS} that really differ.")?;
        let tenths = self.zones.iter().flat_map(ZoneCoverage::shares);
        if let Some(fewest) = tenths.min_by_key(|share| share.twins) {
            writeln!(
                f,
                "  So does each zone in each tenth of a deal and of a match. The least had {fewest}."
            )?;
        }
        writeln!(
            f,
            "  Of {} views, {} had the secret varied, {} could be wholly deduced, {} found no twin.",
            total(|cell| cell.steps),
            total(|cell| cell.secret_varied),
            total(|cell| cell.deduced),
            total(|cell| cell.missed),
        )
    }

    /// Most gaps are one shortage, told once for each viewer and phase.
    fn write_gaps(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 3;
        let more = self.gaps.len().saturating_sub(SHOWN);
        let more = (more > 0).then(|| format!("and {more} more, which --json lists"));
        let open = self
            .coverage
            .iter()
            .filter(|cell| cell.steps > cell.deduced);
        let tenths = self.zones.iter().flat_map(ZoneCoverage::shares);
        let fewest = open
            .map(|cell| cell.twins)
            .chain(tenths.map(|share| share.twins))
            .map(|twins| twins.max(1))
            .min()
            .unwrap_or(ENOUGH_TWINS);
        let enough = (self.matches * ENOUGH_TWINS)
            .div_ceil(fewest)
            .max(self.matches + 1);
        // With a phase not reached at all, there is nothing to scale from.
        let enough = enough.max(Scan::default().matches as u64);
        let heading = format!("Too little was checked; about {enough} matches should do");
        section(
            f,
            &heading,
            self.gaps.iter().take(SHOWN).cloned().chain(more),
        )
    }

    fn write_entropy(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let lines = self.entropy.iter().map(|entropy| {
            format!(
                "{} of the host's {} random bits reach the deal; {} deals were checked for a repeat.",
                entropy.bits_reaching_deal, entropy.bits_taken, entropy.deals
            )
        });
        section(f, "Entropy", lines)
    }
}

fn count(cell: &Coverage) -> String {
    if cell.deduced == cell.steps && cell.twins == 0 {
        return "deduced".into();
    }
    cell.twins.to_string()
}

/// A heading and its lines, or nothing if there are none.
pub(crate) fn section(
    f: &mut Formatter<'_>,
    heading: &str,
    lines: impl IntoIterator<Item = impl Display>,
) -> fmt::Result {
    let mut lines = lines.into_iter().peekable();
    if lines.peek().is_some() {
        writeln!(f, "\n{heading}")?;
    }
    lines.try_for_each(|line| writeln!(f, "  {line}"))
}
