//! One finished match, as it is stored.

use dominoes_bot::Level;
use dominoes_client::family::Witness;
use dominoes_client::{Animal, Character, FinalScore};
use dominoes_engine::family::{Family, Record};
use dominoes_engine::trains::TrainGames;
use dominoes_engine::{LineGames, Seat, SeatSet, VerifyError};
use dominoes_protocol::PastMatch;
use serde::{Deserialize, Serialize};

use crate::browser;
use crate::family::AppFamily;
use crate::game::{Game, in_any_game};
use crate::players::Players;
use crate::storage::{self, Key};

/// A finished match of any family of games.
pub type HistoryEntry = Game<Finished, Finished<TrainGames>>;

impl HistoryEntry {
    /// Every match's id, newest first.
    pub async fn ids() -> Vec<String> {
        let mut ids = storage::fetch_ids::<Self>().await;
        ids.reverse();
        ids
    }

    pub async fn load(id: &str) -> Option<Self> {
        let mut entry = Key::<Self>::of(id).fetch().await?;
        // A copy from a backup holds its original's id.
        in_any_game!(&mut entry, finished => id.clone_into(&mut finished.id));
        Some(entry)
    }

    pub fn id(&self) -> &str {
        in_any_game!(self, finished => &finished.id)
    }

    /// Puts the match in the history, unless one with its id is there.
    pub fn save(&self) {
        Key::of(self.id()).save(self);
    }
}

/// A finished match of the family `F`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Finished<F: AppFamily = LineGames> {
    /// The id comes from [`Finished::new_id`].
    pub id: String,
    /// The record as it was received. A dishonest server may have changed it: see [`Finished::seen`].
    pub record: Record<F>,
    /// Where the player sat, unless they only watched.
    pub seat: Option<Seat>,
    /// How well the bots played, in a solo match.
    pub level: Option<Level>,
    /// What this browser saw of the match, for the fair-play check.
    pub witness: Option<Witness<F>>,
    /// Each seat's character. A renamed bot's name no longer tells its face.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<Option<Character>>,
    /// The face that each seat's person picked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub animals: Vec<Option<Animal>>,
    /// The pairs' names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<String>,
    /// What the room reported of the match, if it was played in one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub past: Option<PastMatch>,
    /// The player's id in that room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub coached: bool,
}

impl Finished {
    /// An id for a match that starts now: the time, so ids sort by age, and a random number.
    pub fn new_id() -> String {
        let random = u16::from_le_bytes(browser::random_bytes());
        format!("{}-{random}", browser::now())
    }

    /// The match with this id, if it is of a line game.
    pub async fn load(id: &str) -> Option<Self> {
        HistoryEntry::load(id).await?.line()
    }
}

impl<F: AppFamily> Finished<F> {
    /// A match that the player had no part in.
    pub fn new(id: String, record: Record<F>) -> Self {
        Self {
            id,
            record,
            seat: None,
            level: None,
            witness: None,
            faces: Vec::new(),
            animals: Vec::new(),
            teams: Vec::new(),
            past: None,
            person: None,
            coached: false,
        }
    }

    /// Adds what a room reported of the match. The player's seat becomes the one that they were
    /// credited with or moved for, if there is one.
    pub fn at_table(self, past: PastMatch, person: u32, teams: &[String]) -> Self {
        let credited = past
            .result
            .person_ids
            .iter()
            .position(|&id| id == Some(person));
        let moved = past
            .stints
            .iter()
            .find(|stint| stint.person_id == Some(person));
        let seat = credited
            .and_then(Seat::new)
            .or(moved.map(|stint| stint.seat));
        let is_known = !past.result.person_ids.is_empty();
        Self {
            seat: if is_known { seat } else { self.seat },
            teams: teams.to_vec(),
            past: Some(past),
            person: Some(person),
            ..self
        }
    }

    /// The match's players, under these `names`.
    pub fn players(&self, names: &[String]) -> Players {
        let mut players = Players::named(&self.rules(), names);
        players.animals.clone_from(&self.animals);
        players.teams.clone_from(&self.teams);
        if self.faces.len() == players.faces.len() {
            players.faces.clone_from(&self.faces);
        }
        if let Some(past) = &self.past {
            players.credit(&past.stints, self.person);
        }
        players
    }

    /// The rules that the player saw, or else those of the record.
    pub fn rules(&self) -> F::Rules {
        self.witness
            .as_ref()
            .map_or(self.record.rules, Witness::rules)
    }

    /// The record of the match that the player saw, if one can be had.
    pub fn seen(&self) -> Option<Record<F>> {
        match &self.witness {
            Some(witness) => witness.seen_record(&self.record),
            None => Some(self.record.clone()),
        }
    }

    /// How the player saw the match end, or else how its record ends.
    pub fn final_score(&self) -> Option<FinalScore> {
        let seen = self
            .witness
            .as_ref()
            .and_then(Witness::final_score)
            .cloned();
        seen.or_else(|| FinalScore::of(&self.seen()?.replay().ok()?.view(SeatSet::NONE)))
    }

    /// When the match began, in milliseconds since 1970.
    pub fn started_at(&self) -> Option<u64> {
        self.id.split('-').next()?.parse().ok()
    }
}

/// Whether a record has a secret that does not give its own fingerprint and deals.
pub fn is_altered<F: Family>(record: &Record<F>) -> bool {
    matches!(
        record.verify(),
        Err(VerifyError::Commitment | VerifyError::Deal(_))
    )
}
