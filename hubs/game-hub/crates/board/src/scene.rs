//! What React asks the Board to show.

use dominoes_client::{Character, Language, Preferences, SeatColour, SeatInfo};
use dominoes_engine::{JsonError, Seat, View, from_json};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Sent {
    view: Value,
    #[serde(default)]
    drives: Vec<Seat>,
    #[serde(default)]
    bots: Vec<Seat>,
    #[serde(default)]
    busy: bool,
    #[serde(default)]
    colors: Value,
    choices: Value,
}

pub(crate) struct Scene {
    pub view: View,
    /// The people's seats that are played on this device. No other's hand is drawn.
    pub drives: Vec<Seat>,
    pub seats: Vec<SeatInfo>,
    pub busy: bool,
    pub language: Language,
    pub preferences: Preferences,
}

impl Scene {
    /// The choices come from the browser's storage: any that cannot be read give the defaults.
    pub fn from_json(json: &str) -> Result<Self, JsonError> {
        let sent: Sent = from_json(json)?;
        let language = sent.choices["language"]
            .as_str()
            .and_then(Language::from_tag);
        let view = View::from_json(&sent.view.to_string())?;
        let cast = Character::cast(view.rules.style());
        Ok(Self {
            view,
            seats: Seat::ALL.map(|seat| seat_info(seat, &sent, &cast)).into(),
            drives: sent.drives,
            busy: sent.busy,
            language: language.unwrap_or_default(),
            preferences: from_json(&sent.choices.to_string()).unwrap_or_default(),
        })
    }
}

/// A bot keeps the name that the hub gave it, and gets a character's face and talk.
fn seat_info(seat: Seat, sent: &Sent, cast: &[Character]) -> SeatInfo {
    let mut info = SeatInfo::default();
    info.colour = SeatColour::deserialize(&sent.colors[seat.id()]).ok();
    if sent.bots.contains(&seat) {
        info.character = cast.get(seat.index()).copied();
    }
    info
}
