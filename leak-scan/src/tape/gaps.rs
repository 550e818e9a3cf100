//! Why a scan by tapes that found nothing cannot be called clean.

use std::collections::BTreeMap;

use super::protocol::Hello;
use super::report::list;
use super::tally::Tally;
use crate::Share;
use crate::floor::{gaps_by_tenth, shortfall};

pub(super) fn gaps(hello: &Hello, tally: &Tally) -> Vec<String> {
    let mut gaps = Vec::new();
    let hides = |viewer: &&String| tally.cells.keys().any(|cell| cell[0] == **viewer);
    let (watched, unwatched): (Vec<_>, Vec<_>) = hello.viewers.iter().partition(hides);
    if !unwatched.is_empty() {
        gaps.push(format!(
            "No zone ever hid anything from {}.",
            list(unwatched)
        ));
    }
    let alone: Vec<_> = watched
        .into_iter()
        .filter(|it| !tally.twinned.contains(*it))
        .collect();
    if !alone.is_empty() {
        gaps.push(format!(
            "No twin was found for {}. If one stored seed deals everything, any change to it deals afresh: \
             give the declaration a `twin` that edits the hidden zones. Otherwise `know` may be too wide.",
            list(alone.clone())
        ));
    }
    let unused = hello
        .zones
        .iter()
        .filter(|&zone| tally.cells.keys().all(|cell| cell[2] != *zone));
    gaps.extend(unused.map(|zone| format!("The zone {zone} never hid anything. Is it misspelt?")));
    let unreached = hello
        .phases
        .iter()
        .filter(|&phase| !tally.phases.contains(phase));
    gaps.extend(unreached.map(|phase| format!("No match reached phase {phase}.")));
    if tally.channels.is_empty() {
        gaps.push("Nothing was sent on any channel.".into());
    }
    gaps.extend(tally.unsteady.iter().map(|path| {
        format!("{path} differs between two plays of one match. If it is a clock or an id, put it in the declaration's `ignore`.")
    }));
    if !tally.accepted_for_anybody.is_empty() {
        gaps.push(
            "The baseline is in format 1, which names no viewer or zone, so it may pass over a new leak. \
             Write it again by adding --write-baseline FILE, and check each entry's viewer and zone."
                .into(),
        );
    }
    gaps.extend(under_the_floor(hello, tally, &alone));
    gaps
}

/// The zones that were varied too little, but for the viewers who are `alone`, with no twin at all.
fn under_the_floor(hello: &Hello, tally: &Tally, alone: &[&String]) -> Vec<String> {
    let mut short = BTreeMap::<_, Vec<(&str, Share)>>::new();
    for ([viewer, phase, zone], &share) in &tally.cells {
        if !share.is_enough() && !alone.contains(&viewer) {
            let cell = (zone, phase, share.twinned == 0);
            short.entry(cell).or_default().push((viewer, share));
        }
    }
    let by_phase = short.iter().map(|(&(zone, phase, is_unvaried), shares)| {
        if !is_unvaried {
            return shortfall(zone, &format!("phase {phase}"), shares);
        }
        let viewers = Vec::from_iter(shares.iter().map(|it| it.0)).join(", ");
        format!("The zone {zone} was never varied in phase {phase}, for {viewers}.")
    });
    let is_told = |zone: &String| short.keys().any(|cell| cell.0 == zone);
    // With no declaration, nothing says at which steps something is hidden, and nothing is clean.
    let rest = tally.zones.iter().filter(|_| hello.declared);
    let rest = rest.filter(|it| !alone.contains(&&it.viewer) && !is_told(&it.zone));
    let mut gaps = Vec::from_iter(by_phase.chain(gaps_by_tenth(rest)));
    if let Some(last) = gaps.last_mut() {
        *last += " Play more matches, or raise the declaration's `effort`, or give it a `twin`. \
                  Where a viewer can wholly deduce a zone, leave it out of `hidden`.";
    }
    gaps
}
