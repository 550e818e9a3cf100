//! A record packed small enough for the fragment of a link.
//!
//! The text is unpadded base64url of: the format's number, a [`Packed`] in postcard's wire format,
//! in format 3 the teams' names, and the first bytes of the SHA-256 of all that. The order of the
//! fields below is the format.

use std::borrow::Cow;
use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Record, RecordedHand};
use crate::action::{Action, Arm};
use crate::deal::Deal;
use crate::rules::{Rules, RulesError};
use crate::seat::Seat;
use crate::secret::Secret;
use crate::setting::Setting;
use crate::tile::{TILE_COUNT, Tile};
use crate::tile_set::TileSet;

const FIRST_FORMAT: u8 = 1;
/// The same bytes, but with later settings, which a reader of the first format would drop.
const WITH_LATER_SETTINGS: u8 = 2;
/// The bytes of the second format, and then the teams' names.
const WITH_TEAMS: u8 = 3;
const MAX_LINK_BYTES: usize = 65_536;
const CHECK_BYTES: usize = 4;
/// What mail programs put in a long word so that it can wrap: a soft hyphen and zero-width spaces.
const INVISIBLE_BREAKS: [char; 3] = ['\u{ad}', '\u{200b}', '\u{feff}'];

const DRAW: u16 = 0;
const PASS: u16 = 1;
const FIRST_PLAY: u16 = 2;
/// The lead, and the four arms.
const PLACES: u16 = 5;
const HAND_OVER: u16 = FIRST_PLAY + TILE_COUNT as u16 * PLACES;

/// Why a link's text gives no [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// It was changed, or cut short, or never was a link.
    #[error("the link is damaged or cut short")]
    Damaged,
    /// It is whole, but has a format, a style or a setting that this release does not know.
    #[error("the link was made by a later release")]
    Newer,
    /// It is longer than any match.
    #[error("the link is over the limit of {MAX_LINK_BYTES} characters")]
    TooLong,
}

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
    play: Play,
}

#[derive(Serialize, Deserialize)]
enum Play {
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
    /// Empty where its order is unknown.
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
        let packed = Packed::new(self);
        let has_later = packed.settings.len() > first_settings().count();
        let bytes = if !self.teams.is_empty() {
            postcard::to_extend(&(packed, &self.teams), vec![WITH_TEAMS])
        } else if has_later {
            postcard::to_extend(&packed, vec![WITH_LATER_SETTINGS])
        } else {
            postcard::to_extend(&packed, vec![FIRST_FORMAT])
        };
        let mut bytes = bytes.expect("every list's length is known");
        let check = Sha256::digest(&bytes);
        bytes.extend(&check[..CHECK_BYTES]);
        URL_SAFE_NO_PAD.encode(bytes)
    }

    /// Reads what [`Record::to_link`] wrote, in this release or an earlier one. Line breaks in it
    /// are ignored, and so is whatever follows it, such as punctuation or a tracking parameter. As
    /// with [`Record::from_json`], its moves may still be refused by [`Record::replay`].
    ///
    /// # Errors
    /// The text is damaged, from a later release, or over 65,536 characters.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let is_break = |sign: &char| sign.is_whitespace() || INVISIBLE_BREAKS.contains(sign);
        let is_base64 = |sign: &char| sign.is_ascii_alphanumeric() || ['-', '_'].contains(sign);
        let signs = text.chars().filter(|sign| !is_break(sign));
        let text: String = signs.take_while(is_base64).collect();
        let own_part = || text.get(..own_length(&text)?);
        let body = checked(&text).or_else(|| checked(own_part()?));
        let body = body.ok_or(LinkError::Damaged)?;
        let (packed, teams, _) = parse(&body)?;
        let rules = packed.rules()?;
        let record = packed.unpack(rules).ok_or(LinkError::Damaged)?;
        Ok(Self { teams, ..record })
    }

    /// This table's match as its secret deals it, if `moves` play it to the end.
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

/// The bytes before the check, if `text` ends in their check.
fn checked(text: &str) -> Option<Vec<u8>> {
    let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
    let (body, check) = bytes.split_last_chunk::<CHECK_BYTES>()?;
    let is_whole = Sha256::digest(body).starts_with(check);
    is_whole.then(|| body.to_vec())
}

/// How many characters of `text` are the link, as its own contents tell. Words that follow a link
/// are base64 too.
fn own_length(text: &str) -> Option<usize> {
    // Only whole groups of four can be decoded, whatever ends them. The rest lies in the check.
    let bytes = URL_SAFE_NO_PAD.decode(&text[..text.len() / 4 * 4]).ok()?;
    let (.., rest) = parse(&bytes).ok()?;
    base64::encoded_len(bytes.len() - rest.len() + CHECK_BYTES, false)
}

/// The record and the teams' names with which `bytes` begin, and the bytes after them.
fn parse(bytes: &[u8]) -> Result<(Packed, Vec<String>, &[u8]), LinkError> {
    let parsed = match bytes {
        [FIRST_FORMAT | WITH_LATER_SETTINGS, rest @ ..] => {
            postcard::take_from_bytes(rest).map(|(packed, rest)| ((packed, Vec::new()), rest))
        }
        [WITH_TEAMS, rest @ ..] => postcard::take_from_bytes(rest),
        [_, ..] => return Err(LinkError::Newer),
        [] => return Err(LinkError::Damaged),
    };
    let ((packed, teams), rest) = parsed.or(Err(LinkError::Damaged))?;
    Ok((packed, teams, rest))
}

impl Packed {
    fn new(record: &Record) -> Self {
        let play = if record.dealt_from_secret(record.moves()).as_ref() == Some(record) {
            Play::FromSecret(record.moves().map(move_code).collect())
        } else {
            Play::Stated {
                commitment: record.commitment.map(|commitment| commitment.to_string()),
                hands: record.hands.iter().map(PackedHand::new).collect(),
            }
        };
        let spell = |(setting, value): (Setting, Cow<str>)| match setting.neutral() {
            None => value.into_owned(),
            Some(_) => format!("{setting}={value}"),
        };
        Self {
            style: record.rules.style().id().to_owned(),
            seats: record.rules.seat_count(),
            settings: record.rules.settings.stated().map(spell).collect(),
            names: record.names.clone(),
            start: record.start.clone(),
            secret: record.secret.map(Secret::reveal),
            contributions: record.contributions.clone(),
            play,
        }
    }

    fn rules(&self) -> Result<Rules, LinkError> {
        let mut texts = self.settings.iter();
        let first = first_settings().zip(&mut texts);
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
        match self.play {
            Play::FromSecret(codes) => record.dealt_from_secret(moves_from(&codes)?),
            Play::Stated { commitment, hands } => {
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
            Some(index) => Some(Seat::new(index)?),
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

fn first_settings() -> impl Iterator<Item = &'static Setting> {
    Setting::ALL
        .iter()
        .filter(|setting| setting.neutral().is_none())
}

fn tile_at(index: usize) -> Option<Tile> {
    TileSet::from_bits(u64::MAX).iter().nth(index)
}

fn move_code(action: Action) -> u16 {
    match action {
        Action::Draw => DRAW,
        Action::Pass => PASS,
        Action::HandOver => HAND_OVER,
        Action::Play { tile, arm } => {
            let place = arm.map_or(0, |arm| arm.index() + 1);
            FIRST_PLAY + tile.index() as u16 * PLACES + place as u16
        }
    }
}

fn moves_from(codes: &[u16]) -> Option<Vec<Action>> {
    let action = |&code| match code {
        DRAW => Some(Action::Draw),
        PASS => Some(Action::Pass),
        HAND_OVER => Some(Action::HandOver),
        _ => {
            let (tile, place) = ((code - FIRST_PLAY) / PLACES, (code - FIRST_PLAY) % PLACES);
            let arm = place.checked_sub(1).map(|arm| Arm::ALL[usize::from(arm)]);
            tile_at(tile.into()).map(|tile| Action::Play { tile, arm })
        }
    };
    codes.iter().map(action).collect()
}
