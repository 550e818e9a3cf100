//! The line games behind the contract for a fair deal.

use std::collections::BTreeMap;

use dominoes_bot::Level;
use dominoes_engine::{Action, Commitment, Match, Rules, Seat, Secret, Set, Setup, Side, View};
use game_module_contract::{FairGame, GameError, GameModule, NewGame, Progress, TypedField};
use serde_json::Value;

use super::{Dominoes, Reveal, options, seat_of};
use crate::base::{bad_action, bad_setup, read_level};

impl FairGame for Dominoes {
    type Rules = Rules;

    fn rules(&self, seats: usize, options: &BTreeMap<String, Value>) -> Result<Rules, GameError> {
        options::rules(seats, options)
    }

    fn usual_seats(&self, options: &BTreeMap<String, Value>) -> Result<usize, GameError> {
        options::read(options).map(|(style, _)| style.usual_seats())
    }

    fn seat_count(&self, rules: &Rules) -> usize {
        rules.seat_count()
    }

    fn side_count(&self, rules: &Rules) -> usize {
        rules.side_count()
    }

    /// The figures are rounded from the project's benchmarks.
    fn thinking_ms(&self, rules: &Rules, level: &str) -> Result<u32, GameError> {
        let is_large = rules.set() == Set::DoubleNine;
        Ok(match read_level("level", level)? {
            Level::Hard if is_large => 8,
            Level::Hard => 4,
            Level::Master if is_large => 80,
            Level::Master => 25,
            Level::Random | Level::Easy | Level::Normal => 0,
        })
    }

    fn commitment(&self, rules: &Rules, secret: [u8; 32]) -> [u8; 32] {
        Commitment::new(Secret::new(secret), rules).into()
    }

    fn create_game_with(&self, rules: &Rules, new_game: &NewGame) -> Result<Match, GameError> {
        let setup = Setup::new(*rules, Secret::new(new_game.secret))
            .id(&new_game.id)
            .names(&new_game.players)
            .contributions(&new_game.contributions);
        setup.start().map_err(bad_setup)
    }

    fn rules_of(&self, game: &Match) -> Rules {
        *game.rules()
    }

    fn progress(&self, game: &Match) -> Progress {
        Progress {
            turn: game.turn().map(Seat::index),
            hands_ended: game.results().len() as u32,
            scores: game.scores().to_vec(),
            winners: game.winner().map(Side::index).into_iter().collect(),
        }
    }

    fn take_seat(&self, game: &mut Match, player_id: &str, name: &str) -> Result<(), GameError> {
        let seat = seat_of(game, player_id)?;
        game.rename(seat, name).map_err(bad_setup)
    }

    fn view_since(&self, game: &Match, player_id: &str, first_hand: u32) -> View {
        match seat_of(game, player_id) {
            Ok(seat) => game.view_since(seat, first_hand),
            Err(_) => self.view_for(game, &[]),
        }
    }

    fn stop(&self, game: Match) -> Reveal {
        Dominoes::stop(self, game)
    }

    /// A move is written as in a record, such as `6-3L`.
    fn write_move(&self, action: &Action) -> Result<String, GameError> {
        Ok(action.to_string())
    }

    fn read_move(&self, word: &str) -> Result<Action, GameError> {
        word.parse().map_err(bad_action)
    }

    fn take_typed_fields(&self, view: &mut View) -> Vec<TypedField> {
        vec![
            TypedField::value("rules", view.rules),
            TypedField::value("commitment", view.commitment),
            TypedField::list("players", &mut view.players),
            TypedField::list("deals", &mut view.deals),
            TypedField::list("log", &mut view.log),
            TypedField::list("results", &mut view.results),
        ]
    }
}
