//! The games that a server hosts, by id.

use std::io;
use std::sync::Arc;

use dominoes_protocol::{DEFAULT_GAME, ErrorCode, Problem, RawJson};
use game_module_contract::{GameError, JsonFairGame, OptionKind, TableOption};

/// The level of a bot that plays for somebody who is away, or takes a seat that was given up.
pub const DEFAULT_LEVEL: &str = "normal";

/// The table option that the protocol also takes as a field of its own.
pub(super) const STYLE: &str = "style";

/// One game, with what is needed of its catalog, which is too slow to build for each message.
pub struct HostedGame {
    pub id: String,
    pub module: &'static dyn JsonFairGame,
    /// The values of its option `style`, if it has that option.
    pub(super) styles: Option<Vec<String>>,
}

impl HostedGame {
    fn has_style(&self, style: &str) -> bool {
        self.styles.iter().flatten().any(|own| own == style)
    }
}

pub struct Games(Vec<Arc<HostedGame>>);

impl Games {
    /// Refuses a game that a room could not hold, so that the fault shows at once and not in a match.
    pub fn new(modules: Vec<&'static dyn JsonFairGame>) -> io::Result<Self> {
        let mut games: Vec<Arc<HostedGame>> = Vec::new();
        for module in modules {
            let catalog = module.catalog();
            let refuse = |cause| io::Error::other(format!("the game `{}` {cause}", catalog.id));
            if games.iter().any(|game| game.id == catalog.id) {
                return Err(refuse("is listed twice"));
            }
            if !catalog
                .bot_difficulties
                .iter()
                .any(|level| level == DEFAULT_LEVEL)
            {
                return Err(refuse(
                    "has no bot of the level `normal`, to play for somebody who is away",
                ));
            }
            let mut options = catalog.table_options.iter();
            games.push(Arc::new(HostedGame {
                styles: options.find(|option| option.id == STYLE).map(values),
                id: catalog.id,
                module,
            }));
        }
        Ok(Self(games))
    }

    /// The game of a new room: the one that it names, or else the first that has its style.
    pub fn requested(
        &self,
        id: Option<&str>,
        style: Option<&str>,
    ) -> Result<&Arc<HostedGame>, Problem> {
        let Some(style) = style.filter(|_| id.is_none()) else {
            return self.find(id.unwrap_or(DEFAULT_GAME));
        };
        self.0
            .iter()
            .find(|game| game.has_style(style))
            .ok_or_else(|| {
                let styles = self.0.iter().flat_map(|game| game.styles.iter().flatten());
                let styles = Vec::from_iter(styles.map(String::as_str)).join(", ");
                ErrorCode::BadRequest.because(format!(
                    "`style` is \"{style:.40}\", not one of this server's: {styles}"
                ))
            })
    }

    /// The game with this id.
    pub fn find(&self, id: &str) -> Result<&Arc<HostedGame>, Problem> {
        self.0.iter().find(|game| game.id == id).ok_or_else(|| {
            let ids = Vec::from_iter(self.0.iter().map(|game| game.id.as_str())).join(", ");
            ErrorCode::BadRequest.because(format!("`game` is not one of this server's: {ids}"))
        })
    }
}

fn values(option: &TableOption) -> Vec<String> {
    let OptionKind::Choice { choices, .. } = &option.kind else {
        return Vec::new();
    };
    choices.iter().map(|choice| choice.value.clone()).collect()
}

/// Takes JSON that a game has written.
pub(super) fn raw(json: String) -> Result<RawJson, GameError> {
    RawJson::new(json).map_err(GameError::not_json)
}
