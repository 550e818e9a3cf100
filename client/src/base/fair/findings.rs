//! The verdict, from what was seen and what a game's replay of the record gave.

use dominoes_engine::family::Family;
use dominoes_engine::{Commitment, Seal, Secret};

use super::witness::{SeenHand, Witness};

/// How a check, or a part of one, came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nobody could pick the deal, and the record is the match that was seen.
    Fair,
    /// The record agrees with all that was seen, but this browser cannot tell that nobody picked
    /// the deal.
    Unproven,
    /// The record does not account for what was seen.
    Failed,
}

/// What this browser can say of who chose the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ShuffleEvidence {
    /// The secret is this device's own.
    Local,
    /// This browser's randomness came after everything else was fixed.
    Sealed,
    /// The host takes no player's randomness.
    HostAlone,
    /// This browser added nothing: the player watched, came late or was away.
    NoPart,
    /// This browser sent its randomness before the others' was fixed. Only a witness stored by the
    /// first release says so.
    Unsealed,
    /// The player was not always in the seat that this browser sealed for.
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
    pub(crate) committed: bool,
    pub(super) shuffle: ShuffleEvidence,
    /// How many deals just before this one the server knew, and could have chosen not to play.
    pub(super) discarded: u32,
    /// Whether the match stopped early, with only the server's word for why.
    pub(super) stop_unexplained: bool,
    /// Whether the record is a whole match, played with the tiles that the secret gives.
    pub(crate) playable: bool,
    /// Whether that match shows every view that a server sent, and ends as was seen.
    pub(super) as_seen: Option<bool>,
    /// Each hand that was seen, and whether the secret gives the same tiles.
    pub(crate) hands: Vec<(SeenHand, bool)>,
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

impl ShuffleEvidence {
    pub(super) fn verdict(self) -> Verdict {
        match self {
            Self::Local | Self::Sealed => Verdict::Fair,
            Self::HostAlone | Self::NoPart | Self::Unsealed | Self::OtherSeat => Verdict::Unproven,
            Self::Broken => Verdict::Failed,
        }
    }
}

/// What a game learned by dealing a record's secret again and playing the record's moves.
pub(crate) struct ReplayReport<'a> {
    /// The record's secret, and the commitment that it gives under the rules that were seen.
    pub proof: Option<(Secret, Commitment)>,
    /// The players' contributions to the shuffle, as the record states them.
    pub contributions: &'a [String],
    /// The players' names, as the record states them.
    pub names: &'a [String],
    /// Whether the replay gives the very same record.
    pub gives_record: bool,
    /// Whether the replay ends without a winner.
    pub is_unfinished: bool,
    /// Whether the replay gives every view that was seen.
    pub gives_views: bool,
    /// The tiles that the replay gives each seat in each hand.
    pub hands: &'a [SeenHand],
}

impl<F: Family> Witness<F> {
    pub(crate) fn findings(&self, replay: &ReplayReport) -> Findings {
        let final_score = self.transcript.final_score.as_ref();
        let names_agree = final_score.is_none_or(|score| score.names == replay.names);
        let is_dealt = |seen: &SeenHand| replay.hands.iter().any(|hand| hand.extends(seen));
        Findings {
            proof: replay.proof,
            committed: replay
                .proof
                .is_some_and(|(_, given)| given == self.commitment),
            shuffle: self.shuffle(replay.contributions),
            discarded: self.discarded,
            stop_unexplained: replay.gives_record && replay.is_unfinished && !self.stopped,
            playable: replay.gives_record,
            as_seen: self
                .transcript
                .has_views()
                .then_some(names_agree && replay.gives_views),
            hands: self
                .hands
                .iter()
                .map(|seen| (seen.clone(), is_dealt(seen)))
                .collect(),
        }
    }

    fn shuffle(&self, contributions: &[String]) -> ShuffleEvidence {
        let (ours, sealed) = match (&self.contribution, &self.sealed) {
            _ if self.local => return ShuffleEvidence::Local,
            _ if self.host_alone => return ShuffleEvidence::HostAlone,
            (None, _) => return ShuffleEvidence::NoPart,
            (Some(ours), sealed) => (ours, sealed),
        };
        let Some(sealed) = sealed else {
            return if contributions.contains(ours) {
                ShuffleEvidence::Unsealed
            } else {
                ShuffleEvidence::Broken
            };
        };
        let given = contributions.iter().map(|text| Seal::of_given(text));
        let dealt_to = self.hands.iter().map(|hand| &hand.seat);
        let mut seats = dealt_to.chain(self.transcript.seats());
        match &sealed.seals {
            None => ShuffleEvidence::NoPart,
            Some(seals) if !given.eq(seals.iter().copied()) => ShuffleEvidence::Broken,
            Some(_) if seats.any(|&seat| seat != sealed.seat) => ShuffleEvidence::OtherSeat,
            Some(_) => ShuffleEvidence::Sealed,
        }
    }
}
