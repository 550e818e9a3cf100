//! The search for twins of one match, for each of its viewers.

use serde_json::Value;

use super::blame::{Spot, Zones};
use super::differences::{Difference, differences, is_within};
use super::followed::Followed;
use super::protocol::{Adapter, AdapterError, Answer, Hello, Replayed, Run, Step, Tape};
use super::tally::{Sighting, Tally};
use super::vary::{Kind, Lives, Need, Variation, Varier};
use super::{Baseline, Reproducer};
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
/// What it costs to come upon a change that has been tried, so that a game with few of them ends.
const REPEAT_COST: usize = 2;
/// A step of a long match is read in every twin until each of its zones has had this many, and then
/// in one of this many.
const ENOUGH: usize = 6;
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
    let viewers = hello.viewers.iter();
    let mut viewers: Vec<_> = viewers
        .map(|viewer| follow(adapter, &tape, viewer))
        .collect::<Answer<_>>()?;
    let mut lives = Lives::default();
    // The second pass has the use of all that the first learned, from every viewer.
    for pass in [1, 2] {
        for followed in &mut viewers {
            let mut hunt = Hunt {
                adapter,
                hello,
                baseline,
                tally: &mut tally,
                dice: &mut dice,
                tape: &tape,
                followed,
            };
            if pass == 1 {
                hunt.check_steady(None)?;
            }
            let is_done = |followed: &Followed| {
                followed.spent >= pass * budget as usize || pass == 2 && !followed.has_thin_part()
            };
            hunt.run(&mut lives, is_done)?;
        }
    }
    viewers.iter().for_each(|followed| tally.count(followed));
    Ok(tally)
}

fn follow<'a>(adapter: &mut dyn Adapter, tape: &Tape, viewer: &'a str) -> Answer<Followed<'a>> {
    let run = Run {
        tape,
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
    Ok(Followed::new(viewer, real))
}

const NOT_ON_TAPE: &str = "Does the game take randomness that is not on the tape, or read a clock?";

struct Hunt<'a, 'viewer> {
    adapter: &'a mut dyn Adapter,
    hello: &'a Hello,
    baseline: &'a Baseline,
    tally: &'a mut Tally,
    dice: &'a mut Dice,
    tape: &'a Tape,
    followed: &'a mut Followed<'viewer>,
}

impl Hunt<'_, '_> {
    fn run(&mut self, lives: &mut Lives, is_done: impl Fn(&Followed) -> bool) -> Answer<()> {
        let mut varier = Varier::new(self.tape, self.followed.viewer, self.hello.edits, lives);
        while !is_done(self.followed) {
            let Some(mut variation) = varier.next(&self.need(), self.dice) else {
                break;
            };
            let twin = if self.followed.is_new(&variation.tape) {
                self.twin_steps(&mut variation.tape)?
            } else {
                self.followed.spent += REPEAT_COST;
                Vec::new()
            };
            let worth = self.compare(&variation, &twin)?;
            let real = self.followed.real.iter().enumerate();
            let pairs = real.skip(variation.tape.first_step()).zip(&twin);
            let varied = pairs.flat_map(|((step, real), twin)| {
                real.zones_varied(twin).map(move |zone| (step, zone))
            });
            varier.learn(&variation, varied, worth);
        }
        Ok(())
    }

    /// Of a few steps at random, the step and zone with the fewest twins. An edit reaches only the
    /// steps after it, so half of the time the step is moved back to where the twins stop.
    fn need(&mut self) -> Need {
        let followed = &*self.followed;
        let entrants = [(); 4].map(|()| self.dice.below(followed.real.len()));
        let cells = entrants.into_iter().flat_map(|step| {
            let zones = followed.zones_at(step);
            zones.map(move |(zone, twins)| (step, zone, twins.len()))
        });
        let neediest = cells.min_by_key(|cell| cell.2);
        neediest.map_or_else(Need::default, |(step, zone, _)| Need {
            step: [step, followed.start_of_gap(step, zone)][self.dice.below(2)],
            zone: zone.clone(),
        })
    }

    fn replay(&mut self, tape: &Tape, read: &[usize]) -> Answer<Replayed> {
        let run = Run {
            tape,
            viewer: self.followed.viewer,
            expect: Some(&self.followed.know),
            read: Some(read),
        };
        let replayed = run.on(self.adapter)?;
        let reads = replayed
            .steps
            .iter()
            .filter(|step| step.sent.is_some())
            .count();
        self.followed.spent +=
            START_COST + tape.first_step() / 4 + replayed.steps.len() + READ_COST * reads;
        Ok(replayed)
    }

    fn twin_steps(&mut self, tape: &mut Tape) -> Answer<Vec<Step>> {
        let mut read = Vec::new();
        let steps = self.followed.real.len();
        let is_short = STEPS_PER_STEP * steps < STEPS;
        for step in tape.first_step()..steps {
            let lacks_twins = self.followed.twins[step].iter().any(|it| it.len() < ENOUGH);
            if is_short || lacks_twins || self.dice.below(ENOUGH) == 0 {
                read.push(step);
            }
        }
        let replayed = self.replay(tape, &read)?;
        // Repair is costly, so it is tried about as often as it has worked.
        let (tried, worked) = self.followed.repairs;
        if replayed.legal.is_empty() || self.dice.below(tried + 1) > 2 * worked {
            return Ok(replayed.steps);
        }
        let is_longer = self.repair(tape, replayed.steps.len(), replayed.legal)?;
        self.followed.repairs = (tried + 1, worked + usize::from(is_longer));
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
        let (mut worth, mut changed) = (0.0, Zones::new());
        let (viewer, mut twin_number) = (self.followed.viewer, None);
        for (step, other) in (variation.tape.first_step()..).zip(twin) {
            let was_same = changed.is_empty();
            changed.extend(self.followed.real[step].zones_varied(other).cloned());
            if was_same && !changed.is_empty() {
                twin_number = self.followed.number(twin);
            }
            if changed.is_empty() || other.sent.is_none() {
                continue;
            }
            let real = &self.followed.real[step];
            for (twins, (zone, held)) in self.followed.twins[step].iter_mut().zip(&real.hidden) {
                if let Some(number) = twin_number.filter(|_| other.hidden.get(zone) != Some(held)) {
                    twins.push(number);
                    worth += (twins.len() as f64).powi(-2);
                }
            }
            self.tally.comparisons += 1;
            self.tally
                .blame
                .note_comparison(viewer, &real.phase, &changed);
            let found = differences(&real.sent, &other.sent, &self.hello.viewers);
            self.weigh(variation, step, &changed, found)?;
        }
        self.tally.twins += u64::from(twin_number.is_some());
        if !changed.is_empty() && variation.kind != Kind::Seed {
            self.tally.twinned.insert(viewer.to_owned());
        }
        Ok(worth)
    }

    /// `changed` has the zones in which the twin has differed, up to this step.
    fn weigh(
        &mut self,
        variation: &Variation,
        step: usize,
        changed: &Zones,
        found: Vec<Difference>,
    ) -> Answer<()> {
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
            let spot = Spot {
                path: pattern.clone(),
                phase: self.followed.real[step].phase.clone(),
                viewer: self.followed.viewer.to_owned(),
            };
            let places = changed.iter().map(|zone| spot.about(zone));
            let mut accepted = places.filter(|place| self.baseline.accepted.contains(place));
            if let Some(first) = accepted.next() {
                self.tally
                    .accepted
                    .extend([first].into_iter().chain(accepted));
                continue;
            }
            self.tally
                .blame
                .note_difference(spot.clone(), changed.clone(), 1);
            if self.baseline.accepted.contains(&spot.for_anybody()) {
                self.tally.accepted_for_anybody.insert(spot);
                continue;
            }
            let sighting = || Sighting {
                reproducer: Reproducer::cut(
                    self.followed.viewer,
                    &pattern,
                    &variation.change,
                    self.tape,
                    &variation.tape,
                    step,
                ),
                step,
            };
            self.tally.note(variation.kind, spot, step, sighting);
        }
        Ok(())
    }

    /// Plays the real match again. Whatever differs then is a clock or an id, and says nothing.
    fn check_steady(&mut self, read: Option<&[usize]>) -> Answer<()> {
        let run = Run {
            tape: self.tape,
            viewer: self.followed.viewer,
            expect: Some(&self.followed.know),
            read,
        };
        let again = run.on(self.adapter)?.steps;
        if again.len() < self.followed.real.len() {
            let (viewer, step) = (self.followed.viewer, again.len());
            return Err(AdapterError(format!(
                "what {viewer} may know at step {step} differs between two plays of one match. {NOT_ON_TAPE}"
            )));
        }
        for (first, again) in self.followed.real.iter().zip(&again) {
            let found = differences(&first.sent, &again.sent, &self.hello.viewers);
            let found = found.into_iter().filter(|it| !is_ignored(self.hello, it));
            self.tally.unsteady.extend(found.map(|it| it.pattern));
        }
        Ok(())
    }
}

fn is_ignored(hello: &Hello, difference: &Difference) -> bool {
    hello
        .ignore
        .iter()
        .any(|outer| is_within(&difference.pattern, outer))
}
