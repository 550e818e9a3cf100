//! A world whose clock moves only when a test moves it, and whose randomness comes from a seed.

use std::collections::HashMap;
use std::pin::Pin;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use dominoes_bot::Level;
use dominoes_engine::family::{Family, Setup};
use dominoes_engine::{Action, LineGames, Record, Secret, View, trains};
use dominoes_module::{BotRequest, GameError, Json, JsonFairGame, NewGame, OpenMatch, OpenRules};
use dominoes_server::rooms::testing::{Purpose, RealWorld, World};
use liars_dice::LiarsDice;
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::sync::watch;

use super::Deployment;

#[derive(Default)]
pub struct TestWorld {
    pub seed: u64,
    pub deployment: Deployment,
    /// This seed changes the tokens, the transfer codes and the bots' seeds, and nothing else.
    pub private_seed: u64,
    /// The secret, the deals and the moves of each match in turn, in place of chance and the bots.
    pub script: Vec<Record>,
    /// The first deals of a train game, in place of the secret's.
    pub train_deals: Vec<trains::Deal>,
    /// The level asked for in each move that a bot has chosen.
    pub requested_levels: watch::Sender<Vec<Level>>,
    /// No dominoes bot finishes thinking while a test holds this lock.
    pub bot_gate: tokio::sync::Mutex<()>,
    /// No hard or master bot finishes thinking while a test holds this lock.
    pub search_gate: tokio::sync::Mutex<()>,
    /// While this is set, a task that draws randomness panics, as if it had a bug.
    pub panics: AtomicBool,
    /// A server that starts while this is set has only the games that the real one has.
    pub lacks_dice: AtomicBool,
    /// The server has this game in place of liar's dice.
    pub second_game: Option<&'static dyn JsonFairGame>,
    /// No match can be dealt while this is set.
    pub refuses_deals: AtomicBool,
    clock: watch::Sender<u64>,
    draws: Mutex<HashMap<Purpose, usize>>,
}

impl TestWorld {
    pub fn seeded(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    pub fn with_deployment(self, deployment: &Deployment) -> Self {
        Self {
            deployment: deployment.clone(),
            ..self
        }
    }

    pub fn advance(&self, milliseconds: u64) {
        self.clock.send_modify(|now| *now += milliseconds);
    }

    /// Returns the random bytes of draw number `draw`.
    pub fn bytes(&self, purpose: Purpose, draw: usize) -> [u8; 32] {
        let is_private = matches!(purpose, Purpose::Token | Purpose::Transfer | Purpose::Bot);
        let private_seed = if is_private { self.private_seed } else { 0 };
        Sha256::digest(format!("{} {private_seed} {purpose:?} {draw}", self.seed)).into()
    }

    /// Returns the script's move for this view, if there is a script.
    pub fn scripted(&self, view: &View) -> Option<Action> {
        let moves = self.record_of(&view.id)?.moves();
        moves.into_iter().nth(view.version as usize)
    }

    fn record_of(&self, match_id: &str) -> Option<&Record> {
        let number: usize = match_id.rsplit('-').next()?.parse().ok()?;
        self.script.get(number - 1)
    }
}

fn state_with_deals<F: Family>(rules: F::Rules, new_game: &NewGame, deals: &[F::Deal]) -> String {
    let setup = Setup::<F>::new(rules, Secret::new(new_game.secret))
        .id(&new_game.id)
        .names(&new_game.players)
        .contributions(&new_game.contributions)
        .deals(deals.iter().copied());
    json!(setup.start().unwrap()).to_string()
}

impl World for TestWorld {
    fn now(&self) -> u64 {
        *self.clock.borrow()
    }

    fn sleep_until(&self, time: u64) -> Pin<Box<dyn Future<Output = ()> + Send>> {
        let mut clock = self.clock.subscribe();
        Box::pin(async move { drop(clock.wait_for(|&now| now >= time).await) })
    }

    fn random(&self, purpose: Purpose) -> [u8; 32] {
        assert!(!self.panics.load(Ordering::SeqCst), "a planted bug");
        let mut draws = self.draws.lock().unwrap();
        let draw = *draws
            .entry(purpose)
            .and_modify(|count| *count += 1)
            .or_default();
        match self.script.get(draw) {
            Some(record) if purpose == Purpose::Secret => record.secret.unwrap().reveal(),
            _ => self.bytes(purpose, draw),
        }
    }

    fn games(&self) -> Vec<&'static dyn JsonFairGame> {
        let mut games = RealWorld.games();
        if !self.lacks_dice.load(Ordering::SeqCst) {
            games.push(self.second_game.unwrap_or(&Json(LiarsDice)));
        }
        games
    }

    fn deal(
        &self,
        game: &'static dyn JsonFairGame,
        rules: &dyn OpenRules,
        new_game: &NewGame,
    ) -> Result<Box<dyn OpenMatch>, GameError> {
        if self.refuses_deals.load(Ordering::SeqCst) {
            return Err(GameError::new(400, "INVALID_SETUP", "a planted refusal"));
        }
        let state = if let Some(record) = self.record_of(&new_game.id) {
            let deals = Vec::from_iter(record.hands.iter().map(|hand| hand.deal));
            state_with_deals::<LineGames>(record.rules, new_game, &deals)
        } else if !self.train_deals.is_empty() {
            let rules = serde_json::from_str(&rules.save().unwrap()).unwrap();
            state_with_deals::<trains::TrainGames>(rules, new_game, &self.train_deals)
        } else {
            return rules.create_game(new_game);
        };
        game.open_match(&state, game.schema_version())
    }

    fn search_threads(&self) -> usize {
        1
    }

    fn think(
        &self,
        game: &dyn JsonFairGame,
        request: &BotRequest<String>,
    ) -> Result<String, GameError> {
        let Ok(view) = &View::from_json(&request.view) else {
            return game.think(request);
        };
        let level = request.level.parse().unwrap();
        drop(self.bot_gate.blocking_lock());
        if matches!(level, Level::Hard | Level::Master) {
            drop(self.search_gate.blocking_lock());
        }
        self.requested_levels
            .send_modify(|levels| levels.push(level));
        let scripted = self.scripted(view);
        // The easy bot always moves, so that tuning the others changes no test's match.
        let action = scripted.or_else(|| dominoes_bot::decide(view, Level::Easy, request.seed));
        Ok(json!(action.unwrap()).to_string())
    }
}
