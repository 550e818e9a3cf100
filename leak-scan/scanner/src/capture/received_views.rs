//! Whether a capture has the views that its viewer must have been sent, in a possible order.

use std::{collections::BTreeMap, ops::Range};

use crate::{Moment, Viewer};

/// How many missing steps or rounds a gap lists.
const MAX_LISTED: usize = 8;

/// The views that have been received.
#[derive(Default)]
pub(super) struct ReceivedViews {
    /// The first view of each step.
    first_views: BTreeMap<usize, FirstView>,
    /// The earliest step at which each seat's hand was shown.
    first_shown: BTreeMap<usize, usize>,
}

#[derive(Clone, Copy)]
struct FirstView {
    step: usize,
    line: usize,
    /// How many other steps had a view before this one came.
    order: usize,
}

/// A part of the match of which the viewer must have been sent a view.
enum Required {
    Turn(usize),
    Round(u64, Range<usize>),
}

impl Required {
    fn steps(&self) -> Range<usize> {
        match self {
            Self::Turn(step) => *step..step + 1,
            Self::Round(_, steps) => steps.clone(),
        }
    }
}

impl ReceivedViews {
    pub fn add(&mut self, step: usize, shown: Viewer, line: usize) {
        let order = self.first_views.len();
        self.first_views
            .entry(step)
            .or_insert(FirstView { step, line, order });
        for seat in shown.seats() {
            let first = self.first_shown.entry(seat).or_insert(step);
            *first = step.min(*first);
        }
    }

    pub fn steps(&self) -> usize {
        self.first_views.len()
    }

    /// The views that are missing or early. `moments` has every step, and `round` is the game's word
    /// for a round.
    pub fn gaps(&self, moments: &[Moment], viewer: Viewer, round: &str) -> Vec<String> {
        if self.first_views.is_empty() {
            return vec!["the capture has no view of this match".into()];
        }
        let last = moments.len() - 1;
        let mut turns = Vec::new();
        let mut rounds = Vec::new();
        let mut early = None;
        for required in self.required(&moments[..last], viewer) {
            match (self.earliest(required.steps()), &required) {
                (None, Required::Turn(step)) => turns.push(step.to_string()),
                (None, Required::Round(number, _)) => rounds.push(number.to_string()),
                (Some(view), _) => {
                    early = early.or_else(|| self.out_of_order(view, required.steps()))
                }
            }
        }
        let mut gaps = Vec::from_iter(early);
        let is_unshown = |seat: &usize| !self.first_shown.contains_key(seat);
        let unshown = Viewer::of(viewer.seats().filter(is_unshown));
        if unshown != Viewer::SPECTATOR {
            gaps.push(format!("no view is {unshown}'s: is the viewer right?"));
        }
        if !turns.is_empty() {
            let steps = list(&turns);
            gaps.push(format!("no view at the viewer's turn: step {steps}"));
        }
        if !rounds.is_empty() {
            gaps.push(format!("no view during {round} {}", list(&rounds)));
        }
        if !self.first_views.contains_key(&last) {
            gaps.push(format!("no view of the end of the match: step {last}"));
        }
        gaps
    }

    /// Somebody who sat down during the match was a spectator in the rounds before.
    fn required(&self, moments: &[Moment], viewer: Viewer) -> Vec<Required> {
        let seated_at = self.first_shown.values().min();
        let mut required = Vec::new();
        let mut start = 0;
        for round in moments.chunk_by(|before, after| before.round == after.round) {
            let steps = start..start + round.len();
            start = steps.end;
            if seated_at.is_some_and(|&step| step < steps.end) {
                let may_act =
                    |&step: &usize| moments[step].turn.is_none_or(|seat| viewer.holds(seat));
                required.extend(steps.filter(may_act).map(Required::Turn));
            } else {
                required.push(Required::Round(round[0].round, steps));
            }
        }
        required
    }

    /// The first view that came of any of `steps`.
    fn earliest(&self, steps: Range<usize>) -> Option<FirstView> {
        let views = self.first_views.range(steps).map(|(_, view)| *view);
        views.min_by_key(|view| view.order)
    }

    /// A gap, if the view of a step after `steps` came before `view`. Replies and pushes may cross,
    /// but no view can come from beyond a move that has yet to be made.
    fn out_of_order(&self, view: FirstView, steps: Range<usize>) -> Option<String> {
        let early = self.earliest(steps.end..usize::MAX)?;
        (early.order < view.order).then(|| {
            format!(
                "line {}: the view of step {} is out of order: \
                 it comes before that of step {}, on line {}",
                early.line, early.step, view.step, view.line
            )
        })
    }
}

fn list(items: &[String]) -> String {
    match items.split_at_checked(MAX_LISTED) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => items.join(", "),
    }
}
