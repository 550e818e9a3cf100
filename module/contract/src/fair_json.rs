//! Any fair game as trait objects, with rules, actions and views as JSON text.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::changes::SplitView;
use crate::error::{GameError, to_json};
use crate::fair::{FairGame, Progress};
use crate::json::{Json, JsonModule, Open, OpenGame};
use crate::new_game::NewGame;

/// [`FairGame`] with JSON text in place of each game's own types. Rules and matches refer to their
/// game for as long as a host keeps them, so the game is a `&'static`, such as `&Json(MyGame)`.
pub trait JsonFairGame: JsonModule {
    /// The rules for a table with these options, and with so many seats or else the usual number.
    fn rules(
        &'static self,
        seats: Option<usize>,
        options: &BTreeMap<String, Value>,
    ) -> Result<Box<dyn OpenRules>, GameError>;

    /// Loads what [`OpenRules::save`] gave.
    fn open_rules(&'static self, rules: &str) -> Result<Box<dyn OpenRules>, GameError>;

    /// Loads a state that was stored under schema version `from`.
    fn open_match(&'static self, state: &str, from: u32) -> Result<Box<dyn OpenMatch>, GameError>;
}

/// One table's rules, loaded. Each method is [`FairGame`]'s.
pub trait OpenRules: Send + Sync {
    /// The rules as JSON, to store and to show.
    fn save(&self) -> Result<String, GameError>;
    /// How many seats the table has.
    fn seat_count(&self) -> usize;
    /// How many scores are kept.
    fn side_count(&self) -> usize;
    /// About how long a bot of this level takes to choose a move.
    fn thinking_ms(&self, level: &str) -> Result<u32, GameError>;
    /// The hash that binds a host to a secret and these rules.
    fn commitment(&self, secret: [u8; 32]) -> [u8; 32];
    /// Starts a match under these rules.
    fn create_game(&self, new_game: &NewGame) -> Result<Box<dyn OpenMatch>, GameError>;
}

/// Whose view of a match is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer<'a> {
    /// Somebody with no seat.
    Spectator,
    /// Somebody with a seat.
    Player {
        /// The seat.
        player_id: &'a str,
        /// The hand, from 0, that was dealt as they took it.
        first_hand: u32,
    },
}

/// One match of a fair game, loaded. A refusal changes nothing.
pub trait OpenMatch: OpenGame + Sync {
    /// A copy, which can be played on by itself.
    fn duplicate(&self) -> Box<dyn OpenMatch>;
    /// The JSON of the rules that it is played under.
    fn rules(&self) -> Result<String, GameError>;
    /// How far it has come. A seat or a side that the table does not have is an error.
    fn progress(&self) -> Result<Progress, GameError>;
    /// Plays a player's action, and gives it as the one word that [`OpenMatch::replay`] reads.
    fn play(&mut self, player_id: &str, action: &str) -> Result<String, GameError>;
    /// Plays a stored move.
    fn replay(&mut self, player_id: &str, word: &str) -> Result<(), GameError>;
    /// Gives a seat to somebody new.
    fn take_seat(&mut self, player_id: &str, name: &str) -> Result<(), GameError>;
    /// What somebody may know.
    fn view(&self, viewer: Viewer) -> Result<String, GameError>;
    /// The same, in the form that [`Changes::compare_views`](crate::Changes::compare_views) takes.
    fn split_view(&self, viewer: Viewer) -> Result<SplitView, GameError>;
    /// The proof and the record so far, of a match that will never be played on.
    fn stop(&self) -> Result<String, GameError>;
}

/// A fair game whose rules and matches can be shared between threads.
trait SharedGame: FairGame<State: Send + Sync, Rules: Send + Sync> + Send + Sync + 'static {}

impl<M: FairGame<State: Send + Sync, Rules: Send + Sync> + Send + Sync + 'static> SharedGame for M {}

struct Rules<M: FairGame + 'static> {
    module: &'static M,
    rules: M::Rules,
}

impl<M: SharedGame> JsonFairGame for Json<M> {
    fn rules(
        &'static self,
        seats: Option<usize>,
        options: &BTreeMap<String, Value>,
    ) -> Result<Box<dyn OpenRules>, GameError> {
        let module = &self.0;
        let seats = seats.map_or_else(|| module.usual_seats(options), Ok)?;
        let rules = module.rules(seats, options)?;
        Ok(Box::new(Rules { module, rules }))
    }

    fn open_rules(&'static self, rules: &str) -> Result<Box<dyn OpenRules>, GameError> {
        let damaged = |cause| format!("the stored rules are damaged: {cause}");
        let rules = serde_json::from_str(rules)
            .map_err(|cause| GameError::new(500, "BAD_STATE", damaged(cause)))?;
        let module = &self.0;
        Ok(Box::new(Rules { module, rules }))
    }

    fn open_match(&'static self, state: &str, from: u32) -> Result<Box<dyn OpenMatch>, GameError> {
        let module = &self.0;
        let state = module.migrate(state, from)?;
        Ok(Box::new(Open { module, state }))
    }
}

impl<M: SharedGame> OpenRules for Rules<M> {
    fn save(&self) -> Result<String, GameError> {
        to_json(&self.rules)
    }

    fn seat_count(&self) -> usize {
        self.module.seat_count(&self.rules)
    }

    fn side_count(&self) -> usize {
        self.module.side_count(&self.rules)
    }

    fn thinking_ms(&self, level: &str) -> Result<u32, GameError> {
        self.module.thinking_ms(&self.rules, level)
    }

    fn commitment(&self, secret: [u8; 32]) -> [u8; 32] {
        self.module.commitment(&self.rules, secret)
    }

    fn create_game(&self, new_game: &NewGame) -> Result<Box<dyn OpenMatch>, GameError> {
        let module = self.module;
        let state = module.create_game_with(&self.rules, new_game)?;
        Ok(Box::new(Open { module, state }))
    }
}

impl<M: FairGame> Open<'_, M> {
    fn typed_view(&self, viewer: Viewer) -> M::View {
        match viewer {
            Viewer::Spectator => self.module.view_for(&self.state, &[]),
            Viewer::Player {
                player_id,
                first_hand,
            } => self.module.view_since(&self.state, player_id, first_hand),
        }
    }
}

impl<M: SharedGame> OpenMatch for Open<'static, M> {
    fn duplicate(&self) -> Box<dyn OpenMatch> {
        Box::new(Self {
            module: self.module,
            state: self.state.clone(),
        })
    }

    fn rules(&self) -> Result<String, GameError> {
        to_json(&self.module.rules_of(&self.state))
    }

    fn progress(&self) -> Result<Progress, GameError> {
        let (module, rules) = (self.module, self.module.rules_of(&self.state));
        let (seats, sides) = (module.seat_count(&rules), module.side_count(&rules));
        let progress = module.progress(&self.state);
        if progress.turn >= Some(seats) || progress.winners.iter().any(|&side| side >= sides) {
            let cause = "the game's progress names a seat or a side that the table does not have";
            return Err(GameError::new(500, "BAD_STATE", cause));
        }
        Ok(progress)
    }

    fn play(&mut self, player_id: &str, action: &str) -> Result<String, GameError> {
        let action = self.module.parse_action(action)?;
        let word = self.module.write_move(&action)?;
        if word.is_empty() || word.contains(' ') {
            let cause = "the game's `write_move` must give one word, with no space in it";
            return Err(GameError::new(500, "BAD_STATE", cause));
        }
        let played = self.module.apply_action(&mut self.state, player_id, action);
        played.map(|()| word)
    }

    fn replay(&mut self, player_id: &str, word: &str) -> Result<(), GameError> {
        let action = self.module.read_move(word)?;
        self.module.apply_action(&mut self.state, player_id, action)
    }

    fn take_seat(&mut self, player_id: &str, name: &str) -> Result<(), GameError> {
        self.module.take_seat(&mut self.state, player_id, name)
    }

    fn view(&self, viewer: Viewer) -> Result<String, GameError> {
        to_json(&self.typed_view(viewer))
    }

    fn split_view(&self, viewer: Viewer) -> Result<SplitView, GameError> {
        let mut view = self.typed_view(viewer);
        let typed = self.module.take_typed_fields(&mut view);
        SplitView::new(&view, typed)
    }

    fn stop(&self) -> Result<String, GameError> {
        to_json(&self.module.stop(self.state.clone()))
    }
}
