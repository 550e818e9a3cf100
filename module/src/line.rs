//! The line games behind the contract: every style in which the tiles make one line.

use dominoes_bot::Level;
use dominoes_engine::{
    Action, LineGames, MAX_LINE_SEATS, MIN_LINE_SEATS, Rules, RulesError, Set, Setting, Style, View,
};
use game_module_contract::Catalog;

use crate::base::family::{ModuleFamily, take_typed_fields};
use crate::base::game::{self, Module};
use crate::base::options::{house_rule, style_option};

/// The game of dominoes, in every style in which the tiles make one line.
pub type Dominoes = Module<LineGames>;
/// The game of dominoes, as a value.
#[allow(non_upper_case_globals, reason = "it is used as a unit struct is")]
pub const Dominoes: Dominoes = Module::new();
/// What anybody may ask for once a match of [`type@Dominoes`] has ended (R21).
pub type Reveal = game::Reveal<LineGames>;

impl ModuleFamily for LineGames {
    type Setting = Setting;

    const ID: &'static str = "dominoes";
    /// It is the one style that seats two, three or four, and so any lobby.
    const DEFAULT_STYLE: Style = Style::AllFives;

    fn catalog() -> Catalog {
        let mut catalog = Catalog::new(Self::ID, "Dominoes", MIN_LINE_SEATS, MAX_LINE_SEATS);
        catalog.colors = ["red", "blue", "yellow", "green"].map(String::from).into();
        catalog.bot_difficulties = Level::OPPONENTS.iter().map(Level::to_string).collect();
        let styles = Style::ALL.iter().map(|style| (style.id(), style.name()));
        let help = "The rules to start from. Playing in pairs takes four players.";
        let house_rules = Setting::ALL.iter().map(|setting| {
            let (words, values) = ((setting.label(), setting.help()), setting.values());
            house_rule(setting.id(), words, values, |value| {
                setting.value_label(value)
            })
        });
        let style = style_option::<Self>(("Style", help), styles);
        catalog.table_options = [style].into_iter().chain(house_rules).collect();
        catalog
    }

    fn setting(_: Style, id: &str) -> Result<Setting, RulesError> {
        id.parse()
    }

    fn is_seat_count(error: &RulesError) -> bool {
        error.is_seat_count()
    }

    fn decide(view: &View, level: Level, seed: u64) -> Option<Action> {
        dominoes_bot::decide(view, level, seed)
    }

    fn thinking_ms(rules: &Rules, level: Level) -> u32 {
        let is_large = rules.set() == Set::DoubleNine;
        match level {
            Level::Hard if is_large => 8,
            Level::Hard => 4,
            Level::Master if is_large => 80,
            Level::Master => 25,
            Level::Random | Level::Easy | Level::Normal => 0,
        }
    }

    take_typed_fields!();
}

/// The JSON Schema (draft 2020-12) of each wire type, by its name: `Action`, `Catalog`,
/// `GameError`, `GameSummary`, `MoveRecord`, `Reveal` and `View`.
///
/// ```
/// let schemas = dominoes_module::schemas();
/// assert_eq!(schemas["View"]["properties"]["version"]["type"], "integer");
/// ```
#[cfg(feature = "schema")]
pub fn schemas() -> std::collections::BTreeMap<String, serde_json::Value> {
    crate::base::schema::schemas::<LineGames>()
}
