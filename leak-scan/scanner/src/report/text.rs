//! The report in words, for a terminal and for any other format that people read.

use std::fmt::{self, Display, Formatter};

use super::{Check, Report};
use crate::text::join;
use crate::{PhaseCoverage, ZoneCoverage};

const HOST_KEY_HINT: &str = "If two numbers of your own only look like a piece, as a score may, name their field with --host-key.";

impl Report {
    /// The verdict and the main figures, in one line.
    pub fn summary(&self) -> String {
        let (verdict, views) = (self.verdict, self.views);
        match self.capture {
            Some(read) => format!(
                "{verdict}: {} lines, {views} views, {} of {} steps",
                read.lines, read.steps_seen, read.steps
            ),
            None => format!(
                "{verdict}: {} matches, {views} views, {} twins, {} comparisons; \
                 a twin at {:.0}% of steps, and {:.0}% of the last quarter; {:.1} s",
                self.matches,
                self.twins,
                self.comparisons,
                100.0 * self.covered,
                100.0 * self.covered_late,
                self.seconds
            ),
        }
    }

    /// Everything but the findings and the summary, as headings with their lines. The most urgent
    /// section is the last, and a section with no lines is left out.
    pub fn sections(&self) -> Vec<(String, Vec<String>)> {
        let variants = self.variants.iter();
        let variants = variants.map(|(name, matches)| format!("{name} {matches}"));
        let variants = (!self.variants.is_empty()).then(|| join(variants));
        let sections = [
            section("Matches", variants),
            section("Channels", self.channel_lines()),
            section("Steps with a twin", self.coverage_lines()),
            section("Entropy", &self.entropy),
            section("Declared", &self.declared),
            section("Not covered", &self.not_covered),
            section("In the baseline, and not seen", &self.unseen),
            section("Accepted by the baseline", &self.accepted),
            section(&self.gaps_heading(), &self.gaps),
        ];
        let sections = sections.into_iter();
        sections.filter(|(_, lines)| !lines.is_empty()).collect()
    }

    fn gaps_heading(&self) -> String {
        match (self.capture, self.matches_needed) {
            (Some(_), _) => "Unexplained".into(),
            (None, Some(needed)) => {
                format!("Too little was checked; about {needed} matches should do")
            }
            (None, None) => "Too little was checked".into(),
        }
    }

    fn channel_lines(&self) -> impl Iterator<Item = String> {
        self.channels.iter().map(|channel| {
            let mut line = format!("{}: {} messages compared", channel.name, channel.compared);
            if channel.searched > 0 {
                line += &format!(", {} searched", channel.searched);
            }
            if !channel.about.is_empty() {
                line += &format!(" ({})", channel.about);
            }
            line
        })
    }

    /// A line for each phase and zone, and then one for the tenth with the fewest twins.
    fn coverage_lines(&self) -> Vec<String> {
        let mut parts = Vec::from_iter(&self.coverage);
        parts.sort_by_key(|part| (&part.phase, &part.zone));
        let rows = parts.chunk_by(|one, next| (&one.phase, &one.zone) == (&next.phase, &next.zone));
        let mut lines = Vec::from_iter(rows.map(|row| {
            let viewers = join(row.iter().map(|part| viewer_coverage(part)));
            format!("{}, in phase {}. {viewers}", row[0].zone, row[0].phase)
        }));
        let tenths = self.zones.iter().flat_map(ZoneCoverage::tenths);
        if let Some(least) = tenths.min_by_key(|counts| counts.twins) {
            lines.push(format!("The least varied tenth of any zone had {least}."));
        }
        let deduced: u64 = self.coverage.iter().map(|part| part.deduced).sum();
        if deduced > 0 {
            lines.push(format!(
                "At {deduced} more steps the viewer could deduce the whole deal."
            ));
        }
        lines
    }
}

fn viewer_coverage(part: &PhaseCoverage) -> String {
    match part.counts.steps {
        0 => format!("{}: deduced", part.viewer),
        steps => format!("{}: {}/{steps}", part.viewer, part.counts.twinned),
    }
}

fn section(heading: &str, lines: impl IntoIterator<Item = impl Display>) -> (String, Vec<String>) {
    let lines = lines.into_iter().map(|line| line.to_string());
    (heading.into(), lines.collect())
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.capture {
            Some(read) => writeln!(f, "Capture of viewer {}", read.viewer)?,
            None => writeln!(f, "Audit of {}, seed {}", self.game, self.seed)?,
        }
        let leaks = self.findings.iter().map(|finding| {
            let heading = format!("LEAK {}", finding.title());
            section(&heading, finding.body().lines())
        });
        for (heading, lines) in self.sections().into_iter().chain(leaks) {
            writeln!(f, "\n{heading}")?;
            lines.iter().try_for_each(|line| writeln!(f, "  {line}"))?;
        }
        let mut checks = self.findings.iter().map(|finding| finding.check);
        if self.capture.is_some() && checks.any(|check| check == Check::Search) {
            writeln!(f, "\n{HOST_KEY_HINT}")?;
        }
        write!(f, "\n{}", self.summary())
    }
}
