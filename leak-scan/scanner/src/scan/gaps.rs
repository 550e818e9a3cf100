//! The reasons why a scan that found nothing cannot be called clean.

use std::collections::{BTreeMap, BTreeSet};

use super::description::Description;
use super::observations::Observations;
use crate::coverage::{Coverage, Floor, MIN_TWINS, TENTHS};
use crate::text::join;
use crate::{PhaseCoverage, TwinCounts, ZoneCoverage};

/// A sentence or two for each gap.
pub(super) fn find<E>(description: &Description, observed: &Observations<E>) -> Vec<String> {
    let Observations {
        coverage, leaks, ..
    } = observed;
    let mut gaps = Vec::new();
    let has_hidden_zone =
        |viewer: &&String| coverage.by_phase().any(|part| part.viewer == **viewer);
    let (mut twinless, all_seeing): (Vec<_>, Vec<_>) =
        description.viewers.iter().partition(has_hidden_zone);
    twinless.retain(|&viewer| !observed.viewers_with_twin.contains(viewer));
    if !all_seeing.is_empty() {
        gaps.push(format!(
            "No zone ever hid anything from {}.",
            join(all_seeing)
        ));
    }
    if !twinless.is_empty() {
        gaps.push(format!(
            "No twin was found for {}. If one stored seed deals everything, any change to it deals afresh: \
             give the declaration a `twin` that edits the hidden zones. Otherwise `know` may be too wide.",
            join(&twinless)
        ));
    }
    gaps.extend(never_reached(description, coverage));
    gaps.extend(leaks.nondeterministic.iter().map(|pattern| {
        format!(
            "{pattern} differs between two plays of one match. \
             If it is a clock or an id, put it in the declaration's `ignore`."
        )
    }));
    if leaks.relies_on_format_1() {
        gaps.push(
            "The baseline is in format 1, which names no viewer or zone, so it may pass over a new leak. \
             Write it again by adding --write-baseline FILE, and check each entry's viewer and zone."
                .into(),
        );
    }
    gaps.extend(under_the_floor(description, coverage, &twinless));
    // A game may claim that every step can be deduced, which leaves every floor with nothing to count.
    if gaps.is_empty() && coverage.comparisons == 0 {
        gaps.push("No twin was compared.".into());
    }
    gaps
}

/// About how many matches would close the gaps, if the number played is a likely cause of some.
pub(super) fn matches_needed<E>(
    description: &Description,
    observed: &Observations<E>,
) -> Option<u64> {
    let fewest = observed.coverage.fewest_twins_under_floor();
    let scaled = fewest.map(|twins| (observed.matches * MIN_TWINS).div_ceil(twins));
    let usual = description.min_matches as u64;
    let has_missed_parts = observed.matches == 0
        || (description.phases.iter()).any(|phase| !observed.coverage.phases.contains(phase));
    scaled.max((has_missed_parts && observed.matches < usual).then_some(usual))
}

/// The zones, phases and channels that the game names and the scan never saw.
fn never_reached(description: &Description, coverage: &Coverage) -> Vec<String> {
    let mut gaps = Vec::new();
    for zone in &description.zones {
        if coverage.by_phase().all(|part| part.zone != *zone) {
            gaps.push(format!(
                "The zone {zone} never hid anything. Is it misspelt?"
            ));
        }
    }
    for phase in &description.phases {
        if !coverage.phases.contains(phase) {
            gaps.push(format!("No match reached phase {phase}."));
        }
    }
    if coverage.channels.is_empty() {
        gaps.push("Nothing was sent on any channel.".into());
    }
    // The coverage lists the description's channels first.
    let named = coverage.channels.iter().take(description.channels.len());
    let uncompared = Vec::from_iter(named.filter(|channel| channel.compared == 0));
    if !uncompared.is_empty() {
        let names = join(uncompared.iter().map(|channel| &channel.name));
        gaps.push(format!("No message was compared on channel {names}."));
    }
    gaps
}

/// The zones that were varied too little. The `twinless` viewers already have a gap of their own.
fn under_the_floor(
    description: &Description,
    coverage: &Coverage,
    twinless: &[&String],
) -> Vec<String> {
    let phases = coverage.by_phase();
    let phases = phases.filter(|part| !twinless.contains(&&part.viewer));
    let phases = Vec::from_iter(phases.filter(|part| !part.floor.is_reached(part.counts)));
    // A shortage in a phase shows again in the tenths, and is reported once.
    let is_reported = |zone: &ZoneCoverage| {
        let explains = |part: &&PhaseCoverage| {
            part.zone == zone.zone || part.floor == Floor::DEAL && part.viewer == zone.viewer
        };
        twinless.contains(&&zone.viewer) || phases.iter().any(explains)
    };
    let mut gaps = Vec::from_iter(phase_gaps(&phases));
    // With no declaration, nothing says at which steps a zone hides something, so tenths mean little.
    if description.is_declared {
        gaps.extend(tenth_gaps(
            coverage.by_tenth().filter(|zone| !is_reported(zone)),
        ));
    }
    if let Some(last) = gaps.last_mut() {
        last.extend([" ", description.advice]);
    }
    gaps
}

/// The viewers for whom one part of a match is under the floor, each with its counts there.
type Shortages<'a> = Vec<(&'a str, TwinCounts)>;

fn phase_gaps(parts: &[&PhaseCoverage]) -> impl Iterator<Item = String> {
    let mut short = BTreeMap::<_, Shortages>::new();
    for part in parts {
        let key = (
            &part.zone,
            &part.phase,
            part.counts.twinned == 0,
            part.floor,
        );
        short
            .entry(key)
            .or_default()
            .push((&part.viewer, part.counts));
    }
    short
        .into_iter()
        .map(|((zone, phase, was_never_varied, floor), shortages)| {
            if was_never_varied {
                let viewers = join(shortages.iter().map(|(viewer, _)| viewer));
                format!("The zone {zone} was never varied in phase {phase}, for {viewers}.")
            } else {
                varied_too_little(zone, &format!("phase {phase}"), &shortages, floor)
            }
        })
}

/// A gap for each zone that is under the floor in some tenth of a deal, or else of a match.
fn tenth_gaps<'a>(zones: impl Iterator<Item = &'a ZoneCoverage>) -> impl Iterator<Item = String> {
    let is_enough = |counts: &TwinCounts| Floor::ZONE.is_reached(*counts);
    let mut short = BTreeMap::<_, (BTreeSet<usize>, Shortages)>::new();
    for zone in zones {
        let (whole, tenths) = match zone.tenths_of_deal.iter().all(is_enough) {
            true => ("match", zone.tenths_of_match),
            false => ("deal", zone.tenths_of_deal),
        };
        for (number, counts) in (1..).zip(tenths).filter(|(_, counts)| !is_enough(counts)) {
            let (numbers, shortages) = short.entry((&zone.zone, whole)).or_default();
            numbers.insert(number);
            shortages.push((&zone.viewer, counts));
        }
    }
    short
        .into_iter()
        .map(|((zone, whole), (numbers, shortages))| {
            let part = match numbers.len() {
                TENTHS => format!("every tenth of a {whole}"),
                _ => format!("tenth {} of a {whole}", join(numbers)),
            };
            varied_too_little(zone, &part, &shortages, Floor::ZONE)
        })
}

fn varied_too_little(zone: &str, part: &str, shortages: &Shortages, floor: Floor) -> String {
    let viewers = join(BTreeSet::from_iter(
        shortages.iter().map(|(viewer, _)| viewer),
    ));
    let counts = shortages.iter().map(|(_, counts)| *counts);
    let least = counts.min_by_key(|counts| counts.twins).unwrap_or_default();
    format!(
        "The zone {zone} was varied too little in {part}, for {viewers}: as few as {least}. \
         Each needs {floor}."
    )
}
