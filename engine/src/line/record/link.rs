//! A record packed small enough for the fragment of a link.
//!
//! A link's body is the format's number, and then a [`Packed`] and the teams' names in postcard's
//! wire format. The order of the fields below is the format.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Record, RecordedHand};
use crate::base::link::{self, LinkError};
use crate::base::seat::Seat;
use crate::base::secret::Secret;
use crate::base::tile::Tile;
use crate::line::action::{Action, Arm};
use crate::line::deal::Deal;
use crate::line::limits::LINE_TILE_COUNT;
use crate::line::rules::{Rules, RulesError};
use crate::line::setting::Setting;
use crate::line::tile_set::TileSet;

/// The format that is written.
const FORMAT: u8 = 3;
/// Formats 1 and 2 are only read. They have the same bytes, without the teams' names.
const FORMAT_1: u8 = 1;
const FORMAT_2: u8 = 2;

const DRAW: u16 = 0;
const PASS: u16 = 1;
const FIRST_PLAY: u16 = 2;
/// A tile has a code for being the lead, and one for each of the four arms.
const CODES_PER_TILE: u16 = 5;
const HAND_OVER: u16 = FIRST_PLAY + LINE_TILE_COUNT as u16 * CODES_PER_TILE;

#[derive(Serialize, Deserialize)]
struct Packed {
    style: String,
    seats: usize,
    /// The value of each setting that has no neutral one, in the order of [`Setting::ALL`]. Then
    /// `id=value` for each later setting that is not neutral.
    settings: Vec<String>,
    names: Vec<String>,
    start: Vec<u32>,
    secret: Option<[u8; 32]>,
    contributions: Vec<String>,
    hands: PackedHands,
}

#[derive(Serialize, Deserialize)]
enum PackedHands {
    /// Every move of an ended match. Its secret gives the deals and the commitment.
    FromSecret(Vec<u16>),
    Stated {
        commitment: Option<String>,
        hands: Vec<PackedHand>,
    },
}

#[derive(Serialize, Deserialize)]
struct PackedHand {
    hands: Vec<u64>,
    /// The stock is empty where its order is unknown.
    stock: Vec<usize>,
    leader: Option<usize>,
    low_left: bool,
    moves: Vec<u16>,
}

impl Record {
    /// The whole record as text that is safe in a URL: about 800 characters for a usual match.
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
        let body = postcard::to_extend(&(Packed::new(self), &self.teams), vec![FORMAT]);
        link::encode(body.expect("every list's length is known"))
    }

    /// Reads what [`Record::to_link`] wrote, in this release or an earlier one. Line breaks in it
    /// are ignored, and so is whatever follows it, such as punctuation or a tracking parameter. As
    /// with [`Record::from_json`], its moves may still be refused by [`Record::replay`].
    ///
    /// # Errors
    /// The text is damaged, from a later release, or over 65,536 characters.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let body_length = |bytes: &[u8]| Some(bytes.len() - parse(bytes).ok()?.2.len());
        let body = link::decode(text, body_length)?;
        let (packed, teams, _) = parse(&body)?;
        let rules = packed.rules()?;
        let record = packed.unpack(rules).ok_or(LinkError::Damaged)?;
        Ok(Self { teams, ..record })
    }

    /// The record that this one's secret and rules give, if `moves` play the match to its end.
    fn dealt_from_secret(&self, moves: impl IntoIterator<Item = Action>) -> Option<Self> {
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

/// The record and the teams' names with which `bytes` begin, and the bytes after them.
fn parse(bytes: &[u8]) -> Result<(Packed, Vec<String>, &[u8]), LinkError> {
    let parsed = match bytes {
        [FORMAT_1 | FORMAT_2, rest @ ..] => {
            postcard::take_from_bytes(rest).map(|(packed, rest)| ((packed, Vec::new()), rest))
        }
        [FORMAT, rest @ ..] => postcard::take_from_bytes(rest),
        [_, ..] => return Err(LinkError::Newer),
        [] => return Err(LinkError::Damaged),
    };
    let ((packed, teams), rest) = parsed.or(Err(LinkError::Damaged))?;
    Ok((packed, teams, rest))
}

impl Packed {
    fn new(record: &Record) -> Self {
        let hands = if record.dealt_from_secret(record.moves()).as_ref() == Some(record) {
            PackedHands::FromSecret(record.moves().map(move_code).collect())
        } else {
            PackedHands::Stated {
                commitment: record.commitment.map(|commitment| commitment.to_string()),
                hands: record.hands.iter().map(PackedHand::new).collect(),
            }
        };
        let setting_text = |(setting, value): (Setting, Cow<str>)| match setting.neutral() {
            None => value.into_owned(),
            Some(_) => format!("{setting}={value}"),
        };
        Self {
            style: record.rules.style().id().to_owned(),
            seats: record.rules.seat_count(),
            settings: record.rules.settings.stated().map(setting_text).collect(),
            names: record.names.clone(),
            start: record.start.clone(),
            secret: record.secret.map(Secret::reveal),
            contributions: record.contributions.clone(),
            hands,
        }
    }

    fn rules(&self) -> Result<Rules, LinkError> {
        let mut texts = self.settings.iter();
        let first = positional_settings().zip(&mut texts);
        let first = first.map(|(setting, value)| (setting.id().to_owned(), value.clone()));
        let mut settings: BTreeMap<String, String> = first.collect();
        for text in texts {
            let (id, value) = text.split_once('=').ok_or(LinkError::Damaged)?;
            settings.insert(id.to_owned(), value.to_owned());
        }
        let style = self.style.parse();
        let rules = style.and_then(|style| Rules::stored(style, self.seats, &settings));
        rules.map_err(|error| {
            use RulesError::{BadValue, UnknownSetting, UnknownStyle};
            let is_unknown = matches!(error, UnknownStyle(_) | UnknownSetting(_) | BadValue(..));
            if is_unknown {
                LinkError::Newer
            } else {
                LinkError::Damaged
            }
        })
    }

    fn unpack(self, rules: Rules) -> Option<Record> {
        let mut record = Record {
            rules,
            names: self.names,
            teams: Vec::new(),
            start: self.start,
            hands: Vec::new(),
            secret: self.secret.map(Secret::new),
            contributions: self.contributions,
            commitment: None,
        };
        match self.hands {
            PackedHands::FromSecret(codes) => record.dealt_from_secret(moves_from(&codes)?),
            PackedHands::Stated { commitment, hands } => {
                record.commitment = commitment.map(|hex| hex.parse()).transpose().ok()?;
                let hands = hands.iter().map(|hand| hand.unpack(&record.rules));
                record.hands = hands.collect::<Option<_>>()?;
                Some(record)
            }
        }
    }
}

impl PackedHand {
    fn new(hand: &RecordedHand) -> Self {
        let RecordedHand { deal, moves } = hand;
        let stock = hand.stated_stock().unwrap_or_default();
        Self {
            hands: deal.hands().iter().map(|hand| hand.bits()).collect(),
            stock: stock.iter().map(|tile| tile.index()).collect(),
            leader: deal.leader().map(Seat::index),
            low_left: deal.low_left(),
            moves: moves.iter().copied().map(move_code).collect(),
        }
    }

    fn unpack(&self, rules: &Rules) -> Option<RecordedHand> {
        let hands: Vec<TileSet> = self.hands.iter().copied().map(TileSet::from_bits).collect();
        let stock: Option<Vec<Tile>> = self.stock.iter().copied().map(tile_at).collect();
        let leader = match self.leader {
            Some(index) => Some(*Seat::ALL.get(index)?),
            None => None,
        };
        let deal = match &stock?[..] {
            [] => Deal::of_hands(rules, &hands),
            stock => Deal::new(&hands, stock),
        };
        let deal = deal.ok()?.with_leader(leader);
        let moves = moves_from(&self.moves)?;
        Some(RecordedHand::new(deal.with_low_left(self.low_left), moves))
    }
}

fn positional_settings() -> impl Iterator<Item = &'static Setting> {
    Setting::ALL
        .iter()
        .filter(|setting| setting.neutral().is_none())
}

fn tile_at(index: usize) -> Option<Tile> {
    TileSet::ALL.iter().nth(index)
}

fn move_code(action: Action) -> u16 {
    match action {
        Action::Draw => DRAW,
        Action::Pass => PASS,
        Action::HandOver => HAND_OVER,
        Action::Play { tile, arm } => {
            let arm_code = arm.map_or(0, |arm| arm.index() + 1);
            FIRST_PLAY + tile.index() as u16 * CODES_PER_TILE + arm_code as u16
        }
    }
}

fn moves_from(codes: &[u16]) -> Option<Vec<Action>> {
    let action = |&code| match code {
        DRAW => Some(Action::Draw),
        PASS => Some(Action::Pass),
        HAND_OVER => Some(Action::HandOver),
        _ => {
            let tile = (code - FIRST_PLAY) / CODES_PER_TILE;
            let arm_code = (code - FIRST_PLAY) % CODES_PER_TILE;
            let arm = arm_code
                .checked_sub(1)
                .map(|arm| Arm::ALL[usize::from(arm)]);
            tile_at(tile.into()).map(|tile| Action::Play { tile, arm })
        }
    };
    codes.iter().map(action).collect()
}
