//! A record packed small enough for the fragment of a link.
//!
//! A link's body is the format's number, and then a [`Packed`] and the teams' names in postcard's
//! wire format. The order of the fields below is the format.

use serde::{Deserialize, Serialize};

use super::format::{LinkFormat, SettingValues, StyleOf};
use super::{Record, RecordedHand};
use crate::base::family::{Family, TableRules};
use crate::base::link::{self, LinkError};
use crate::base::secret::Secret;

/// A record and its teams' names.
type Body<F> = (Packed<F>, Vec<String>);
type PackedDeal<F> = <<F as Family>::Deal as LinkFormat<F>>::Packed;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Packed<F: Family> {
    style: String,
    seats: usize,
    /// The value of each positional setting, and then `id=value` for any other that is stored.
    settings: Vec<String>,
    names: Vec<String>,
    start: Vec<u32>,
    secret: Option<[u8; 32]>,
    contributions: Vec<String>,
    hands: PackedHands<F>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
enum PackedHands<F: Family> {
    /// Every move of an ended match. Its secret gives the deals and the commitment.
    FromSecret(Vec<u16>),
    Stated {
        commitment: Option<String>,
        /// Each deal and its moves.
        hands: Vec<(PackedDeal<F>, Vec<u16>)>,
    },
}

impl<F: Family> Record<F> {
    /// The whole record as text that is safe in a URL: about 800 characters for a usual match of a line game.
    /// Like the record, it shows every tile and the secret.
    ///
    /// ```
    /// use dominoes_engine::{Match, Record, Secret, Style};
    ///
    /// let mut game = Match::new(Style::Dominican.into(), Secret::random());
    /// while let Some(seat) = game.turn() {
    ///     game.apply(seat, game.legal_actions(seat)[0])?;
    /// }
    /// let record = game.record().expect("the match has ended");
    /// assert_eq!(Record::from_link(&record.to_link())?, record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_link(&self) -> String {
        let body = postcard::to_extend(&(Packed::new(self), &self.teams), vec![F::Deal::FORMAT]);
        link::encode(body.expect("every list's length is known"))
    }

    /// Reads what [`Record::to_link`] wrote, in this release or an earlier one. Line breaks in it
    /// are ignored, and so is whatever follows it, such as punctuation or a tracking parameter. As
    /// with [`Record::from_json`], its moves may still be refused by [`Record::replay`].
    ///
    /// # Errors
    /// The text is damaged, from a later release, or over 65,536 characters.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let body_length = |bytes: &[u8]| Some(bytes.len() - parse::<F>(bytes).ok()?.1.len());
        let body = link::decode(text, body_length)?;
        let ((packed, teams), _) = parse::<F>(&body)?;
        let rules = packed.rules()?;
        let record = packed.unpack(rules).ok_or(LinkError::Damaged)?;
        Ok(Self { teams, ..record })
    }

    /// The record that this one's secret and rules give, if `moves` play the match to its end.
    fn dealt_from_secret(&self, moves: impl IntoIterator<Item = F::Action>) -> Option<Self> {
        let undealt = Self {
            hands: Vec::new(),
            ..self.clone()
        };
        let mut game = undealt.opening().ok()?;
        for action in moves {
            game.play(action).ok()?;
        }
        let teams = self.teams.clone();
        game.record().map(|dealt| Self { teams, ..dealt })
    }
}

/// The body with which `bytes` begin, and the bytes after it.
fn parse<F: Family>(bytes: &[u8]) -> Result<(Body<F>, &[u8]), LinkError> {
    let (format, rest) = bytes.split_first().ok_or(LinkError::Damaged)?;
    let parsed = if *format == F::Deal::FORMAT {
        postcard::take_from_bytes(rest)
    } else if F::Deal::FORMATS_WITHOUT_TEAMS.contains(format) {
        postcard::take_from_bytes(rest).map(|(packed, rest)| ((packed, Vec::new()), rest))
    } else {
        return Err(LinkError::Newer);
    };
    parsed.or(Err(LinkError::Damaged))
}

impl<F: Family> Packed<F> {
    fn new(record: &Record<F>) -> Self {
        let hands = if record.dealt_from_secret(record.moves()).as_ref() == Some(record) {
            PackedHands::FromSecret(record.moves().map(F::Deal::move_code).collect())
        } else {
            let pack = |hand: &RecordedHand<F>| {
                let moves = hand.moves.iter().copied().map(F::Deal::move_code);
                (hand.deal.pack(), moves.collect())
            };
            PackedHands::Stated {
                commitment: record.commitment.map(|commitment| commitment.to_string()),
                hands: record.hands.iter().map(pack).collect(),
            }
        };
        let style = record.rules.style();
        let settings = record.rules.settings().into_iter().map(|(id, value)| {
            if F::Deal::positional_settings(style).any(|positional| positional == id) {
                value.into_owned()
            } else {
                format!("{id}={value}")
            }
        });
        Self {
            style: style.to_string(),
            seats: record.rules.seat_count(),
            settings: settings.collect(),
            names: record.names.clone(),
            start: record.start.clone(),
            secret: record.secret.map(Secret::reveal),
            contributions: record.contributions.clone(),
            hands,
        }
    }

    fn rules(&self) -> Result<F::Rules, LinkError> {
        let refuse = |error| {
            if F::Deal::is_unknown(&error) {
                LinkError::Newer
            } else {
                LinkError::Damaged
            }
        };
        let style: StyleOf<F> = self.style.parse().map_err(refuse)?;
        let mut texts = self.settings.iter();
        let first = F::Deal::positional_settings(style).zip(&mut texts);
        let first = first.map(|(id, value)| (id.to_owned(), value.clone()));
        let mut settings: SettingValues = first.collect();
        for text in texts {
            let (id, value) = text.split_once('=').ok_or(LinkError::Damaged)?;
            settings.insert(id.to_owned(), value.to_owned());
        }
        F::Rules::with_settings(style, self.seats, &settings).map_err(refuse)
    }

    fn unpack(self, rules: F::Rules) -> Option<Record<F>> {
        let mut record = Record {
            names: self.names,
            start: self.start,
            secret: self.secret.map(Secret::new),
            contributions: self.contributions,
            ..Record::new(rules)
        };
        let moves_from = |codes: &[u16]| -> Option<Vec<F::Action>> {
            codes.iter().copied().map(F::Deal::move_of).collect()
        };
        match self.hands {
            PackedHands::FromSecret(codes) => record.dealt_from_secret(moves_from(&codes)?),
            PackedHands::Stated { commitment, hands } => {
                record.commitment = commitment.map(|hex| hex.parse()).transpose().ok()?;
                let hands = hands.iter().map(|(deal, codes)| {
                    let deal = F::Deal::unpack(deal, &rules)?;
                    Some(RecordedHand::new(deal, moves_from(codes)?))
                });
                record.hands = hands.collect::<Option<_>>()?;
                Some(record)
            }
        }
    }
}
