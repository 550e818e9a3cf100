//! The check, in plain words.

use dominoes_engine::family::Family;

use super::findings::{Findings, ShuffleEvidence, Verdict};
use super::witness::{SeenHand, Witness};
use crate::base::language::Language;

/// One thing that a check looked at.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// How this part of the check came out.
    pub verdict: Verdict,
    /// A sentence that says so.
    pub text: String,
    /// The player's tiles, if the finding is about a hand.
    pub hand: Option<SeenHand>,
}

impl Verdict {
    /// A word for style sheets: `true`, `unproven` or `false`.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Fair => "true",
            Self::Unproven => "unproven",
            Self::Failed => "false",
        }
    }

    /// What the verdict means, as the outcome of a whole check.
    pub fn in_words(self, language: Language) -> String {
        language.format("fair-verdict", &[("holds", self.mark().into())])
    }
}

impl<F: Family> Witness<F> {
    /// Who holds the secret, and what they could do with it.
    pub fn keeper_in_words(&self, language: Language) -> String {
        language.text(match (self.local, self.host_alone) {
            (true, _) => "fair-local",
            (false, true) => "fair-hosted",
            (false, false) => "fair-remote",
        })
    }
}

impl Findings {
    /// Each thing that was looked at.
    pub fn in_words(&self, language: Language) -> Vec<Finding> {
        let finding = |id: &str, holds: bool, hand: Option<&SeenHand>| {
            let verdict = if holds {
                Verdict::Fair
            } else {
                Verdict::Failed
            };
            let number = hand.map_or(0, |hand| hand.number + 1);
            let args = [("holds", verdict.mark().into()), ("hand", number.into())];
            Finding {
                verdict,
                text: language.format(id, &args),
                hand: hand.cloned(),
            }
        };
        let mut found = vec![finding("fair-commitment", self.committed, None)];
        found.extend(self.shuffle.message().map(|id| Finding {
            verdict: self.shuffle.verdict(),
            text: language.text(id),
            hand: None,
        }));
        let unproven = |id: &str| Finding {
            verdict: Verdict::Unproven,
            text: language.format(id, &[("deals", self.discarded.into())]),
            hand: None,
        };
        found.extend((self.discarded > 0).then(|| unproven("fair-discarded")));
        found.push(finding("fair-moves", self.playable, None));
        found.extend(self.stop_unexplained.then(|| unproven("fair-stopped")));
        found.extend(
            self.as_seen
                .map(|holds| finding("fair-as-seen", holds, None)),
        );
        let hands = self.hands.iter();
        found.extend(hands.map(|(hand, holds)| finding("fair-hand", *holds, Some(hand))));
        found
    }
}

impl ShuffleEvidence {
    fn message(self) -> Option<&'static str> {
        match self {
            Self::Local => None,
            Self::Sealed => Some("fair-sealed"),
            Self::HostAlone => Some("fair-host-alone"),
            Self::NoPart => Some("fair-no-part"),
            Self::Unsealed => Some("fair-unsealed"),
            Self::OtherSeat => Some("fair-other-seat"),
            Self::Broken => Some("fair-broken"),
        }
    }
}
