//! What React asks the Board to show.

use dominoes_client::{Character, Language, Preferences, SeatColour, SeatInfo};
use dominoes_engine::family::TableRules;
use dominoes_engine::{JsonError, Seat, from_json};
use serde::Deserialize;
use serde_json::Value;

use crate::game::HubFamily;

/// The inputs as React sends them.
#[derive(Deserialize)]
struct RawInputs {
    view: Value,
    #[serde(default)]
    drives: Vec<Seat>,
    #[serde(default)]
    bots: Vec<Seat>,
    #[serde(default)]
    busy: bool,
    #[serde(default)]
    colors: Value,
    settings: Value,
}

pub(crate) struct BoardInputs<F: HubFamily> {
    pub view: F::View,
    /// The people's seats that are played on this device. No other's hand is drawn.
    pub drives: Vec<Seat>,
    pub seats: Vec<SeatInfo>,
    pub busy: bool,
    pub language: Language,
    pub preferences: Preferences,
}

impl<F: HubFamily> BoardInputs<F> {
    /// The settings come from the browser's storage, so any that cannot be read give the defaults.
    pub fn from_json(json: &str) -> Result<Self, JsonError> {
        let raw: RawInputs = from_json(json)?;
        let language = raw.settings["language"]
            .as_str()
            .and_then(Language::from_tag);
        let view = from_json(&raw.view.to_string())?;
        let (rules, _) = F::terms(&view);
        let characters = F::cast(rules.style());
        Ok(Self {
            view,
            seats: (0..rules.seat_count())
                .map_while(Seat::new)
                .map(|seat| seat_info(seat, &raw, &characters))
                .collect(),
            drives: raw.drives,
            busy: raw.busy,
            language: language.unwrap_or_default(),
            preferences: from_json(&raw.settings.to_string()).unwrap_or_default(),
        })
    }
}

/// A bot keeps the name that the hub gave it, and gets a character's face and talk.
fn seat_info(seat: Seat, raw: &RawInputs, characters: &[Character]) -> SeatInfo {
    let mut info = SeatInfo::default();
    info.colour = SeatColour::deserialize(&raw.colors[seat.id()]).ok();
    if raw.bots.contains(&seat) {
        info.character = characters.get(seat.index()).copied();
    }
    info
}
