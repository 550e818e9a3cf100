//! Whether a capture has the views that its viewer must have been sent, in an order that can be.

use std::{collections::BTreeMap, ops::Range};

use crate::{Moment, Viewer};

/// How many missing steps or rounds a gap lists.
const MOST_LISTED: usize = 8;

/// The views that have come.
#[derive(Default)]
pub(super) struct Seen {
    /// For each step, how many steps had been seen before its first view, and that view's line.
    first_line: BTreeMap<usize, (usize, usize)>,
    /// The earliest step at which each seat's hand was shown.
    first_shown: BTreeMap<usize, usize>,
}

/// What must have a view.
enum Due {
    Turn(usize),
    Round(u64, Range<usize>),
}

impl Due {
    fn steps(&self) -> Range<usize> {
        match self {
            Self::Turn(step) => *step..step + 1,
            Self::Round(_, steps) => steps.clone(),
        }
    }
}

impl Seen {
    pub fn add(&mut self, step: usize, shown: Viewer, line: usize) {
        let order = self.first_line.len();
        self.first_line.entry(step).or_insert((order, line));
        for seat in shown.seats() {
            let first = self.first_shown.entry(seat).or_insert(step);
            *first = step.min(*first);
        }
    }

    pub fn steps(&self) -> usize {
        self.first_line.len()
    }

    /// What is missing or early. `moments` has every step, and `round` is what the game calls one.
    pub fn gaps(&self, moments: &[Moment], viewer: Viewer, round: &str) -> Vec<String> {
        if self.first_line.is_empty() {
            return vec!["the capture has no view of this match".into()];
        }
        let last = moments.len() - 1;
        let (mut turns, mut rounds, mut early) = (Vec::new(), Vec::new(), None);
        for due in self.due(&moments[..last], viewer) {
            match (self.earliest(due.steps()), &due) {
                (None, Due::Turn(step)) => turns.push(step.to_string()),
                (None, Due::Round(number, _)) => rounds.push(number.to_string()),
                (Some(seen), _) => early = early.or_else(|| self.overtaken(seen, due.steps())),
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
        if !self.first_line.contains_key(&last) {
            gaps.push(format!("no view of the end of the match: step {last}"));
        }
        gaps
    }

    /// Somebody who sat down during the match was a spectator in the rounds before.
    fn due(&self, moments: &[Moment], viewer: Viewer) -> Vec<Due> {
        let seated_at = self.first_shown.values().min();
        let (mut due, mut start) = (Vec::new(), 0);
        for round in moments.chunk_by(|a, b| a.round == b.round) {
            let steps = start..start + round.len();
            start = steps.end;
            if seated_at.is_some_and(|&step| step < steps.end) {
                let may_act = |&step: &usize| moments[step].turn.is_none_or(|it| viewer.holds(it));
                due.extend(steps.filter(may_act).map(Due::Turn));
            } else {
                due.push(Due::Round(round[0].round, steps));
            }
        }
        due
    }

    /// The first view of any of `steps`: its place in the order, its line and its step.
    fn earliest(&self, steps: Range<usize>) -> Option<(usize, usize, usize)> {
        let seen = self.first_line.range(steps);
        seen.map(|(&step, &(order, line))| (order, line, step))
            .min()
    }

    /// Replies and pushes may cross, but nothing can come from beyond a move yet to be made.
    fn overtaken(
        &self,
        (order, line, step): (usize, usize, usize),
        due: Range<usize>,
    ) -> Option<String> {
        let (early, early_line, later_step) = self.earliest(due.end..usize::MAX)?;
        (early < order).then(|| {
            format!(
                "line {early_line}: the view of step {later_step} is out of order: \
                 it comes before that of step {step}, on line {line}"
            )
        })
    }
}

fn list(items: &[String]) -> String {
    match items.split_at_checked(MOST_LISTED) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => items.join(", "),
    }
}
