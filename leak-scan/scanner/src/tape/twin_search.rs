//! The search for twins of one match, for each of its viewers.

use serde_json::Value;

use super::mutator::{Mutation, Mutator, SlotHistories, Target};
use super::protocol::{
    Adapter, AdapterError, AdapterResult, Hello, Replayed, RunRequest, Tape, ViewerStep,
};
use super::reproducer::Reproducer;
use super::viewer_match::ViewerMatch;
use crate::scan::{Change, Exposure, MAX_MOVES, Observations, TwinDifference, ZoneNames};
use crate::{Baseline, Dice, Difference};

/// The work on one match, in steps replayed. It is not a time, so that one seed gives one report.
const WORK_PER_MATCH: usize = 12_000;
/// A short match needs less work: this much for each of its steps.
const WORK_PER_STEP: usize = 500;
/// The work of starting a replay.
const START_COST: usize = 8;
/// The work of reading what one step sends.
const READ_COST: usize = 2;
/// The work charged for a tape that was already tried, so that a game with few tapes comes to an end.
const REPEAT_COST: usize = 2;
/// A step of a long match is read in every twin until each of its zones has had this many twins.
/// After that, it is read in one twin out of this many.
const ENOUGH_READS: usize = 6;
/// How many other moves are tried in place of a secret move that stops a twin.
const MAX_REPAIRS: usize = 6;

const NOT_ON_TAPE: &str = "Does the game take randomness that is not on the tape, or read a clock?";

/// Plays one match, and compares it with as many twins as its budget of work allows.
pub(super) fn search_match(
    adapter: &mut dyn Adapter,
    hello: &Hello,
    baseline: &Baseline,
    mut rng: Dice,
) -> AdapterResult<Observations<Reproducer>> {
    let tape = adapter.play(u32::from_le_bytes(rng.bytes()), MAX_MOVES)?;
    let mut observed = Observations {
        matches: 1,
        cut_off: u64::from(tape.moves.len() >= MAX_MOVES),
        ..Observations::default()
    };
    let work = WORK_PER_MATCH.min(WORK_PER_STEP * (tape.moves.len() + 1));
    let budget = (work as f64 * hello.effort.unwrap_or(1.0) / hello.viewers.len() as f64) as usize;
    let mut viewers = Vec::new();
    for viewer in &hello.viewers {
        viewers.push(replay_real_match(adapter, &tape, viewer)?);
    }
    let mut histories = SlotHistories::default();
    // The second pass uses all that the first learned about the tape, from every viewer.
    for pass in [1, 2] {
        for viewer in &mut viewers {
            let mut search = TwinSearch {
                adapter,
                hello,
                baseline,
                observed: &mut observed,
                rng: &mut rng,
                tape: &tape,
                seen: viewer,
            };
            if pass == 1 {
                search.check_determinism(None)?;
            }
            search.run(&mut histories, |seen| {
                seen.work_done >= pass * budget || pass == 2 && !seen.has_sparse_tenth()
            })?;
        }
    }
    for ViewerMatch { real, timeline, .. } in &viewers {
        let coverage = &mut observed.coverage;
        coverage.add_timeline(timeline);
        timeline
            .by_phase()
            .for_each(|part| coverage.add_phase(part));
        // A channel that no twin reached is still listed, with nothing compared.
        for channel in real.iter().flat_map(ViewerStep::channels) {
            coverage.channel(channel);
        }
    }
    Ok(observed)
}

fn replay_real_match<'a>(
    adapter: &mut dyn Adapter,
    tape: &Tape,
    viewer: &'a str,
) -> AdapterResult<ViewerMatch<'a>> {
    let request = RunRequest {
        tape,
        viewer,
        expect: None,
        read: None,
    };
    let real = request.send(adapter)?.steps;
    if real.len() <= tape.moves.len() {
        let (replayed, steps) = (real.len(), tape.moves.len() + 1);
        return Err(AdapterError(format!(
            "the adapter replayed only {replayed} of the {steps} steps of a match that it had just played. {NOT_ON_TAPE}"
        )));
    }
    Ok(ViewerMatch::new(viewer, real))
}

/// The search for one viewer's twins.
struct TwinSearch<'a, 'viewer> {
    adapter: &'a mut dyn Adapter,
    hello: &'a Hello,
    baseline: &'a Baseline,
    observed: &'a mut Observations<Reproducer>,
    rng: &'a mut Dice,
    /// The tape of the real match.
    tape: &'a Tape,
    /// The real match as this viewer sees it.
    seen: &'a mut ViewerMatch<'viewer>,
}

impl TwinSearch<'_, '_> {
    fn run(
        &mut self,
        histories: &mut SlotHistories,
        is_done: impl Fn(&ViewerMatch) -> bool,
    ) -> AdapterResult<()> {
        let mut mutator = Mutator::new(self.tape, self.seen.viewer, self.hello.edits, histories);
        while !is_done(self.seen) {
            let Some(mut mutation) = mutator.next(&self.choose_target(), self.rng) else {
                break;
            };
            let twin = if self.seen.is_new_tape(&mutation.tape) {
                self.play_twin(&mut mutation.tape)?
            } else {
                self.seen.work_done += REPEAT_COST;
                Vec::new()
            };
            let gain = self.compare(&mutation, &twin)?;
            let real = self.seen.real.iter().enumerate();
            let pairs = real.skip(mutation.tape.first_step()).zip(&twin);
            let varied = pairs.flat_map(|((step, real), twin)| {
                real.zones_varied(twin).map(move |zone| (step, zone))
            });
            mutator.learn(&mutation, varied, gain);
        }
        Ok(())
    }

    /// Takes a few steps at random, and aims at the step and zone with the fewest twins. An edit
    /// reaches only the steps after it, so half of the time the aim moves back to where the twins stop.
    fn choose_target(&mut self) -> Target {
        let seen = &*self.seen;
        let steps = [(); 4].map(|()| self.rng.below(seen.real.len()));
        let zones_at = |step| {
            seen.timeline
                .zones(step)
                .iter()
                .map(move |zone| (step, zone))
        };
        let candidates = steps.into_iter().flat_map(zones_at);
        let least_covered = candidates.min_by_key(|(_, zone)| zone.twins.len());
        least_covered.map_or_else(Target::default, |(step, zone)| Target {
            step: [step, seen.start_of_gap(step, zone)][self.rng.below(2)],
            zone: zone.zone.clone(),
        })
    }

    /// Replays `tape` for as long as the viewer cannot tell it from the real match.
    fn replay(&mut self, tape: &Tape, read: &[usize]) -> AdapterResult<Replayed> {
        let request = RunRequest {
            tape,
            viewer: self.seen.viewer,
            expect: Some(&self.seen.know),
            read: Some(read),
        };
        let replayed = request.send(self.adapter)?;
        let steps = &replayed.steps;
        let reads = steps.iter().filter(|step| step.sent.is_some()).count();
        self.seen.work_done += START_COST + tape.first_step() / 4 + steps.len() + READ_COST * reads;
        Ok(replayed)
    }

    /// The steps for which `tape` is a twin. A repair may change its moves.
    fn play_twin(&mut self, tape: &mut Tape) -> AdapterResult<Vec<ViewerStep>> {
        let mut read = Vec::new();
        let steps = self.seen.real.len();
        let is_short = WORK_PER_STEP * steps < WORK_PER_MATCH;
        for step in tape.first_step()..steps {
            let mut zones = self.seen.timeline.zones(step).iter();
            let lacks_twins = zones.any(|zone| zone.twins.len() < ENOUGH_READS);
            if is_short || lacks_twins || self.rng.below(ENOUGH_READS) == 0 {
                read.push(step);
            }
        }
        let replayed = self.replay(tape, &read)?;
        // A repair is costly, so it is tried about as often as it has worked.
        if replayed.legal.is_empty()
            || self.rng.below(self.seen.repairs_tried + 1) > 2 * self.seen.repairs_that_worked
        {
            return Ok(replayed.steps);
        }
        self.seen.repairs_tried += 1;
        if !self.repair(tape, replayed.steps.len(), replayed.legal)? {
            return Ok(replayed.steps);
        }
        self.seen.repairs_that_worked += 1;
        Ok(self.replay(tape, &read)?.steps)
    }

    /// Replaces the secret move that stopped a twin after `steps`, and tells whether the twin is now
    /// longer. Such a move may name a card that the twin's seat does not hold, and another of the
    /// `legal` moves may look the same to the viewer.
    fn repair(
        &mut self,
        tape: &mut Tape,
        steps: usize,
        mut legal: Vec<Value>,
    ) -> AdapterResult<bool> {
        let last_tried = (tape.first_step() + steps).checked_sub(1);
        let Some(index) = last_tried.filter(|&index| index < tape.moves.len()) else {
            return Ok(false);
        };
        let original = tape.moves[index].action.clone();
        legal.retain(|action| *action != original);
        self.rng.shuffle(&mut legal);
        for action in legal.into_iter().take(MAX_REPAIRS) {
            tape.moves[index].action = action;
            let replayed = self.replay(tape, &[])?;
            if replayed.steps.len() > steps {
                self.repair(tape, replayed.steps.len(), replayed.legal)?;
                return Ok(true);
            }
        }
        tape.moves[index].action = original;
        Ok(false)
    }

    /// Compares the twin from the first step at which something hidden differs. Gives the gain in
    /// coverage, to which a zone's nth twin at a step adds 1/n².
    fn compare(&mut self, mutation: &Mutation, twin: &[ViewerStep]) -> AdapterResult<f64> {
        let viewer = self.seen.viewer;
        let mut gain = 0.0;
        let mut changed = ZoneNames::new();
        let mut twin_number = None;
        for (step, twin_step) in (mutation.tape.first_step()..).zip(twin) {
            let was_same = changed.is_empty();
            changed.extend(self.seen.real[step].zones_varied(twin_step).cloned());
            if was_same && !changed.is_empty() {
                twin_number = self.seen.number_twin(twin);
            }
            if changed.is_empty() || twin_step.sent.is_none() {
                continue;
            }
            let real = &self.seen.real[step];
            for zone in self.seen.timeline.zones_mut(step) {
                let differs = twin_step.hidden.get(&zone.zone) != real.hidden.get(&zone.zone);
                if let Some(number) = twin_number.filter(|_| differs) {
                    zone.twins.push(number);
                    gain += (zone.twins.len() as f64).powi(-2);
                }
            }
            let Observations {
                coverage, leaks, ..
            } = &mut *self.observed;
            coverage.comparisons += 1;
            for channel in real.channels() {
                coverage.channel(channel).compared += 1;
            }
            leaks
                .attribution
                .count_comparison(viewer, &real.phase, &changed);
            for difference in self.hello.unignored_differences(real, twin_step) {
                self.add_difference(mutation, step, &changed, difference)?;
            }
        }
        self.observed.coverage.twins += u64::from(twin_number.is_some());
        if !changed.is_empty() && mutation.change != Change::Seed {
            self.observed.viewers_with_twin.insert(viewer.to_owned());
        }
        Ok(gain)
    }

    /// `zones` are those in which the twin has differed, up to this step.
    fn add_difference(
        &mut self,
        mutation: &Mutation,
        step: usize,
        zones: &ZoneNames,
        Difference { pattern, .. }: Difference,
    ) -> AdapterResult<()> {
        if !self.observed.leaks.has_seen(&pattern) {
            // A slow clock may have read the same in the first two plays, so play the match again.
            self.check_determinism(Some(&[step]))?;
        }
        if self.observed.leaks.nondeterministic.contains(&pattern) {
            return Ok(());
        }
        let exposure = Exposure {
            pattern,
            phase: self.seen.real[step].phase.clone(),
            viewer: self.seen.viewer.to_owned(),
        };
        let difference = TwinDifference {
            exposure: exposure.clone(),
            step,
            change: mutation.change,
            zones,
        };
        let tapes = [self.tape, &mutation.tape];
        let example = || Reproducer::new(&exposure, &mutation.description, tapes, step);
        self.observed
            .leaks
            .add_difference(self.baseline, difference, example);
        Ok(())
    }

    /// Plays the real match again. Whatever differs then is a clock or an id, and no sign of a leak.
    fn check_determinism(&mut self, read: Option<&[usize]>) -> AdapterResult<()> {
        let request = RunRequest {
            tape: self.tape,
            viewer: self.seen.viewer,
            expect: Some(&self.seen.know),
            read,
        };
        let again = request.send(self.adapter)?.steps;
        if again.len() < self.seen.real.len() {
            let (viewer, step) = (self.seen.viewer, again.len());
            return Err(AdapterError(format!(
                "what {viewer} may know at step {step} differs between two plays of one match. {NOT_ON_TAPE}"
            )));
        }
        for (first, again) in self.seen.real.iter().zip(&again) {
            let differences = self.hello.unignored_differences(first, again).into_iter();
            let patterns = differences.map(|difference| difference.pattern);
            self.observed.leaks.nondeterministic.extend(patterns);
        }
        Ok(())
    }
}
