//! The check. It deals the match again, and trusts nothing else that the record claims.

use dominoes_engine::{Action, Commitment, Match, Record, Seal, Secret, Setup};

use super::replay::Replay;
use super::witness::{SeenHand, Witness};

/// How a check, or a part of one, came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nobody could pick the deal, and the record is the match that was seen.
    Fair,
    /// All that was seen is borne out, but this browser cannot tell that nobody picked the deal.
    Unproven,
    /// The record does not account for what was seen.
    Failed,
}

/// What this browser can say of who chose the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shuffle {
    /// The secret is this device's own.
    Local,
    /// Its randomness came after everything else was fixed.
    Sealed,
    /// The host takes no player's randomness.
    HostAlone,
    /// It added nothing: the player watched, came late or was away.
    NoPart,
    /// It sent its randomness before the others' was fixed.
    Unsealed,
    /// The player was not always in the seat that it sealed for.
    OtherSeat,
    /// The deal was not made from the randomness that was promised.
    Broken,
}

/// What a record's secret gives, beside what was seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// The record's secret, and the commitment that it gives.
    pub proof: Option<(Secret, Commitment)>,
    /// Whether that is the commitment that was kept.
    pub(super) committed: bool,
    pub(super) shuffle: Shuffle,
    /// How many deals just before this one the server knew, and could have chosen not to play.
    pub(super) discarded: u32,
    /// Whether the match stopped early, with only the server's word for why.
    pub(super) stop_unexplained: bool,
    /// Whether the record is a whole match, played with the tiles that the secret gives.
    pub(super) playable: bool,
    /// Whether that match shows every view that a server sent, and ends as was seen.
    pub(super) as_seen: Option<bool>,
    /// Each hand that was seen, and whether the secret gives the same tiles.
    pub(super) hands: Vec<(SeenHand, bool)>,
}

impl Findings {
    /// The outcome as a whole.
    pub fn verdict(&self) -> Verdict {
        let tiles_agree = self.hands.iter().all(|&(_, same)| same);
        let holds = self.committed && self.playable && self.as_seen != Some(false) && tiles_agree;
        if !holds {
            return Verdict::Failed;
        }
        let verdict = self.shuffle.verdict();
        if verdict == Verdict::Fair && (self.discarded > 0 || self.stop_unexplained) {
            return Verdict::Unproven;
        }
        verdict
    }
}

impl Shuffle {
    pub(super) fn verdict(self) -> Verdict {
        match self {
            Self::Local | Self::Sealed => Verdict::Fair,
            Self::HostAlone | Self::NoPart | Self::Unsealed | Self::OtherSeat => Verdict::Unproven,
            Self::Broken => Verdict::Failed,
        }
    }
}

impl Witness {
    /// Deals the match again from the record's secret, and compares it with all that was seen.
    pub fn check(&self, record: &Record) -> Findings {
        let replay = self.replay(record, record.moves());
        let replay = replay.as_ref();
        let playable = replay.and_then(|it| self.record_of(&it.last)).as_ref() == Some(record);
        let stops_early = playable && replay.is_some_and(|it| it.last.winner().is_none());
        let proof = record
            .secret
            .map(|secret| (secret, Commitment::new(secret, &self.rules)));
        let names_agree = self.final_score().is_none_or(|it| it.names == record.names);
        Findings {
            proof,
            committed: proof.is_some_and(|(_, given)| given == self.commitment),
            shuffle: self.shuffle(&record.contributions),
            discarded: self.discarded,
            stop_unexplained: stops_early && !self.stopped,
            playable,
            as_seen: self
                .transcript
                .has_views()
                .then(|| names_agree && replay.is_some_and(|it| self.transcript.is_of(it))),
            hands: self
                .hands
                .iter()
                .map(|seen| (seen.clone(), replay.is_some_and(|it| it.deals(seen))))
                .collect(),
        }
    }

    /// The record of the match that was seen. Where `record` is of other moves, it is made again
    /// from the secret and the moves that were seen. `None` if that secret cannot account for them.
    pub fn seen_record(&self, record: &Record) -> Option<Record> {
        if !self.transcript.has_views() {
            return Some(record.clone());
        }
        let claimed: Vec<Action> = record.moves().collect();
        let moves = (1..).map_while(|seq| {
            self.transcript
                .seen_move(seq)
                .or(claimed.get(seq as usize - 1).copied())
        });
        let replay = self.replay(record, moves)?;
        let mut seen = self
            .record_of(&replay.last)
            .filter(|_| self.transcript.is_of(&replay))?;
        if let Some(score) = self.final_score() {
            seen.names.clone_from(&score.names);
        }
        Some(seen)
    }

    fn record_of(&self, last: &Match) -> Option<Record> {
        // A room can stop its match while this browser has no say, so there that is no sign of a cheat.
        let is_in_a_room = !self.local && !self.host_alone && self.transcript.has_views();
        last.record()
            .or_else(|| (self.stopped || is_in_a_room).then(|| last.clone().stop().1))
    }

    /// The match that the record's secret deals, for as long as `moves` can be made.
    fn replay(&self, record: &Record, mut moves: impl Iterator<Item = Action>) -> Option<Replay> {
        let setup = Setup::new(self.rules, record.secret?)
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

    fn shuffle(&self, contributions: &[String]) -> Shuffle {
        let (ours, sealed) = match (&self.contribution, &self.sealed) {
            _ if self.local => return Shuffle::Local,
            _ if self.host_alone => return Shuffle::HostAlone,
            (None, _) => return Shuffle::NoPart,
            (Some(ours), sealed) => (ours, sealed),
        };
        let Some(sealed) = sealed else {
            return if contributions.contains(ours) {
                Shuffle::Unsealed
            } else {
                Shuffle::Broken
            };
        };
        let given = contributions.iter().map(|text| Seal::of_given(text));
        let dealt_to = self.hands.iter().map(|it| &it.seat);
        let mut seats = dealt_to.chain(self.transcript.seats());
        match &sealed.seals {
            None => Shuffle::NoPart,
            Some(seals) if !given.eq(seals.iter().copied()) => Shuffle::Broken,
            Some(_) if seats.any(|&seat| seat != sealed.seat) => Shuffle::OtherSeat,
            Some(_) => Shuffle::Sealed,
        }
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Seat, SeatSet, Style};

    use super::*;

    fn witnessed(style: Style, secret: u8) -> (Witness, Record) {
        let mut game = Match::new(style.into(), Secret::new([secret; 32]));
        let mut witness = Witness::local(game.commitment(), *game.rules());
        while let Some(seat) = game.turn() {
            game.apply(seat, game.legal_actions(seat)[0]).unwrap();
            witness.observe(&game.view(Seat::ALL[0]));
        }
        (witness, game.record().unwrap())
    }

    #[test]
    fn an_honest_match_of_any_style_passes() {
        for &style in Style::ALL {
            let (witness, record) = witnessed(style, 1);
            let findings = witness.check(&record);
            assert_eq!(findings.verdict(), Verdict::Fair, "{style}");
            assert_eq!(findings.hands.len(), record.hands.len());
        }
    }

    #[test]
    fn a_record_that_is_sound_in_itself_fails_if_its_secret_is_another() {
        let (witness, _) = witnessed(Style::Dominican, 1);
        let (_, other) = witnessed(Style::Dominican, 2);
        let findings = witness.check(&other);
        assert!(findings.playable && !findings.committed);
        assert_eq!(findings.verdict(), Verdict::Failed);
        assert!(findings.hands.iter().all(|&(_, same)| !same));
    }

    #[test]
    fn a_draw_that_the_secret_does_not_give_fails() {
        let (mut witness, record) = witnessed(Style::AllFives, 1);
        let hand = witness.hands.iter_mut().find(|hand| !hand.drawn.is_empty());
        let hand = hand.unwrap();
        hand.drawn[0] = hand.dealt.iter().next().unwrap();
        let findings = witness.check(&record);
        assert!(findings.committed);
        assert_eq!(findings.verdict(), Verdict::Failed);
    }

    #[test]
    fn an_unsealed_contribution_proves_no_pick_but_must_not_be_left_out() {
        let (mut witness, mut record) = witnessed(Style::Cuban, 1);
        (witness.local, witness.contribution) = (false, Some("ours".into()));
        assert_eq!(witness.check(&record).shuffle, Shuffle::Broken);
        record.contributions.push("ours".into());
        assert_eq!(witness.check(&record).shuffle, Shuffle::Unsealed);
    }

    #[test]
    fn a_host_that_deals_alone_is_held_to_every_view_of_any_seats_but_never_called_fair() {
        let seats = [Seat::ALL[0], Seat::ALL[2]];
        let mut game = Match::new(Style::Dominican.into(), Secret::new([1; 32]));
        let mut witness = Witness::hosted(game.commitment(), *game.rules());
        while let Some(seat) = game.turn() {
            game.apply(seat, game.legal_actions(seat)[0]).unwrap();
            witness.observe(&game.view(SeatSet::from_iter(seats)));
        }
        let stored = serde_json::to_string(&witness).unwrap();
        let mut witness: Witness = serde_json::from_str(&stored).unwrap();
        let record = game.record().unwrap();
        assert_eq!(witness.check(&record).verdict(), Verdict::Unproven);
        assert_eq!(witness.first_version(), Some(1));

        let mut doctored = game.view(SeatSet::from_iter(seats));
        doctored.scores[0] += 1;
        witness.observe(&doctored);
        assert_eq!(witness.check(&record).verdict(), Verdict::Failed);
    }

    #[test]
    fn a_record_may_stop_early_only_if_the_match_was_seen_to_stop_and_no_sooner() {
        let mut game = Match::new(Style::Cuban.into(), Secret::new([1; 32]));
        let mut witness = Witness::hosted(game.commitment(), *game.rules());
        let (_, too_short) = game.clone().stop();
        game.play(game.round().legal_actions().next().unwrap())
            .unwrap();
        witness.observe(&game.view(Seat::ALL[0]));
        let (_, record) = game.stop();
        assert_eq!(witness.check(&record).verdict(), Verdict::Failed);
        witness.observe_stop();
        assert_eq!(witness.check(&record).verdict(), Verdict::Unproven);
        assert_eq!(witness.seen_record(&record), Some(record));
        assert_eq!(witness.check(&too_short).verdict(), Verdict::Failed);
    }

    #[test]
    fn a_later_view_cannot_rewrite_what_was_seen() {
        let (mut witness, _) = witnessed(Style::Dominican, 1);
        let before = witness.clone();
        let other = Match::new(Style::Dominican.into(), Secret::new([2; 32]));
        witness.observe(&other.view(Seat::ALL[0]));
        assert_eq!(witness, before);
    }
}
