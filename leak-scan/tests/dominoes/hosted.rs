//! A match run as a host runs it: through the module's JSON alone.

use dominoes_engine::family::{Family, Record};
use dominoes_engine::{LineGames, Rules, Style, trains::TrainGames};
use dominoes_leak_scan::dominoes::{AuditedFamily, check_capture};
use dominoes_leak_scan::{Capture, Dice, Report, Viewer};
use dominoes_module::family::{Module, Reveal};
use dominoes_module::{Dominoes, Json, JsonModule, NewGame, Secret};
use serde_json::Value;

pub const MODULE: &dyn JsonModule = &Json(Dominoes);
pub const SEATS: [&str; 8] = ["p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8"];

pub struct Hosted<F: Family = LineGames> {
    /// The stored state at each version.
    pub states: Vec<String>,
    pub record: Record<F>,
}

impl Hosted {
    pub fn play(style: Style, showdown: &str, seed: u64) -> Self {
        let mut rng = Dice::new(seed);
        let names = &["Ada", "Bo", "Cy", "Di"][..style.usual_seats()];
        let table = NewGame::new("table-7", names.to_vec(), Secret::new(rng.bytes()))
            .option("style", style.id())
            .option(
                "target",
                if Rules::from(style).target() < 100 {
                    "3"
                } else {
                    "100"
                },
            )
            .option("showdown", showdown);
        Self::host(&table, &mut rng)
    }

    /// A tile that `seat` was dealt in the first hand.
    pub fn tile_of(&self, seat: usize) -> dominoes_engine::Tile {
        let hand = self.record.hands[0].deal.hands()[seat];
        hand.iter().find(|tile| !tile.is_double()).unwrap()
    }
}

impl Hosted<TrainGames> {
    /// Two hands of a train game.
    pub fn trains(style: &str, seats: usize, options: &[(&str, &str)], seed: u64) -> Self {
        let mut rng = Dice::new(seed);
        let names = ["Ada", "Bo", "Cy", "Di", "Eve", "Flo", "Gus", "Hal"];
        let mut table = NewGame::new("table-7", names[..seats].to_vec(), Secret::new(rng.bytes()));
        for &(id, value) in [("style", style), ("rounds", "2")].iter().chain(options) {
            table = table.option(id, value);
        }
        Self::host(&table, &mut rng)
    }
}

impl<F: AuditedFamily> Hosted<F> {
    fn host(table: &NewGame, rng: &mut Dice) -> Self {
        let module = Json(Module::<F>::new());
        let mut states = vec![module.create_game(table).unwrap()];
        loop {
            let state = &states[states.len() - 1];
            let Some(player) = module.summarize(state).unwrap().active_player_id else {
                let reveal: Reveal<F> =
                    serde_json::from_str(&module.reveal(state).unwrap()).unwrap();
                let record = reveal.record;
                return Self { states, record };
            };
            let legal = parse(&module.legal_actions(state, Some(&player)).unwrap());
            let action = rng.pick(legal.as_array().unwrap()).to_string();
            states.push(module.apply_action(state, &player, &action).unwrap());
        }
    }

    /// Every view that `viewer` is sent.
    pub fn views(&self, viewer: Viewer) -> Vec<Value> {
        let ids: Vec<_> = viewer.seats().map(|seat| SEATS[seat]).collect();
        let module = Json(Module::<F>::new());
        let view = |state: &String| parse(&module.view_for(state, &ids).unwrap());
        self.states.iter().map(view).collect()
    }

    pub fn check(&self, capture: &Capture, frames: &[Value]) -> Report {
        check_capture(&self.record, capture, lines(frames).as_bytes()).unwrap()
    }
}

pub fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

pub fn lines(frames: &[Value]) -> String {
    frames.iter().map(|frame| format!("{frame}\n")).collect()
}
