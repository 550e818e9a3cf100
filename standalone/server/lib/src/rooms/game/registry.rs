//! The games that a server hosts, by id.

use std::sync::Arc;

use dominoes_protocol::{DEFAULT_GAME, ErrorCode, Problem, RawJson};
use game_module_contract::{GameError, JsonFairGame};

/// The table option that the protocol also takes as a field of its own.
pub(super) const STYLE: &str = "style";

/// One game, with what is needed of its catalog, which is too slow to build for each message.
pub struct HostedGame {
    pub id: String,
    pub module: &'static dyn JsonFairGame,
    pub(super) has_styles: bool,
}

pub struct Games(Vec<Arc<HostedGame>>);

impl Games {
    pub fn new(modules: Vec<&'static dyn JsonFairGame>) -> Self {
        let games = modules.into_iter().map(|module| {
            let catalog = module.catalog();
            let mut options = catalog.table_options.iter();
            Arc::new(HostedGame {
                has_styles: options.any(|option| option.id == STYLE),
                id: catalog.id,
                module,
            })
        });
        Self(games.collect())
    }

    /// The game with this id, or with none the default one.
    pub fn find(&self, id: Option<&str>) -> Result<&Arc<HostedGame>, Problem> {
        let id = id.unwrap_or(DEFAULT_GAME);
        self.0.iter().find(|game| game.id == id).ok_or_else(|| {
            let ids = Vec::from_iter(self.0.iter().map(|game| game.id.as_str())).join(", ");
            ErrorCode::BadRequest.because(format!("`game` is not one of this server's: {ids}"))
        })
    }
}

/// Takes JSON that a game has written.
pub(super) fn raw(json: String) -> Result<RawJson, GameError> {
    RawJson::new(json).map_err(GameError::not_json)
}
