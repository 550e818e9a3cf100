//! The audit of one match of a [`Game`]: the search and the twins, for every viewer at every step.

use std::collections::BTreeMap;
use std::ops::RangeFrom;

use super::fixed_text::{FixedText, Sent};
use super::messages::{Masks, message_differences};
use super::quota::TwinQuota;
use super::zones::ZoneContents;
use crate::coverage::{Floor, Timeline};
use crate::scan::{Change, Exposure, MatchJob, Observations, TwinDifference};
use crate::search::SecretFinder;
use crate::{
    Check, Difference, Finding, Game, Hidden, Manifest, Message, Moment, PhaseCoverage, Secret,
    Sighting, Twin, Vary, Viewer, Vocabulary,
};

/// How many times the game is asked for a twin before the step counts as having none.
const ATTEMPTS: usize = 4;
/// A builder moves many pieces at once, so in phases and findings all the pieces are this one zone.
const DEAL_ZONE: &str = "deal";
const SECRET_ZONE: &str = "secret";

pub(super) struct MatchAudit<'a, G: Game> {
    game: &'a G,
    manifest: &'a Manifest,
    history: &'a [G::State],
    moments: Vec<Moment>,
    quota: TwinQuota,
    job: MatchJob<'a>,
    fixed_text: FixedText<'a, G>,
    /// A finder is slow to build, so it is kept with its secrets until they change.
    secret_finder: (Vec<Secret>, SecretFinder),
    /// The earliest step at which each check has caught a leak on each channel, by its index.
    caught_at: BTreeMap<(Check, usize), usize>,
    observed: Observations<Finding>,
}

/// What one viewer has been sent so far in the real match, and how well it has been compared.
struct Transcript {
    viewer: Viewer,
    steps: Vec<RealStep>,
    phases: BTreeMap<&'static str, PhaseCounts>,
    timeline: Timeline,
    twin_numbers: RangeFrom<usize>,
}

struct RealStep {
    hidden: Hidden,
    /// The messages of each channel, unless the channel was not read at this step.
    channels: Vec<Option<Vec<Message>>>,
    /// The kinds of twin with which the costly channels have been compared.
    compared_with: Vec<Vary>,
    /// What each twin that was built for this step hides in the deal in play.
    twins: Vec<ZoneContents>,
}

struct PhaseCounts {
    deal: PhaseCoverage,
    secret: PhaseCoverage,
}

/// What came of asking the game for a twin.
#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    Compared,
    Deduced,
    Missed,
}

impl Transcript {
    fn phase(&mut self, phase: &'static str) -> &mut PhaseCounts {
        let new = |zone, floor| PhaseCoverage::new(&self.viewer.to_string(), phase, zone, floor);
        self.phases.entry(phase).or_insert_with(|| PhaseCounts {
            deal: new(DEAL_ZONE, Floor::DEAL),
            secret: new(SECRET_ZONE, Floor::SECRET),
        })
    }

    fn last_step(&self) -> usize {
        self.steps.len() - 1
    }
}

impl<'a, G: Game> MatchAudit<'a, G> {
    pub fn new(
        game: &'a G,
        manifest: &'a Manifest,
        vocabulary: &'a Vocabulary,
        history: &'a [G::State],
        job: MatchJob<'a>,
    ) -> Self {
        Self {
            game,
            manifest,
            history,
            moments: history.iter().map(|state| game.moment(state)).collect(),
            quota: TwinQuota::new(game, manifest, history),
            job,
            fixed_text: FixedText::new(game, manifest, vocabulary, history),
            secret_finder: (Vec::new(), SecretFinder::new(&[])),
            caught_at: BTreeMap::new(),
            observed: Observations::default(),
        }
    }

    pub fn run(mut self) -> Observations<Finding> {
        if let Some(&Moment { variant, seats, .. }) = self.moments.first() {
            self.observed.matches = 1;
            self.observed.variants.insert(variant, 1);
            let viewers = Viewer::all(seats);
            for &viewer in &viewers {
                self.audit_viewer(viewer);
                (self.job.progress)(1.0 / viewers.len() as f64);
            }
        }
        self.observed
    }

    fn audit_viewer(&mut self, viewer: Viewer) {
        let mut transcript = Transcript {
            viewer,
            steps: Vec::with_capacity(self.history.len()),
            phases: BTreeMap::new(),
            timeline: Timeline::new(viewer.to_string()),
            twin_numbers: 0..,
        };
        for _ in self.history {
            self.read_next_step(&mut transcript);
            self.search(&transcript);
            self.compare_with_twins(&mut transcript);
        }
        let coverage = &mut self.observed.coverage;
        coverage.add_timeline(&transcript.timeline);
        for PhaseCounts { deal, secret } in transcript.phases.into_values() {
            coverage.add_phase(deal);
            if secret.counts.steps > 0 {
                coverage.add_phase(secret);
            }
        }
    }

    /// Reads the channels that are due at the next step of the real match.
    fn read_next_step(&mut self, transcript: &mut Transcript) {
        let (viewer, step) = (transcript.viewer, transcript.steps.len());
        let (state, phase) = (&self.history[step], self.moments[step].phase);
        // Sampling would mostly miss a phase that lasts one step.
        let is_new_phase = !transcript.phases.contains_key(phase);
        let mut channels = Vec::new();
        for (index, channel) in self.manifest.channels.iter().enumerate() {
            let is_sampled =
                is_new_phase || self.job.rng.below(channel.one_step_in.unwrap_or(1)) == 0;
            let is_wanted = |check| self.is_wanted(check, index, step);
            let is_due = is_sampled && (is_wanted(Check::Search) || is_wanted(Check::Twins));
            channels.push(is_due.then(|| self.game.sent(state, viewer, channel.name)));
        }
        let hidden = self.game.hidden(state, viewer);
        transcript.phase(phase).secret.counts.steps += u64::from(!hidden.secrets.is_empty());
        transcript.steps.push(RealStep {
            hidden,
            channels,
            compared_with: Vec::new(),
            twins: Vec::new(),
        });
    }

    /// Searches what was sent at the transcript's last step.
    fn search(&mut self, transcript: &Transcript) {
        let (viewer, step) = (transcript.viewer, transcript.last_step());
        let RealStep {
            hidden, channels, ..
        } = &transcript.steps[step];
        if hidden.secrets != self.secret_finder.0 {
            self.secret_finder = (hidden.secrets.clone(), SecretFinder::new(&hidden.secrets));
        }
        for (index, channel) in self.manifest.channels.iter().enumerate() {
            let is_wanted = self.is_wanted(Check::Search, index, step);
            let Some(messages) = channels[index].as_ref().filter(|_| is_wanted) else {
                continue;
            };
            self.observed.coverage.channel(channel.name).searched += messages.len() as u64;
            let sent = Sent {
                step,
                viewer,
                channel,
                messages,
                hidden,
            };
            let (_, secrets) = &self.secret_finder;
            if let Some(hit) = self.fixed_text.search(sent, secrets, &mut self.job.rng) {
                let record = self.game.record(&self.history[step]);
                let finding = hit.into_finding(viewer, channel.name, step, record);
                self.observed.leaks.add_search_finding(finding);
                self.caught_at.insert((Check::Search, index), step);
            }
        }
    }

    /// Builds and compares the twins of the match as far as the transcript goes.
    fn compare_with_twins(&mut self, transcript: &mut Transcript) {
        let step = transcript.last_step();
        let Moment { phase, round, .. } = self.moments[step];
        let mut channels = 0..self.manifest.channels.len();
        if !channels.any(|channel| self.is_wanted(Check::Twins, channel, step)) {
            return transcript.timeline.push(phase, Vec::new());
        }
        let of_round = self.try_twin(transcript, Vary::Round);
        if of_round == Attempt::Compared {
            let so_far = transcript.phase(phase).deal.counts.twins;
            for _ in 0..self.quota.more_twins(step, so_far) {
                self.try_twin(transcript, Vary::Round);
            }
        }
        let is_last = step + 1 == self.history.len();
        // A twin of the whole match is compared from the first step, so one at every deal would take
        // quadratic time.
        let deals_since_first = round.abs_diff(self.moments[0].round);
        let was_just_dealt = step > 0 && self.moments[step - 1].round != round;
        let is_due = is_last || was_just_dealt && deals_since_first.is_power_of_two();
        let of_match = is_due.then(|| self.try_twin(transcript, Vary::Match));
        if is_last {
            self.try_twin(transcript, Vary::Secret);
        }

        let deal = &mut transcript.phase(phase).deal;
        match (of_round, of_match) {
            (Attempt::Missed, _) | (_, Some(Attempt::Missed)) => deal.counts.steps += 1,
            (Attempt::Deduced, _) => deal.deduced += 1,
            (Attempt::Compared, _) => {
                deal.counts.steps += 1;
                deal.counts.twinned += 1;
            }
        }
        let RealStep { hidden, twins, .. } = &transcript.steps[step];
        let zones = (of_round != Attempt::Deduced).then(|| {
            ZoneContents::of(hidden, round).twins_by_zone(
                twins,
                round,
                &mut transcript.twin_numbers,
            )
        });
        transcript.timeline.push(phase, zones.unwrap_or_default());
    }

    fn try_twin(&mut self, transcript: &mut Transcript, vary: Vary) -> Attempt {
        let history = &self.history[..transcript.steps.len()];
        for _ in 0..ATTEMPTS {
            match (self.game).twin(history, transcript.viewer, vary, &mut self.job.rng) {
                Twin::Deduced => return Attempt::Deduced,
                Twin::NotFound => {}
                Twin::Found(states) => {
                    if let Some(hidden) = self.hidden_if_different(transcript, &states, vary) {
                        self.compare(transcript, &states, &hidden, vary);
                        return Attempt::Compared;
                    }
                }
            }
        }
        Attempt::Missed
    }

    /// What the twin hides, if it really differs in the way that was asked. The game is not trusted
    /// on that.
    fn hidden_if_different(
        &self,
        real: &Transcript,
        twin: &[G::State],
        vary: Vary,
    ) -> Option<Hidden> {
        let step = real.last_step();
        let last = twin.last().filter(|_| twin.len() <= real.steps.len())?;
        let hidden = self.game.hidden(last, real.viewer);
        let real_hidden = &real.steps[step].hidden;
        let has_same_secrets = hidden.secrets == real_hidden.secrets;
        // Two deals may leave the same pieces hidden, as when two drawn pieces were both played.
        let has_other_deal = || self.game.record(last) != self.game.record(&self.history[step]);
        let differs = match vary {
            Vary::Secret => !has_same_secrets,
            Vary::Round | Vary::Match => {
                hidden.pieces != real_hidden.pieces || has_same_secrets && has_other_deal()
            }
        };
        differs.then_some(hidden)
    }

    /// Compares all that the viewer has been sent since the twin left the real match.
    fn compare(&mut self, real: &mut Transcript, twin: &[G::State], hidden: &Hidden, vary: Vary) {
        let last = real.last_step();
        let real_masks = real.steps[last].hidden.masked.clone();
        let mut masks = Masks::default();
        self.observed.coverage.twins += 1;
        if vary == Vary::Secret {
            masks.real = &real_masks;
            masks.twin = &hidden.masked;
        } else {
            let Moment { phase, round, .. } = self.moments[last];
            real.phase(phase).deal.counts.twins += 1;
            real.steps[last].twins.push(ZoneContents::of(hidden, round));
        }
        for (step, state) in (last + 1 - twin.len()..).zip(twin) {
            if vary == Vary::Secret {
                let secret = &mut real.phase(self.moments[step].phase).secret.counts;
                secret.twinned += 1;
                secret.twins = 1;
            }
            self.compare_step(real, step, state, vary, masks);
        }
    }

    fn compare_step(
        &mut self,
        transcript: &mut Transcript,
        step: usize,
        twin: &G::State,
        vary: Vary,
        masks: Masks,
    ) {
        let real = &mut transcript.steps[step];
        let is_first_of_kind = !real.compared_with.contains(&vary);
        if is_first_of_kind {
            real.compared_with.push(vary);
        }
        self.observed.coverage.comparisons += 1;
        for (index, channel) in self.manifest.channels.iter().enumerate() {
            let is_due = is_first_of_kind || channel.one_step_in.is_none();
            let is_wanted = is_due && self.is_wanted(Check::Twins, index, step);
            let Some(messages) = real.channels[index].as_ref().filter(|_| is_wanted) else {
                continue;
            };
            self.observed.coverage.channel(channel.name).compared += messages.len() as u64;
            let viewer = transcript.viewer;
            let twin_messages = self.game.sent(twin, viewer, channel.name);
            for found in message_differences(channel.name, messages, &twin_messages, masks) {
                self.add_difference(viewer, index, step, twin, vary, found);
            }
        }
    }

    fn add_difference(
        &mut self,
        viewer: Viewer,
        channel: usize,
        step: usize,
        twin: &G::State,
        vary: Vary,
        (difference, request): (Difference, Option<String>),
    ) {
        let (change, zone, in_words) = match vary {
            Vary::Round => (Change::Chance, DEAL_ZONE, "has another deal"),
            Vary::Match => (Change::Chance, DEAL_ZONE, "has other deals"),
            Vary::Secret => (Change::Seed, SECRET_ZONE, "has another secret"),
        };
        let Moment { phase, round, .. } = self.moments[step];
        let worlds = [&self.history[step], twin];
        let example = || {
            let [real, twin] =
                worlds.map(|state| ZoneContents::of(&self.game.hidden(state, viewer), round));
            let mut sight = Sighting::new(
                &viewer.to_string(),
                step,
                phase,
                difference.clone(),
                in_words,
            );
            sight.request.clone_from(&request);
            sight.zones = real.contrast(&twin, &self.manifest.pieces);
            let records = worlds.map(|state| self.game.record(state));
            Finding::of_twins(sight, records)
        };
        let difference = TwinDifference {
            exposure: Exposure {
                pattern: difference.pattern.clone(),
                phase: phase.into(),
                viewer: viewer.to_string(),
            },
            step,
            change,
            zones: &[zone.into()].into(),
        };
        if (self.observed.leaks).add_difference(self.job.baseline, difference, example) {
            self.caught_at.insert((Check::Twins, channel), step);
        }
    }

    /// Once a check has caught a channel in this match, only an earlier step is worth checking.
    fn is_wanted(&self, check: Check, channel: usize, step: usize) -> bool {
        let caught_at = self.caught_at.get(&(check, channel));
        caught_at.is_none_or(|&caught_at| step < caught_at)
    }
}
