//! Auditing a [`Game`], which builds its own twins. Its manifest also allows the search and the
//! entropy check.

mod fixed_text;
mod match_audit;
mod messages;
mod quota;
mod zones;

use std::convert::Infallible;

use self::match_audit::MatchAudit;
use crate::scan::{Auditor, Description, MatchJob, Observations, Progress};
use crate::{
    Channel, ChannelCoverage, Entropy, Finding, Game, Manifest, Report, Scan, Scannable,
    Vocabulary, check_entropy,
};

const ADVICE: &str =
    "Play more matches, or make the game's `twin` vary every hand and the stock at every step.";

impl<G: Game> Scannable for G {
    type Outcome = Report;

    fn scan_with(&self, scan: &Scan, progress: Progress) -> Report {
        let Ok(report) = scan.audit(|| Ok(GameAuditor::new(self)), progress);
        report
    }
}

struct GameAuditor<'a, G> {
    game: &'a G,
    manifest: Manifest,
    vocabulary: Vocabulary,
    description: Description,
}

impl<'a, G: Game> GameAuditor<'a, G> {
    fn new(game: &'a G) -> Self {
        let manifest = game.manifest();
        Self {
            game,
            vocabulary: Vocabulary::new(&manifest.pieces),
            description: describe(&manifest),
            manifest,
        }
    }
}

fn describe(manifest: &Manifest) -> Description {
    let channel = |channel: &Channel| ChannelCoverage {
        about: channel.about,
        one_step_in: channel.one_step_in.unwrap_or(1),
        ..ChannelCoverage::new(channel.name)
    };
    Description {
        game: manifest.name.into(),
        is_declared: true,
        min_matches: manifest.usual_matches,
        phases: manifest.phases.iter().map(ToString::to_string).collect(),
        channels: manifest.channels.iter().map(channel).collect(),
        variants: manifest.variants.clone(),
        declared: manifest.declared.clone(),
        limits: manifest.limits.iter().map(ToString::to_string).collect(),
        advice: ADVICE,
        ..Description::default()
    }
}

impl<G: Game> Auditor for GameAuditor<'_, G> {
    type Error = Infallible;
    type Example = Finding;

    fn description(&self) -> &Description {
        &self.description
    }

    fn audit_match(&mut self, mut job: MatchJob) -> Result<Observations<Finding>, Infallible> {
        let history = self.game.play(job.number, &mut job.rng);
        Ok(MatchAudit::new(self.game, &self.manifest, &self.vocabulary, &history, job).run())
    }

    /// A builder finds a twin at nearly every step, so its gaps are mostly phases that are rare.
    fn wants_more_matches(&self, observed: &Observations<Finding>, has_gaps: bool) -> bool {
        has_gaps && observed.leaks.count() == 0
    }

    fn confirm(&mut self, example: Finding) -> Result<Option<Finding>, Infallible> {
        Ok(Some(example))
    }

    fn check_entropy(&self, seed: u64, deals: usize) -> Option<Entropy> {
        Some(check_entropy(seed, deals, |randomness| {
            self.game.deal(randomness)
        }))
    }
}
