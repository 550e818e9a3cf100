//! The audit of one match: search and twins, for every viewer at every step.

use super::{
    fixed_text::{FixedText, Sent},
    transcript::{Masks, Step, Transcript, first_difference},
    zones::{self, Zones},
};
use crate::{
    Channel, Check, Dice, Finding, Game, Hidden, Manifest, Moment, Report, Twin, Vary, Viewer,
    floor::{TENTHS, add_coverage},
    search::{Hit, SecretFinder, Vocabulary},
};

/// A phase may last one step, so a match's first step in each phase gets this many twins.
const TWINS_ON_ENTERING_PHASE: u64 = 5;
/// A short match gets several twins at each step, so that each tenth of it has about this many.
const TWINS_IN_A_TENTH: usize = 3;
/// How often to ask for a twin before giving up on one that differs.
const ATTEMPTS: usize = 4;

pub(super) struct Audit<'a, G: Game> {
    game: &'a G,
    manifest: &'a Manifest,
    fixed_text: FixedText<'a, G>,
    history: &'a [G::State],
    moments: Vec<Moment>,
    dice: Dice,
    report: Report,
}

impl<'a, G: Game> Audit<'a, G> {
    pub fn new(
        game: &'a G,
        manifest: &'a Manifest,
        vocabulary: &'a Vocabulary,
        history: &'a [G::State],
        dice: Dice,
    ) -> Self {
        Self {
            game,
            manifest,
            fixed_text: FixedText::new(game, manifest, vocabulary, history),
            history,
            moments: history.iter().map(|state| game.moment(state)).collect(),
            dice,
            report: Report::empty(manifest, 0),
        }
    }

    pub fn run(mut self, progress: impl Fn(f64)) -> Report {
        let Some(&Moment { variant, seats, .. }) = self.moments.first() else {
            return self.report;
        };
        self.report.matches = 1;
        self.report.variants.insert(variant, 1);
        let viewers = Viewer::all(seats);
        let mut secrets = (Vec::new(), SecretFinder::new(&[]));
        for &viewer in &viewers {
            let steps = Vec::with_capacity(self.history.len());
            let mut transcript = Transcript { viewer, steps };
            for step in 0..self.history.len() {
                let sent = self.listen(step, viewer);
                if sent.hidden.secrets != secrets.0 {
                    secrets.0.clone_from(&sent.hidden.secrets);
                    secrets.1 = SecretFinder::new(&secrets.0);
                }
                self.search(step, viewer, &sent, &secrets.1);
                transcript.steps.push(sent);
                self.twins(&mut transcript);
            }
            for zone in zones::coverage(&transcript, &self.moments) {
                add_coverage(&mut self.report.zones, zone);
            }
            progress(1.0 / viewers.len() as f64);
        }
        self.report
    }

    /// Reads the channels that are due at one step of the real match.
    fn listen(&mut self, step: usize, viewer: Viewer) -> Step {
        let state = &self.history[step];
        // Sampling would mostly miss a phase that lasts one step.
        let new_phase = self.report.cell(viewer, self.moments[step].phase).steps == 0;
        let mut channels = Vec::new();
        for channel in &self.manifest.channels {
            let sampled = new_phase || self.dice.below(channel.one_step_in.unwrap_or(1)) == 0;
            let wanted = |check| self.is_wanted(check, channel, step);
            let due = sampled && (wanted(Check::Search) || wanted(Check::Twins));
            channels.push(due.then(|| self.game.sent(state, viewer, channel.name)));
        }
        let hidden = self.game.hidden(state, viewer);
        let cell = self.report.cell(viewer, self.moments[step].phase);
        cell.steps += 1;
        cell.steps_with_secret += u64::from(!hidden.secrets.is_empty());
        self.report.views += 1;
        Step {
            hidden,
            channels,
            compared_with: Vec::new(),
            twins: Some(Vec::new()),
        }
    }

    fn search(&mut self, step: usize, viewer: Viewer, sent: &Step, secrets: &SecretFinder) {
        for (index, channel) in self.manifest.channels.iter().enumerate() {
            let wanted = self.is_wanted(Check::Search, channel, step);
            let Some(messages) = sent.channels[index].as_ref().filter(|_| wanted) else {
                continue;
            };
            self.report.channels[index].searched += messages.len() as u64;
            let sent = Sent {
                step,
                viewer,
                channel,
                messages,
                hidden: &sent.hidden,
            };
            if let Some(hit) = self.fixed_text.search(sent, secrets, &mut self.dice) {
                self.found(viewer, channel, step, hit, None);
            }
        }
    }

    /// Builds and compares the twins of the prefix that `transcript` has reached.
    fn twins(&mut self, transcript: &mut Transcript) {
        let (viewer, step) = (transcript.viewer, transcript.steps.len() - 1);
        let mut channels = self.manifest.channels.iter();
        if !channels.any(|channel| self.is_wanted(Check::Twins, channel, step)) {
            return;
        }
        let Moment { phase, round, .. } = self.moments[step];
        let of_round = self.try_twin(transcript, Vary::Round);
        if of_round == Tried::Compared {
            for _ in self.report.cell(viewer, phase).twins..TWINS_ON_ENTERING_PHASE {
                self.try_twin(transcript, Vary::Round);
            }
            for _ in 1..(TWINS_IN_A_TENTH * TENTHS).div_ceil(self.history.len()) {
                self.try_twin(transcript, Vary::Round);
            }
        } else if of_round == Tried::Deduced {
            transcript.steps[step].twins = None;
        }
        let last = step + 1 == self.history.len();
        // These are compared from the first step, so one at every deal would take quadratic time.
        let deals_since_first = round.abs_diff(self.moments[0].round);
        let just_dealt = step > 0 && self.moments[step - 1].round != round;
        let due = last || just_dealt && deals_since_first.is_power_of_two();
        let of_match = due.then(|| self.try_twin(transcript, Vary::Match));
        let cell = self.report.cell(viewer, phase);
        match (of_round, of_match) {
            (Tried::Missed, _) | (_, Some(Tried::Missed)) => cell.missed += 1,
            (Tried::Deduced, _) => cell.deduced += 1,
            (Tried::Compared, _) => {}
        }
        if last {
            self.try_twin(transcript, Vary::Secret);
        }
    }

    fn try_twin(&mut self, transcript: &mut Transcript, vary: Vary) -> Tried {
        let history = &self.history[..transcript.steps.len()];
        for _ in 0..ATTEMPTS {
            match self
                .game
                .twin(history, transcript.viewer, vary, &mut self.dice)
            {
                Twin::Deduced => return Tried::Deduced,
                Twin::NotFound => {}
                Twin::Found(states) => {
                    if let Some(hidden) = self.if_different(transcript, &states, vary) {
                        self.compare(transcript, &states, &hidden, vary);
                        return Tried::Compared;
                    }
                }
            }
        }
        Tried::Missed
    }

    /// What the twin hides, if it really differs as asked. The game's word is not taken for it.
    fn if_different(&self, real: &Transcript, twin: &[G::State], vary: Vary) -> Option<Hidden> {
        let step = real.steps.len() - 1;
        let last = twin.last().filter(|_| twin.len() <= real.steps.len())?;
        let (hidden, real_hidden) = (
            self.game.hidden(last, real.viewer),
            &real.steps[step].hidden,
        );
        let same_secrets = hidden.secrets == real_hidden.secrets;
        // Two deals may leave the same pieces hidden, as when two drawn pieces were both played.
        let dealt_otherwise = || self.game.record(last) != self.game.record(&self.history[step]);
        let differs = match vary {
            Vary::Secret => !same_secrets,
            Vary::Round | Vary::Match => {
                hidden.pieces != real_hidden.pieces || same_secrets && dealt_otherwise()
            }
        };
        differs.then_some(hidden)
    }

    /// Compares all that the viewer has been sent since the twin left the real match.
    fn compare(&mut self, real: &mut Transcript, twin: &[G::State], hidden: &Hidden, vary: Vary) {
        let (viewer, last) = (real.viewer, real.steps.len() - 1);
        let real_masks = real.steps[last].hidden.masked.clone();
        let mut masks = Masks::default();
        self.report.twins += 1;
        if vary == Vary::Secret {
            (masks.real, masks.twin) = (&real_masks, &hidden.masked);
        } else {
            self.report.cell(viewer, self.moments[last].phase).twins += 1;
            if let Some(twins) = &mut real.steps[last].twins {
                twins.push(Zones::of(hidden, self.moments[last].round));
            }
        }
        for (step, state) in (last + 1 - twin.len()..).zip(twin) {
            let sent = &mut real.steps[step];
            let first_of_kind = !sent.compared_with.contains(&vary);
            if first_of_kind {
                sent.compared_with.push(vary);
            }
            if vary == Vary::Secret {
                self.report
                    .cell(viewer, self.moments[step].phase)
                    .secret_varied += 1;
            }
            self.compare_step(viewer, step, (sent, state), masks, first_of_kind);
        }
    }

    fn compare_step(
        &mut self,
        viewer: Viewer,
        step: usize,
        (real, twin): (&Step, &G::State),
        masks: Masks,
        costly_too: bool,
    ) {
        self.report.comparisons += 1;
        for (index, channel) in self.manifest.channels.iter().enumerate() {
            let due = costly_too || channel.one_step_in.is_none();
            let wanted = due && self.is_wanted(Check::Twins, channel, step);
            let Some(messages) = real.channels[index].as_ref().filter(|_| wanted) else {
                continue;
            };
            self.report.channels[index].compared += messages.len() as u64;
            let twin_messages = self.game.sent(twin, viewer, channel.name);
            if let Some((difference, request)) = first_difference(messages, &twin_messages, masks) {
                let detail = format!("real: {}; twin: {}", difference.real, difference.twin);
                let hit = Hit::new(difference.path, detail).in_reply_to(&request);
                self.found(viewer, channel, step, hit, Some(twin));
            }
        }
    }

    /// Once a check has caught a channel in this match, only an earlier step is of interest.
    fn is_wanted(&self, check: Check, channel: &Channel, step: usize) -> bool {
        let mut findings = self.report.findings.iter();
        !findings.any(|f| (f.check, f.channel) == (check, channel.name) && f.step <= step)
    }

    fn found(
        &mut self,
        viewer: Viewer,
        channel: &Channel,
        step: usize,
        hit: Hit,
        twin: Option<&G::State>,
    ) {
        let check = twin.map_or(Check::Search, |_| Check::Twins);
        let worlds = [&self.history[step]].into_iter().chain(twin);
        let findings = &mut self.report.findings;
        findings.retain(|known| (known.check, known.channel) != (check, channel.name));
        findings.push(Finding {
            check,
            viewer,
            channel: channel.name,
            path: hit.path,
            step,
            line: None,
            detail: hit.detail,
            records: worlds.map(|state| self.game.record(state)).collect(),
        });
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tried {
    Compared,
    Deduced,
    Missed,
}
