//! The evidence, and the check. Neither trusts anything that arrives after the deal.

use dominoes_engine::{
    Commitment, Record, Rules, Seat, SeatSet, Secret, Setup, Tile, TileSet, View,
};
use serde::{Deserialize, Serialize};

/// What this browser was shown while a match was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Witness {
    commitment: Commitment,
    rules: Rules,
    /// The randomness that this browser added to a deal made elsewhere.
    pub contribution: Option<String>,
    /// Whether the secret was made, and is kept, on this device.
    local: bool,
    hands: Vec<SeenHand>,
}

/// The tiles that came to the player in one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeenHand {
    pub number: u32,
    seat: Seat,
    pub dealt: TileSet,
    pub drawn: Vec<Tile>,
}

/// What a record's secret gives, beside what was seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub secret: Secret,
    /// The commitment that the secret gives, and whether it is the one that was kept.
    pub commitment: (Commitment, bool),
    /// Whether this browser's randomness went into the deals, if it sent any.
    pub contributed: Option<bool>,
    /// Each hand that was seen, and whether the secret gives the same tiles.
    pub hands: Vec<(SeenHand, bool)>,
    /// Whether everybody's moves could be made with the tiles that the secret gives them.
    pub playable: bool,
}

impl Findings {
    pub fn is_fair(&self) -> bool {
        self.commitment.1
            && self.playable
            && self.contributed != Some(false)
            && self.hands.iter().all(|&(_, same)| same)
    }
}

impl Witness {
    /// Keeps a commitment from before the deal. `local` if this device holds the secret.
    pub fn new(commitment: Commitment, rules: Rules, local: bool) -> Self {
        Self {
            commitment,
            rules,
            contribution: None,
            local,
            hands: Vec::new(),
        }
    }

    pub fn commitment(&self) -> Commitment {
        self.commitment
    }

    pub fn fingerprint(&self) -> String {
        self.commitment.fingerprint()
    }

    pub fn is_local(&self) -> bool {
        self.local
    }

    /// Notes the viewer's own tiles. What has been noted is added to, and never changed.
    pub fn observe(&mut self, view: &View) {
        for deal in &view.deals {
            for own in &deal.own {
                match self.position(deal.hand, own.player_id) {
                    Some(index) => {
                        let drawn = &mut self.hands[index].drawn;
                        drawn.extend(own.drawn.iter().skip(drawn.len()));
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

    /// Deals the match again from the record's secret, ignoring the deals and the commitment that
    /// the record claims. `None` if it has no secret.
    pub fn check(&self, record: &Record) -> Option<Findings> {
        let secret = record.secret?;
        let mut again = Self::new(Commitment::new(secret, &self.rules), self.rules, self.local);
        let playable = again.watch_replay(secret, record).is_some();
        let gives = |seen: &SeenHand| {
            let given = again.position(seen.number, seen.seat);
            let given = given.map(|index| &again.hands[index]);
            given
                .is_some_and(|hand| hand.dealt == seen.dealt && hand.drawn.starts_with(&seen.drawn))
        };
        let contribution = self.contribution.as_ref();
        Some(Findings {
            secret,
            commitment: (again.commitment, again.commitment == self.commitment),
            contributed: contribution.map(|ours| record.contributions.contains(ours)),
            hands: self
                .hands
                .iter()
                .map(|seen| (seen.clone(), gives(seen)))
                .collect(),
            playable,
        })
    }

    /// Sees every seat's tiles, until the moves run out or one cannot be made.
    fn watch_replay(&mut self, secret: Secret, record: &Record) -> Option<()> {
        let everyone: SeatSet = self.rules.seats().collect();
        let mut game = Setup::new(self.rules, secret)
            .contributions(&record.contributions)
            .scores(record.start.clone())
            .start()
            .ok()?;
        for hand in &record.hands {
            let mut moves = hand.moves.iter();
            let played = moves.try_for_each(|&action| game.apply(game.turn()?, action).ok());
            self.observe(&game.view(everyone));
            played?;
        }
        Some(())
    }

    fn position(&self, number: u32, seat: Seat) -> Option<usize> {
        let mut hands = self.hands.iter();
        hands.position(|hand| (hand.number, hand.seat) == (number, seat))
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Match, Style};

    use super::*;

    fn witnessed(style: Style, secret: u8) -> (Witness, Record) {
        let mut game = Match::new(style.into(), Secret::new([secret; 32]));
        let mut witness = Witness::new(game.commitment(), *game.rules(), true);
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
            let findings = witness.check(&record).unwrap();
            assert!(findings.is_fair(), "{style}");
            assert_eq!(findings.hands.len(), record.hands.len());
        }
    }

    #[test]
    fn a_record_that_is_sound_in_itself_fails_if_its_secret_is_another() {
        let (witness, _) = witnessed(Style::Dominican, 1);
        let (_, other) = witnessed(Style::Dominican, 2);
        let findings = witness.check(&other).unwrap();
        assert!(findings.playable && !findings.commitment.1 && !findings.is_fair());
        assert!(findings.hands.iter().all(|&(_, same)| !same));
    }

    #[test]
    fn a_draw_that_the_secret_does_not_give_fails() {
        let (mut witness, record) = witnessed(Style::AllFives, 1);
        let hand = witness.hands.iter_mut().find(|hand| !hand.drawn.is_empty());
        let hand = hand.unwrap();
        hand.drawn[0] = hand.dealt.iter().next().unwrap();
        let findings = witness.check(&record).unwrap();
        assert!(findings.commitment.1 && !findings.is_fair());
    }

    #[test]
    fn a_contribution_that_was_left_out_fails() {
        let (mut witness, record) = witnessed(Style::Cuban, 1);
        witness.contribution = Some("ours".into());
        assert!(!witness.check(&record).unwrap().is_fair());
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
