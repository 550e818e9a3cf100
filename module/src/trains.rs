//! Mexican Train and Chicken Foot behind the contract, as one game with two styles. It needs the
//! `trains` feature.
//!
//! ```
//! use dominoes_module::trains::Trains;
//! use dominoes_module::{GameModule, NewGame, Secret};
//!
//! let players = ["North", "East", "South", "West", "Centre"];
//! let new_game = NewGame::new("table-1", players, Secret::random());
//! let game = Trains.create_game(&new_game.option("style", "chicken-foot"))?;
//! assert_eq!(Trains.view_for(&game, &["p5"]).players[0].hand, None);
//! # Ok::<(), dominoes_module::GameError>(())
//! ```

use dominoes_bot::Level;
pub use dominoes_engine::trains::{Action, Match, Proof, Record, Rules, Setting, Style, View};
use dominoes_engine::trains::{MAX_SEATS, MIN_SEATS, RulesError, TrainGames};
use game_module_contract::Catalog;

use crate::base::family::{ModuleFamily, take_typed_fields};
use crate::base::game::{self, Module};
use crate::base::options::{house_rule, style_option};

/// Mexican Train and Chicken Foot, for two to eight.
pub type Trains = Module<TrainGames>;
/// Mexican Train and Chicken Foot, as a value.
#[allow(non_upper_case_globals, reason = "it is used as a unit struct is")]
pub const Trains: Trains = Module::new();
/// What anybody may ask for once a match of [`type@Trains`] has ended (R21).
pub type Reveal = game::Reveal<TrainGames>;

/// The Game Hub has a swatch for each of these.
const COLORS: [&str; MAX_SEATS] = [
    "red", "blue", "yellow", "green", "violet", "amber", "teal", "rose",
];

impl ModuleFamily for TrainGames {
    type Setting = Setting;

    const ID: &'static str = "trains";
    const DEFAULT_STYLE: Style = Style::MexicanTrain;

    fn catalog() -> Catalog {
        let name = "Mexican Train and Chicken Foot";
        let mut catalog = Catalog::new(Self::ID, name, MIN_SEATS, MAX_SEATS);
        catalog.colors = COLORS.map(String::from).into();
        let levels = dominoes_bot::trains::LEVELS.iter();
        catalog.bot_difficulties = levels.map(Level::to_string).collect();
        let styles = Style::ALL.iter().map(|style| (style.id(), style.name()));
        let house_rules = Setting::ALL.iter().map(|setting| {
            // A lobby shows the settings of both games, so each says if only one has it.
            let mut games = Style::ALL
                .iter()
                .filter(|style| style.settings().contains(setting));
            let label = match (games.next(), games.next()) {
                (Some(only), None) => format!("{} ({})", setting.label(), only.name()),
                _ => setting.label().to_owned(),
            };
            let (words, values) = ((&*label, setting.help()), setting.values());
            house_rule(setting.id(), words, values, |value| {
                setting.value_label(value)
            })
        });
        let style = style_option::<Self>(("Game", "Which game to play."), styles);
        catalog.table_options = [style].into_iter().chain(house_rules).collect();
        catalog
    }

    fn setting(style: Style, id: &str) -> Result<Setting, RulesError> {
        Setting::with_id(id).ok_or_else(|| RulesError::UnknownSetting(style, id.to_owned()))
    }

    fn is_seat_count(error: &RulesError) -> bool {
        error.is_seat_count()
    }

    fn decide(view: &View, level: Level, seed: u64) -> Option<Action> {
        dominoes_bot::trains::decide(view, level, seed)
    }

    fn thinking_ms(_: &Rules, level: Level) -> u32 {
        match level {
            Level::Hard | Level::Master => 20,
            Level::Random | Level::Easy | Level::Normal => 0,
        }
    }

    take_typed_fields!();
}

/// The JSON Schema of each wire type, as [`schemas`](crate::schemas) gives for the line games.
#[cfg(feature = "schema")]
pub fn schemas() -> std::collections::BTreeMap<String, serde_json::Value> {
    crate::base::schema::schemas::<TrainGames>()
}
