//! The evidence. What has been noted is added to, and never changed.

use dominoes_engine::{Commitment, Rules, Seal, Seat, Tile, TileSet, View};
use serde::{Deserialize, Serialize};

use super::transcript::{FinalScore, Transcript};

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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Witness {
    pub(super) commitment: Commitment,
    pub(super) rules: Rules,
    /// The randomness that this browser added to a deal made elsewhere.
    pub(super) contribution: Option<String>,
    /// Whether the secret was made, and is kept, on this device.
    pub(super) local: bool,
    /// Whether it is dealt by a host that takes no player's randomness.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) host_alone: bool,
    pub(super) hands: Vec<SeenHand>,
    /// Missing beside a contribution that was sent unsealed.
    #[serde(default)]
    pub(super) sealed: Option<Sealed>,
    /// How many deals just before this one had this browser's randomness and were not played in it.
    #[serde(default)]
    pub(super) discarded: u32,
    #[serde(default)]
    pub(super) transcript: Transcript,
    /// Whether the player knows why the match stopped before its end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) stopped: bool,
}

/// What stood fixed while this browser's contribution was still its own secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sealed {
    /// To move the player afterwards would be to choose among the hands.
    pub seat: Seat,
    /// Every seat's seal, from the moment when this browser opened its own.
    pub seals: Option<Vec<Option<Seal>>>,
}

/// The tiles that came to the player in one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeenHand {
    /// Which hand, from 0.
    pub number: u32,
    pub(super) seat: Seat,
    /// The tiles dealt.
    pub dealt: TileSet,
    /// The tiles drawn, in order.
    pub drawn: Vec<Tile>,
}

impl Witness {
    /// For a match whose secret is on this device.
    pub fn local(commitment: Commitment, rules: Rules) -> Self {
        Self {
            local: true,
            ..Self::remote(commitment, rules, 0)
        }
    }

    /// For a match that a host deals from its own secret alone.
    pub fn hosted(commitment: Commitment, rules: Rules) -> Self {
        Self {
            host_alone: true,
            ..Self::remote(commitment, rules, 0)
        }
    }

    /// For a match that a server deals with its players' randomness, after so many `discarded`
    /// deals, which had this browser's and were not played in it.
    pub fn remote(commitment: Commitment, rules: Rules, discarded: u32) -> Self {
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
    pub fn rules(&self) -> Rules {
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

    /// The seal of this browser's contribution, which is drawn the first time.
    pub fn seal(&mut self, seat: Seat, draw: impl FnOnce() -> String) -> Seal {
        Seal::of(self.contribution.get_or_insert_with(|| {
            self.sealed = Some(Sealed { seat, seals: None });
            draw()
        }))
    }

    /// Keeps `seals` and gives the contribution, unless they leave anybody a way to answer it.
    pub fn open(&mut self, seals: &[Option<Seal>]) -> Option<String> {
        let contribution = self.contribution.as_ref()?;
        if let Some(sealed) = &mut self.sealed {
            let ours = Some(Seal::of(contribution));
            if seals.len() != self.rules.seat_count()
                || seals.get(sealed.seat.index()) != Some(&ours)
            {
                return None;
            }
            sealed.seals.get_or_insert_with(|| seals.to_vec());
        }
        Some(contribution.clone())
    }

    /// Whether the server has had this browser's randomness, and so could know the deal.
    pub fn has_opened(&self) -> bool {
        self.sealed.as_ref().is_some_and(|it| it.seals.is_some())
    }

    /// Notes that the player knows why the match stopped before its end (R41). Without this, a
    /// record that stops early is never called fair.
    pub fn observe_stop(&mut self) {
        self.stopped = true;
    }

    /// Notes a view: the viewer's own tiles, and all the rest if it came from a server.
    pub fn observe(&mut self, view: &View) {
        if !self.local {
            self.transcript.note(view);
        }
        for deal in &view.deals {
            for own in &deal.own {
                let is_same =
                    |it: &&mut SeenHand| (it.number, it.seat) == (deal.hand, own.player_id);
                match self.hands.iter_mut().rfind(is_same) {
                    Some(SeenHand { drawn, .. }) => {
                        drawn.extend(own.drawn.iter().skip(drawn.len()))
                    }
                    None => self.hands.push(SeenHand {
                        number: deal.hand,
                        seat: own.player_id,
                        dealt: own.dealt,
                        drawn: own.drawn.clone(),
                    }),
                }
            }
        }
    }
}
