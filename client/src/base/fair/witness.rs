//! The evidence that a screen keeps. It is only ever added to.

use dominoes_engine::family::{Family, TableRules};
use dominoes_engine::{Commitment, Seal, Seat, Tile};
use serde::{Deserialize, Serialize};

use super::transcript::{FinalScore, Transcript};

/// What this browser was shown while a match was dealt and played. Store it with `serde_json`.
///
/// [`Witness`](crate::Witness), which is this type for the line games, has an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Witness<F: Family> {
    pub(super) commitment: Commitment,
    pub(super) rules: F::Rules,
    /// The randomness that this browser added to a deal made elsewhere.
    pub(super) contribution: Option<String>,
    /// Whether the secret was made, and is kept, on this device.
    pub(crate) local: bool,
    /// Whether the match is dealt by a host that takes no player's randomness.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) host_alone: bool,
    pub(crate) hands: Vec<SeenHand>,
    /// A witness that the first release stored has a contribution and no seals.
    #[serde(default)]
    pub(super) sealed: Option<SealedState>,
    /// How many deals just before this one had this browser's randomness and were not played in it.
    #[serde(default)]
    pub(super) discarded: u32,
    #[serde(default)]
    pub(crate) transcript: Transcript,
    /// Whether the player knows why the match stopped before its end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) stopped: bool,
}

/// What stood fixed while this browser's contribution was still its own secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SealedState {
    /// The player's seat. A host that moved them afterwards could choose among the hands.
    pub seat: Seat,
    /// Every seat's seal, from the moment when this browser opened its own.
    pub seals: Option<Vec<Option<Seal>>>,
}

/// The tiles that came to the player in one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeenHand {
    /// Which hand, from 0.
    pub number: u32,
    pub(crate) seat: Seat,
    /// The tiles dealt, sorted.
    pub dealt: Vec<Tile>,
    /// The tiles drawn, in order.
    pub drawn: Vec<Tile>,
}

impl SeenHand {
    /// Whether this is the same deal as `earlier`, with the same draws and perhaps more.
    pub(super) fn extends(&self, earlier: &Self) -> bool {
        (self.number, self.seat) == (earlier.number, earlier.seat)
            && self.dealt == earlier.dealt
            && self.drawn.starts_with(&earlier.drawn)
    }
}

impl<F: Family> Witness<F> {
    /// A witness of a match whose secret is on this device.
    pub fn local(commitment: Commitment, rules: F::Rules) -> Self {
        Self {
            local: true,
            ..Self::remote(commitment, rules, 0)
        }
    }

    /// A witness of a match that a host deals from its own secret alone.
    pub fn hosted(commitment: Commitment, rules: F::Rules) -> Self {
        Self {
            host_alone: true,
            ..Self::remote(commitment, rules, 0)
        }
    }

    /// A witness of a match that a server deals with its players' randomness. `discarded` counts
    /// the deals just before it that had this browser's randomness and were not played in it.
    pub fn remote(commitment: Commitment, rules: F::Rules, discarded: u32) -> Self {
        Self {
            commitment,
            rules,
            contribution: None,
            local: false,
            host_alone: false,
            hands: Vec::new(),
            sealed: None,
            discarded,
            transcript: Transcript::default(),
            stopped: false,
        }
    }

    /// The commitment as it was first seen.
    pub fn commitment(&self) -> Commitment {
        self.commitment
    }

    /// The rules as they were first seen.
    pub fn rules(&self) -> F::Rules {
        self.rules
    }

    /// The commitment's short label.
    pub fn fingerprint(&self) -> String {
        self.commitment.fingerprint()
    }

    /// How many actions had been played in the first view that a server sent.
    pub fn first_version(&self) -> Option<u32> {
        self.transcript.first_version()
    }

    /// How the match was first seen to end, at a server's table.
    pub fn final_score(&self) -> Option<&FinalScore> {
        self.transcript.final_score.as_ref()
    }

    /// The seal of this browser's contribution. The first call gets the contribution from `draw`.
    pub fn seal(&mut self, seat: Seat, draw: impl FnOnce() -> String) -> Seal {
        Seal::of(self.contribution.get_or_insert_with(|| {
            self.sealed = Some(SealedState { seat, seals: None });
            draw()
        }))
    }

    /// Keeps `seals` and gives this browser's contribution, unless the seals would leave somebody
    /// free to choose their own contribution after seeing it.
    pub fn open(&mut self, seals: &[Option<Seal>]) -> Option<String> {
        let seat_count = self.rules.seat_count();
        let contribution = self.contribution.as_ref()?;
        if let Some(sealed) = &mut self.sealed {
            let ours = Some(Seal::of(contribution));
            if seals.len() != seat_count || seals.get(sealed.seat.index()) != Some(&ours) {
                return None;
            }
            sealed.seals.get_or_insert_with(|| seals.to_vec());
        }
        Some(contribution.clone())
    }

    /// Whether the server has had this browser's randomness, and so could know the deal.
    pub fn has_opened(&self) -> bool {
        self.sealed
            .as_ref()
            .is_some_and(|sealed| sealed.seals.is_some())
    }

    /// Notes that the player knows why the match stopped before its end (R41). Without this, a
    /// record that stops early is never called fair.
    pub fn observe_stop(&mut self) {
        self.stopped = true;
    }

    /// Whether a record may end before its match does. A room can stop a match while this browser
    /// has no say, so there an early end is no sign of cheating.
    pub(crate) fn allows_early_end(&self) -> bool {
        self.stopped || !self.local && !self.host_alone && self.transcript.has_views()
    }

    /// Notes the tiles that a view shows a seat to have had. Only new draws are added.
    pub(crate) fn note_hand(&mut self, hand: SeenHand) {
        let is_same = |seen: &&mut SeenHand| (seen.number, seen.seat) == (hand.number, hand.seat);
        match self.hands.iter_mut().rfind(is_same) {
            Some(SeenHand { drawn, .. }) => drawn.extend(hand.drawn.iter().skip(drawn.len())),
            None => self.hands.push(hand),
        }
    }
}
