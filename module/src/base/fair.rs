//! A family of games behind the contract for a fair deal.

use std::collections::BTreeMap;

use dominoes_engine::family::{Match, TableRules};
use dominoes_engine::{Commitment, Seat, Secret};
use game_module_contract::{FairGame, GameError, GameModule, NewGame, Progress, TypedField};
use serde_json::Value;

use super::family::ModuleFamily;
use super::game::{Module, Reveal, seat_of, start};
use super::input::{bad_action, bad_setup, read_level};
use super::options;

impl<F: ModuleFamily> FairGame for Module<F> {
    type Rules = F::Rules;

    fn rules(
        &self,
        seats: usize,
        options: &BTreeMap<String, Value>,
    ) -> Result<F::Rules, GameError> {
        options::rules::<F>(seats, options)
    }

    fn usual_seats(&self, options: &BTreeMap<String, Value>) -> Result<usize, GameError> {
        options::read::<F>(options).map(|(style, _)| F::Rules::from(style).seat_count())
    }

    fn seat_count(&self, rules: &F::Rules) -> usize {
        rules.seat_count()
    }

    fn side_count(&self, rules: &F::Rules) -> usize {
        rules.side_count()
    }

    fn thinking_ms(&self, rules: &F::Rules, level: &str) -> Result<u32, GameError> {
        Ok(F::thinking_ms(rules, read_level("level", level)?))
    }

    fn commitment(&self, rules: &F::Rules, secret: [u8; 32]) -> [u8; 32] {
        Commitment::new(Secret::new(secret), rules).into()
    }

    fn create_game_with(
        &self,
        rules: &F::Rules,
        new_game: &NewGame,
    ) -> Result<Match<F>, GameError> {
        start(*rules, new_game)
    }

    fn rules_of(&self, game: &Match<F>) -> F::Rules {
        *game.rules()
    }

    fn progress(&self, game: &Match<F>) -> Progress {
        // The first seats are one of each side, with the same number as it (R1).
        let winning_seats = game.winners().iter().map(Seat::index);
        Progress {
            turn: game.turn().map(Seat::index),
            hands_ended: game.results().len() as u32,
            scores: game.scores().to_vec(),
            winners: winning_seats
                .filter(|&seat| seat < game.rules().side_count())
                .collect(),
        }
    }

    fn take_seat(&self, game: &mut Match<F>, player_id: &str, name: &str) -> Result<(), GameError> {
        let seat = seat_of(game, player_id)?;
        game.rename(seat, name).map_err(bad_setup)
    }

    fn view_since(&self, game: &Match<F>, player_id: &str, first_hand: u32) -> F::View {
        match seat_of(game, player_id) {
            Ok(seat) => game.view_since(seat, first_hand),
            Err(_) => self.view_for(game, &[]),
        }
    }

    fn stop(&self, game: Match<F>) -> Reveal<F> {
        Module::stop(self, game)
    }

    /// A move is written as in a record, such as `6-3L`.
    fn write_move(&self, action: &F::Action) -> Result<String, GameError> {
        Ok(action.to_string())
    }

    fn read_move(&self, word: &str) -> Result<F::Action, GameError> {
        word.parse().map_err(bad_action)
    }

    fn take_typed_fields(&self, view: &mut F::View) -> Vec<TypedField> {
        F::take_typed_fields(view)
    }
}
