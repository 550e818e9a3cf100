//! The moments of a recorded match, and the match as it stood at each.

use dominoes_bot::review::Grade;
use dominoes_engine::{HandResult, Line, LogEntry, Match, Record, RecordError, Rules, Secret};

use super::opened::replay_shown;

/// A moment: a hand, after some of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frame {
    pub hand: usize,
    pub played: usize,
}

impl Frame {
    /// The position that the graded player faced.
    pub fn of(grade: &Grade) -> Self {
        Self {
            hand: grade.hand,
            played: grade.move_index,
        }
    }

    /// The frame one move earlier. This frame must not be a deal.
    pub fn previous(mut self) -> Self {
        self.played -= 1;
        self
    }
}

#[derive(PartialEq)]
pub struct Timeline {
    pub record: Record,
    /// Each hand as dealt and after each of its moves. The list is never empty.
    pub frames: Vec<Frame>,
    ended: Match,
}

impl Timeline {
    pub fn new(record: Record) -> Result<Self, RecordError> {
        let hands = record.hands.iter().enumerate();
        let frames = hands.flat_map(|(hand, recorded)| {
            (0..=recorded.moves.len()).map(move |played| Frame { hand, played })
        });
        Ok(Self {
            frames: frames.collect(),
            ended: replay_shown(&record)?,
            record,
        })
    }

    pub fn rules(&self) -> &Rules {
        &self.record.rules
    }

    /// The finished hands.
    pub fn results(&self) -> &[HandResult] {
        self.ended.results()
    }

    pub fn index_of(&self, frame: Frame) -> usize {
        let earlier = self.frames.partition_point(|&other| other < frame);
        earlier.min(self.frames.len() - 1)
    }

    /// The `seq` of the move that is made from `frame`.
    pub fn next_seq(&self, frame: Frame) -> u32 {
        let earlier = self.record.hands[..frame.hand]
            .iter()
            .map(|hand| hand.moves.len());
        (earlier.sum::<usize>() + frame.played + 1) as u32
    }

    /// The move that led to `frame`.
    pub fn last_move(&self, frame: Frame) -> Option<&LogEntry> {
        self.hand_log(frame.hand).nth(frame.played.checked_sub(1)?)
    }

    pub fn line_at(&self, frame: Frame) -> Line {
        Line::from_log(self.rules(), self.hand_log(frame.hand).take(frame.played))
    }

    fn hand_log(&self, hand: usize) -> impl Iterator<Item = &LogEntry> {
        let log = self.ended.log();
        log.filter(move |entry| entry.hand as usize == hand)
    }

    /// Whether `frame` shows the end of its hand.
    pub fn is_result(&self, frame: Frame) -> bool {
        let moves = self.record.hands[frame.hand].moves.len();
        frame.played == moves && frame.hand < self.results().len()
    }

    pub fn game_at(&self, frame: Frame) -> Match {
        let game = self.cut_at(frame).replay();
        game.expect("the first part of a record that replays does too")
    }

    /// The match at `frame`, to play on from. Only the hand on the table keeps its tiles: later
    /// ones come from `fresh`, and nothing of the recorded secret is left in it.
    pub fn practice_from(&self, frame: Frame, fresh: Secret) -> Match {
        let game = self.cut_at(frame).play_on(fresh);
        game.expect("the first part of a record that replays does too")
    }

    fn cut_at(&self, frame: Frame) -> Record {
        let mut record = self.record.clone();
        record.hands.truncate(frame.hand + 1);
        record.hands[frame.hand].moves.truncate(frame.played);
        record
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{SeatSet, Style, VerifyError};

    use super::*;

    fn finished(mut game: Match) -> Record {
        while let Some(seat) = game.turn() {
            game.apply(seat, game.legal_actions(seat)[0]).unwrap();
        }
        game.record().unwrap()
    }

    fn timeline(style: Style) -> Timeline {
        Timeline::new(finished(Match::new(style.into(), Secret::new([1; 32])))).unwrap()
    }

    #[test]
    fn every_move_and_every_result_has_its_frame() {
        for timeline in Style::ALL.iter().copied().map(timeline) {
            let frames = timeline.frames.iter().copied();
            let moves = frames.clone().filter_map(|frame| timeline.last_move(frame));
            assert!(moves.map(|entry| entry.action).eq(timeline.record.moves()));
            for (index, frame) in frames.enumerate() {
                let view = timeline.game_at(frame).view(SeatSet::NONE);
                let ended = usize::from(timeline.is_result(frame));
                assert_eq!(view.results.len(), frame.hand + ended);
                assert_eq!(timeline.index_of(frame), index);
            }
        }
    }

    #[test]
    fn practice_keeps_the_position_but_deals_afresh_and_never_passes_as_fair() {
        for timeline in Style::ALL.iter().copied().map(timeline) {
            let saved = &timeline.record;
            let frame = Frame { hand: 0, played: 3 };
            let game = timeline.practice_from(frame, Secret::new([2; 32]));
            assert_eq!(game.round(), timeline.game_at(frame).round());

            let practice = finished(game);
            assert_ne!(practice.hands[1].deal.hands(), saved.hands[1].deal.hands());
            assert!(practice.secret != saved.secret && practice.commitment != saved.commitment);
            assert_eq!(practice.verify(), Err(VerifyError::Deal(0)));
        }
    }

    #[test]
    fn a_record_with_nothing_to_show_is_refused() {
        assert!(Timeline::new(Record::new(Style::Cuban.into())).is_err());
    }
}
