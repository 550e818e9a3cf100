//! Dominoes in both its families, as one game that the scanner can audit.

use dominoes_engine::{AnyStyle, LineGames, trains::TrainGames};
use game_leak_scan::{
    Channel, Dice, Game, Hidden, Manifest, Message, Moment, Randomness, Twin, Vary, Viewer,
};
use serde_json::Value;

use super::{
    family::FamilyParts,
    family_audit::FamilyAudit,
    line,
    manifest::manifest,
    random_match::{self, TableOptions},
    trains, twins,
    world::Position,
};

/// How many matches each style gets when the styles are named: one for each size of a train game's
/// table.
const LAPS_OF_NAMED_STYLES: usize = trains::SEAT_COUNTS.len();

/// Dominoes in every style, under random house rules. The default reads every channel.
#[derive(Clone, Debug)]
pub struct Dominoes {
    line: FamilyAudit<LineGames>,
    trains: FamilyAudit<TrainGames>,
    styles: Vec<AnyStyle>,
    /// What the user has fixed of the tables, if they have named the styles.
    named: Option<TableOptions>,
}

/// A match of either family at one step.
#[derive(Clone)]
pub enum AnyPosition {
    /// A line game.
    Line(Position),
    /// Mexican Train or Chicken Foot.
    Trains(Position<TrainGames>),
}

impl Default for Dominoes {
    fn default() -> Self {
        Self {
            line: FamilyAudit::all(),
            trains: FamilyAudit::all(),
            styles: AnyStyle::all().collect(),
            named: None,
        }
    }
}

impl Dominoes {
    /// Reads only the channels named.
    ///
    /// # Panics
    /// If a name is not in the default's manifest.
    pub fn only(channels: &[&str]) -> Self {
        let only = Self {
            line: FamilyAudit::only(channels),
            trains: FamilyAudit::only(channels),
            ..Self::default()
        };
        for name in channels {
            let is_read = only.channels().iter().any(|read| read.name == *name);
            assert!(is_read, "dominoes has no channel {name:?}");
        }
        only
    }

    /// Plays only these styles. Every table has these `seats`, if they are given, and these house
    /// rules, as pairs of id and value. The rest is still drawn at random.
    ///
    /// ```
    /// use dominoes_leak_scan::dominoes::Dominoes;
    ///
    /// let styles = ["chicken-foot".parse()?];
    /// assert!(Dominoes::default().styles(&styles, Some(8), &[("arms", "6")]).is_ok());
    /// assert!(Dominoes::default().styles(&styles, Some(9), &[]).is_err());
    /// # Ok::<(), String>(())
    /// ```
    ///
    /// # Errors
    /// There is no style, or one of them cannot be played so.
    pub fn styles(
        self,
        styles: &[AnyStyle],
        seats: Option<usize>,
        options: &[(&str, &str)],
    ) -> Result<Self, String> {
        if styles.is_empty() {
            return Err("name at least one style".into());
        }
        let options = options.iter().map(|&(id, value)| (id.into(), value.into()));
        let options = options.collect();
        let named = TableOptions { seats, options };
        styles.iter().try_for_each(|&style| match style {
            AnyStyle::Line(style) => named.rules::<LineGames>(style).map(drop),
            AnyStyle::Trains(style) => named.rules::<TrainGames>(style).map(drop),
        })?;
        Ok(Self {
            styles: styles.into(),
            named: Some(named),
            ..self
        })
    }

    fn has_line_games(&self) -> bool {
        self.train_games().count() < self.styles.len()
    }

    fn train_games(&self) -> impl Iterator<Item = AnyStyle> {
        let styles = self.styles.iter().copied();
        styles.filter(|style| matches!(style, AnyStyle::Trains(_)))
    }

    /// Each channel of a family that is played, once.
    fn channels(&self) -> Vec<Channel> {
        let mut channels = Vec::from_iter(self.line.channels().filter(|_| self.has_line_games()));
        let has_train_games = self.train_games().next().is_some();
        for channel in self.trains.channels().filter(|_| has_train_games) {
            if channels.iter().all(|known| known.name != channel.name) {
                channels.push(channel);
            }
        }
        channels
    }
}

impl Game for Dominoes {
    type State = AnyPosition;

    fn manifest(&self) -> Manifest {
        let train_games = Vec::from_iter(self.train_games().map(AnyStyle::id));
        let (has_line, has_trains) = (self.has_line_games(), !train_games.is_empty());
        let of_line = if has_line { LineGames::DECLARED } else { &[] };
        let of_trains = if has_trains {
            TrainGames::DECLARED
        } else {
            &[]
        };
        let ids = [LineGames::IDS_LIKE_TILES, TrainGames::IDS_LIKE_TILES].concat();
        let mut manifest = manifest(&[of_line, of_trains].concat(), &ids);
        manifest.channels = self.channels();
        // A few matches of every style stop short of the train games, and are told so as a limit.
        manifest.phases = match (&self.named, has_line) {
            (None, _) => line::PHASES.into(),
            (Some(_), true) => LineGames::CERTAIN_PHASES.into(),
            (Some(_), false) => TrainGames::CERTAIN_PHASES.into(),
        };
        manifest.variants = self.styles.iter().map(|style| style.id()).collect();
        manifest.rare_variants = train_games;
        // The styles take turns, so this plays each of them whatever the seed.
        let laps = self.named.as_ref().map_or(1, |_| LAPS_OF_NAMED_STYLES);
        manifest.usual_matches = self.styles.len() * laps;
        manifest.limits.extend(has_trains.then_some(trains::LIMIT));
        manifest
    }

    fn deal(&self, randomness: &mut Randomness) -> String {
        match self.styles[0] {
            AnyStyle::Line(_) => self.line.deal(randomness),
            AnyStyle::Trains(_) => self.trains.deal(randomness),
        }
    }

    /// Styles take turns, and every other match has house rules, so that two laps play each both ways.
    fn play(&self, number: usize, rng: &mut Dice) -> Vec<AnyPosition> {
        let (place, lap) = (number % self.styles.len(), number / self.styles.len());
        let has_house_rules = (place + lap) % 2 == 1;
        let fixed = &self.named.clone().unwrap_or_default();
        match self.styles[place] {
            AnyStyle::Line(style) => {
                let positions = random_match::play(style, lap, has_house_rules, fixed, rng);
                positions.into_iter().map(AnyPosition::Line).collect()
            }
            AnyStyle::Trains(style) => {
                let positions = random_match::play(style, lap, has_house_rules, fixed, rng);
                positions.into_iter().map(AnyPosition::Trains).collect()
            }
        }
    }

    fn moment(&self, position: &AnyPosition) -> Moment {
        match position {
            AnyPosition::Line(position) => self.line.moment(position),
            AnyPosition::Trains(position) => self.trains.moment(position),
        }
    }

    fn hidden(&self, position: &AnyPosition, viewer: Viewer) -> Hidden {
        match position {
            AnyPosition::Line(position) => position.hidden(viewer),
            AnyPosition::Trains(position) => position.hidden(viewer),
        }
    }

    fn sent(&self, position: &AnyPosition, viewer: Viewer, channel: &str) -> Vec<Message> {
        match position {
            AnyPosition::Line(position) => self.line.sent(position, viewer, channel),
            AnyPosition::Trains(position) => self.trains.sent(position, viewer, channel),
        }
    }

    fn twin(
        &self,
        history: &[AnyPosition],
        viewer: Viewer,
        vary: Vary,
        rng: &mut Dice,
    ) -> Twin<AnyPosition> {
        match history.last() {
            Some(AnyPosition::Line(position)) => {
                twins::twin(position, viewer, vary, rng).map(AnyPosition::Line)
            }
            Some(AnyPosition::Trains(position)) => {
                twins::twin(position, viewer, vary, rng).map(AnyPosition::Trains)
            }
            None => Twin::NotFound,
        }
    }

    fn record(&self, position: &AnyPosition) -> Value {
        match position {
            AnyPosition::Line(position) => self.line.record(position),
            AnyPosition::Trains(position) => self.trains.record(position),
        }
    }
}
