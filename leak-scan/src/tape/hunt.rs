//! The search for twins of one match, for each of its viewers.

use serde_json::Value;

use super::differences::{Difference, differences, is_within};
use super::protocol::{Adapter, AdapterError, Answer, Hello, Replayed, Run, Step, Tape};
use super::tally::{Sighting, Tally};
use super::vary::{Kind, Variation, Varier};
use super::{Baseline, Place, Reproducer};
use crate::Dice;

/// A game that would go on for ever is cut off here.
pub(super) const MOST_MOVES: usize = 400;
/// The work on one match, in steps replayed. It is a count, so that one seed gives one report.
const STEPS: usize = 12_000;
/// A short match needs less: so much for each of its own steps.
const STEPS_PER_STEP: usize = 500;
/// What starting a replay, and reading what a step sends, cost in steps.
const START_COST: usize = 8;
const READ_COST: usize = 2;
/// A step is read in every twin until each of its zones has had this many, and then in one of this many.
const ENOUGH: u32 = 6;
/// How many other moves are tried in place of a secret move that stops a twin.
const REPAIRS: usize = 6;

pub(super) fn hunt(
    adapter: &mut dyn Adapter,
    hello: &Hello,
    baseline: &Baseline,
    mut dice: Dice,
) -> Answer<Tally> {
    let tape = adapter.play(u32::from_le_bytes(dice.bytes()), MOST_MOVES)?;
    let mut tally = Tally {
        matches: 1,
        cut_off: u64::from(tape.moves.len() >= MOST_MOVES),
        ..Tally::default()
    };
    let budget = STEPS.min(STEPS_PER_STEP * (tape.moves.len() + 1)) as f64
        * hello.effort.unwrap_or(1.0)
        / hello.viewers.len() as f64;
    for viewer in &hello.viewers {
        let run = Run {
            tape: &tape,
            viewer,
            expect: None,
            read: None,
        };
        let real = run.on(adapter)?.steps;
        if real.len() <= tape.moves.len() {
            let (done, all) = (real.len(), tape.moves.len() + 1);
            return Err(AdapterError(format!(
                "the adapter replayed only {done} of the {all} steps of a match that it had just played. {NOT_ON_TAPE}"
            )));
        }
        let counts = real.iter().map(|step| vec![0; step.hidden.len()]).collect();
        let know = real.iter().map(|step| step.know.clone()).collect();
        let mut hunt = Hunt {
            adapter,
            hello,
            baseline,
            tally: &mut tally,
            dice: &mut dice,
            tape: &tape,
            viewer,
            real,
            know,
            counts,
            spent: 0,
            repairs: (0, 0),
        };
        hunt.check_steady(None)?;
        hunt.run(budget as usize)?;
        hunt.count();
    }
    Ok(tally)
}

const NOT_ON_TAPE: &str = "Does the game take randomness that is not on the tape, or read a clock?";

struct Hunt<'a> {
    adapter: &'a mut dyn Adapter,
    hello: &'a Hello,
    baseline: &'a Baseline,
    tally: &'a mut Tally,
    dice: &'a mut Dice,
    tape: &'a Tape,
    viewer: &'a str,
    real: Vec<Step>,
    know: Vec<String>,
    /// For each step and each of its zones, the twins compared in which that zone differed.
    counts: Vec<Vec<u32>>,
    spent: usize,
    /// The twins that repair was tried on, and those that it made longer.
    repairs: (usize, usize),
}

impl Hunt<'_> {
    fn run(&mut self, budget: usize) -> Answer<()> {
        let mut varier = Varier::new(self.tape, self.viewer, self.hello.edits);
        while self.spent < budget {
            let steps = self.real.len();
            let entrants: Vec<usize> = (0..4).map(|_| self.dice.below(steps)).collect();
            let neediest = entrants
                .into_iter()
                .min_by_key(|&step| self.fewest_twins(step));
            let Some(mut variation) = varier.next(neediest.unwrap_or(0), self.dice) else {
                break;
            };
            let twin = self.twin_steps(&mut variation.tape)?;
            let worth = self.compare(&variation, &twin)?;
            varier.learn(&variation, variation.tape.first_step() + twin.len(), worth);
        }
        Ok(())
    }

    fn fewest_twins(&self, step: usize) -> u32 {
        self.counts[step].iter().copied().min().unwrap_or(ENOUGH)
    }

    fn replay(&mut self, tape: &Tape, read: &[usize]) -> Answer<Replayed> {
        let run = Run {
            tape,
            viewer: self.viewer,
            expect: Some(&self.know),
            read: Some(read),
        };
        let replayed = run.on(self.adapter)?;
        let reads = replayed
            .steps
            .iter()
            .filter(|step| step.sent.is_some())
            .count();
        self.spent += START_COST + tape.first_step() / 4 + replayed.steps.len() + READ_COST * reads;
        Ok(replayed)
    }

    fn twin_steps(&mut self, tape: &mut Tape) -> Answer<Vec<Step>> {
        let mut read = Vec::new();
        for step in tape.first_step()..self.real.len() {
            if self.fewest_twins(step) < ENOUGH || self.dice.below(ENOUGH as usize) == 0 {
                read.push(step);
            }
        }
        let replayed = self.replay(tape, &read)?;
        // Repair is costly, so it is tried about as often as it has worked.
        let (tried, worked) = self.repairs;
        if replayed.legal.is_empty() || self.dice.below(tried + 1) > 2 * worked {
            return Ok(replayed.steps);
        }
        let is_longer = self.repair(tape, replayed.steps.len(), replayed.legal)?;
        self.repairs = (tried + 1, worked + usize::from(is_longer));
        Ok(if is_longer {
            self.replay(tape, &read)?.steps
        } else {
            replayed.steps
        })
    }

    /// A secret move may name a card that the twin's seat does not hold, or a place in its hand that
    /// now has another. Some other legal move may then look the same to the viewer.
    fn repair(&mut self, tape: &mut Tape, steps: usize, mut legal: Vec<Value>) -> Answer<bool> {
        let stopper = (tape.first_step() + steps).checked_sub(1);
        let Some(number) = stopper.filter(|&number| number < tape.moves.len()) else {
            return Ok(false);
        };
        let made = tape.moves[number].made.clone();
        legal.retain(|other| *other != made);
        self.dice.shuffle(&mut legal);
        for other in legal.into_iter().take(REPAIRS) {
            tape.moves[number].made = other;
            let replayed = self.replay(tape, &[])?;
            if replayed.steps.len() > steps {
                self.repair(tape, replayed.steps.len(), replayed.legal)?;
                return Ok(true);
            }
        }
        tape.moves[number].made = made;
        Ok(false)
    }

    /// Compares from the first step at which something hidden differs. Gives how much of it was new.
    fn compare(&mut self, variation: &Variation, twin: &[Step]) -> Answer<f64> {
        let (mut worth, mut differs) = (0.0, false);
        for (number, twin) in (variation.tape.first_step()..).zip(twin) {
            let real = &self.real[number];
            differs |= real.zones_varied(twin).next().is_some();
            if !differs || twin.sent.is_none() {
                continue;
            }
            for (count, (zone, held)) in self.counts[number].iter_mut().zip(&real.hidden) {
                if twin.hidden.get(zone) != Some(held) {
                    *count += 1;
                    worth += f64::from(*count).powi(-2);
                }
            }
            self.tally.comparisons += 1;
            let found = differences(&real.sent, &twin.sent, &self.hello.viewers);
            self.weigh(variation, number, found)?;
        }
        self.tally.twins += u64::from(differs);
        if differs && variation.kind != Kind::Seed {
            self.tally.twinned.insert(self.viewer.to_owned());
        }
        Ok(worth)
    }

    fn weigh(&mut self, variation: &Variation, step: usize, found: Vec<Difference>) -> Answer<()> {
        let phase = self.real[step].phase.clone();
        for difference in found
            .into_iter()
            .filter(|difference| !is_ignored(self.hello, difference))
        {
            if !self.tally.has_seen(&difference.pattern) {
                // A slow clock may have been the same in the first two plays.
                self.check_steady(Some(&[step]))?;
            }
            if self.tally.unsteady.contains(&difference.pattern) {
                continue;
            }
            let pattern = difference.pattern;
            let place = Place {
                path: pattern.clone(),
                phase: phase.clone(),
            };
            if self.baseline.accepted.contains(&place) {
                self.tally.accepted.insert(place);
                continue;
            }
            let sighting = || Sighting {
                reproducer: Reproducer::cut(
                    self.viewer,
                    &pattern,
                    &variation.change,
                    self.tape,
                    &variation.tape,
                    step,
                ),
                step,
            };
            self.tally
                .note(variation.kind, self.viewer, place, step, sighting);
        }
        Ok(())
    }

    /// Plays the real match again. Whatever differs then is a clock or an id, and says nothing.
    fn check_steady(&mut self, read: Option<&[usize]>) -> Answer<()> {
        let run = Run {
            tape: self.tape,
            viewer: self.viewer,
            expect: Some(&self.know),
            read,
        };
        let again = run.on(self.adapter)?.steps;
        if again.len() < self.real.len() {
            let (viewer, step) = (self.viewer, again.len());
            return Err(AdapterError(format!(
                "what {viewer} may know at step {step} differs between two plays of one match. {NOT_ON_TAPE}"
            )));
        }
        for (first, again) in self.real.iter().zip(&again) {
            let found = differences(&first.sent, &again.sent, &self.hello.viewers);
            let found = found.into_iter().filter(|it| !is_ignored(self.hello, it));
            self.tally.unsteady.extend(found.map(|it| it.pattern));
        }
        Ok(())
    }

    fn count(&mut self) {
        for (number, (step, counts)) in self.real.iter().zip(&self.counts).enumerate() {
            let is_late = 4 * (number + 1) > 3 * self.real.len();
            self.tally.count(self.viewer, step, counts, is_late);
        }
    }
}

fn is_ignored(hello: &Hello, difference: &Difference) -> bool {
    hello
        .ignore
        .iter()
        .any(|outer| is_within(&difference.pattern, outer))
}
