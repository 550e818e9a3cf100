//! [`JsonModule`] and the bots as WebAssembly functions over JSON text.
//!
//! The instance keeps only a cache between calls, so JavaScript can replace it after a trap.

use std::cell::RefCell;

use dominoes_bot::Level;
use dominoes_engine::{View, from_json};
use dominoes_module::{
    BotRequest, BotSeats, Dominoes, GameError, Json, JsonModule, NewGame, OpenGame,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

static GAME: Json<Dominoes> = Json(Dominoes);

thread_local! {
    /// The last state that was asked about, loaded. The hub asks about one many times in a request.
    static LAST: RefCell<Option<(String, Box<dyn OpenGame>)>> = const { RefCell::new(None) };
}

/// JavaScript catches it as a string of JSON, which no trap ever is.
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

fn open(state: &str) -> Result<(String, Box<dyn OpenGame>), GameError> {
    match LAST.take().filter(|(text, _)| text == state) {
        Some(loaded) => Ok(loaded),
        None => Ok((state.to_owned(), GAME.open(state)?)),
    }
}

fn read(state: &str, ask: impl FnOnce(&dyn OpenGame) -> Result<String, GameError>) -> Reply {
    let loaded = open(state)?;
    let answer = ask(&*loaded.1);
    LAST.set(Some(loaded));
    Ok(answer?)
}

/// Gives the state after `act`.
fn change(state: &str, act: impl FnOnce(&mut dyn OpenGame) -> Result<(), GameError>) -> Reply {
    let (_, mut game) = open(state)?;
    act(&mut *game)?;
    let state = game.save()?;
    LAST.set(Some((state.clone(), game)));
    Ok(state)
}

/// The game's entry in the catalog.
#[wasm_bindgen]
pub fn catalog() -> String {
    json(&GAME.catalog())
}

/// The version of the state's JSON.
#[wasm_bindgen(js_name = schemaVersion)]
pub fn schema_version() -> u32 {
    GAME.schema_version()
}

/// A new match, from a JSON object of table options and 32 bytes of secret.
#[wasm_bindgen(js_name = createGame)]
pub fn create_game(id: &str, names: Vec<String>, options: &str, secret: &[u8]) -> Reply {
    let secret: [u8; 32] = secret.try_into().expect("the wrapper draws 32 bytes");
    let mut new_game = NewGame::new(id, names, secret);
    new_game.options = from_json(options).map_err(|cause| {
        let cause = format!("the table options cannot be read: {cause}");
        GameError::new(400, "INVALID_TABLE_OPTION", cause)
    })?;
    Ok(GAME.create_game(&new_game)?)
}

/// A state stored under version `from`, in the current version.
#[wasm_bindgen]
pub fn migrate(state: &str, from: u32) -> Reply {
    Ok(GAME.migrate(state, from)?)
}

/// An action in its usual spelling.
#[wasm_bindgen(js_name = parseAction)]
pub fn parse_action(action: &str) -> Reply {
    Ok(GAME.parse_action(action)?)
}

/// The state after a player's action.
#[wasm_bindgen(js_name = applyAction)]
pub fn apply_action(state: &str, player_id: &str, action: &str) -> Reply {
    change(state, |game| game.apply_action(player_id, action))
}

/// What a player may do.
#[wasm_bindgen(js_name = legalActions)]
pub fn legal_actions(state: &str, player_id: Option<String>) -> Reply {
    read(state, |game| game.legal_actions(player_id.as_deref()))
}

/// What these players may know.
#[wasm_bindgen(js_name = viewFor)]
pub fn view_for(state: &str, viewer: Vec<String>) -> Reply {
    let viewer: Vec<&str> = viewer.iter().map(String::as_str).collect();
    read(state, |game| game.view_for(&viewer))
}

/// The match's summary, with its `version` beside the other fields.
#[wasm_bindgen]
pub fn heading(state: &str) -> Reply {
    read(state, |game| {
        let mut heading = serde_json::json!(game.summarize());
        heading["version"] = game.version().into();
        Ok(heading.to_string())
    })
}

/// The whole public log.
#[wasm_bindgen(js_name = movesOf)]
pub fn moves_of(state: &str) -> Reply {
    read(state, |game| Ok(json(&game.moves())))
}

/// What a bot of this level must be asked for the player, or `null` if it is not on turn.
#[wasm_bindgen(js_name = botRequest)]
pub fn bot_request(state: &str, player_id: String, level: String, seed: u32) -> Reply {
    let bots = BotSeats::from([(player_id, level)]);
    read(state, |game| {
        Ok(json(&game.bot_request(&bots, seed.into())?))
    })
}

/// The state after the bot has thought about its request, and moved.
#[wasm_bindgen(js_name = answerBot)]
pub fn answer_bot(state: &str, request: &str) -> Reply {
    let request: BotRequest<String> =
        from_json(request).expect("the wrapper passes a request back");
    let action = GAME.think(&request)?;
    change(state, |game| game.answer_bot(&request, &action))
}

/// The proof and the record of an ended match.
#[wasm_bindgen]
pub fn reveal(state: &str) -> Reply {
    read(state, |game| game.reveal())
}

/// A bot's move from a view, or `null` if the view's seat is not on turn.
#[wasm_bindgen]
pub fn decide(view: &str, level: &str, seed: u32) -> Reply {
    let level: Level = level.parse().map_err(|cause| {
        let cause = format!("`difficulty` cannot be {level:?}: {cause}");
        GameError::new(400, "INVALID_DIFFICULTY", cause)
    })?;
    let view = View::from_json(view).map_err(|cause| {
        GameError::new(400, "BAD_VIEW", format!("the view cannot be read: {cause}"))
    })?;
    Ok(json(&dominoes_bot::decide(&view, level, seed.into())))
}
