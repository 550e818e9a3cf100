//! The module, the bots and the review as WebAssembly functions over JSON text. An argument called
//! `game` is `dominoes` or `trains`.
//!
//! The instance keeps only a cache between calls, so JavaScript can replace it after a trap.

mod cache;
mod nearest;

use dominoes_bot::Level;
use dominoes_bot::review::{DEFAULT_SEED, Review};
use dominoes_engine::family::{Family, Record};
use dominoes_engine::{AnyRecord, Commitment, RecordError, VerifyError, from_json};
use dominoes_module::family::{Module, ModuleFamily};
use dominoes_module::trains::Trains;
use dominoes_module::{BotSeats, Dominoes, FairGame, GameError, GameModule, NewGame};
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::cache::{read, store, update};
use crate::nearest::Nearest;

/// Works `$answer` out with `$module` as the game whose id is `$game`, or refuses an unknown id.
macro_rules! with_module {
    ($game:ident, |$module:ident| $answer:expr) => {
        match $game {
            "dominoes" => {
                let $module = Dominoes;
                $answer
            }
            "trains" => {
                let $module = Trains;
                $answer
            }
            unknown => {
                let cause = format!("{unknown:?} is not a game; they are dominoes and trains");
                Err(GameError::new(400, "UNKNOWN_GAME", cause).into())
            }
        }
    };
}

/// A refusal, which JavaScript catches as a string of JSON. A trap is never a string.
pub struct Refused(GameError);

impl From<GameError> for Refused {
    fn from(error: GameError) -> Self {
        Self(error)
    }
}

impl From<Refused> for JsValue {
    fn from(refused: Refused) -> Self {
        json(&refused.0).into()
    }
}

type Reply = Result<String, Refused>;

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("wire types are JSON")
}

/// The game's entry in the catalog.
#[wasm_bindgen]
pub fn catalog(game: &str) -> Reply {
    with_module!(game, |module| Ok(json(&module.catalog())))
}

/// The version of the state's JSON.
#[wasm_bindgen(js_name = schemaVersion)]
pub fn schema_version(game: &str) -> Reply {
    with_module!(game, |module| Ok(json(&module.schema_version())))
}

/// The rules of a JSON object of table options. With `nearest`, the style gives way to the seats.
#[wasm_bindgen]
pub fn rules(game: &str, seats: usize, options: &str, nearest: bool) -> Reply {
    with_module!(game, |module| {
        let options = from_json(options).map_err(|cause| {
            let cause = format!("the table options cannot be read: {cause}");
            GameError::new(400, "INVALID_TABLE_OPTION", cause)
        })?;
        Ok(json(&if nearest {
            module.nearest_rules(seats, &options)?
        } else {
            module.rules(seats, &options)?
        }))
    })
}

/// A new match, from rules that this module gave and 32 bytes of secret.
#[wasm_bindgen(js_name = createGame)]
pub fn create_game(game: &str, id: &str, names: Vec<String>, rules: &str, secret: &[u8]) -> Reply {
    with_module!(game, |module| {
        let secret: [u8; 32] = secret.try_into().expect("the wrapper draws 32 bytes");
        let rules = from_json(rules).expect("the wrapper passes rules back");
        let new_game = NewGame::new(id, names, secret);
        Ok(store(module.create_game_with(&rules, &new_game)?))
    })
}

/// A state stored under version `from`, in the current version.
#[wasm_bindgen]
pub fn migrate(game: &str, state: &str, from: u32) -> Reply {
    with_module!(game, |module| Ok(store(module.migrate(state, from)?)))
}

/// An action in its usual spelling.
#[wasm_bindgen(js_name = parseAction)]
pub fn parse_action(game: &str, action: &str) -> Reply {
    with_module!(game, |module| Ok(json(&module.parse_action(action)?)))
}

/// The state after a player's action.
#[wasm_bindgen(js_name = applyAction)]
pub fn apply_action(game: &str, state: String, player_id: &str, action: &str) -> Reply {
    with_module!(game, |module| {
        let action = module.parse_action(action)?;
        Ok(update(module, state, |loaded| {
            module.apply_action(loaded, player_id, action)
        })?)
    })
}

/// What a player may do.
#[wasm_bindgen(js_name = legalActions)]
pub fn legal_actions(game: &str, state: String, player_id: Option<String>) -> Reply {
    with_module!(game, |module| {
        Ok(json(&read(module, state, |loaded| {
            module.legal_actions(loaded, player_id.as_deref())
        })?))
    })
}

/// What these players may know.
#[wasm_bindgen(js_name = viewFor)]
pub fn view_for(game: &str, state: String, viewer: Vec<String>) -> Reply {
    with_module!(game, |module| {
        let viewer: Vec<&str> = viewer.iter().map(String::as_str).collect();
        Ok(json(&read(module, state, |loaded| {
            module.view_for(loaded, &viewer)
        })?))
    })
}

/// The match's summary, with its `version` beside the other fields.
#[wasm_bindgen]
pub fn summary(game: &str, state: String) -> Reply {
    with_module!(game, |module| {
        let (mut summary, version) = read(module, state, |loaded| {
            (json!(module.summarize(loaded)), loaded.version())
        })?;
        summary["version"] = version.into();
        Ok(summary.to_string())
    })
}

/// The whole public log.
#[wasm_bindgen(js_name = movesOf)]
pub fn moves_of(game: &str, state: String) -> Reply {
    with_module!(game, |module| {
        Ok(json(&read(module, state, |loaded| {
            module.moves_of(loaded)
        })?))
    })
}

/// The move that a bot of this level makes for the player, who is on turn.
#[wasm_bindgen(js_name = botMove)]
pub fn bot_move(game: &str, state: String, player_id: String, level: String, seed: u32) -> Reply {
    with_module!(game, |module| {
        let bots = BotSeats::from([(player_id, level)]);
        let request = read(module, state, |loaded| {
            module.bot_request(loaded, &bots, seed.into())
        })??;
        let not_on_turn = || GameError::new(409, "NOT_YOUR_TURN", "that bot is not on turn");
        Ok(json(&module.think(&request.ok_or_else(not_on_turn)?)?))
    })
}

/// The proof and the record of an ended match.
#[wasm_bindgen]
pub fn reveal(game: &str, state: String) -> Reply {
    with_module!(game, |module| {
        Ok(json(&read(module, state, |loaded| module.reveal(loaded))??))
    })
}

/// What `dominoes verify --json` says of a record, and of the commitment that was shown.
#[wasm_bindgen]
pub fn verify(record: &str, shown: Option<String>) -> Reply {
    match AnyRecord::from_json(record).map_err(bad_record)? {
        AnyRecord::Line(record) => verify_record(&record, shown),
        AnyRecord::Trains(record) => verify_record(&record, shown),
    }
}

fn verify_record<F: Family>(record: &Record<F>, shown: Option<String>) -> Reply {
    let shown: Option<Commitment> =
        shown
            .map(|text| text.parse())
            .transpose()
            .map_err(|cause| {
                GameError::new(
                    400,
                    "INVALID_SETUP",
                    format!("`commitment` will not do: {cause}"),
                )
            })?;
    let verified = shown.map_or_else(|| record.verify(), |shown| record.verify_against(shown));
    let commitment = verified.map_err(|error| {
        if let VerifyError::Record(unplayable) = error {
            return bad_record(unplayable);
        }
        GameError::new(400, "NOT_VERIFIED", error)
    })?;
    Ok(json(&json!({
        "verified": true,
        "commitment": commitment,
        "compared": shown.is_some(),
        "hands": record.hands.len(),
    })))
}

/// What `dominoes review --json` says of a record.
#[wasm_bindgen]
pub fn review(record: &str, seed: Option<u32>) -> Reply {
    let record = Record::from_json(record).map_err(bad_record)?;
    if record.hands.is_empty() {
        return Err(bad_record(RecordError::bad("the record has no hands to review")).into());
    }
    let review = Review::new(&record, seed.map_or(DEFAULT_SEED, u64::from)).map_err(bad_record)?;
    Ok(json(&review.report()))
}

fn bad_record(error: RecordError) -> GameError {
    GameError::new(400, error.code(), error)
}

/// A bot's move from a view, or `null` if the view's seat is not on turn.
#[wasm_bindgen]
pub fn decide(game: &str, view: &str, level: &str, seed: u32) -> Reply {
    with_module!(game, |module| decide_for(module, view, level, seed))
}

fn decide_for<F: ModuleFamily>(_: Module<F>, view: &str, level: &str, seed: u32) -> Reply {
    let level: Level = level.parse().map_err(|cause| {
        let cause = format!("`difficulty` cannot be {level:?}: {cause}");
        GameError::new(400, "INVALID_DIFFICULTY", cause)
    })?;
    let view = from_json(view).map_err(|cause| {
        GameError::new(400, "BAD_VIEW", format!("the view cannot be read: {cause}"))
    })?;
    Ok(json(&F::decide(&view, level, seed.into())))
}
