//! The moments of a recorded match of any family, and the match as it stood at each.

use dominoes_engine::family::{Family, Match, Record};
use dominoes_engine::{Line, LineGames, RecordError, Score, Seat, Secret, trains};

use super::opened::replay_shown;
use crate::game::{AnyAction, AnyRules, Game, GameRecord, in_any_game, map_game};

/// A match of any family.
pub type AnyMatch = Game<Match<LineGames>, trains::Match>;

/// A moment: a hand, after some of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frame {
    pub hand: usize,
    pub played: usize,
}

impl Frame {
    /// The frame one move earlier. This frame must not be a deal.
    pub fn previous(mut self) -> Self {
        self.played -= 1;
        self
    }

    /// The frame one move later in the same hand.
    pub fn next(mut self) -> Self {
        self.played += 1;
        self
    }
}

/// A move of the match.
#[derive(PartialEq)]
pub struct RecordedMove {
    pub seat: Seat,
    pub action: AnyAction,
    /// The points that it scored in play.
    pub scored: Vec<Score>,
}

#[derive(PartialEq)]
pub struct Timeline {
    pub record: GameRecord,
    pub rules: AnyRules,
    /// Each hand as dealt and after each of its moves. The list is never empty.
    pub frames: Vec<Frame>,
    /// What each side scored in each finished hand.
    pub points: Vec<Vec<u32>>,
    moves: Vec<RecordedMove>,
    ended: AnyMatch,
}

impl Timeline {
    pub fn new(record: GameRecord) -> Result<Self, RecordError> {
        let ended = map_game!(&record, record => replay_shown(record)?);
        let lengths: Vec<usize> = in_any_game!(&record, record => record.hands.iter().map(|hand| hand.moves.len()).collect());
        let hands = lengths.into_iter().enumerate();
        let frames =
            hands.flat_map(|(hand, length)| (0..=length).map(move |played| Frame { hand, played }));
        Ok(Self {
            rules: map_game!(&record, record => record.rules),
            frames: frames.collect(),
            points: points_of(&ended),
            moves: moves_of(&ended),
            ended,
            record,
        })
    }

    pub fn hand_count(&self) -> usize {
        self.frames.last().map_or(0, |last| last.hand + 1)
    }

    pub fn index_of(&self, frame: Frame) -> usize {
        let earlier = self.frames.partition_point(|&other| other < frame);
        earlier.min(self.frames.len() - 1)
    }

    /// The `seq` of the move that is made from `frame`.
    pub fn next_seq(&self, frame: Frame) -> u32 {
        self.moves_before(frame) as u32 + 1
    }

    /// Every frame but a deal follows a move.
    fn moves_before(&self, frame: Frame) -> usize {
        self.index_of(frame) - frame.hand
    }

    /// The move that led to `frame`.
    pub fn last_move(&self, frame: Frame) -> Option<&RecordedMove> {
        (frame.played > 0).then(|| &self.moves[self.moves_before(frame) - 1])
    }

    /// The line of tiles at `frame`, in a game that has one.
    pub fn line_at(&self, frame: Frame) -> Option<Line> {
        let game = self.ended.as_ref().line()?;
        let log = game.log().filter(|entry| entry.hand as usize == frame.hand);
        Some(Line::from_log(game.rules(), log.take(frame.played)))
    }

    /// Whether `frame` shows the end of its hand.
    pub fn is_result(&self, frame: Frame) -> bool {
        let next = self.frames.get(self.index_of(frame) + 1);
        next.is_none_or(|next| next.hand != frame.hand) && frame.hand < self.points.len()
    }

    pub fn game_at(&self, frame: Frame) -> AnyMatch {
        map_game!(&self.record, record => cut_at(record, frame).replay().expect(REPLAYS))
    }

    /// The match at `frame`, to play on from. Only the hand on the table keeps its tiles: later
    /// ones come from `fresh`, and nothing of the recorded secret is left in it.
    pub fn practice_from(&self, frame: Frame, fresh: Secret) -> AnyMatch {
        map_game!(&self.record, record => cut_at(record, frame).play_on(fresh).expect(REPLAYS))
    }
}

const REPLAYS: &str = "the first part of a record that replays does too";

fn cut_at<F: Family>(record: &Record<F>, frame: Frame) -> Record<F> {
    let mut record = record.clone();
    record.hands.truncate(frame.hand + 1);
    record.hands[frame.hand].moves.truncate(frame.played);
    record
}

fn points_of(game: &AnyMatch) -> Vec<Vec<u32>> {
    match game {
        Game::Line(game) => Vec::from_iter(game.results().iter().map(|hand| hand.gains.clone())),
        Game::Trains(game) => {
            let pips = |hand: &trains::HandResult| hand.showdown.iter().map(|it| it.pips).collect();
            game.results().iter().map(pips).collect()
        }
    }
}

fn moves_of(game: &AnyMatch) -> Vec<RecordedMove> {
    match game {
        Game::Line(game) => Vec::from_iter(game.log().map(|entry| RecordedMove {
            seat: entry.player_id,
            action: Game::Line(entry.action),
            scored: entry.scored.clone(),
        })),
        Game::Trains(game) => Vec::from_iter(game.log().map(|entry| RecordedMove {
            seat: entry.player_id,
            action: Game::Trains(entry.action),
            scored: Vec::new(),
        })),
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Style, VerifyError};

    use super::*;

    fn finished<F: Family>(mut game: Match<F>) -> Record<F> {
        while let Some(seat) = game.turn() {
            game.apply(seat, game.legal_actions(seat)[0]).unwrap();
        }
        game.record().unwrap()
    }

    fn timelines() -> impl Iterator<Item = Timeline> {
        let line = Style::ALL.iter().map(|&style| Game::Line(style.into()));
        let trains = (trains::Style::ALL.iter())
            .map(|&style| Game::Trains(trains::Rules::new(style, 5, [("rounds", "2")]).unwrap()));
        line.chain(trains).map(|rules: AnyRules| {
            let secret = Secret::new([1; 32]);
            Timeline::new(map_game!(rules, rules => finished(Match::new(rules, secret)))).unwrap()
        })
    }

    #[test]
    fn every_move_and_every_result_has_its_frame() {
        for timeline in timelines() {
            let frames = timeline.frames.iter().copied();
            let moves = frames.clone().filter_map(|frame| timeline.last_move(frame));
            let recorded: Vec<String> =
                in_any_game!(&timeline.record, it => it.moves().map(|it| it.to_string()).collect());
            assert!(moves.map(|made| made.action.to_string()).eq(recorded));
            for (index, frame) in frames.enumerate() {
                let (results, version) = in_any_game!(timeline.game_at(frame), game => (game.results().len(), game.version()));
                assert_eq!(results, frame.hand + usize::from(timeline.is_result(frame)));
                assert_eq!(timeline.next_seq(frame), version + 1);
                assert_eq!(timeline.index_of(frame), index);
            }
        }
    }

    #[test]
    fn practice_keeps_the_position_but_deals_afresh_and_never_passes_as_fair() {
        fn check<F: Family>(saved: &Record<F>, game: Match<F>, frame: Frame) {
            let seat = game.turn().unwrap();
            let recorded = cut_at(saved, frame).replay().unwrap();
            assert_eq!(game.legal_actions(seat), recorded.legal_actions(seat));

            let practice = finished(game);
            assert_eq!(practice.hands[0].deal, saved.hands[0].deal);
            assert_ne!(practice.hands[1].deal, saved.hands[1].deal);
            assert!(practice.secret != saved.secret && practice.commitment != saved.commitment);
            assert_eq!(practice.verify(), Err(VerifyError::Deal(0)));
        }
        for timeline in timelines() {
            let frame = Frame { hand: 0, played: 3 };
            let game = timeline.practice_from(frame, Secret::new([2; 32]));
            match (&timeline.record, game) {
                (Game::Line(saved), Game::Line(game)) => check(saved, game, frame),
                (Game::Trains(saved), Game::Trains(game)) => check(saved, game, frame),
                _ => panic!("the practice is of another family"),
            }
        }
    }

    #[test]
    fn a_record_with_nothing_to_show_is_refused() {
        assert!(Timeline::new(Game::Line(Record::new(Style::Cuban.into()))).is_err());
    }
}
