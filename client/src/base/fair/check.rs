//! The check. It deals the match again, and trusts nothing else that the record claims.

use dominoes_engine::Commitment;
use dominoes_engine::family::{Match, Record, Setup};

use super::findings::{Findings, ReplayReport};
use super::replay::Replay;
use super::transcript::{FinalScore, SeenView};
use super::witness::Witness;
use crate::base::family::BoardFamily;
use crate::base::playback::Timeline;
use crate::base::view::TableView;

impl FinalScore {
    /// How the view's match ended, or `None` while it goes on.
    #[expect(private_bounds, reason = "it takes the view of any family")]
    pub fn of(view: &impl TableView) -> Option<Self> {
        view.final_score()
    }
}

impl<F: BoardFamily> Witness<F> {
    /// Notes a view: the viewer's own tiles, and all the rest if it came from a server.
    pub fn observe(&mut self, view: &F::View) {
        for hand in view.seen_hands() {
            self.note_hand(hand);
        }
        if self.local {
            return;
        }
        let mut hasher = F::view_hasher();
        for result in view.results() {
            hasher.add_result(result);
        }
        self.transcript.note_view(SeenView {
            version: view.now().seq,
            viewers: view.viewers(),
            hides_last_hand: view.hides_last_hand(),
            hash: hasher.hash(view),
            final_score: FinalScore::of(view),
        });
        for (seq, action) in view.moves() {
            self.transcript.note_move(seq, &action);
        }
    }

    /// Deals the match again from the record's secret, and compares it with all that was seen.
    pub fn check(&self, record: &Record<F>) -> Findings {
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
            is_unfinished: replay.is_some_and(|replay| replay.last.turn().is_some()),
            gives_views: replay.is_some_and(|replay| self.saw_views_of(replay)),
            hands: replay.map_or(&[], |replay| &replay.hands),
        })
    }

    /// The record of the match that was seen. Where `record` is of other moves, it is made again
    /// from the secret and the moves that were seen. `None` if that secret cannot account for them.
    pub fn seen_record(&self, record: &Record<F>) -> Option<Record<F>> {
        if !self.transcript.has_views() {
            return Some(record.clone());
        }
        let claimed: Vec<F::Action> = record.moves().collect();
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

    fn record_of(&self, last: &Match<F>) -> Option<Record<F>> {
        let stopped = || self.allows_early_end().then(|| last.clone().stop().1);
        last.record().or_else(stopped)
    }

    /// The match that the record's secret deals, for as long as `moves` can be made.
    fn replay(
        &self,
        record: &Record<F>,
        mut moves: impl Iterator<Item = F::Action>,
    ) -> Option<Replay<F>> {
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
    fn saw_views_of(&self, replay: &Replay<F>) -> bool {
        let [runs_1, runs_2] = self.transcript.runs_by_format();
        let format_1 = match F::format_1_hasher() {
            Some(hasher) => replay.view_hashes(&runs_1, hasher),
            None => runs_1.is_empty().then(Vec::new),
        };
        let format_2 = replay.view_hashes(&runs_2, F::view_hasher());
        let hashes = format_1.zip(format_2);
        hashes.is_some_and(|(format_1, format_2)| self.transcript.has_hashes(&format_1, &format_2))
    }
}
