//! The check. It deals the match again, and trusts nothing else that the record claims.

use dominoes_engine::{Action, Commitment, Match, Record, Rules, Seal, Setup, View};

use super::replay::{Replay, seen_hands};
use super::view_hash::{Format1, Format2, ViewHasher};
use crate::base::fair::{FinalScore, Findings, ReplayReport, SeenView, WitnessOf};

/// What this browser was shown while a match was dealt and played. Store it with `serde_json`.
///
/// ```
/// use dominoes_client::{Verdict, Witness};
/// use dominoes_engine::{Match, Seat, Secret, Style};
///
/// let mut game = Match::new(Style::Cuban.into(), Secret::random());
/// let first = game.view(Seat::ALL[0]);
/// let mut witness = Witness::hosted(first.commitment, first.rules);
/// witness.observe(&first);
/// while let Some(seat) = game.turn() {
///     game.apply(seat, game.legal_actions(seat)[0])?;
///     witness.observe(&game.view(Seat::ALL[0]));
/// }
/// let record = game.record().expect("the match has ended");
/// assert_ne!(witness.check(&record).verdict(), Verdict::Failed);
/// # Ok::<(), dominoes_engine::Refusal>(())
/// ```
pub type Witness = WitnessOf<Rules>;

impl FinalScore {
    /// How the view's match ended, or `None` while it goes on.
    pub fn of(view: &View) -> Option<Self> {
        (!view.winner_ids.is_empty()).then(|| Self {
            names: view
                .players
                .iter()
                .map(|player| player.name.clone())
                .collect(),
            scores: view.scores.clone(),
            winners: view.winner_ids.clone(),
        })
    }
}

impl Witness {
    /// Keeps `seals` and gives this browser's contribution, unless the seals would leave somebody
    /// free to choose their own contribution after seeing it.
    pub fn open(&mut self, seals: &[Option<Seal>]) -> Option<String> {
        self.open_at_table(self.rules().seat_count(), seals)
    }

    /// Notes a view: the viewer's own tiles, and all the rest if it came from a server.
    pub fn observe(&mut self, view: &View) {
        for hand in view.deals.iter().flat_map(seen_hands) {
            self.note_hand(hand);
        }
        if self.local {
            return;
        }
        let mut hasher = Format2::default();
        for result in &view.results {
            hasher.add_result(result);
        }
        self.transcript.note_view(SeenView {
            version: view.version,
            viewers: &view.viewer_ids,
            hides_last_hand: matches!(&view.deals[..], [last, _] if last.own.is_empty()),
            hash: hasher.hash(view),
            final_score: FinalScore::of(view),
        });
        for entry in &view.log {
            self.transcript.note_move(entry.seq, &entry.action);
        }
    }

    /// Deals the match again from the record's secret, and compares it with all that was seen.
    pub fn check(&self, record: &Record) -> Findings {
        let replay = self.replay(record, record.moves());
        let replay = replay.as_ref();
        let replayed_record = replay.and_then(|replay| self.record_of(&replay.last));
        self.findings(&ReplayReport {
            proof: record
                .secret
                .map(|secret| (secret, Commitment::new(secret, &self.rules()))),
            contributions: &record.contributions,
            names: &record.names,
            gives_record: replayed_record.as_ref() == Some(record),
            is_unfinished: replay.is_some_and(|replay| replay.last.winner().is_none()),
            gives_views: replay.is_some_and(|replay| self.saw_views_of(replay)),
            hands: replay.map_or(&[], |replay| &replay.hands),
        })
    }

    /// The record of the match that was seen. Where `record` is of other moves, it is made again
    /// from the secret and the moves that were seen. `None` if that secret cannot account for them.
    pub fn seen_record(&self, record: &Record) -> Option<Record> {
        if !self.transcript.has_views() {
            return Some(record.clone());
        }
        let claimed: Vec<Action> = record.moves().collect();
        let moves = (1..).map_while(|seq| {
            let seen = self
                .transcript
                .seen_move(seq)
                .and_then(|text| text.parse().ok());
            seen.or(claimed.get(seq as usize - 1).copied())
        });
        let replay = self.replay(record, moves)?;
        let mut seen = self
            .record_of(&replay.last)
            .filter(|_| self.saw_views_of(&replay))?;
        if let Some(score) = self.final_score() {
            seen.names.clone_from(&score.names);
        }
        Some(seen)
    }

    fn record_of(&self, last: &Match) -> Option<Record> {
        let stopped = || self.allows_early_end().then(|| last.clone().stop().1);
        last.record().or_else(stopped)
    }

    /// The match that the record's secret deals, for as long as `moves` can be made.
    fn replay(&self, record: &Record, mut moves: impl Iterator<Item = Action>) -> Option<Replay> {
        let setup = Setup::new(self.rules(), record.secret?)
            .contributions(&record.contributions)
            .names(&record.names);
        // No commitment covers a starting score, so a server's match has none.
        let setup = if self.local {
            setup.scores(record.start.clone())
        } else {
            setup
        };
        Some(Replay::new(setup.start().ok()?, &mut moves))
    }

    /// Whether the replayed match gives every view that was seen.
    fn saw_views_of(&self, replay: &Replay) -> bool {
        let [runs_1, runs_2] = self.transcript.runs_by_format();
        let format_1 = replay.view_hashes(&runs_1, &mut Format1::default());
        let format_2 = replay.view_hashes(&runs_2, &mut Format2::default());
        let hashes = format_1.zip(format_2);
        hashes.is_some_and(|(format_1, format_2)| self.transcript.has_hashes(&format_1, &format_2))
    }
}

#[cfg(test)]
mod tests;
