//! Writing a scan's report from what its matches showed.

use super::description::{Description, MAX_MOVES};
use super::gaps;
use super::observations::Observations;
use crate::text::join;
use crate::{Baseline, Entropy, Finding, Report, Verdict};

const NO_DECLARATION: &str = "No finished declaration says what a viewer may know, so the game's \
    own view was trusted. Write one, starting from `leak-scan draft`, and pass it as --declare.";

/// The report, apart from its seed and its time. `findings` are those of the search and the twins.
pub(super) fn report<E>(
    description: &Description,
    observed: Observations<E>,
    baseline: &Baseline,
    findings: Vec<Finding>,
    entropy: Option<Entropy>,
) -> Report {
    let coverage = &observed.coverage;
    let faults = entropy.iter().flat_map(|entropy| &entropy.faults);
    let mut report = Report {
        game: description.game.clone(),
        matches: observed.matches,
        views: coverage.views,
        twins: coverage.twins,
        comparisons: coverage.comparisons,
        covered: coverage.all_steps.fraction_twinned(),
        covered_late: coverage.late_steps.fraction_twinned(),
        findings: faults
            .map(Finding::guessable_deal)
            .chain(findings)
            .collect(),
        accepted: observed.leaks.accepted_sites(),
        unseen: observed.leaks.unseen_sites(baseline),
        gaps: gaps::find(description, &observed),
        coverage: coverage.by_phase().cloned().collect(),
        zones: coverage.by_tenth().cloned().collect(),
        channels: coverage.channels.clone(),
        declared: description.declared.clone(),
        not_covered: not_covered(description, &observed, entropy.is_some()),
        variants: observed.variants.clone(),
        entropy,
        ..Report::default()
    };
    if !report.gaps.is_empty() {
        report.matches_needed = gaps::matches_needed(description, &observed);
    }
    report.decide_verdict();
    if !description.is_declared {
        report.gaps.push(NO_DECLARATION.into());
        if report.verdict == Verdict::Clean {
            report.verdict = Verdict::Consistent;
        }
    }
    report
}

fn not_covered<E>(
    description: &Description,
    observed: &Observations<E>,
    has_checked_entropy: bool,
) -> Vec<String> {
    let mut limits = Vec::new();
    let mut unplayed = description.variants.clone();
    unplayed.retain(|variant| !observed.variants.contains_key(variant));
    if !unplayed.is_empty() {
        limits.push(format!("Not played: {}.", join(unplayed)));
    }
    for channel in &description.channels {
        if let steps @ 2.. = channel.one_step_in {
            limits.push(format!(
                "Channel {} is sampled: one step in {steps}, and each phase's first.",
                channel.name
            ));
        }
    }
    if let matches @ 1.. = observed.cut_off {
        limits.push(format!(
            "What comes after move {MAX_MOVES}, where {matches} matches were cut off."
        ));
    }
    if !has_checked_entropy {
        limits.push("Entropy: whether the game's real randomness can be guessed.".into());
    }
    limits.extend_from_slice(&description.limits);
    limits
}
